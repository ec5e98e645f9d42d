// From each kind of input to the frame that shows its result.
import { REPEATS, SLOWDOWN, describeShifts, median, openPage, spread, table, verdict } from "./support.js";

const GOAL = 100;
const hook = (id) => `[data-testid=${id}]`;
const named = (name) => `role=button[name="${name}"]`;

// A step is timed until `shows` is on the page. One with no name only prepares for the next.
const tap = (name, target, shows = "body") => ({ name, target, shows });
const key = (name, target, text, pressed, shows = "body") => ({ name, target, text, pressed, shows });
const hints = (name, stages) => Array(stages).fill(tap(name, hook("hint-button"), hook("hint")));
const enter = (name, text) => key(name, hook("entry"), text, "Enter", hook("outcome"));
const field = (label) => `role=textbox[name="${label}"]`;

export const SCENES = {
  "": [tap("Home: open the race", "a[href='#/race']", ".race .card")],
  "race?target=10&red=perfect": [
    ...hints("Race: hint", 3),
    tap("Race: play a card", hook("card-blue-5")),
    { awaits: hook("outcome") },
    tap("Race: review", named("Review"), hook("review")),
  ],
  "race?red=human&target=100&cards=1-13": [
    tap("Race to 100: play a card", hook("card-blue-13")),
    tap("Open the settings", named("Settings"), "dialog[open]"),
    tap("", named("Close")),
    tap("Share, with its QR code", named("Share"), hook("share-link")),
  ],
  "guess?from=1&to=100&host=devious": [
    tap("Guess: tap the hundred square", ".square button >> nth=49", hook("reply")),
    ...hints("Guess: hint", 1),
  ],
  "guess?from=1&to=1000000": [
    tap("Guess: keypad", ".keypad button >> nth=4"),
    key("Guess: enter a number", hook("entry"), "500000", "Enter", hook("reply")),
  ],
  numbers: [tap("Numbers: deal", named("2 large"), hook("target"))],
  "numbers?tiles=25,50,75,100,3,6&target=952": [
    ...hints("Numbers: hint", 2),
    tap("Numbers: tile or sign", "button.tile >> nth=3"),
    tap("Numbers: tile or sign", ".operation >> nth=0"),
    tap("Numbers: tile or sign", "button.tile >> nth=4", ".tile.made"),
    tap("Numbers: show a solution", hook("reveal"), hook("solution")),
  ],
  "numbers?tiles=100,75,50,25,9,8&target=9973": [enter("Numbers: declare a method", "100 × (75 + 25)")],
  "letters?letters=education": [
    tap("Letters: tile", "button.tile >> nth=0"),
    ...hints("Letters: hint", 1),
    enter("Letters: declare a word", "auction"),
  ],
  "letters?vowels=4": [tap("Letters: show best words", hook("reveal"), hook("word"))],
  "conundrum?letters=noitacude": [enter("Conundrum: answer", "education")],
  "solver?target=952": [
    key("Solver: sixth tile, with the map of targets", field("Tiles"), "25 50 75 100 3 ", "6"),
    key("Solver: new target", field("Target"), "81", "3"),
    key("Solver: ninth letter", field("Letters"), "relation", "s"),
  ],
  countdown: [tap("Countdown: open a match", "a[href='#/match']", ".match")],
};

export async function taps(browser, url) {
  const [full, slowed] = [await playScenes(browser, url, 1), await playScenes(browser, url, SLOWDOWN)];
  const rows = [...slowed.steps].map(([name, { times }]) => {
    const baseline = full.steps.get(name);
    return [name, spread(times), spread(baseline.times), Math.round(median(baseline.work)), verdict(times, GOAL)];
  });
  return `${table(["Input to paint, ms", "Slowed", "Full speed", "Work", `Goal of ${GOAL}`], rows)}

Layout shift not caused by input, over all of these: ${describeShifts(full.shifts)}.`;
}

async function playScenes(browser, url, rate) {
  const { context, play, steps, shifts } = await createPlayer(browser, url, rate);
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    for (const scene of Object.entries(SCENES)) await play(scene, repeat);
  }
  await context.close();
  return { steps, shifts };
}

export async function createPlayer(browser, url, rate) {
  const { context, page, metrics } = await openPage(browser, rate);
  const painted = (selector) => page.evaluate((selector) => window.probe.painted(selector), selector);
  const [steps, shifts] = [new Map(), []];
  // The offline copy and the word list arrive once, in the background.
  await page.goto(`${url}#/solver?letters=cat`);
  await painted(hook("word"));
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  return { context, play, steps, shifts };

  async function play([route, scene], repeat) {
    await page.goto(`${url}#/${route}${route.includes("?") ? "&" : "?"}seed=${repeat}`);
    await painted(".screen:not(.awaited) h1");
    await page.evaluate(() => (window.probe.shifts = []));
    for (const step of scene) {
      if (step.awaits) await painted(step.awaits);
      else await timeStep(step);
    }
    shifts.push(...(await page.evaluate(() => window.probe.shifts)));
  }

  async function timeStep({ name, target, text, pressed, shows }) {
    let box;
    if (pressed) await page.locator(target).fill(text);
    else box = await page.locator(target).boundingBox();
    await page.evaluate(
      ([type, shows]) => window.probe.painted("body").then(() => window.probe.time(type, shows)),
      [pressed ? "keydown" : "pointerup", shows],
    );
    if (box) {
      await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
      await page.mouse.down();
    }
    const before = await metrics();
    await (pressed ? page.keyboard.press(pressed) : page.mouse.up());
    const time = await page.evaluate(() => window.probe.timed);
    const work = ((await metrics()).TaskDuration - before.TaskDuration) * 1000;
    if (!name) return;
    if (!steps.has(name)) steps.set(name, { times: [], work: [] });
    steps.get(name).times.push(time);
    steps.get(name).work.push(work);
  }
}
