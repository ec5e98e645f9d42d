import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { ROUNDS, built, frame, go, isWasm, openCourse, playEveryGame, test } from "./support/hosting.js";

// It would fetch every file in its own time, and these tests count the page's requests.
test.use({ serviceWorkers: "block" });

const { race, letters } = ROUNDS;
const policy = (text) => ({ headers: { "content-security-policy": text } });
const stuck = (page) => page.getByText("If the game does not start");

test("the first card needs no word data, no other site and no layout shift", async ({ page, baseURL }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(race.route);
  await expect(page.getByTestId("card-blue-3")).toBeVisible();
  await expect(page.locator("#loader")).toHaveCount(0);

  const { lexend, shift } = await page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const shifts = new PerformanceObserver(() => {});
    shifts.observe({ type: "layout-shift", buffered: true });
    return {
      lexend: [...document.fonts].find((font) => font.family === "Lexend").status,
      shift: shifts.takeRecords().reduce((sum, { value }) => sum + value, 0),
    };
  });
  expect({ lexend, shift }).toEqual({ lexend: "loaded", shift: 0 });
  expect(requests.filter(isWasm)).toHaveLength(1);
  expect(requests.filter((url) => !url.startsWith(baseURL) || url.includes("words"))).toEqual([]);
});

for (const [name, file, isSlow] of [
  ["site", "", isWasm],
  ["single file", "on-target.html", (path) => path === "on-target.html"],
]) {
  test(`a slow ${name} shows how much has come`, async ({ page, host }) => {
    let sendTheRest;
    const site = await host({
      intercept(path, response) {
        if (!isSlow(path) || sendTheRest) return false;
        const body = built(path);
        const half = body.length >> 1;
        response.writeHead(200, file ? { "content-type": "text/html" } : {}).write(body.subarray(0, half));
        sendTheRest = () => response.end(body.subarray(half));
        return true;
      },
    });
    await page.goto(site.url + file + race.route, { waitUntil: "commit" });
    await expect(page.getByText(/Loading… [345]\d%/)).toBeVisible();
    await expect(page.getByRole("progressbar", { name: "Loading" })).toBeVisible();
    await expect(stuck(page)).toHaveCount(0);
    sendTheRest();
    await race.play(page);
  });
}

const FAILURES = {
  "is missing": (response) => response.writeHead(404).end(),
  "is answered with a sign-in page": (response) => response.end("<h1>Sign in to the school network</h1>"),
  "breaks off": (response, body) =>
    response.writeHead(200, { "content-length": body.length }).write(body.subarray(0, 9000), () => response.destroy()),
};

for (const [failure, answer] of Object.entries(FAILURES)) {
  test(`a download that ${failure} is explained and can be tried again`, async ({ page, host }) => {
    const site = await host({ intercept: (path, response) => isWasm(path) && (answer(response, built(path)), true) });
    await page.goto(site.url + race.route);
    await expect(page.getByRole("alert")).toContainText("did not finish downloading");
    site.intercept = undefined;
    await page.getByRole("button", { name: "Try again" }).click();
    await race.play(page);
  });
}

for (const [file, isBad] of [
  ["wasm", isWasm],
  ["style sheet", (path) => path.endsWith(".css")],
]) {
  for (const status of [200, 404]) {
    test(`Try again mends a ${file} in whose place a page with status ${status} was cached for a year`, async ({
      page,
      host,
    }) => {
      const headers = { "content-type": "text/html", "cache-control": "max-age=31536000, immutable" };
      const site = await host({
        intercept: (path, response) => isBad(path) && response.writeHead(status, headers).end("<h1>Sign in</h1>"),
      });
      await page.goto(site.url + race.route);
      await expect(page.getByRole("alert")).toContainText("did not");
      site.intercept = undefined;
      await page.getByRole("button", { name: "Try again" }).click();
      await race.play(page);
    });
  }
}

test("a download that goes silent is given up", async ({ page, host }) => {
  const site = await host({ intercept: isWasm });
  await page.clock.install();
  await page.goto(site.url);
  await expect.poll(() => site.requests.some(isWasm)).toBe(true);
  await page.clock.fastForward(31_000);
  await expect(page.getByRole("alert")).toContainText("did not finish downloading");
});

test("a word list that fails to download can be asked for again", async ({ page, host }) => {
  const site = await host({
    intercept: (path, response) => path.includes("words.txt") && response.writeHead(503).end(),
  });
  await page.goto(site.url + letters.route);
  const retry = page.getByRole("button", { name: "Try again" });
  await expect(retry).toBeVisible();
  site.intercept = undefined;
  await retry.click();
  await letters.play(page);
});

const NEED_WORDS = {
  "a worksheet": { route: "#/worksheet?sheet=letters" },
  "the class board": { route: "#/board", first: "Conundrum" },
  "a meaning": {
    route: letters.route,
    first: "Show best words",
    files: 4,
    isLost: (path) => path.includes("meanings"),
  },
};

for (const [name, { route, first, files = 1, isLost = (path) => path.includes("words.txt") }] of Object.entries(
  NEED_WORDS,
)) {
  test(`${name} says that its words have failed, asks no more, and can be tried again`, async ({ page, host }) => {
    const site = await host({ intercept: (path, response) => isLost(path) && response.writeHead(503).end() });
    await page.clock.install();
    await page.goto(site.url + route);
    if (first) await page.getByRole("button", { name: first, exact: true }).click();
    const trouble = page.getByRole("alert").filter({ hasText: "did not load" });
    await expect(trouble).toBeVisible();
    await page.clock.runFor(8000);
    expect(site.requests.filter(isLost).length, "two tries at each file").toBeLessThanOrEqual(2 * files);
    site.intercept = undefined;
    const answered = page.waitForResponse((answer) => answer.ok() && isLost(answer.url()));
    await page.getByRole("button", { name: "Try again" }).click();
    await answered;
    await expect(trouble).toHaveCount(0);
    await expect(page.getByRole("main")).not.toContainText("Loading");
  });
}

