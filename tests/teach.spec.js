import AxeBuilder from "@axe-core/playwright";
import { SUM, TITLE, button, earn, expectSummary, link, rounds } from "./support/activity.js";
import { PRESS, expect, sleep, test } from "./support/play.js";
import { scan } from "./support/qr.js";
import { CLASS, addWork } from "./support/work.js";

const names = (page) => page.locator(".round .bold");

test("an activity is built from nothing, and its link reopens it", async ({ page }) => {
  await page.goto("#/teach");
  await page.getByRole("link", { name: "New activity" }).click();
  await page.getByLabel("Title").fill(TITLE);
  await expect(page.getByTestId("export-html")).toHaveCount(0);
  await button(page, "Add Race").click();
  await button(page, "Add Numbers").click();
  await button(page, "Change round 2").click();
  await button(page.getByRole("group", { name: "Hints" }), "Off").click();
  await button(page, "60 s").click();
  await button(page, "Save round").click();
  await button(page, "Duplicate round 2").click();
  await button(page, "Same for the class").last().click();

  await page.reload();
  await expect(page.getByLabel("Title")).toHaveValue(TITLE);
  await expect(page.locator(".round")).toHaveText([
    /^1\. Race to 20.*computer$/,
    /^2\. Numbers.*no hints · 60 s clockSame for the class/,
    /^3\. Numbers.*no hints · 60 s clockFresh for each pupil/,
  ]);
  await expect(page.getByText("Set the maximum marks to 30.")).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("focus stays with a round as it moves, and every edit can be undone", async ({ page }) => {
  await page.goto(link("teach", ["race", SUM, "letters"]));
  await expect(page.locator(".round").nth(1)).toContainText("25, 100, 3 · target 128");
  await button(page, "Move down round 1").press("Enter");
  for (const key of ["Shift", "Enter"]) await page.keyboard.press(key);
  await expect(names(page)).toHaveText(["1. Numbers", "2. Letters", "3. Race to 20"]);
  await PRESS.keyboard(button(page, "Remove round 3"));
  await expect(button(page, "Remove round 2")).toBeFocused();
  await button(page, "Remove round 1").click();
  await expect(names(page)).toHaveText(["1. Letters"]);
  await button(page, "Undo").click();
  await expect(names(page)).toHaveText(["1. Numbers", "2. Letters"]);
  await page.reload();
  for (let edits = 0; edits < 3; edits++) await PRESS.keyboard(button(page, "Undo"));
  await expect(names(page)).toHaveText(["1. Race to 20", "2. Numbers", "3. Letters"]);
});

test("the limits on rounds and title are told, and lose nothing", async ({ page }) => {
  await page.goto(link("teach", rounds(29)));
  await button(page, "Add Guess").click();
  await expect(button(page, "Add Guess")).toBeDisabled();
  await expect(button(page, "Duplicate round 1")).toBeDisabled();
  await expect(page.getByText("Set the maximum marks to 90.")).toBeVisible();
  await page.getByLabel("Title").fill("x".repeat(101));
  await expect(page.getByRole("alert")).toContainText("100 characters");
  await page.getByLabel("Title").press("Backspace");
  await expect(page.getByTestId("export-html")).toBeVisible();
  await expect(names(page)).toHaveCount(30);
});

test("a preview starts afresh, leaves a pupil's attempt alone and leads back", async ({ page }) => {
  await page.goto(link("activity", rounds(2)));
  await earn(page, 70);
  await page.goto(link("teach", rounds(2)));
  await button(page, "Try it as a pupil").click();
  await earn(page, 100, 100);
  await expectSummary(page, 100);
  await button(page, "Back to the editor").click();
  await button(page, "Preview round 2").click();
  await expect(page.getByText("Round 1 of 1")).toBeVisible();
  await page.reload();
  await button(page, "Back to the editor").click();
  await expect(names(page)).toHaveCount(2);
  await page.goto(link("activity", rounds(2)));
  await earn(page, 100);
  await expectSummary(page, 85);
});

test("yesterday's draft is on the desk, under its latest title", async ({ page, context }) => {
  await page.goto(link("teach", ["letters?seed=a", "letters?vowels=4&seed=a"]));
  await expect(page.locator(".round > .option")).toHaveText(["Same if they pick alike", "Same for the class"]);
  await page.getByLabel("Title").fill("Révision <b>été");
  await expect(page).toHaveTitle(/^Révision <b>été/);
  await page.close();
  const tomorrow = await context.newPage();
  await tomorrow.goto("#/");
  await sleep(tomorrow, 24 * 3600);
  await tomorrow.getByRole("link", { name: "For teachers" }).click();
  await expect(tomorrow.getByTestId("draft")).toHaveText([/^Révision <b>été 2 rounds/]);
  await tomorrow.getByTestId("draft").click();
  await expect(names(tomorrow)).toHaveCount(2);
  await tomorrow.goBack();
  await button(tomorrow, "Remove").click();
  await PRESS.keyboard(button(tomorrow, "Remove it? Press again"));
  await expect(tomorrow.getByTestId("draft")).toHaveCount(0);
});

test("a draft leads to its class's results", async ({ page }) => {
  await page.goto("#/results");
  await addWork(page, CLASS.slice(0, 3).join(" "));
  await expect(page.getByTestId("result")).toHaveCount(3);
  const title = await page.evaluate(() =>
    new URLSearchParams(Object.entries(localStorage).find(([key]) => key.includes("class/"))[1]).get("title"),
  );
  await page.goto(link("teach", [SUM], title));
  await page.getByRole("link", { name: "For teachers" }).click();
  await page.getByRole("link", { name: "3 handed in" }).click();
  await expect(page.getByTestId("result")).toHaveCount(3);
});

test("an edited lesson keeps its notes and its edits through a preview and a fresh copy", async ({ page }) => {
  const useLesson = async (name = "Use this activity") => {
    await page.getByRole("link", { name: /Halve it/ }).click();
    await page.getByRole("link", { name }).click();
  };
  await page.goto("#/teach");
  await useLesson();
  await expect(button(page, "Share")).toBeInViewport();
  const count = await names(page).count();
  await page.getByLabel("Title").fill("5B");
  await button(page, "Add Race").click();
  await button(page, "Try it as a pupil").click();
  await page.reload();
  await button(page, "Back to the editor").click();
  await expect(names(page)).toHaveCount(count + 1);
  await useLesson("Use the original rounds");
  await expect(names(page)).toHaveCount(count);
  await page.getByRole("link", { name: "For teachers" }).click();
  await expect(page.getByTestId("draft")).toHaveText([/^Halve it/, /^5B/]);
});

test("thirty rounds make a card that scans and prints on one page, and its link can be pasted", async ({ page }) => {
  const kinds = [
    "numbers?large=2&needs=4&",
    "letters?vowels=4&",
    "guess?from=1&to=100&",
    "conundrum?",
    "numbers?technique=split&",
  ];
  const seed = (round) => ((round + 1) * 2654435761 * 7919).toString(19).slice(0, 8);
  await page.goto(
    link(
      "teach",
      Array.from({ length: 30 }, (_, round) => `${kinds[(round * round + (round >> 2)) % 5]}seed=${seed(round)}`),
    ),
  );
  await page.getByTestId("print-card").click();
  const { text: scanned, square } = await scan(page);
  expect(square).toBeGreaterThan(3.5);
  expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);

  await page.goto(scanned);
  await expect(page.getByText("Round 1 of 30")).toBeVisible();
  await page.goto(scanned.slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await page.goto("#/teach");
  await page.getByTestId("paste-link").fill("hello");
  await button(page, "Open").click();
  await expect(page.getByRole("alert")).toContainText("not the link of an activity");
  await page.getByTestId("paste-link").fill(scanned);
  await page.getByTestId("paste-link").press("Enter");
  await expect(page.getByLabel("Title")).toHaveValue(TITLE);
  await expect(names(page)).toHaveCount(30);
});

test("a round that cannot be solved is saved with a warning", async ({ page }) => {
  await page.goto(link("teach", [SUM]));
  await button(page, "Change round 1").click();
  await page.getByLabel("Your tiles").fill("1, 1");
  await page.getByRole("textbox", { name: "Target" }).fill("999");
  await button(page, "Save round").click();
  await expect(page.getByRole("alert")).toContainText("cannot make 999. The nearest is 2");
});
