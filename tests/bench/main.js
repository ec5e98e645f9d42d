// Measures dist/ in Chromium and prints the figures for docs/measurements.md. Arguments select benchmarks.
// `--baseline DIRECTORY` compares dist/ with the site in that directory.
import { cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { findBrowser } from "../support/browser.js";
import { serve } from "../support/server.js";
import { compareSites } from "./compare.js";
import { drag } from "./drag.js";
import { memory } from "./memory.js";
import { results } from "./results.js";
import { smooth } from "./smooth.js";
import { start } from "./start.js";
import { taps } from "./taps.js";

const BENCHMARKS = { start, taps, drag, smooth, memory, results };
const { values, positionals } = parseArgs({ options: { baseline: { type: "string" } }, allowPositionals: true });
const names = positionals.length || values.baseline ? positionals : Object.keys(BENCHMARKS);
if (!names.every((name) => Object.hasOwn(BENCHMARKS, name))) {
  console.error(`The benchmarks are ${Object.keys(BENCHMARKS).join(", ")}.`);
  process.exit(1);
}

const site = await serve();
// With no graphics card, Chromium would imitate one, which is far slower than drawing directly.
const browser = await chromium.launch({ executablePath: findBrowser(), args: ["--disable-gpu"] });
try {
  const [loadBefore] = loadavg();
  if (values.baseline) console.log(`${await compareSites(browser, site.url, values.baseline)}\n`);
  for (const name of names) console.log(`${await BENCHMARKS[name](browser, site.url)}\n`);
  const load = `${loadBefore.toFixed(1)} before and ${loadavg()[0].toFixed(1)} after`;
  const machine = `${cpus().length} cores of ${cpus()[0].model.trim()}`;
  console.log(
    `Chromium ${browser.version()} on ${machine}, in ${Math.round(process.uptime())} s. Load average: ${load}.`,
  );
} finally {
  await browser.close();
  await site.stop();
}
