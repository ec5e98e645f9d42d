/**
 * Real touches, sent as a screen would send them. Each carries the time that the test says it has,
 * so how quick a tap is never depends on how busy the machine is.
 */
export async function hands(page) {
  const devtools = await page.context().newCDPSession(page);
  const down = new Map();
  let time = 0;
  const send = (type, touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: time / 1000 });
  const spot = async (at) => ("x" in at ? at : centre(at));
  const self = {
    /** Lets this many milliseconds pass. Without a number, it is as long as it takes to look. */
    wait: (milliseconds) =>
      void (time = milliseconds === undefined ? Math.max(time, Date.now()) + 1000 : time + milliseconds),
    async land(at, id = 0) {
      down.set(id, { ...(await spot(at)), id });
      await send("touchStart", [...down.values()]);
    },
    async slide(at, id = 0) {
      self.wait(20);
      down.set(id, { ...(await spot(at)), id });
      await send("touchMove", [...down.values()]);
    },
    async lift(id = 0) {
      self.wait(40);
      const point = down.get(id);
      down.delete(id);
      await send("touchEnd", [point]);
    },
    async cancel() {
      down.clear();
      await send("touchCancel", []);
    },
    /** A tap that follows the last touch by 120 ms. */
    async quickTap(at, id = 0) {
      self.wait(120);
      await self.land(at, id);
      await self.lift(id);
      await drawn(page);
    },
    async tap(at, id = 0) {
      const where = await spot(at);
      self.wait();
      await self.quickTap(where, id);
    },
    async doubleTap(at, stray = 0) {
      const { x, y } = await spot(at);
      await self.tap({ x, y });
      await self.quickTap({ x: x + stray, y });
    },
    async hold(at) {
      self.wait();
      await self.land(at);
      self.wait(1500);
      await self.lift();
      await drawn(page);
    },
    /** Presses Enter, and leaves it down until it has repeated a few times. */
    async holdEnter() {
      for (let repeats = 0; repeats < 5; repeats++) {
        await page.keyboard.down("Enter");
        if (repeats % 2 === 0) await drawn(page);
      }
      await page.keyboard.up("Enter");
    },
  };
  self.wait();
  return self;
}

export async function centre(locator) {
  await locator.scrollIntoViewIfNeeded();
  const box = await locator.boundingBox();
  return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
}

export const drawn = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
