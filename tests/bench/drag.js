// The time between frames while a card is dragged.
import { SLOWDOWN, openPage, spread, table } from "./support.js";

const LONG_FRAME = 50;

export async function drag(browser, url) {
  const rows = [];
  for (const [name, rate] of [
    ["Slowed", SLOWDOWN],
    ["Full speed", 1],
  ]) {
    const { context, page } = await openPage(browser, rate);
    await page.goto(`${url}#/race?red=human&target=100&cards=1-13`);
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    const frames = [];
    for (const card of ["blue-1", "red-13", "blue-13", "red-1"]) {
      const [from, to] = [await middle(page, `card-${card}`), await middle(page, "table")];
      await page.mouse.move(...from);
      await page.evaluate(() => window.probe.recordFrames());
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 40 });
      frames.push(...(await page.evaluate(() => window.probe.frames())));
      await page.mouse.up();
    }
    if ((await page.getByTestId("total").textContent()) !== "28") throw new Error("A dragged card was not played");
    rows.push([name, spread(frames), `${frames.filter((frame) => frame > LONG_FRAME + 1).length} of ${frames.length}`]);
    await context.close();
  }
  return table(["Dragging", "Frame, ms", `Frames over ${LONG_FRAME} ms`], rows);
}

async function middle(page, id) {
  const { x, y, width, height } = await page.getByTestId(id).boundingBox();
  return [x + width / 2, y + height / 2];
}
