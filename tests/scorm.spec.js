import { test as base, expect } from "@playwright/test";
import {
  ANSWERS,
  SUM,
  button,
  earn,
  enter,
  expectSummary,
  expectTitleAsText,
  exported,
  host,
  rounds,
} from "./support/activity.js";
import { createLms, written } from "./support/lms.js";

const test = base.extend({
  lms: async ({ browser }, use) => {
    const lms = await createLms(browser, await exported(browser, "scorm", rounds(4)));
    await use(lms);
    await lms.stop();
  },
});

test("a pupil leaves half way, resumes on another device and finishes", async ({ lms }) => {
  const first = await lms.launch();
  await expectTitleAsText(first.frame);
  await earn(first.frame, 100, 70);
  expect((await first.committed()).core.score.raw).toBe("43");
  await first.frame.getByTestId("hint-button").click();
  expect((await first.leave()).core).toMatchObject({
    lesson_status: "incomplete",
    exit: "suspend",
    score: { raw: "43" },
  });

  const second = await lms.launch({ clock: true });
  await expect(second.frame.getByText("Round 3 of 4")).toBeVisible();
  await second.page.clock.fastForward("01:02:00");
  await earn(second.frame, 100, 100);
  await expectSummary(second.frame, 88);
  await expect(button(second.frame, "Start as a new pupil")).toHaveCount(0);
  const { core, interactions } = await second.leave();
  const answer = { id: "round-4-numbers", type: "fill-in", student_response: "25+100+3", result: "correct" };
  expect(interactions[1]).toEqual({ ...answer, latency: expect.stringMatching(/^0000:00:\d\d\.\d0$/) });
  expect(core).toMatchObject({ lesson_status: "completed", exit: "", score: { raw: "88", min: "0", max: "100" } });
  expect(written(await second.calls(), "cmi.core.session_time").at(-1)).toMatch(/^0001:0[23]:/);

  const third = await lms.launch();
  await expectSummary(third.frame, 88);
  expect((await third.leave()).core).toMatchObject({ lesson_status: "completed", score: { raw: "88" } });
});

test("opening and closing is no pass and no mark", async ({ lms }) => {
  const visit = await lms.launch();
  expect((await visit.committed()).core.lesson_status).toBe("incomplete");
  expect((await visit.leave()).core).toMatchObject({
    lesson_status: "incomplete",
    exit: "suspend",
    score: { raw: "" },
  });
});

test("a hint is committed without waiting for the round to end", async ({ lms }) => {
  const visit = await lms.launch();
  await visit.frame.getByTestId("hint-button").click();
  await expect.poll(async () => (await visit.committed()).suspend_data).toContain("hints=1");
});

test("a visit to review says so and writes nothing", async ({ lms }) => {
  lms.record.core = { lesson_status: "completed", score: { raw: "10" } };
  const visit = await lms.launch({ mode: "review" });
  await expect(visit.frame.getByRole("alert")).toContainText("your mark will not change");
  await button(visit.frame, "Dismiss").click();
  await button(visit.frame, "1 large").click();
  await visit.frame.getByTestId("hint-button").click();
  await visit.leave();
  expect((await visit.calls()).filter(({ name }) => name === "LMSSetValue")).toEqual([]);
});

test("a replay never lowers a mark or reopens a completed attempt", async ({ lms }) => {
  lms.record.core = { lesson_status: "completed", score: { raw: "50.5" } };
  const visit = await lms.launch();
  await earn(visit.frame, 100, 100);
  expect((await visit.committed()).core).toMatchObject({ lesson_status: "completed", score: { raw: "50.5" } });
  await earn(visit.frame, 100);
  expect((await visit.leave()).core.score.raw).toBe("75");
});

test("a failed commit is told, play goes on, and it is sent again", async ({ lms }) => {
  const visit = await lms.launch({ clock: true });
  await visit.setDown(true);
  await earn(visit.frame, 100);
  await expect(visit.frame.getByRole("alert")).toContainText("has not reached your teacher");
  await enter(visit.frame, ANSWERS[100]);
  await expect(visit.frame.getByTestId("next")).toBeVisible();
  expect((await visit.committed()).core.score.raw).toBe("");
  await visit.setDown(false);
  await visit.page.clock.fastForward(11_000);
  await expect(visit.frame.getByRole("alert")).toHaveCount(0);
  expect((await visit.committed()).core.score.raw).toBe("50");
});

