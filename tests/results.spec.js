import { readFile, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { installClock } from "./monkey/clock.js";
import { ANSWERS, SUM, download, exported, link } from "./support/activity.js";
import { createLms } from "./support/lms.js";
import { button, card, enter, expect, open, possible, test } from "./support/play.js";
import { fillStorage } from "./support/scenes/steps.js";
import { CLASS, addClass, addWork, cell, handIn, packed, rows } from "./support/work.js";

test.use({
  actionTimeout: 10_000,
  viewport: { width: 1024, height: 700 },
  contextOptions: { reducedMotion: "reduce" },
});

const ROUNDS = ["race?cards=1-2&target=4&red=perfect", "guess?from=1&to=3&host=devious", SUM];
const STUDENTS = [
  { name: "=1+1", marks: [0, 100, 70], hint: false, earned: [0, 100, 70], percent: 57 },
  { name: 'Pupil "2", <b>', marks: [0, 80, 100], hint: true, earned: [0, 80, 80], percent: 53 },
  { name: "Élève 学生", marks: [100, 100, 0], hint: false, earned: [100, 100, 0], percent: 67 },
];

async function play(screen, { name, marks, hint }) {
  const wait = () => screen.locator("html").evaluate(() => window.passTime(1000, () => {}));
  await card(screen, "blue", marks[0] ? 1 : 2).click();
  await wait();
  // By its key, since the same card clicked again at a script's speed would be a double tap.
  if (marks[0]) await screen.locator("html").press(String(4 - Number(await screen.getByTestId("total").textContent())));
  await wait();
  await screen.getByTestId("next").click();
  await enter(screen, marks[1] === 100 ? 2 : 1);
  while (!(await screen.getByTestId("outcome").count())) await enter(screen, (await possible(screen))[0]);
  await screen.getByTestId("next").click();
  if (hint) await screen.getByTestId("hint-button").click();
  await enter(screen, "100/3");
  await enter(screen, ANSWERS[marks[2]]);
  await screen.getByTestId("next").click();
  return handIn(screen, name);
}

async function saved(page, control) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return { name: file.suggestedFilename(), mimeType: "text/plain", buffer: await readFile(await file.path()) };
}

/** A camera that sees, a little askew and dim, whatever picture `holdUp` is given. */
function installCamera() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 960, height: 720 });
  const pen = canvas.getContext("2d");
  window.holdUp = async (png) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
    pen.reset();
    pen.fillRect(0, 0, 960, 720);
    pen.filter = "blur(1px) contrast(60%)";
    pen.rotate(0.1);
    pen.drawImage(picture, 260, 40, 520, 520);
  };
  navigator.mediaDevices.getUserMedia = async () => (window.stream = canvas.captureStream());
}

