import { hands } from "./support/hands.js";
import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { download, earn, expectSummary, link, rounds, SUM } from "./support/activity.js";
import { ROUNDS, go, isWasm, test as hosted } from "./support/hosting.js";
import { LANGUAGES, message, pick } from "./support/languages.js";
import { FRAME, PHONE, card, enter, expect, loaded, open, playCards, test } from "./support/play.js";
import { listen } from "./support/speech.js";
import { addClass, addWork, handIn, rows } from "./support/work.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const heading = (page) => page.getByRole("heading", { level: 1 });
const raceIn = (language) => message(language, "race-title-up", { target: 20 });
const PLUS = { en: "plus", zh: "加", ms: "tambah", ta: "கூட்டல்", es: "más", fr: "plus" };

for (const language of LANGUAGES) {
  test(`every game is played through in ${language}`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await open(page, `?lang=${language}`);
    await expect(page.getByRole("link", { name: message(language, "teach") })).toBeVisible();
    for (const [game, { route, play }] of Object.entries(ROUNDS)) {
      await go(page, `${route}&lang=${language}`);
      await loaded(page);
      const isTold = language !== "en" && ["letters", "conundrum"].includes(game);
      await expect(page.getByRole("main").getByText(message(language, "language-english-words"))).toHaveCount(
        Number(isTold),
      );
      await play(page);
      await expect(page.locator(`html:lang(${language})`)).toHaveCount(1);
    }
    await expect(page.getByTestId("outcome")).toContainText(
      message(language, "countdown-word-right", { word: "CHOCOLATE" }),
    );
    await go(page, `#/race?task=rule&lang=${language}`);
    await enter(page, `n ${PLUS[language]} 1`);
    await expect(page.getByTestId("outcome")).toContainText(message(language, "task-rule-holds"));
  });
}

test("work handed in from every language joins one class", async ({ page }) => {
  const work = [];
  for (const language of LANGUAGES) {
    await open(page, `${link("activity", [SUM, "race?cards=1-2&target=2"]).slice(2)}&lang=${language}`);
    await enter(page, `25 ${PLUS[language]} 100`);
    await page.getByTestId("next").click();
    await card(page, "blue", 2).click();
    await page.getByTestId("next").press("Enter");
    await expectSummary(page, 85);
    await expect(page.getByTestId("hand-in")).toHaveText(message(language, "hand-in"));
    work.push(await handIn(page, language));
    await page.evaluate(() => localStorage.clear());
  }
  await open(page, "results?lang=ta");
  await addWork(page, work.join("\n"));
  await expect.poll(() => rows(page)).toEqual(LANGUAGES.map((language) => [language, 85]));
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByTestId("export-csv").click()]);
  expect(Buffer.concat(await (await file.createReadStream()).toArray()).toString()).toContain(
    message("ta", "results-seconds"),
  );
});

test.describe("in a browser set to Malay", () => {
  test.use({ locale: "ms-SG" });

  test("a link's language comes before the saved one, and that before the browser's", async ({ page }) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(...(/languages\/([\w-]+)/.exec(request.url())?.slice(1) ?? [])));
    await open(page, "race");
    await expect(heading(page)).toHaveText(raceIn("ms"));
    await pick(page, "zh");
    await open(page, "race");
    await expect(heading(page)).toHaveText(raceIn("zh"));
    await open(page, "race?LANG=fr_CA");
    await expect(heading(page)).toHaveText(raceIn("fr"));
    expect(fetched).toEqual(["ms-first", "zh-first", "zh-first", "fr-first"]);

    // It holds for wherever the link leads, and leaves the saved choice alone.
    await page.getByRole("link", { name: message("fr", "home") }).click();
    await page.reload();
    await expect(page.getByRole("link", { name: message("fr", "teach") })).toBeVisible();
    await pick(page, "es");
    await page.goBack();
    await page.reload();
    await expect(heading(page)).toHaveText(raceIn("es"));
    await pick(page, "ta");
    await go(page, "#/race?lang=fr");
    await expect(heading(page)).toHaveText(raceIn("fr"));
    await playCards(page, [1]);
    await expect(page).toHaveURL(/lang=fr/);

    await go(page, "#/race?lang=de");
    await expect(heading(page)).toHaveText(raceIn("ta"));
    for (const word of ["lang", ...LANGUAGES]) await expect(page.getByRole("alert")).toContainText(word);
  });

  test("Back does not undo a pick after a reload, but a link opened afresh does", async ({ page }) => {
    await open(page, "race?lang=fr");
    await page.getByRole("link", { name: message("fr", "home") }).click();
    await expect(page.getByRole("link", { name: message("fr", "teach") })).toBeVisible();
    await pick(page, "es");
    await page.reload();
    await expect(page.getByRole("link", { name: message("es", "teach") })).toBeVisible();
    await page.goBack();
    await expect(page).toHaveURL(/race\?lang=es/);
    await expect(heading(page)).toHaveText(raceIn("es"));

    // A reload hard on Back comes before the pick is in the address, and Chromium may lose the step's state.
    await page.evaluate(() => history.replaceState(null, "", "#/race?lang=fr"));
    await page.reload();
    await expect(page).toHaveURL(/race\?lang=es/);
    await expect(heading(page)).toHaveText(raceIn("es"));

    await open(page, "race?lang=fr");
    await page.reload();
    await expect(heading(page)).toHaveText(raceIn("fr"));
  });
});

