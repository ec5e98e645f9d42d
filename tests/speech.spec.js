import { expect, open, playCards, test } from "./support/play.js";

/** A synthesiser that lists its voices only after it has been asked for them, as Chromium's does. */
function installSynthesizer(voices) {
  let isLoaded = false;
  window.speechEvents = [];
  window.SpeechSynthesisUtterance = class {};
  speechSynthesis.getVoices = () => {
    if (isLoaded) return voices;
    setTimeout(() => {
      isLoaded = window.areVoicesLoaded = true;
      speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    });
    return [];
  };
  speechSynthesis.speak = ({ voice }) => window.speechEvents.push(voice?.name ?? "default");
  speechSynthesis.cancel = () => window.speechEvents.push("cancel");
}

const getLastSpeechEvent = (page) => page.evaluate(() => window.speechEvents.at(-1));

for (const language of ["en", "fr"]) {
  test(`${language}: voices load at start-up, a local one speaks, and leaving the game stops it`, async ({ page }) => {
    await page.addInitScript(installSynthesizer, [
      { name: "remote", lang: `${language}-GB`, localService: false, default: true },
      { name: "local", lang: `${language}-CA`, localService: true },
    ]);
    await open(page, `?lang=${language}`);
    await page.waitForFunction(() => window.areVoicesLoaded);
    await page.goto(`#/race?red=human&speak=on&lang=${language}`);
    await playCards(page, [2]);
    await expect.poll(() => getLastSpeechEvent(page)).toBe("local");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await page.locator("header a[href='#/']").click();
    await expect.poll(() => getLastSpeechEvent(page)).toBe("cancel");
  });
}