// crates/classroom/tests/classroom/whole_class.rs plays thirty pupils through the same activity.
test("three pupils hand in by every route, and the grid, a replay and the CSV are right", async ({
  page,
  browser,
}, info) => {
  test.slow();
  await page.addInitScript(installCamera);
  await page.goto(link("teach", ROUNDS, "Friday"));
  const file = info.outputPath("friday.html");
  await writeFile(file, (await download(page, "html")).bytes);
  const lms = await createLms(browser, await exported(browser, "scorm", ROUNDS, "Friday"));

  const openTablet = async (address) => {
    const tablet = await browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce" });
    await tablet.addInitScript(installClock);
    await tablet.goto(address);
    return tablet;
  };
  const hostedPage = await openTablet(process.env.ON_TARGET_URL + link("activity", ROUNDS, "Friday"));
  const handInLink = await play(hostedPage, STUDENTS[0]);
  expect(handInLink).toMatch(/^http.*#\/replay\?work=\w+$/);
  const email = `On Friday, a pupil wrote:\n> Here: ${handInLink.replace(/.{60}/g, "$&\r\n> ")}.`;
  const hostedCode = await hostedPage.getByRole("img", { name: "QR code" }).screenshot();

  const filePage = await openTablet(pathToFileURL(file).href);
  expect(await play(filePage, STUDENTS[1])).toMatch(/^#\/replay\?work=\w+$/);
  const handInFile = await saved(filePage, filePage.getByTestId("hand-in-file"));

  const { frame } = await lms.launch({ script: installClock });
  expect(await play(frame, STUDENTS[2])).toMatch(/^#\/replay\?work=\w+$/);
  const lmsCode = await frame.getByRole("img", { name: "QR code" }).screenshot();
  await Promise.all([lms.stop(), hostedPage.context().close(), filePage.context().close()]);

  await page.getByRole("link", { name: "Results" }).click();
  await page
    .getByTestId("results-file")
    .setInputFiles([handInFile, { name: "screenshot.png", mimeType: "image/png", buffer: hostedCode }]);
  await expect(page.getByTestId("result")).toHaveCount(2);
  await addWork(page, `${email}\n\n${email}`);
  await expect(page.getByRole("main")).toContainText(/already/i);
  await button(page, "Camera").click();
  await expect(async () => {
    await page.evaluate((png) => window.holdUp(png), lmsCode.toString("base64"));
    await expect(page.getByTestId("result")).toHaveCount(3, { timeout: 500 });
  }).toPass();
  await button(page, "Close").click();
  await expect.poll(() => page.evaluate(() => window.stream.active), "the camera goes off").toBe(false);
  await page.reload();

  const inOrder = STUDENTS.toSorted((a, b) => a.name.localeCompare(b.name, "en-GB", { numeric: true }));
  await expect.poll(() => rows(page)).toEqual(inOrder.map(({ name, percent }) => [name, percent]));
  expect(await page.getByTestId("result").getByRole("cell").getByRole("button").allTextContents()).toEqual(
    inOrder.flatMap(({ earned }) => earned.map(String)),
  );
  await expect(page.getByTestId("hardest")).toContainText(
    "Round 1 was the hardest. Most often, for 2 pupils: “Did not start with 1”. The stones are 1 and 4.",
  );
  await expect(page.getByTestId("findings").getByTestId("finding").filter({ hasText: "remainder" })).toContainText(
    " 3 ",
  );

  await cell(page, inOrder.indexOf(STUDENTS[1]) + 1, 3).click();
  const told = page.getByTestId("replay-told");
  await expect(told).toHaveText("Answered 25 + 100 + 3 = 128");
  await button(page, "Step back").click();
  await expect(told).toContainText("Tried “100/3”, which was refused100 ÷ 3");
  await button(page, "Step back").click();
  await expect(told).toContainText("Took a hintYou can reach 128");
  await expect(page.getByText(/1 hint · 1 refused entry/)).toBeVisible();

  const csv = await saved(page, page.getByTestId("export-csv"));
  const text = (name) => `"${name.replace(/^=/, "'=").replaceAll('"', '""')}"`;
  expect(csv.name).toBe("Friday.csv");
  expect(csv.buffer.toString().split("\r\n")).toEqual([
    '\ufeff"Name","Date","Mark (%)","1. Race to 4","2. Guess the Number","3. Numbers","Hints","Thinking time (seconds)","Notes"',
    ...inOrder.map(
      ({ name, percent, earned, hint }) =>
        `${text(name)},2026-03-09,${percent},${earned},${Number(hint)},${earned[0] / 100},`,
    ),
    "",
  ]);
});

test("a hand-in's link opens the work, and adds it to the results", async ({ page }) => {
  await open(page, link("activity", [SUM, "race"]).slice(2));
  await enter(page, ANSWERS[70]);
  await button(page, "My marks").click();
  await page.getByText("Hand in what I have done so far").click();
  await page.getByTestId("hand-in").click();
  await expect(page.getByRole("alert")).toContainText("Type your name first");
  await page.goto(await handIn(page, "  Pupil   1 "));
  await expect(page.getByTestId("summary")).toContainText(
    /Make 128 from 25, 100 and 3.*25 \+ 100 = 125.*100 \+ 25 \+ 3 = 128.*Not played/,
  );
  await page.getByTestId("add-to-results").click();
  await expect.poll(() => rows(page)).toEqual([["Pupil 1", 35]]);
  await expect(page.getByTestId("result")).toContainText("unfinished");
});

test("on a short screen, handing in brings Copy into sight", async ({ page }) => {
  await page.setViewportSize({ width: 667, height: 331 });
  await open(page, link("activity", [SUM]).slice(2));
  await enter(page, ANSWERS[70]);
  await page.getByTestId("next").click();
  await handIn(page, "Sam");
  await expect(button(page, "Copy")).toBeInViewport({ ratio: 1 });
});

test("files as people save them load alike, and what cannot is named", async ({ page }) => {
  const form = (work, between) =>
    `"Timestamp"${between}"Nom d'élève"${between}"Work"\r\n"9/3/27"${between}"é"${between}"https://school.example/#/replay?work=${work}"\r\n`;
  const utf16 = (text) => Buffer.from(text, "utf16le");
  const files = {
    "utf-8.csv": Buffer.from(`\ufeff${form(CLASS[0], ",")}`),
    "ansi.csv": Buffer.from(form(CLASS[1], ";"), "latin1"),
    "unicode.txt": utf16(`\ufeff${form(CLASS[2], "\t")}`),
    "big-endian.txt": utf16(`\ufeff${form(CLASS[3], "|")}`).swap16(),
    "no-mark.txt": utf16(form(CLASS[4], ",")),
    "cut.txt": Buffer.from(`Dear teacher,\n${CLASS[5].slice(0, -5)}`),
    "later.txt": Buffer.from(packed("Pupil 7", ["H"], "2")),
    "marks.xlsx": Buffer.from("PK\x03\x04"),
    "old.xls": Buffer.from("d0cf11e0a1b11ae1", "hex"),
    "marks.pdf": Buffer.from("%PDF-1.7"),
  };
  await open(page, "results");
  await page
    .getByTestId("results-file")
    .setInputFiles(
      Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: "application/octet-stream" })),
    );
  await expect(page.getByTestId("result")).toHaveCount(5);
  await expect(page.getByRole("alert").getByRole("listitem")).toHaveText([
    /Pupil 6 is cut short.*cut.txt · line 2/,
    /Pupil 7 is from a newer release/,
    /marks.xlsx .* paste/,
    /old.xls .* paste/,
    /marks.pdf .* paste/,
  ]);

  const dataTransfer = await page.evaluateHandle((work) => {
    const data = new DataTransfer();
    data.items.add(new File([work], "dropped.txt"));
    return data;
  }, CLASS[5]);
  await page.getByRole("heading", { level: 1 }).dispatchEvent("drop", { dataTransfer });
  await expect(page.getByTestId("result")).toHaveCount(6);

  await page
    .getByTestId("results-file")
    .setInputFiles({ name: "huge.txt", mimeType: "text/plain", buffer: Buffer.alloc(10_000_001, CLASS[6]) });
  await expect(page.getByRole("alert")).toContainText("more than 10 MB");
  await addWork(page, "See you on Monday");
  await expect(page.getByRole("alert")).toContainText("No hand-in was found");
  await expect(page.getByTestId("results-input")).toHaveValue("See you on Monday");
  await expect(page.getByTestId("result")).toHaveCount(6);
});