test("damaged progress is told and never written over", async ({ lms }) => {
  lms.record.suspend_data = "v=1&activity=cut-short";
  const visit = await lms.launch();
  await expect(visit.frame.getByRole("alert")).toContainText("damaged");
  await earn(visit.frame, 100);
  expect(await visit.leave()).toMatchObject({ suspend_data: "v=1&activity=cut-short", core: { score: { raw: "25" } } });
});

test("with no LMS the pupil is told, and can play", async ({ browser, page }) => {
  const site = await host(await exported(browser, "scorm", rounds(4)));
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("not connected to a gradebook");
  await earn(page, 100);
  await expect(page.getByText("Round 2 of 4")).toBeVisible();
  await site.stop();
});

test("a package that replaces a shorter one starts afresh", async ({ browser, lms }) => {
  const earlier = await lms.launch();
  await earn(earlier.frame, 0);
  await earlier.leave();

  const longestSeed = `${SUM}&seed=${encodeURIComponent("数".repeat(100))}`;
  Object.assign(lms.pages, await exported(browser, "scorm", [...rounds(3), longestSeed]));
  const first = await lms.launch();
  await earn(first.frame, 100, 100, 100);
  await first.leave();
  const second = await lms.launch();
  await earn(second.frame, 100);
  await expectSummary(second.frame, 100);
  expect((await second.leave()).core).toMatchObject({ lesson_status: "completed", score: { raw: "100" } });
});

test("an LMS that answers null for an empty value still keeps progress", async ({ lms }) => {
  const visit = await lms.launch({ blank: null });
  await earn(visit.frame, 100);
  await expect(visit.frame.getByRole("alert")).toHaveCount(0);
  expect((await visit.leave()).suspend_data).toContain("marks=100");
});

test("Moodle gets a last mark that was made offline, and the pupil is warned until it has", async ({ lms }) => {
  lms.player = "moodle";
  const visit = await lms.launch();
  await earn(visit.frame, 100, 100, 100);
  await visit.page.context().setOffline(true);
  await earn(visit.frame, 100);
  await expect(visit.frame.getByRole("alert")).toContainText("has not reached your teacher");
  expect((await visit.committed()).core).toMatchObject({ lesson_status: "incomplete", score: { raw: "75" } });
  await visit.page.context().setOffline(false);
  await expect(visit.frame.getByText("Your mark goes to your teacher's gradebook.")).toBeVisible();
  await expect(visit.frame.getByRole("alert")).toHaveCount(0);
  expect((await visit.leave()).core).toMatchObject({ lesson_status: "completed", score: { raw: "100" } });
});

test("a network that is dead, though the browser calls it online, brings the warning", async ({ lms }) => {
  lms.player = "open-edx";
  const visit = await lms.launch();
  await earn(visit.frame, 100);
  await button(visit.frame, "My marks").click();
  await expect(visit.frame.getByText("Your mark goes to your teacher's gradebook.")).toBeVisible();
  await visit.page.keyboard.press("Escape");
  await visit.setDown(true);
  await visit.page.route("**/*", (route) => route.abort());
  await earn(visit.frame, 100, 100, 100);
  await expect(visit.frame.getByRole("alert")).toContainText("has not reached your teacher");
  await visit.setDown(false);
  await visit.page.unrouteAll();
  await button(visit.frame, "Send my mark again").press("Enter");
  await expect(visit.frame.getByRole("alert")).toHaveCount(0);
  expect(new Set(await visit.published())).toEqual(new Set(["100"]));
});

for (const status of [302, 401, 403]) {
  test(`a sign-in that has lapsed, and answers ${status}, brings the warning`, async ({ lms }) => {
    const visit = await lms.launch();
    await earn(visit.frame, 100);
    await button(visit.frame, "My marks").click();
    await expect(visit.frame.getByText("Your mark goes to your teacher's gradebook.")).toBeVisible();
    await visit.page.keyboard.press("Escape");
    lms.site.intercept = (path, response) =>
      response.writeHead(path === "sign-in" ? 200 : status, { location: "/sign-in" }).end();
    await earn(visit.frame, 100);
    await expect(visit.frame.getByRole("alert")).toContainText("Open the activity again");
  });
}

test("a preview in Moodle leaves the attempt to be played", async ({ lms }) => {
  lms.player = "moodle";
  const preview = await lms.launch({ mode: "browse" });
  await expect(preview.frame.getByRole("alert")).toContainText("other puzzles");
  await expect(preview.frame.getByTestId("tile")).toHaveCount(0);
  expect((await preview.leave()).core.lesson_status).toBe("browsed");
  const visit = await lms.launch();
  await earn(visit.frame, 100);
  expect((await visit.leave()).core).toMatchObject({ lesson_status: "incomplete", score: { raw: "25" } });
});

