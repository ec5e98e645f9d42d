// With `?doubled`, every message stands between « and ». Any other words have missed the catalogue.
import { layoutFaults } from "./support/layout.js";
import { FRAME, PHONE, THOROUGH, expect, loaded, test } from "./support/play.js";
import { SCENES, findScenes } from "./support/scenes/index.js";

test.use({ viewport: PHONE, contextOptions: { reducedMotion: "reduce" } });

/** The title and names that the scenes type, and the browser's own months and words that join a list. */
const NOT_OURS =
  /Friday|House cup|Wolfgang Amadeus|Mohammed Waseema|\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sept?|Oct|Nov|Dec|and|or)\b/g;

const strays = (page) =>
  page.locator("#app").evaluate((app, notOurs) => {
    const outside = (text) => (/«[^«»]*»/.test(text) ? outside(text.replace(/«[^«»]*»/g, "")) : text);
    const copy = app.cloneNode(true);
    // Tiles, words and their meanings are data.
    copy.querySelectorAll("[translate=no], [lang], textarea").forEach((own) => own.remove());
    const labels = ["aria-label", "title", "placeholder"].flatMap((name) =>
      [...copy.querySelectorAll(`[${name}]`)].map((at) => at.getAttribute(name)),
    );
    return [copy.textContent, ...labels].flatMap(
      (text) =>
        outside(text)
          .replace(notOurs, "")
          .match(/\p{L}{2,}[\p{L} ]*/gu) ?? [],
    );
  }, NOT_OURS);

// The usual run finds stray English in every scene by opening it in Tamil.
for (const { name, route, prepare } of THOROUGH ? SCENES : findScenes("doubled")) {
  test(`${name} says nothing that is not in the catalogue`, async ({ page }) => {
    await page.goto(`?doubled#/${route}`);
    await expect(page.locator("#app")).toContainText("«");
    await loaded(page);
    await prepare?.(page);
    await loaded(page);
    expect(await strays(page)).toEqual([]);
  });
}

test("longer words on home and the map stay off the buttons", async ({ page }) => {
  await page.setViewportSize(FRAME);
  for (const route of ["", "challenges"]) {
    await page.goto(`?doubled#/${route}`);
    await expect(page.getByTestId("stop")).toHaveCount(route ? 18 : 0);
    await loaded(page);
    expect(await layoutFaults(page, true), route).toEqual([]);
  }
});