test("a class that finds no room is guarded on every screen, and keeps what another tab adds", async ({
  page,
  context,
}) => {
  const isGuarded = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await open(page, "results");
  await addWork(page, CLASS[0]);
  await expect(page.getByTestId("result")).toHaveCount(1);
  expect(await isGuarded()).toBe(false);
  await fillStorage(page);
  await addWork(page, CLASS[1]);
  await expect(page.getByTestId("result")).toHaveCount(2);
  await page.evaluate(() => (location.hash = "#/race"));
  await expect(page.getByTestId("total")).toBeVisible();
  expect(await isGuarded()).toBe(true);

  const other = await context.newPage();
  await open(other, "results");
  await other.evaluate(() => localStorage.removeItem("filler0"));
  await addWork(other, CLASS.slice(2, 5).join("\n"));
  await expect(other.getByTestId("result")).toHaveCount(5);
  await expect.poll(isGuarded).toBe(false);
});

test("two lots of files at once share a receipt, which names one that cannot be read", async ({ page }) => {
  await open(page, "results");
  await page.evaluate(
    (work) => {
      for (const file of [
        new File(["no picture"], "photo.heic", { type: "image/heic" }),
        new File([work], "work.txt"),
      ]) {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(file);
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      }
    },
    `${CLASS[0]}\n${CLASS[0].slice(0, 99)}…`,
  );
  await expect(page.getByRole("alert").getByRole("listitem")).toHaveText([/photo.heic could not be read/]);
  await expect(page.getByText("Added work by Pupil 1. 1 broken copy was passed over")).toBeVisible();
});

test("a paused round's tiles stay hidden in the pupil's own link and in Results", async ({ page }) => {
  await open(page, `replay?work=${packed("Sam", ["H", "", "", `${SUM}&clock=60`, "a", "_P"])}`);
  await expect(page.getByTestId("summary").getByRole("listitem")).toContainText(/not finished|unfinished/i);
  await expect(page.getByText("Make 128")).toHaveCount(0);
  await expect(button(page, "Review round 1")).toHaveCount(0);
  await page.getByTestId("add-to-results").click();
  await page.getByRole("rowheader", { name: /Sam/ }).getByRole("button").click();
  await expect(page.getByRole("dialog")).toContainText(/not finished|unfinished/i);
  await expect(page.locator("#app")).not.toContainText("Make 128");
  await expect(page.getByTestId("replay")).toHaveCount(0);
});

