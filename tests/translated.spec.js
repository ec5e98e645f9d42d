// Every scene in Tamil, which runs widest and tallest, and where English that has missed the catalogue stands out.
import { catalogue, lendTamilFont, speak, LANGUAGES } from "./support/languages.js";
import { ALL_SIZES, emulateViewport, layoutFaults, mayScroll } from "./support/layout.js";
import { FRAME, THOROUGH, expect, loaded } from "./support/play.js";
import { SCENES } from "./support/scenes/index.js";
import { sharingPage } from "./support/shared-page.js";

const SCREENS = THOROUGH ? Object.keys(ALL_SIZES) : ["frame", "sideways", "short phone"];

/** What the scenes type or link to. */
const TYPED =
  /Friday|House cup|Wolfgang Amadeus|Mohammed Waseema|Pupil|Oak|Ash|Elm|Yew|one more than the highest card|“target”|http\S+|friday/g;
const latin = (text) => text.match(/[a-z]{2,}/gi) ?? [];
/** Names, a link's settings and the lessons' English words. */
const KEPT = new Set(latin([...catalogue("ta").values()].join().replace(/\$\w+/g, "")));

const words = (page) =>
  page.locator("#app").evaluate((app) => {
    const copy = app.cloneNode(true);
    // Tiles, words and their meanings are data, and a language has its own name.
    copy.querySelectorAll("[translate=no], [lang], textarea").forEach((own) => own.remove());
    const all = [...copy.querySelectorAll("*")];
    const labels = all.flatMap((at) => ["aria-label", "title", "placeholder"].map((name) => at.getAttribute(name)));
    return [
      ...all.flatMap((at) =>
        [...at.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map(({ data }) => data),
      ),
      ...labels,
    ].join(" ");
  });

for (const language of THOROUGH ? LANGUAGES.filter((code) => code !== "en") : ["ta"]) {
  const test = sharingPage({ viewport: FRAME, locale: language }, async (page) => {
    await lendTamilFont(page);
    // With no voice, a notice would float over the youngest's games for a few seconds.
    await page.addInitScript((lang) => (speechSynthesis.getVoices = () => [{ lang }]), language);
  });
  test.describe(language, () => {
    test.beforeEach(() => speak(language));
    test.afterEach(() => speak("en"));

    for (const scene of SCENES) {
      test(`${scene.name} is translated and fits ${SCREENS.length} sizes`, async ({ page }) => {
        // A new document has none of the later messages or style.
        if (scene.tags.includes("first-download")) await page.goto("about:blank");
        await page.goto(`#/${scene.route}`);
        await loaded(page);
        await scene.prepare?.(page);
        await loaded(page);
        // A word game's own words are in capitals.
        const strays = latin((await words(page)).replace(TYPED, "")).filter(
          (word) => !KEPT.has(word) && word !== word.toUpperCase(),
        );
        if (language === "ta") expect.soft(strays).toEqual([]);
        for (const screen of SCREENS) {
          await emulateViewport(page, ALL_SIZES[screen]);
          expect.soft(await layoutFaults(page, mayScroll(scene, screen)), screen).toEqual([]);
        }
      });
    }
  });
}
