// How long a pile of hand-ins takes to become a grid, and the longest that the page cannot answer.
import { execFileSync } from "node:child_process";
import { median, openPage, table } from "./support.js";

const CLASSES = [300, 3000];
const MOST_AT_ONCE = 2000;

export async function results(browser, url) {
  const example = `run --quiet --release -p on-target-classroom --example class -- ${CLASSES.at(-1)}`;
  const work = execFileSync("cargo", example.split(" "), { encoding: "utf8", maxBuffer: 1 << 26 })
    .trim()
    .split("\n");
  const rows = [];
  for (const size of CLASSES) {
    const runs = [];
    for (let repeat = 0; repeat < 3; repeat++) runs.push(await load(browser, url, work.slice(0, size)));
    const [time, frozen] = ["time", "frozen"].map((name) => Math.round(median(runs.map((run) => run[name]))));
    rows.push([size, time, (time / (rows[0]?.[1] ?? time)).toFixed(1), frozen]);
  }
  return table(["Hand-ins of ten rounds", "Until the last row, ms", "Times the first", "Longest task, ms"], rows);
}

async function load(browser, url, work) {
  const { context, page } = await openPage(browser, 1);
  await page.goto(`${url}#/results`);
  await page.getByTestId("results-file").waitFor({ state: "attached" });
  const measured = await page.evaluate(
    async ([work, most]) => {
      let frozen = 0;
      new PerformanceObserver((list) =>
        list.getEntries().forEach(({ duration }) => (frozen = Math.max(frozen, duration))),
      ).observe({ type: "longtask" });
      const [started, chooser] = [performance.now(), document.querySelector("[data-testid=results-file]")];
      for (let from = 0; from < work.length; from += most) {
        const files = new DataTransfer();
        files.items.add(new File([work.slice(from, from + most).join("\n")], "class.txt"));
        chooser.files = files.files;
        chooser.dispatchEvent(new Event("change"));
      }
      const time = (await window.probe.painted(`[data-at="${work.length},0"]`)) - started;
      await new Promise((resolve) => setTimeout(resolve, 200));
      return { time, frozen };
    },
    [work, MOST_AT_ONCE],
  );
  await context.close();
  return measured;
}