test("a late API is waited for, and a very late one gets what was played meanwhile", async ({ lms }) => {
  lms.player = "open-edx";
  const visit = await lms.launch({ late: true, clock: "paused" });
  await visit.page.clock.runFor(4000);
  await expect(visit.frame.getByText("Connecting to your teacher's gradebook…")).toBeVisible();
  await visit.page.clock.runFor(1500);
  await visit.page.clock.resume();
  await expect(visit.frame.getByRole("alert")).toContainText("not connected to a gradebook");
  await earn(visit.frame, 100);
  await visit.appear();
  await expect(visit.frame.getByRole("alert")).toHaveCount(0);
  await expect(visit.frame.getByText("Round 2 of 4")).toBeVisible();
  expect((await visit.leave()).core.score.raw).toBe("25");
});

test("Kolibri's refusal of a blank exit raises no alarm, then or on reopening", async ({ lms }) => {
  lms.player = "kolibri";
  for (const marks of [[100, 100, 100, 70], []]) {
    const visit = await lms.launch();
    await earn(visit.frame, ...marks);
    await expect(visit.frame.getByText("Your mark goes to your teacher's gradebook.")).toBeVisible();
    await expect(visit.frame.getByRole("alert")).toHaveCount(0);
    expect((await visit.leave()).core).toMatchObject({ lesson_status: "completed", score: { raw: "93" } });
  }
});

test("a second window follows the first, says so, and closes without lowering the mark", async ({ lms }) => {
  lms.player = "moodle";
  const first = await lms.launch();
  const second = await lms.launch({ context: first.context });
  await earn(first.frame, 100, 100, 100, 100);
  await expect(first.frame.getByText("Your mark goes to your teacher's gradebook.")).toBeVisible();
  await expect(second.frame.getByRole("alert")).toContainText("open elsewhere");
  await expectSummary(second.frame, 100);
  await first.leave();
  await second.leave();
  expect(lms.record.core).toMatchObject({ lesson_status: "completed", score: { raw: "100" } });
  expect(await first.getScoreHistory()).toEqual(["25", "50", "75", "100"]);
});

test("work finished after the login expired is sent at that student's next visit, and hidden from another", async ({
  lms,
}) => {
  lms.player = "moodle";
  const first = await lms.launch();
  await first.setDown(true);
  await earn(first.frame, 100, 100, 100, 100);
  expect((await first.leave()).core.score.raw).toBe("");
  const ownRecord = lms.record;

  lms.record = { core: {} };
  const other = await lms.launch({ context: first.context, studentId: "second", isNewLogin: true });
  await expect(other.frame.getByText("Round 1 of 4")).toBeVisible();
  await other.leave();

  lms.record = ownRecord;
  const later = await lms.launch({ context: first.context, isNewLogin: true });
  await expectSummary(later.frame, 100);
  expect((await later.leave()).core).toMatchObject({ lesson_status: "completed", score: { raw: "100" } });
});

test("a package that replaces a finished one in Moodle asks for a new attempt", async ({ browser, lms }) => {
  lms.player = "moodle";
  const first = await lms.launch();
  await earn(first.frame, 100, 100, 100, 100);
  await first.leave();
  Object.assign(lms.pages, await exported(browser, "scorm", rounds(3)));
  const second = await lms.launch();
  await expect(second.frame.getByRole("alert")).toContainText("start a new attempt");
  await expect(second.frame.getByTestId("entry")).toHaveCount(0);
});

for (const [player, viewport, frameTop] of [
  ["default player", { width: 1366, height: 650 }, 260],
  ["pop-up", { width: 1000, height: 500 }, 60],
  ["player on a phone", { width: 375, height: 553 }, 330],
]) {
  test(`the entry is in view in Moodle's ${player}`, async ({ lms }) => {
    lms.pages["course.html"] = `<!doctype html><body style="margin:0"><div style="height:${frameTop}px"></div>
      <iframe style="width:100%;height:680px;min-height:680px;border:0"></iframe>`;
    const { frame } = await lms.launch({ viewport });
    for (const hook of ["target", "entry"]) await expect(frame.getByTestId(hook)).toBeInViewport({ ratio: 0.99 });
  });
}

test("a frame that already fits a short window keeps its height", async ({ lms }) => {
  lms.pages["course.html"] =
    '<!doctype html><body style="margin:0"><iframe style="width:100%;height:100vh;border:0"></iframe>';
  const { page } = await lms.launch({ viewport: { width: 667, height: 331 } });
  expect((await page.locator("iframe").boundingBox()).height).toBe(331);
});
