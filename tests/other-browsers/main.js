// Plays dist/ in Firefox and WebKit, and leaves pictures of the main screens to be looked at.
import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, afterEach, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { DIST, serve } from "../support/server.js";
import { GAMES } from "./games.js";
import { BROWSERS, launch } from "./webdriver.js";

const PICTURES = join(DIST, "../target/other-browsers");
const SIZES = [
  [960, 450],
  [1024, 768],
];
const SCREENS = [
  ...["", "race", "guess?from=1&to=100", "countdown", "numbers?large=2", "letters?vowels=4"],
  ...["match?opponent=easy", "board", "solver?tiles=25,50,75,100,3,6&target=952", "teach?round=race", "challenges"],
  ...["coach", "coach?technique=split", "numbers?answer=expression&large=1", "numbers?answer=brackets"],
  ...[
    "race?task=first",
    "guess?look=young",
    "numbers?look=young",
    "guess?guesser=computer&trace=on",
    "teach",
    "lesson",
  ],
  ...["lesson?id=brackets", "worksheet", "results", "about", "race?lang=ta", "race?lang=zh", "board?lang=fr"],
];
// Long enough for cards and tiles to have finished arriving.
const ANIMATION_MS = 700;

await mkdir(PICTURES, { recursive: true });

for (const [name, kind] of Object.entries(BROWSERS)) {
  describe(name, () => {
    let browser, site;
    before(async () => {
      site = await serve();
      browser = await launch(kind);
      console.log(name, browser.version);
    });
    after(() => Promise.all([site.stop(), browser?.quit()]));
    // One game changes the language, and the rest are played in English.
    afterEach(() => browser.run(() => localStorage.removeItem("on-target/preference/language")));

    async function photograph(label) {
      await sleep(ANIMATION_MS);
      await writeFile(join(PICTURES, `${name}-${label}.png`), await browser.screenshot());
    }

    test("the app is downloaded once, though the page preloads it", async () => {
      // The service worker's own copy comes only after the app has started.
      await browser.open(`${site.url}#/race`);
      await browser.find("[data-testid=card-blue-1]");
      const { requests } = site;
      const ownRequests = requests.includes("sw.js") ? requests.slice(0, requests.indexOf("sw.js")) : requests;
      assert.equal(ownRequests.filter((path) => path.includes("app.wasm")).length, 1);
    });

    for (const [copy, size] of [
      ["hosted", SIZES[0]],
      ["file", SIZES[1]],
    ]) {
      for (const [route, play] of Object.entries(GAMES)) {
        const game = [route.split("?")[0], ...(route.match(/(?<=(look|task)=)\w+/g) ?? [])].join("-");
        test(`${game}, ${copy}, plays to its end`, async () => {
          await browser.resize(...size);
          await browser.open(`${copy === "hosted" ? site.url : pathToFileURL(join(DIST, "on-target.html"))}#/${route}`);
          await browser.run(() => {
            window.errors = [];
            addEventListener("error", (event) => window.errors.push(event.message));
            addEventListener("unhandledrejection", (event) => window.errors.push(String(event.reason)));
          });
          await play(browser).finally(() => photograph(`${size.join("x")}-${game}-end`));
          assert.deepEqual(await browser.run(() => window.errors), []);
        });
      }
    }

    for (const size of SIZES) {
      test(`the main screens fit the width of ${size.join("x")}`, async () => {
        await browser.resize(...size);
        for (const route of SCREENS) {
          await browser.open(`${site.url}#/${route}${route.includes("?") ? "&" : "?"}seed=1`);
          await photograph(`${size.join("x")}-${route.replace(/\W+/g, "-") || "home"}`);
          assert.ok(await browser.run(() => document.documentElement.scrollWidth <= innerWidth), route);
        }
        await browser.open(`${site.url}#/race`);
        await browser.click("button[aria-label=Settings]");
        await browser.find("dialog[open]");
        await photograph(`${size.join("x")}-settings`);
      });
    }
  });
}
