import { test as base } from "@playwright/test";
import { emulateViewport } from "./layout.js";
import { failingOnErrors, loaded } from "./play.js";

// Module state, since a worker fixture would make Playwright restart its workers between spec files.
let shared;

/**
 * For hundreds of short tests. They share a running app, since a new one costs as much
 * as the test, and each starts with empty storage. `prepare` is run once for each tab.
 */
export function sharingPage(options, prepare) {
  async function createTab(browser) {
    const context = await browser.newContext({
      baseURL: process.env.ON_TARGET_URL,
      serviceWorkers: "block",
      reducedMotion: "reduce",
      ...options,
    });
    const page = await context.newPage();
    await prepare?.(page);
    await page.goto("#/");
    await loaded(page);
    return page;
  }

  return base.extend({
    page: async ({ browser }, use) => {
      if (shared?.options !== options) {
        await shared?.tab.context().close();
        shared = { options, tab: await createTab(browser) };
      }
      const { tab } = shared;
      await tab.evaluate(async () => {
        location.hash = "#/about?afresh";
        await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
        await new Promise(requestAnimationFrame);
        document.querySelector(".notice button")?.click();
        [localStorage, sessionStorage].forEach((storage) => storage.clear());
        dispatchEvent(new StorageEvent("storage", { key: "on-target/preference" }));
      });
      // Any other key between two alike shows that the second is meant.
      await tab.keyboard.press("Shift");
      await emulateViewport(tab, options.viewport);
      await tab.emulateMedia({ colorScheme: "light" });
      await failingOnErrors(tab.context(), () => use(tab));
    },
  });
}