test("a change of language keeps the game, what was typed, and a preview's marks", async ({ page }) => {
  await open(page, "race?red=human");
  await playCards(page, [2, 5]);
  await pick(page, "ta");
  await expect(heading(page)).toHaveText(raceIn("ta"));
  await expect(page.getByTestId("total")).toHaveText("7");

  await open(page, "numbers?large=2");
  const target = await page.getByTestId("target").textContent();
  await page.getByTestId("entry").fill("3 +");
  await pick(page, "fr");
  await expect(page.getByTestId("target")).toHaveText(target);
  await expect(page.getByTestId("entry")).toHaveValue("3 +");

  await open(page, link("preview", rounds(2)).slice(2));
  await earn(page, 70);
  await pick(page, "zh");
  await expect(page.getByText(message("zh", "round-of", { number: 2, rounds: 2 }))).toBeVisible();
  await earn(page, 100);
  await expectSummary(page, 85);
});

test("a change of language leaves names hidden on the projector, and an example at its step", async ({ page }) => {
  await open(page, "results");
  await addClass(page);
  await page.getByRole("button", { name: "Hide names" }).click();
  await pick(page, "es");
  await expect(page.getByRole("button", { name: message("es", "results-hide-names") })).toHaveAttribute(
    "aria-pressed",
    "true",
  );

  await open(page, "coach?technique=split");
  await page.getByTestId("next").click();
  await pick(page, "zh");
  await expect(page.locator(".chip.progress")).toHaveText(/^2 /);
});

test("a shared link and an export open in the language that the teacher chose", async ({ page, browser }, info) => {
  await open(page, link("teach", [SUM]).slice(2));
  await page.getByTestId("share-language").selectOption("ta");
  const path = info.outputPath("index.html");
  await writeFile(path, (await download(page, "html")).bytes);
  await page.getByRole("button", { name: "Get the link" }).click();
  await expect(page.getByTestId("share-link")).toHaveValue(/#\/activity\?lang=ta&title=/);
  await expect(page.getByRole("dialog").getByTestId("share-language")).toHaveValue("ta");
  await page.getByRole("dialog").getByTestId("share-language").selectOption("own");
  await expect(page.getByRole("main").getByTestId("share-language")).toHaveValue("own");
  await expect(page.getByTestId("share-link")).not.toHaveValue(/lang=/);

  const pupil = await browser.newPage({ offline: true, locale: "es" });
  await pupil.goto(pathToFileURL(path).href);
  await expect(pupil.getByTestId("hint-button")).toContainText(message("ta", "hint"));
  await pick(pupil, "zh");
  await pupil.reload();
  await expect(pupil.getByTestId("hint-button")).toContainText(message("zh", "hint"));
  await page.keyboard.press("Escape");
  await writeFile(path, (await download(page, "html")).bytes);
  await pupil.evaluate(() => localStorage.clear());
  await pupil.goto(pathToFileURL(path).href);
  await expect(pupil.getByTestId("hint-button")).toContainText(message("es", "hint"));
  await pupil.close();
});

for (const [locale, million, typed, fraction] of [
  ["es-ES", "1.000.000", "250.000", "1,500"],
  ["es-MX", "1,000,000", "250,000", "1.500"],
  ["fr-FR", "1 000 000", "250 000", "1,500"],
  ["ta-IN", "10,00,000", "2,50,000", "1.500"],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("numbers are shown and read as they are written there", async ({ page }) => {
      await open(page, "guess?from=1&to=1000000&host=devious");
      await expect(page.getByRole("main")).toContainText(million);
      await enter(page, fraction);
      await expect(page.getByRole("alert")).toHaveText(message(locale.slice(0, 2), "entry-not-whole"));
      await enter(page, typed);
      await expect(page.getByTestId("range")).toHaveAttribute("data-from", "250001");
    });
  });
}

