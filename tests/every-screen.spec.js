import { readFileSync } from "node:fs";
import { ALL_SIZES, LAYOUTS, emulateViewport, layoutFaults, mayScroll } from "./support/layout.js";
import { FRAME, THOROUGH, expect, loaded } from "./support/play.js";
import { SCENES } from "./support/scenes/index.js";
import { sharingPage } from "./support/shared-page.js";

const RULES = { "target-size": { enabled: true }, "label-content-name-mismatch": { enabled: true } };

// Sending axe afresh for each scene would take longer than running it.
const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");
const test = sharingPage({ viewport: FRAME }, (page) => page.addInitScript(`window.loadAxe = () => {${AXE}}`));

const violations = (page) =>
  page.evaluate(async (rules) => {
    if (!window.axe) window.loadAxe();
    const { violations } = await window.axe.run({ rules, resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
  }, RULES);

/** The only controls that a second quick tap may press again. */
const RAPID_NAME =
  /^(\d|Delete|Vowel|Consonant|Move (before|after)|(Open|Close) bracket|Step (back|on)|Lower|Higher|[+−]1 for .+)$/;

const listRapidControls = (page) =>
  page
    .locator("[data-press=rapid]")
    .evaluateAll((controls) => controls.map((control) => (control.ariaLabel ?? control.textContent).trim()));

for (const scene of SCENES) {
  const layouts = THOROUGH ? Object.values(LAYOUTS) : [LAYOUTS[scene.layout]];
  // The size for axe goes last, which saves a resize.
  const isAxeSize = (sizeName) => sizeName === layouts[0].axeSizeName;
  const sizeNames = new Set(
    layouts.flatMap(({ sizeNames }) => sizeNames).toSorted((a, b) => isAxeSize(a) - isAxeSize(b)),
  );
  test(`${scene.name} fits ${sizeNames.size} sizes, passes axe and guards its controls`, async ({ page }) => {
    await page.goto(`#/${scene.route}`);
    await loaded(page);
    await scene.prepare?.(page);
    for (const sizeName of sizeNames) {
      await emulateViewport(page, ALL_SIZES[sizeName]);
      expect.soft(await layoutFaults(page, mayScroll(scene, sizeName)), sizeName).toEqual([]);
    }
    for (const { colorScheme, axeSizeName } of layouts) {
      await page.emulateMedia({ colorScheme });
      await emulateViewport(page, ALL_SIZES[axeSizeName]);
      expect.soft(await violations(page), colorScheme).toEqual([]);
    }
    expect(
      (await listRapidControls(page)).filter((name) => !RAPID_NAME.test(name)),
      "controls that accept a double tap",
    ).toEqual([]);
    expect(await page.evaluate(() => document.getAnimations().length), "nothing moves under reduced motion").toBe(0);
    const translated = await page
      .locator(".tile, [data-testid=word]")
      .evaluateAll((all) => all.filter((tile) => tile.translate).length);
    expect(translated, "no tile is open to translation").toBe(0);
  });
}