test("a class that finds no room is kept on show, and loads elsewhere from its file", async ({ page }) => {
  await open(page, "results");
  await fillStorage(page);
  await addClass(page);
  const before = await rows(page);
  await expect(page.getByRole("alert").filter({ hasText: "Save it to a file now" })).toBeVisible();
  await page.getByTestId("class").click();
  await page.getByLabel("Class name").fill("5B");
  const file = await saved(page, page.getByRole("dialog").getByTestId("export-class"));
  await page.getByTestId("remove-class").click();
  await button(page, "Remove? Press again").click();
  await expect(page.getByTestId("result")).toHaveCount(0);

  await page.evaluate(() => localStorage.clear());
  await page.getByTestId("results-file").setInputFiles(file);
  await expect(page.getByRole("heading", { name: "5B, Friday" })).toBeVisible();
  await expect.poll(() => rows(page)).toEqual(before);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the keyboard reaches any game, and the projector shows no name until asked", async ({ page }) => {
  await open(page, "results");
  await addWork(
    page,
    ["Sam", "Kim"].map((name) => packed(name, ["H", "", "", SUM, name, `_M${name === "Sam" ? "100+25" : "3"}`])).join(),
  );
  await cell(page, 1, 1).focus();
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("heading", { name: "Sam, round 1" })).toBeVisible();
  await button(page, "Compare").click();
  await cell(page, 1, 1).click();
  const projector = page.getByRole("dialog");
  await expect(projector.getByTestId("replay-told")).toHaveText([/100 \+ 25 = 125/, /Answered 3/]);
  await expect(projector).not.toContainText(/Sam|Kim/);
  expect(await projector.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  await button(page, "Show names").click();
  await expect(projector).toContainText(/Sam.*Kim/);
  await page.keyboard.press("Escape");
  await button(page, "Hide names").click();
  await expect(page.locator("main")).not.toContainText(/Sam|Kim/);
});

test("a printed page has the grid and the findings, and no controls", async ({ page }) => {
  await open(page, "results");
  await addClass(page);
  await page.emulateMedia({ media: "print" });
  await page.setViewportSize({ width: 700, height: 990 });
  await expect(page.getByTestId("findings")).toBeVisible();
  for (const hook of ["results-input", "export-csv"]) await expect(page.getByTestId(hook)).toBeHidden();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(700);
});

test("a game or a proof shared with its moves replays, and can be played on from", async ({ page }) => {
  const shared = async () => {
    await button(page, "Share").click();
    await button(page, "With the moves").click();
    const address = await page.getByTestId("share-link").inputValue();
    const post = await page.getByRole("link", { name: "Google Classroom" }).getAttribute("href");
    expect([post.split("?")[0], new URL(post).searchParams.get("url")]).toEqual([
      "https://classroom.google.com/share",
      address,
    ]);
    expect(
      new URL(await page.getByRole("link", { name: "Microsoft Teams" }).getAttribute("href")).searchParams.get("href"),
    ).toBe(address);
    await page.goto(address);
  };
  await open(page, "race?red=human");
  for (const [colour, number] of [
    ["blue", 2],
    ["red", 3],
    ["blue", 1],
  ])
    await card(page, colour, number).click();
  await shared();
  await expect(page.getByTestId("replay-told")).toContainText("At 5, playing 3 would have landed on 8");
  await button(page, "Step back").click();
  await page.getByTestId("play-on").click();
  await card(page, "blue", 3).click();
  await page.reload();
  await expect(page.getByTestId("total")).toHaveText("8");
  await open(page, "race?red=human");
  await expect(page.getByTestId("total")).toHaveText("6");

  await open(page, "race");
  for (const name of ["Prove it", "2", "8", "14", "Test my plan"]) await button(page, name).click();
  await shared();
  await expect(page.getByTestId("replay-told")).toContainText("land on 2, 8 and 14: proved");
  await page.getByTestId("play-on").click();
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-verdict", "proved");
});

test.describe("with an empty HTTP cache", () => {
  test.use({ reusePage: false });

  test("a screen whose download fails says so, and comes when tried again", async ({ page, context }) => {
    await open(page, "about");
    await context.setOffline(true);
    await page.evaluate(() => (location.hash = "#/results"));
    await expect(page.getByRole("alert")).toContainText("did not download");
    await context.setOffline(false);
    await button(page, "Try again").click();
    await expect(page.getByTestId("results-input")).toBeVisible();
  });
});
