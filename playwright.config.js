import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tests/support/browser.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.js",
  globalSetup: "./tests/support/server-setup.js",
  fullyParallel: true,
  // A test leaves its core idle while it waits for one of the app's timers.
  workers: "150%",
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    // Ends in a sub-path, so tests go to "#/race" or "on-target.html", never to "/".
    baseURL: process.env.ON_TARGET_URL,
    browserName: "chromium",
    // With no graphics card, Chromium would imitate one, which is far slower than drawing directly.
    launchOptions: { executablePath: findBrowser(), args: ["--disable-gpu"] },
    screenshot: "only-on-failure",
  },
});
