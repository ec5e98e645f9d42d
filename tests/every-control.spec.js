// Presses each kind of control in a scene in every mistaken way. One handler on the document guards them all, so the
// usual run tries a sample of scenes. every-screen.spec.js checks in every scene which controls opt out of it.
import { installClock } from "./monkey/clock.js";
import { centre, hands } from "./support/hands.js";
import { PHONE, RACK, THOROUGH, expect, loaded } from "./support/play.js";
import { findScenes } from "./support/scenes/index.js";
import { sharingPage } from "./support/shared-page.js";

let finger;
const test = sharingPage({ hasTouch: true, viewport: PHONE }, async (page) => {
  await page.addInitScript(installClock);
  await page.addInitScript(() => {
    // The same at each try, but not at each draw, or two classes would share a key.
    window.draws = 0;
    crypto.getRandomValues = (bytes) => bytes.fill(7 + window.draws++);
    window.print = Element.prototype.requestFullscreen = navigator.clipboard.writeText = async () => {};
    navigator.mediaDevices.getUserMedia = () => new Promise(() => {});
    // A download ends whenever it likes, so it is never allowed to.
    const { fetch } = window;
    window.fetch = (address, ...rest) =>
      /on-target\.html/.test(address) ? new Promise(() => {}) : fetch(address, ...rest);
  });
  await page.goto(`#/${RACK}`);
  // The gate is on the document, so only the presses that it lets by are counted.
  await page.locator("body").evaluate((body) => body.addEventListener("click", () => window.presses++, true));
  await page.getByTestId("reveal").click();
  await page.getByTestId("word").first().waitFor();
  finger = await hands(page);
});

/** One control of each kind that can be pressed, as its place among all of them. */
const kinds = (page, withHeader) =>
  page.locator("button, a, summary").evaluateAll((all, withHeader) => {
    const front = document.querySelector("dialog[open]") ?? document.querySelector(withHeader ? ".screen" : "main");
    const found = new Map();
    all.forEach((control, place) => {
      const name = (control.ariaLabel ?? control.textContent).trim();
      const set = control.closest(
        ".cards, .six, .rack, .square, .marks, .timeline, .operations, .ladder, .lessons, .lesson-cards, .lesson-plan, .games, .rounds, .puzzles, .ways, .setting, .mark-grid, .round-findings, .every-step, .steps, .topics, .teams, .declarations, .checked",
      );
      const kind = set ? set.className : name.replace(/\d+/g, "");
      const isOn = !control.ariaDisabled && control.ariaPressed !== "true" && control.target !== "_blank";
      if (front.contains(control) && control.checkVisibility() && isOn && !found.has(kind))
        found.set(kind, { place, name, isRapid: control.dataset.press === "rapid" });
    });
    return [...found.values()];
  }, withHeader);

/** All that a press could have changed, and how many presses reached a control. */
const state = (page) =>
  page.evaluate(() => ({
    presses: window.presses,
    address: location.hash,
    text: document.querySelector(".screen").innerText,
    fields: [...document.querySelectorAll("input, textarea")].map(({ value }) => value),
    switches: [...document.querySelectorAll("[aria-pressed], details")].map((at) => at.ariaPressed ?? at.open).join(),
    stored: Object.entries(localStorage)
      .sort()
      .join()
      .replace(/&at=\d+&sum=\w+/g, ""),
  }));

for (const { name, route, prepare, tags } of findScenes(THOROUGH ? "controls" : "press-sample")) {
  test(`${name}: a double tap, a long press or a held key does what one tap does`, async ({ page }) => {
    test.slow();
    const passNoTime = () => page.evaluate(() => window.passTime(0, () => {}));
    const afresh = async () => {
      await page.evaluate(async (route) => {
        for (const hash of ["#/about?afresh", `#/${route}`]) {
          window.draws = 0;
          localStorage.clear();
          dispatchEvent(new StorageEvent("storage", { key: "on-target/preference" }));
          if (location.hash === hash) continue;
          location.hash = hash;
          await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
          await new Promise(requestAnimationFrame);
        }
      }, route);
      await loaded(page);
      await passNoTime();
      // Keys that come one after another at a script's speed would be taken for double strokes.
      await page.keyboard.press("Shift");
      await prepare?.(page);
      await loaded(page);
      await page.keyboard.press("Shift");
      await page.evaluate(() => (window.presses = 0));
    };

    await afresh();
    const controls = await kinds(page, tags.includes("header"));
    expect(controls.length).toBeGreaterThan(0);
    for (const [turn, { place, name, isRapid }] of controls.entries()) {
      const control = page.locator("button, a, summary").nth(place);
      if (turn > 0) await afresh();
      const at = await centre(control);
      await finger.tap(at);
      // Waiting for a part would part the two taps, so it is fetched by a tap of its own.
      if (await page.getByTestId("part-loading").count()) {
        await loaded(page);
        await afresh();
        await finger.tap(await centre(control));
      }
      const once = await state(page);
      expect.soft(once.presses, `one tap on ${name}`).toBe(1);
      if (!isRapid) {
        await finger.quickTap({ x: at.x + 7, y: at.y - 5 });
        expect.soft(await state(page), `a double tap on ${name}`).toEqual(once);
      }

      await afresh();
      await finger.hold(control);
      expect.soft(await state(page), `a long press on ${name}`).toEqual(once);

      await afresh();
      await control.focus();
      await finger.holdEnter();
      expect.soft(await state(page), `Enter held on ${name}`).toEqual(once);
    }
  });
}
