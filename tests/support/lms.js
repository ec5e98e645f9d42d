import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { expect } from "@playwright/test";
import { host } from "./activity.js";
import { loaded } from "./play.js";

const RUN_TIME = join(dirname(createRequire(import.meta.url).resolve("scorm-again/scorm12")), "scorm12.js");

/**
 * A SCORM 1.2 LMS: scorm-again in a page, with the package in a frame. As in a real one, `record`
 * holds only what was committed, and is all that passes from one visit to the next.
 *
 * Set `player` to give it a real one's habits:
 * - `moodle` commits only what has changed since the last commit, even a lost one, and answers "true"
 *   when offline. A new login clears `localStorage`. `scoreHistory` has every score that it has stored. Finishing completes an attempt that has no status, and a complete one is reviewed.
 * - `open-edx` stores each write at once and never tells of a failure. It publishes a grade once the
 *   status is complete, and gives back no score or status.
 * - `kolibri` refuses a blank exit.
 */
export async function createLms(browser, files) {
  const pages = { ...files, "course.html": '<!doctype html><iframe width="960" height="450"></iframe>' };
  const site = await host(pages);
  const contexts = [];
  const lms = { record: { core: {} }, player: "standard", pages, site, launch, stop };

  /**
   * Each launch is on a new device, unless `context` is that of an earlier one. `blank` is what the LMS answers for an
   * empty value, and a `late` API is there only after `appear()`. A `script` runs first in every frame.
   */
  async function launch({
    mode = "normal",
    clock = false,
    blank = "",
    late = false,
    script,
    context,
    studentId = "first",
    isNewLogin = false,
    viewport,
  } = {}) {
    if (!context) contexts.push((context = await browser.newContext({ viewport })));
    const page = await context.newPage();
    if (script) await page.addInitScript(script);
    if (clock) await page.clock.install();
    if (clock === "paused") await page.clock.pauseAt(Date.now() + 60_000);
    await page.goto(`${site.url}course.html`);
    if (isNewLogin && lms.player === "moodle") await page.evaluate(() => localStorage.clear());
    await page.addScriptTag({ path: RUN_TIME });
    await page.evaluate(startRunTime, { record: lms.record, player: lms.player, mode, blank, studentId });
    const appear = () => page.evaluate(() => void (window.API = window.standIn));
    if (!late) await appear();
    await page.evaluate(() => (document.querySelector("iframe").src = "index.html"));
    const frame = page.frameLocator("iframe");
    await loaded(frame);

    const calls = () => page.evaluate(() => window.calls);
    const committed = () => page.evaluate(() => window.committed);
    const published = () => page.evaluate(() => window.published);
    const setDown = (down) => page.evaluate((value) => (window.isDown = value), down);
    /** Closes the package, checks the whole session against the standard, and stores its result. */
    async function leave() {
      await page.evaluate(() =>
        new Promise((onload) => Object.assign(document.querySelector("iframe"), { onload, src: "about:blank" })).then(
          () => {},
        ),
      );
      expectWithinStandard(await calls());
      const storageKeys = await page.evaluate(() => [...Object.keys(localStorage), ...Object.keys(sessionStorage)]);
      expect(
        storageKeys.filter((key) => !key.includes("/scorm-")),
        "records that are tied to no student",
      ).toEqual([]);
      const last = await committed();
      // Moodle's last write wins value by value, so a window leaves alone what it never sent.
      const sentElements = await page.evaluate(() => window.sentElements);
      const choose = (element, ownValue, storedValue) =>
        lms.player !== "moodle" || sentElements.includes(element) ? ownValue : storedValue;
      const { suspend_data, core } = lms.record;
      lms.record = {
        suspend_data: choose("cmi.suspend_data", last.suspend_data, suspend_data),
        core: {
          lesson_status: choose("cmi.core.lesson_status", last.core.lesson_status, core.lesson_status),
          score: choose("cmi.core.score.raw", last.core.score, core.score),
        },
      };
      lms.record = JSON.parse(JSON.stringify(lms.record));
      return last;
    }
    const getScoreHistory = () => page.evaluate(() => window.scoreHistory);
    return { page, context, frame, getScoreHistory, calls, committed, published, setDown, appear, leave };
  }

  async function stop() {
    await Promise.all(contexts.map((context) => context.close()));
    await site.stop();
  }
  return lms;
}

