// What animation adds to the main thread's work for one card.
import { median, openPage, table } from "./support.js";

const GOAL = 1.5;
const CARDS = 14;
/** Longer than any animation of a move, in milliseconds. */
const AFTERMATH = 700;

export async function smooth(browser, url) {
  const pages = {};
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const opened = (pages[reducedMotion] = await openPage(browser, 1));
    await opened.page.emulateMedia({ reducedMotion });
    await opened.page.goto(`${url}#/race?red=human&target=40`);
    await opened.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await opened.page.waitForTimeout(1000);
    opened.samples = [];
  }
  // The two take turns, so that whatever else the machine does falls on both.
  for (let move = 0; move < CARDS; move++) {
    for (const { page, metrics, samples } of Object.values(pages)) {
      const box = await page.getByTestId(`card-${move % 2 ? "red" : "blue"}-${1 + (move % 3)}`).boundingBox();
      await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
      await page.waitForTimeout(300);
      const before = await metrics();
      await page.mouse.down();
      await page.mouse.up();
      await page.waitForTimeout(AFTERMATH);
      const after = await metrics();
      samples.push([
        (after.TaskDuration - before.TaskDuration) * 1000,
        after.RecalcStyleCount - before.RecalcStyleCount,
      ]);
    }
  }
  const [moving, still] = Object.values(pages).map(({ samples }) =>
    [0, 1].map((part) => median(samples.map((sample) => sample[part]))),
  );
  await Promise.all(Object.values(pages).map(({ context }) => context.close()));
  const rows = [
    ["Work, ms", moving[0].toFixed(1), still[0].toFixed(1), (moving[0] / still[0]).toFixed(2)],
    ["Style passes", moving[1], still[1], ""],
  ];
  return table(["One card", "Animated", "Reduced motion", `Ratio (goal ${GOAL})`], rows);
}