test("Hint comes to life when a slow word list arrives", async ({ page, host }) => {
  let send;
  const isWanted = new Promise((resolve) => (send = resolve));
  const site = await host({ intercept: (path) => path.includes("words.txt") && isWanted });
  await page.goto(site.url + letters.route);
  await expect(page.getByRole("button", { name: "Hint" })).toBeDisabled();
  send(false);
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.getByTestId("hint")).toBeVisible();
});

test("lost styles are explained", async ({ page, host }) => {
  const site = await host({ intercept: (path, response) => path.endsWith(".css") && response.writeHead(404).end() });
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("Part of this page did not load");
});

test("a lost font does not stop play", async ({ page, host }) => {
  const site = await host({ intercept: (path, response) => path.endsWith(".woff2") && response.writeHead(404).end() });
  await page.goto(site.url + race.route);
  await race.play(page);
});

test("a strict policy that allows WebAssembly allows every game", async ({ page, host }) => {
  const site = await host(
    policy("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'"),
  );
  await page.goto(site.url);
  await playEveryGame(page);
});

for (const file of ["index.html", "on-target.html"]) {
  test(`${file}: a policy that blocks WebAssembly is explained, with a file that plays`, async ({
    page,
    host,
  }, info) => {
    const site = await host(policy("script-src 'self' 'unsafe-inline'"));
    await page.goto(site.url + file);
    await expect(page.getByRole("alert")).toContainText("do not allow WebAssembly");
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

    const download = page.waitForEvent("download");
    await page.getByRole("link", { name: "Download the games" }).click();
    await (await download).saveAs(info.outputPath("saved.html"));
    await page.goto(`file://${info.outputPath("saved.html")}${race.route}`);
    await race.play(page);
  });

  test(`${file}: a policy that blocks scripts is explained`, async ({ page, host }) => {
    const site = await host(policy("script-src 'none'"));
    await page.goto(site.url + file);
    await expect(stuck(page)).toBeVisible();
    await expect(stuck(page)).toHaveCSS("opacity", "1");
  });

  test(`${file}: a browser without JavaScript is told so`, async ({ browser, baseURL }) => {
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(baseURL + file);
    expect(await page.locator("body").innerText()).toContain("need JavaScript");
    await page.close();
  });

  for (const [feature, words] of [
    ["WebAssembly", "need WebAssembly"],
    ["DecompressionStream", "too old"],
  ]) {
    test(`${file}: a browser without ${feature} is told so`, async ({ page }) => {
      await page.addInitScript((name) => delete window[name], feature);
      await page.goto(file);
      await expect(page.getByRole("alert")).toContainText(words);
    });
  }

  for (const [browserName, missingFeature] of [
    ["Chrome 116", "subgrid"],
    ["Firefox 120", ":has("],
  ]) {
    test(`${file}: ${browserName}, which lacks ${missingFeature}, is reported as too old`, async ({ page }) => {
      await page.addInitScript(
        (feature) => (CSS.supports = (...query) => !query.join().includes(feature)),
        missingFeature,
      );
      await page.goto(file);
      await expect(page.getByRole("alert")).toContainText("too old");
    });
  }

  for (const [way, hash] of [
    ["Reload", race.route],
    ["Home screen", "#/"],
  ]) {
    test(`${file}: after a panic, ${way} brings the app back`, async ({ page }) => {
      const panic = page.waitForEvent("console", (message) => message.text().includes("panicked"));
      await page.goto(file);
      await expect(page.locator("#app h1")).toBeVisible();
      // Leptos panics when it cannot make an element.
      await page.evaluate((route) => {
        document.createElementNS = () => {
          throw new Error("out of elements");
        };
        location.hash = route;
      }, race.route);
      await panic;
      await expect(page.getByRole("alert")).toContainText("something went wrong");

      await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: way }).click()]);
      await expect(page.locator("#app h1")).toBeVisible();
      expect(new URL(page.url()).hash).toBe(hash);
    });
  }
}

test("a sandbox that may not fetch the site gets the single file, on the same puzzle", async ({
  page,
  host,
  baseURL,
}) => {
  const game = await openCourse(page, host, frame(`sandbox="allow-scripts" src="${baseURL}${letters.route}"`));
  await letters.play(game);
  await go(game, race.route);
  await race.play(game);
});

test("loading in a frame, or failing to, takes no focus and scrolls nothing", async ({ page, host }) => {
  const broken = await host({ intercept: (path, response) => isWasm(path) && response.writeHead(404).end() });
  for (const site of [await host(), broken]) {
    const course = `<input autofocus><div style="height:3000px"></div>${frame(`src="${site.url}${race.route}"`)}`;
    const game = await openCourse(page, host, course);
    await expect(game.getByRole("heading", { level: 1 })).toBeVisible();
    expect(await page.evaluate(() => [document.activeElement.tagName, scrollY])).toEqual(["INPUT", 0]);
  }
});

test("a sandbox runs the site in place if its host lets other origins read it", async ({ page, host }) => {
  const site = await host({ headers: { "access-control-allow-origin": "*" } });
  await letters.play(await openCourse(page, host, frame(`sandbox="allow-scripts" src="${site.url}${letters.route}"`)));
  expect(site.requests).not.toContain("on-target.html");
});
