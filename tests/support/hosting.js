import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { enter } from "./play.js";
import { DIST, serve } from "./server.js";

/** Adds `host(options)`, which starts a static server that stops when the test ends. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const sites = [];
    await use(async (options) => {
      sites.push(await serve(options));
      return sites.at(-1);
    });
    await Promise.all(sites.map((site) => site.stop()));
  },
});

export const isWasm = (path) => path.includes("app.wasm");

export const built = (path) => readFileSync(join(DIST, path));

/** Opens a course page on another site, holding `html`, and returns its frame. */
export async function openCourse(page, host, html) {
  const source = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${html}`;
  const course = await host({
    intercept: (_, response) => response.writeHead(200, { "content-type": "text/html" }).end(source),
  });
  await page.goto(course.url.replace("127.0.0.1", "localhost"));
  return page.frameLocator("iframe");
}

export const frame = (attributes) => `<iframe title="Game" width="100%" height="450" ${attributes}></iframe>`;

/** The shortest complete round of each game. */
export const ROUNDS = {
  race: {
    route: "#/race?target=8&cards=1-5&red=human&first=blue",
    async play(view) {
      await view.getByTestId("card-blue-3").click();
      await view.getByTestId("card-red-5").click();
      await expect(view.getByTestId("outcome")).toHaveAttribute("data-winner", "red");
    },
  },
  guess: {
    route: "#/guess?from=1&to=3&host=devious",
    async play(view) {
      await enter(view, "2");
      await expect(view.getByTestId("reply")).toHaveAttribute("data-reply", /higher|lower/);
      await enter(view, await view.getByTestId("range").getAttribute("data-from"));
      await expect(view.getByTestId("outcome")).toHaveAttribute("data-guesses", "2");
    },
  },
  numbers: {
    route: "#/numbers?tiles=25,50,75,100,3,6&target=150",
    async play(view) {
      await enter(view, "100 + 50");
      await expect(view.getByTestId("outcome")).toHaveAttribute("data-points", "10");
    },
  },
  letters: {
    route: "#/letters?letters=tcaudeion",
    async play(view) {
      await enter(view, "auction");
      await expect(view.getByTestId("outcome")).toHaveAttribute("data-points", "7");
    },
  },
  conundrum: {
    route: "#/conundrum?letters=toeclaohc",
    async play(view) {
      await enter(view, "chocolate");
      await expect(view.getByTestId("outcome")).toHaveAttribute("data-points", "10");
    },
  },
};

/** Plays every game in a page or frame that has the app open, without loading it again. */
export async function playEveryGame(view) {
  for (const { route, play } of Object.values(ROUNDS)) {
    await go(view, route);
    await play(view);
  }
}

export async function go(view, route) {
  await expect(view.locator("#app h1").first()).toBeVisible();
  await view.locator("html").evaluate(
    (_, hash) =>
      new Promise((resolve) => {
        addEventListener("hashchange", () => setTimeout(resolve), { once: true });
        location.hash = hash;
      }),
    route,
  );
}