export const written = (calls, element) =>
  calls.filter(({ name, args }) => name === "LMSSetValue" && args[0] === element).map(({ args }) => args[1]);

function startRunTime({ record, player, mode, blank, studentId }) {
  const [STATUS, SCORE] = ["cmi.core.lesson_status", "cmi.core.score.raw"];
  const isReviewed = player === "moodle" && mode === "normal" && record.core.lesson_status === "completed";
  const runTime = new window.Scorm12API({ logLevel: 5 });
  runTime.loadFromJSON({
    cmi: { ...record, core: { ...record.core, student_id: studentId, lesson_mode: isReviewed ? "review" : mode } },
  });
  Object.assign(window, {
    calls: [],
    published: [],
    scoreHistory: [],
    sentElements: [],
    committed: runTime.renderCMIToJSONObject().cmi,
    standIn: {},
  });
  const current = new Map();
  let countedAsSent = new Map([
    ["cmi.suspend_data", record.suspend_data],
    [STATUS, record.core.lesson_status],
  ]);

  function store(element, value) {
    window.sentElements.push(element);
    if (element === SCORE) window.scoreHistory.push(value);
    const path = element.split(".").slice(1);
    path.slice(0, -1).reduce((parent, name) => (parent[name] ??= {}), window.committed)[path.at(-1)] = value;
  }
  function commit() {
    const values = [...current].filter(
      ([element, value]) => player !== "moodle" || countedAsSent.get(element) !== value,
    );
    countedAsSent = new Map([...countedAsSent, ...current]);
    if (player === "open-edx") return "true";
    if (window.isDown) return "false";
    if (!navigator.onLine) return String(player === "moodle");
    values.forEach(([element, value]) => store(element, value));
    return "true";
  }
  const methods = {
    LMSInitialize: (empty) => runTime.LMSInitialize(empty),
    LMSGetValue: (element) =>
      player === "open-edx" && [STATUS, SCORE].includes(element) ? "" : runTime.LMSGetValue(element),
    LMSSetValue(element, value) {
      if (player === "kolibri" && element === "cmi.core.exit" && value === "") return "false";
      if (runTime.LMSSetValue(element, value) !== "true") return "false";
      current.set(element, value);
      if (player === "open-edx" && navigator.onLine && !window.isDown) {
        store(element, value);
        const { lesson_status, score } = window.committed.core;
        if ([STATUS, SCORE].includes(element) && lesson_status === "completed") window.published.push(score.raw);
      }
      return "true";
    },
    LMSCommit: (empty) => (runTime.LMSCommit(empty) === "true" ? commit() : "false"),
    LMSFinish(empty) {
      if (player === "moodle" && runTime.LMSGetValue(STATUS) === "not attempted") current.set(STATUS, "completed");
      return runTime.LMSFinish(empty) === "true" ? commit() : "false";
    },
  };
  for (const [name, method] of Object.entries(methods)) {
    window.standIn[name] = (...args) => {
      const result = method(...args);
      window.calls.push({ name, args, error: runTime.LMSGetLastError() });
      return result || blank;
    };
  }
}

/** The limits of SCORM 1.2, several of which scorm-again lets pass. */
function expectWithinStandard(calls) {
  const names = calls.map(({ name }) => name);
  expect(names.lastIndexOf("LMSInitialize"), "one LMSInitialize, first").toBe(0);
  expect(names.indexOf("LMSFinish"), "one LMSFinish, with nothing after it").toBe(names.length - 1);
  expect(calls.filter(({ error, args }) => error !== "0" || args.some((arg) => typeof arg !== "string"))).toEqual([]);
  const breaking = (element, form) => written(calls, element).filter((value) => !form.test(value));
  expect(breaking("cmi.suspend_data", /^[ -~]{1,4096}$/)).toEqual([]);
  expect(breaking("cmi.core.session_time", /^\d{4}:[0-5]\d:[0-5]\d\.\d\d$/)).toEqual([]);
  expect(breaking("cmi.core.score.raw", /^(\d\d?(\.\d\d)?|100)$/)).toEqual([]);
}
