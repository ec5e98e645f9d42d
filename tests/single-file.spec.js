import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { ROUNDS, built, frame, openCourse, playEveryGame, test } from "./support/hosting.js";
import { DIST } from "./support/server.js";

const BAKED = '<meta name="on-target-baked" content="">';
const source = () => built("on-target.html").toString();

function watch(page) {
  const seen = { requests: [], errors: [] };
  page.on("request", (request) => request.url().startsWith("data:") || seen.requests.push(request.url()));
  page.on("pageerror", (error) => seen.errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && seen.errors.push(message.text()));
  return seen;
}

test("alone in a folder, it plays every game and asks for nothing", async ({ page }, info) => {
  writeFileSync(info.outputPath("games.html"), source());
  const url = pathToFileURL(info.outputPath("games.html")).href;
  const seen = watch(page);
  await page.goto(url);
  await playEveryGame(page);
  expect(await page.evaluate(() => [...document.fonts].map(({ status }) => status))).toEqual(["loaded"]);
  expect(seen).toEqual({ requests: [url], errors: [] });
});

test("it plays every game in a sandbox", async ({ page, host }) => {
  const site = await host();
  const seen = watch(page);
  await playEveryGame(await openCourse(page, host, frame(`sandbox="allow-scripts" src="${site.url}on-target.html"`)));
  expect(site.requests).toEqual(["on-target.html"]);
  expect(seen.errors).toEqual([]);
});

test("it plays as the srcdoc of a sandbox", async ({ page, host }) => {
  const srcdoc = source().replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  await playEveryGame(await openCourse(page, host, frame(`sandbox="allow-scripts" srcdoc="${srcdoc}"`)));
});

test("it plays under a policy that forbids every request", async ({ page, host }) => {
  const policy = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'";
  const site = await host({ headers: { "content-security-policy": policy } });
  await page.goto(`${site.url}on-target.html`);
  await playEveryGame(page);
});

test("index.html opened from a folder goes to it, on the same puzzle", async ({ page }) => {
  await page.goto(pathToFileURL(join(DIST, "index.html")).href + ROUNDS.race.route, { waitUntil: "commit" });
  await ROUNDS.race.play(page);
  expect(page.url()).toContain("on-target.html");
});

test("a copy that was cut short says so", async ({ page }, info) => {
  writeFileSync(info.outputPath("cut.html"), source().slice(0, source().length / 2));
  await page.goto(pathToFileURL(info.outputPath("cut.html")).href);
  await expect(page.getByRole("alert")).toContainText("did not finish downloading");
});

test("it carries the licences and one place for an export's settings", () => {
  for (const owner of ["MIT License", "SIL OPEN FONT LICENSE", "Kevin Atkinson", "Princeton University"]) {
    expect(source().includes(owner), owner).toBe(true);
  }
  expect(source().split(BAKED)).toHaveLength(2);
});

test("the wasm names no folder of the computer that built it", () => {
  const files = readdirSync(DIST, { recursive: true }).filter((path) => path.includes(".wasm."));
  expect(files.length).toBeGreaterThan(1);
  const wasm = files.map((path) => gunzipSync(built(path)).toString("latin1")).join();
  expect(wasm.match(/.{0,40}[\\/](\.rustup|registry[\\/]src)[\\/]/)?.[0]).toBeUndefined();
});

for (const file of ["index.html", "on-target.html"]) {
  test(`${file} offers it as a download, byte for byte`, async ({ page }) => {
    await page.goto(`${file}#/about`);
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download as one file" }).click();
    expect((await download).suggestedFilename()).toBe("on-target.html");
    const saved = Buffer.concat(await (await (await download).createReadStream()).toArray());
    expect(saved.equals(built("on-target.html"))).toBe(true);
  });
}

test("a sandbox that forbids printing is explained", async ({ page, host, baseURL }) => {
  const sheet = await openCourse(
    page,
    host,
    frame(`sandbox="allow-scripts" src="${baseURL}on-target.html#/worksheet"`),
  );
  await sheet.getByRole("button", { name: "Print" }).click();
  await expect(sheet.getByRole("alert")).toContainText("does not allow printing");
});
