import { chromium, expect } from "@playwright/test";
import { findWholeBrowser } from "./support/browser.js";
import { ROUNDS, built, frame, go, isWasm, playEveryGame, test } from "./support/hosting.js";
import { nextRelease } from "./support/next-release.js";
import { typeOf } from "./support/server.js";

const { race, letters } = ROUNDS;
const offer = (page) => page.getByRole("button", { name: "Update now" });
const cacheNames = (page) => page.evaluate(() => caches.keys());
const release = (page) => page.evaluate(() => document.documentElement.dataset.release ?? "first");

async function visit(page, url) {
  await page.goto(url);
  await expect(page.getByText("Ready to play offline").first()).toBeVisible({ timeout: 30_000 });
}

/** Prompts the app to look for a release, and says how the new worker ended up. */
function lookForUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    return new Promise((resolve) => {
      registration.addEventListener("updatefound", () => {
        const worker = registration.installing;
        worker.addEventListener("statechange", () => resolve(worker.state));
      });
      dispatchEvent(new Event("online"));
    });
  });
}

async function acceptUpdate(page) {
  await Promise.all([page.waitForEvent("load"), offer(page).click()]);
  expect(await release(page)).toBe("next");
}

test("after one visit to one screen, every game works with the server stopped", async ({ page, host }) => {
  const site = await host({ base: "/year%204/maths/" });
  await visit(page, site.url + race.route);
  await site.stop();

  await page.reload();
  await expect(page.getByTestId("card-blue-3")).toBeVisible();
  await page.goto(`${site.url}index.html?from=a-course#/`);
  await playEveryGame(page);

  await go(page, "#/about");
  await expect(page.getByText("Ready to play offline")).toBeVisible();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download as one file" }).click();
  expect(await (await download).failure()).toBeNull();
});

test("the word list is there offline without a reload", async ({ page, host }) => {
  const site = await host();
  await visit(page, site.url);
  await site.stop();
  await go(page, letters.route);
  await letters.play(page);
});

test("it works offline from a host that redirects its pages and adds to them", async ({ page, host }) => {
  const site = await host({
    intercept(path, response, request) {
      if (path !== "index.html") return false;
      if (request.url.endsWith(path)) return response.writeHead(308, { location: "./" }).end();
      return response.writeHead(200, { "content-type": "text/html" }).end(`${built(path)}<!-- served today -->`);
    },
  });
  await visit(page, site.url);
  await site.stop();
  await page.goto(`${site.url}?again${race.route}`);
  await race.play(page);
});

test("it does not claim to be ready when a file is missing, and tries again", async ({ page, host }) => {
  const site = await host({
    intercept: (path, response) => path.includes("words.txt") && response.writeHead(503).end(),
  });
  await page.goto(`${site.url}#/about`);
  await expect(page.getByText("could not be saved for offline play")).toBeVisible();
  expect(await cacheNames(page)).toEqual([]);

  site.intercept = undefined;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByText("Ready to play offline").first()).toBeVisible();
});

test("it stores itself again when another site has cleared the caches", async ({ page, host }) => {
  const site = await host();
  await visit(page, `${site.url}#/about`);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await visit(page, `${site.url}?again#/about`);
  await site.stop();
  await page.goto(site.url + letters.route);
  await letters.play(page);
});

test("a new release waits for the end of a game, which survives the update", async ({ page, host }, info) => {
  const site = await host();
  await visit(page, site.url + race.route);
  await page.getByTestId("card-blue-3").click();
  await expect(page.getByTestId("total")).toHaveText("3");

  site.root = nextRelease(info.outputPath("next"));
  site.requests.length = 0;
  expect(await lookForUpdate(page)).toBe("installed");
  expect(site.requests.filter((path) => path.includes("meanings"))).toEqual([]);
  await expect(offer(page)).toHaveCount(0);

  await page.reload();
  await expect(page.getByTestId("total")).toHaveText("3");
  expect(await release(page)).toBe("first");
  await expect(offer(page)).toHaveCount(0);

  await site.stop();
  await go(page, "#/");
  await acceptUpdate(page);
  await go(page, race.route);
  await expect(page.getByTestId("total")).toHaveText("3");
  await page.getByTestId("card-red-5").click();
  await expect(page.getByTestId("outcome")).toHaveAttribute("data-winner", "red");
  await expect.poll(() => cacheNames(page)).toEqual([`on-target ${site.url} next-release`]);
});

