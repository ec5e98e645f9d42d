// Reuses one page between a worker's tests, since starting a renderer process costs more than loading the app in a
// running one. Each test still gets a new document, empty storage and an empty history.
import { test as base } from "@playwright/test";

/** An empty document on the app's origin, served by server-setup.js. */
export const BLANK_PATH = "blank.html";

/** Methods whose effects `resetPage` does not undo. A test that calls one has its context closed afterwards. */
const listStatefulMethods = (context, page) => [
  [context, "addCookies addInitScript exposeBinding exposeFunction grantPermissions newCDPSession newPage route"],
  [context, "setDefaultTimeout setExtraHTTPHeaders setGeolocation setOffline"],
  [context.clock, "fastForward install pauseAt runFor setFixedTime setSystemTime"],
  [page, "addInitScript addLocatorHandler emulateMedia exposeBinding exposeFunction on once route"],
  [page, "setDefaultTimeout setExtraHTTPHeaders"],
  [page.keyboard, "down"],
  [page.mouse, "down"],
];

async function createEntry(browser, options) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const entry = { context, page, devtools: await context.newCDPSession(page), isReusable: true };
  await entry.devtools.send("Animation.enable");
  page.on("framenavigated", (frame) => {
    if (frame.url() !== "about:blank" && !frame.url().startsWith(options.baseURL)) entry.isReusable = false;
  });
  for (const [owner, names] of listStatefulMethods(context, page)) {
    for (const name of names.split(" ")) {
      const method = owner[name];
      owner[name] = (...parameters) => {
        entry.isReusable = false;
        return method.apply(owner, parameters);
      };
    }
  }
  return entry;
}

async function resetPage({ page, devtools }, { baseURL, viewport }) {
  // The app may write to storage while it unloads, so it is unloaded first.
  await page.goto(BLANK_PATH);
  await page.evaluate(() => {
    sessionStorage.clear();
    localStorage.clear();
    window.name = "";
  });
  await devtools.send("Storage.clearDataForOrigin", { origin: new URL(baseURL).origin, storageTypes: "indexeddb" });
  await devtools.send("Page.resetNavigationHistory");
  await page.setViewportSize(viewport);
}

// Module state, since a worker fixture would make Playwright restart its workers between spec files.
const pool = { key: undefined, entry: undefined };

export const test = base.extend({
  /** Set to false for a test that needs an empty HTTP cache. */
  reusePage: [true, { option: true }],
  /** Playback rate of CSS animations. Playwright waits until a target stops moving, and each frame is drawn on the CPU. */
  animationRate: [20, { option: true }],
  // A context option that is not listed here has to be set through `contextOptions`.
  poolEntry: async (
    { browser, reusePage, animationRate, baseURL, viewport, hasTouch, locale, serviceWorkers, contextOptions },
    use,
    testInfo,
  ) => {
    const options = { ...contextOptions, baseURL, viewport, hasTouch, locale, serviceWorkers };
    const key = JSON.stringify(options);
    if (!reusePage || pool.key !== key) {
      await pool.entry?.context.close();
      pool.entry = await createEntry(browser, options);
    }
    const { entry } = pool;
    pool.key = undefined;
    await entry.devtools.send("Animation.setPlaybackRate", { playbackRate: animationRate });
    await use(entry);
    const isOnlyPage = entry.context.pages().length === 1 && !entry.page.isClosed();
    if (entry.isReusable && isOnlyPage && serviceWorkers === "block" && testInfo.status === "passed") {
      await resetPage(entry, options);
      pool.key = key;
    } else {
      await entry.context.close();
    }
  },
  context: ({ poolEntry }, use) => use(poolEntry.context),
  page: ({ context }, use) => use(context.pages()[0]),
});
