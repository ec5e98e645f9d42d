import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { download, link } from "../support/activity.js";

const SERVER = fileURLToPath(new URL("server.py", import.meta.url));

/** Studio's form. A weight of 100 makes a published grade a percentage. */
const FORM = {
  display_name: "Sums",
  has_score: "1",
  weight: "100",
  width: "",
  height: "450",
  popup_on_launch: "0",
  enable_fullscreen_button: "0",
  enable_navigation_menu: "0",
  navigation_menu_width: "",
};

/** The player's address. `cargo xtask lms` puts its Python first on PATH. */
// eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern
async function servePlayer({}, use) {
  const cwd = await mkdtemp(join(tmpdir(), "on-target-open-edx-"));
  const server = spawn("python", ["-B", SERVER], { cwd, stdio: ["pipe", "pipe", "inherit"] });
  const stopped = once(server, "exit");
  const [address] = await Promise.race([once(createInterface(server.stdout), "line"), stopped]);
  expect(String(address), "the player starts").toMatch(/^http:/);
  await use(address);
  server.stdin.end();
  await stopped;
  await rm(cwd, { recursive: true });
}

/** A new unit of a course, with one pupil. */
async function createUnit({ player, browser, page, request }, use) {
  const { name, block } = await (await request.post(`${player}add-unit`)).json();
  const underWay = new Set();
  const unit = {
    frame: page.frameLocator("iframe"),
    /** Every request from the pupil's page and the package. */
    requests: [],
    async upload(buffer) {
      const multipart = { ...FORM, file: { name: "package.zip", mimeType: "application/zip", buffer } };
      const answer = await request.post(`${player}handler/${block}/studio_submit/`, { multipart });
      expect(await answer.json()).toEqual({ result: "success", errors: [] });
    },
    /** Uploads the zip that the teacher's page gives for these rounds, and returns it. */
    async set(rounds) {
      const teacher = await browser.newPage({ serviceWorkers: "block" });
      await teacher.goto(process.env.ON_TARGET_URL + link("teach", rounds));
      const { bytes } = await download(teacher, "scorm");
      await teacher.close();
      await unit.upload(bytes);
      return bytes;
    },
    open: () => page.goto(`${player}scenario/${name}/?student=pupil`, { waitUntil: "commit" }),
    openAsTeacher: () => page.goto(`${player}scenario/${name}/author_view/?student=teacher`),
    /** Waits until the player has passed on all that it was given. */
    settle: () => expect.poll(async () => (await page.evaluate(() => window.jQuery.active)) + underWay.size).toBe(0),
    async grades() {
      await unit.settle();
      return (await (await request.get(`${player}grades/${block}`)).json()).map((grade) => Number(grade.toFixed(2)));
    },
    /** The values that the player has stored for the pupil. */
    async stored(element) {
      await unit.settle();
      const data = { name: element, url: "" };
      return (await (await request.post(`${player}handler/${block}/scorm_get_value/?student=pupil`, { data })).json())
        .value;
    },
  };
  page.on("request", (made) => {
    unit.requests.push(made.url());
    if (made.method() === "HEAD") underWay.add(made);
  });
  page.on("requestfinished", (made) => underWay.delete(made));
  page.on("requestfailed", (made) => underWay.delete(made));
  await use(unit);
  expect(unit.requests.filter((address) => /^http/.test(address) && !address.startsWith(player))).toEqual([]);
}

export const test = base.extend({ player: [servePlayer, { scope: "worker" }], unit: createUnit });