test("updating in one tab leaves another with its own files", async ({ page, context, host }, info) => {
  const site = await host();
  await visit(page, site.url);
  const other = await context.newPage();
  await other.goto(site.url + race.route);
  await other.getByTestId("card-blue-3").click();

  site.root = nextRelease(info.outputPath("next"));
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await acceptUpdate(page);
  await go(page, "#/about");
  await expect(page.getByText("Ready to play offline")).toBeVisible();

  // The server no longer has the word list that this tab will ask for.
  await expect(other.getByTestId("total")).toHaveText("3");
  await go(other, letters.route);
  await letters.play(other);
  expect(await release(other)).toBe("first");
  await go(other, "#/");
  await acceptUpdate(other);
});

const BAD_UPDATES = {
  "breaks off": (path, response) =>
    isWasm(path) && (response.writeHead(200, { "content-length": 9999 }).write("x", () => response.destroy()), true),
  "has a damaged file": (path, response) => isWasm(path) && response.end("not the app"),
  "still has the old page": (path, response) => path === "index.html" && response.end(built(path)),
};

for (const [fault, intercept] of Object.entries(BAD_UPDATES)) {
  test(`an update that ${fault} leaves the old release working`, async ({ page, host }, info) => {
    const site = await host();
    await visit(page, site.url);
    const before = await cacheNames(page);
    Object.assign(site, { root: nextRelease(info.outputPath("next")), intercept });
    expect(await lookForUpdate(page)).toBe("redundant");
    await expect(offer(page)).toHaveCount(0);
    expect(await cacheNames(page)).toEqual(before);

    await site.stop();
    await page.goto(`${site.url}?again${letters.route}`);
    await letters.play(page);
    expect(await release(page)).toBe("first");
  });
}

test("it leaves alone the caches of other sites and of other copies", async ({ page, host }) => {
  const site = await host();
  await visit(page, `${site.url}#/about`);
  const [own] = await cacheNames(page);
  const others = ["homework", `on-target ${site.url}year-5/ 0123`];
  const stale = `on-target ${site.url} 0123`;
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), [...others, stale]);
  await page.reload();
  await expect.poll(() => cacheNames(page)).toEqual([own, ...others]);
});

test("a copy inside another copy's folder stores itself too", async ({ page, host }) => {
  const inner = "year-5/";
  const site = await host({
    intercept(path, response) {
      if (!path.startsWith(inner)) return false;
      const file = path.slice(inner.length) || "index.html";
      return response.writeHead(200, { "content-type": typeOf(file) }).end(built(file));
    },
  });
  await visit(page, site.url);
  await visit(page, `${site.url}${inner}#/about`);
  await site.stop();
  await page.goto(`${site.url}${inner}?again${letters.route}`);
  await letters.play(page);
});

test("a frame and the single file register no service worker", async ({ page, host }) => {
  const site = await host();
  await page.clock.install();
  // A frame from the same site, since a cross-site one may be refused a worker anyway.
  site.intercept = (path, response) =>
    path === "course" && response.writeHead(200, { "content-type": "text/html" }).end(frame('src="./#/about"'));
  await page.goto(`${site.url}course`);
  const game = page.frameLocator("iframe");
  for (const view of [game, page]) {
    if (view === page) await page.goto(`${site.url}on-target.html#/about`);
    await expect(view.locator("#app h1")).toBeVisible();
    await page.clock.runFor(5000);
    expect(await view.locator("html").evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  }
  expect(site.requests).not.toContain("sw.js");
});

test("Chromium finds nothing against installing it", async ({ baseURL }, info) => {
  // An ordinary test context is private browsing, where nothing can be installed.
  const context = await chromium.launchPersistentContext(info.outputPath("profile"), {
    executablePath: findWholeBrowser(),
  });
  try {
    const page = await context.newPage();
    await visit(page, baseURL);
    const devtools = await context.newCDPSession(page);
    expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
    expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  } finally {
    await context.close();
  }
});

test("every icon is a picture of the size it claims", async ({ page }) => {
  await page.goto("");
  const { icons } = JSON.parse(built("manifest.json"));
  expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
  const apple = { src: await page.locator("[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" };
  for (const { src, sizes } of [...icons, apple]) {
    const found = await page.evaluate(async (url) => {
      const { width, height } = await createImageBitmap(await (await fetch(url)).blob());
      return `${width}x${height}`;
    }, src);
    expect(found, src).toBe(sizes);
  }
});

test("the install button appears with the browser's offer and shows its prompt", async ({ page }) => {
  await page.goto("#/about");
  await expect(page.locator("#app h1")).toBeVisible();
  await page.evaluate(() => {
    const prompt = async () => (window.prompted = true);
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  const install = page.getByRole("button", { name: "Install" });
  await install.click();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
  await expect(install).toHaveCount(0);
});

test.describe("on an iPad", () => {
  test.use({ hasTouch: true });

  test("it says how to install", async ({ page }) => {
    await page.addInitScript(() => (navigator.standalone = false));
    await page.goto("#/about");
    await expect(page.getByText("Add to Home Screen")).toBeVisible();
  });
});