test("an input method's Enter ends its word, and only the next one answers", async ({ page }) => {
  await open(page, `${SUM}&lang=zh`);
  const [entry, devtools] = [page.getByTestId("entry"), await page.context().newCDPSession(page)];
  await entry.pressSequentially("25");
  for (const text of ["j", "ji", "jia"])
    await devtools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await entry.dispatchEvent("keydown", { key: "Enter", isComposing: true, bubbles: true });
  await devtools.send("Input.insertText", { text: "加" });
  // Safari's comes once the word is over.
  await entry.dispatchEvent("keydown", { key: "Enter", keyCode: 229, bubbles: true });
  await page.keyboard.insertText("（１００＋３）");
  await expect(entry).toHaveValue("25加（１００＋３）");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.keyboard.press("Shift");
  await entry.press("Enter");
  await expect(page.getByTestId("outcome")).toHaveAttribute("data-points", "10");
});

test("a French keyboard plays a card without Shift", async ({ page }) => {
  await open(page, "race?red=human&lang=fr");
  await page.locator("body").dispatchEvent("keydown", { key: "é", code: "Digit2", bubbles: true });
  await expect(page.getByTestId("total")).toHaveText("2");
});

test("speech takes a voice of the language, or stays off and says why", async ({ page }) => {
  const heard = await listen(page);
  await page.addInitScript(() => {
    speechSynthesis.getVoices = () => ["en-GB", "zh-HK", "fr_CA"].map((lang) => ({ lang, localService: true }));
    const { speak } = speechSynthesis;
    speechSynthesis.speak = (words) => speak({ text: words.lang });
  });
  await open(page, "race?red=human&speak=on&lang=fr");
  await playCards(page, [2]);
  expect(new Set(await heard())).toEqual(new Set(["fr-CA"]));
  await open(page, "race?red=human&speak=on&lang=zh&seed=b");
  await playCards(page, [2]);
  await expect(page.getByRole("alert")).toHaveText(message("zh", "language-no-voice"));
  expect(await heard()).toEqual([]);
});

hosted("every language works offline after a visit in one", async ({ page, host }) => {
  const site = await host();
  await page.goto(`${site.url}#/race`);
  await expect(page.getByText("Ready to play offline").first()).toBeVisible({ timeout: 30_000 });
  await site.stop();
  for (const language of LANGUAGES) {
    await page.goto("about:blank");
    await page.goto(`${site.url}#/lesson?lang=${language}`);
    await expect(page.getByText(message(language, "number-bonds"), { exact: true })).toBeVisible();
  }
});

hosted.describe(() => {
  hosted.use({ serviceWorkers: "block" });

  hosted("what fails to download is explained in the language, and loses nothing", async ({ page, host }) => {
    const lose = (isLost) => (path, response) => isLost(path) && response.writeHead(503).end();
    const site = await host();
    for (const isLost of [isWasm, (path) => path.includes("ta-first")]) {
      site.intercept = lose(isLost);
      await page.goto("about:blank");
      await page.goto(`${site.url}#/race?lang=ta`);
      await expect(page.getByRole("alert")).toContainText(message("ta", "loader-download"));
    }
    await page.goto("about:blank");
    await page.goto(`${site.url}#/race`);
    await page.getByTestId("language").click();
    await page.getByTestId("language-ta").click();
    await expect(page.getByRole("alert")).toHaveText(message("en", "language-failed"));
    await expect(heading(page)).toHaveText(raceIn("en"));

    for (const isLost of [(path) => path.includes("en-rest"), (path) => /parts\..*css/.test(path)]) {
      site.intercept = lose(isLost);
      await page.goto("about:blank");
      await page.goto(`${site.url}#/teach`);
      await expect(page.getByRole("alert")).toHaveText(message("en", "part-failed"));
      site.intercept = undefined;
      await page.getByRole("button", { name: "Try again" }).click();
      await expect(heading(page)).toHaveText("For teachers");
    }
  });
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, viewport: FRAME });

  test("a double tap on a language presses nothing beneath it, and a reload keeps the choice", async ({ page }) => {
    await open(page, "race?red=human");
    await card(page, "blue", 2).click();
    const finger = await hands(page);
    await finger.doubleTap(page.getByTestId("language"));
    await finger.doubleTap(page.getByRole("button", { name: "Français" }));
    for (const arrive of [() => {}, () => page.reload()]) {
      await arrive();
      await expect(page.locator("h1")).toHaveText("Course à 20");
      await expect(page.getByTestId("total")).toHaveText("2");
      await expect(page.getByRole("dialog")).toBeHidden();
    }
  });
});
