import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];

const onPath = (name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));

/** A Chromium with its windows, which can install an app: the one set, one on PATH, or Playwright's own. */
export function findWholeBrowser() {
  return process.env.ON_TARGET_BROWSER || [...NAMES.flatMap(onPath), chromium.executablePath()].find(existsSync);
}

/** The headless shell if there is one, since the whole browser spends half of a short test on its own window. */
export function findBrowser() {
  return process.env.ON_TARGET_BROWSER || onPath("chromium-headless-shell").find(existsSync) || findWholeBrowser();
}

// Run as a program, it succeeds only if the whole browser starts.
if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const browser = await chromium.launch({ executablePath: findWholeBrowser() ?? chromium.executablePath() });
  await browser.close();
}
