// Memory over a thousand rounds, each followed by a visit to another screen.
import { openPage, table } from "./support.js";

const SAMPLES = [100, 250, 500, 750, 1000];

export async function memory(browser, url) {
  const { context, page, devtools, metrics } = await openPage(browser, 1);
  await page.goto(`${url}#/solver?letters=cat`);
  await page.evaluate(() => window.probe.painted("[data-testid=word]"));
  const rows = [];
  for (const [index, rounds] of SAMPLES.entries()) {
    await page.evaluate(playRounds, [SAMPLES[index - 1] ?? 0, rounds]);
    await page.evaluate(() => window.probe.painted(".home"));
    // What one collection finalises, the next one frees.
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize, embedderHeapUsedSize } = await devtools.send("Runtime.getHeapUsage");
    const wasm = await page.evaluate(() => window.probe.memory.buffer.byteLength);
    const { Nodes, JSEventListeners } = await metrics();
    const sizes = [usedSize, embedderHeapUsedSize, wasm, usedSize + embedderHeapUsedSize + wasm];
    rows.push([rounds, ...sizes.map((bytes) => (bytes / 1e6).toFixed(1)), Nodes, JSEventListeners]);
  }
  await context.close();
  return table(
    ["Rounds", "JavaScript, MB", "DOM, MB", "WebAssembly, MB", "Total (goal 64)", "Nodes", "Listeners"],
    rows,
  );
}

/** Runs in the page. */
async function playRounds([first, end]) {
  const GAMES = [
    ["race?red=human&clock=30", ".hand .card:last-child:not([aria-disabled])"],
    ["guess?from=1&to=20", ".square button:not([aria-disabled])"],
    ["numbers?large=2", "[data-testid=reveal]"],
    ["letters?vowels=4", "[data-testid=reveal]"],
    ["conundrum?hints=on", "[data-testid=reveal]"],
  ];
  const SCREENS = ["", "countdown", "teach", "solver?tiles=1,2,3,4&target=24", "board", "match", "about"];
  // The app updates the page in microtasks. Waiting for no more than those saves a paint after every move.
  const updated = async () => {
    for (let turn = 0; turn < 100; turn++) await undefined;
  };
  const open = async (route) => {
    location.hash = `#/${route}`;
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    await updated();
  };
  for (let round = first; round < end; round++) {
    const [route, move] = GAMES[round % GAMES.length];
    await open(`${route}&seed=${round}`);
    for (let moves = 0; !document.querySelector("[data-testid=outcome]"); moves++) {
      if (moves > 500) throw new Error(`${route} did not end`);
      const control = document.querySelector(move);
      control?.click();
      await (control ? updated() : new Promise((resolve) => setTimeout(resolve)));
    }
    // Meanings are fetched a moment after their words show.
    if (document.querySelector("[data-testid=word]")) await new Promise((resolve) => setTimeout(resolve, 130));
    await open(SCREENS[round % SCREENS.length]);
  }
  await open("?measured");
}
