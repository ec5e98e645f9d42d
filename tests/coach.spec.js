import { readFile } from "node:fs/promises";
import { TERM, loadTerm } from "./support/coach.js";
import { FRAME, PRESS, button, enter, expect, loaded, open, openHints, test } from "./support/play.js";

test.use({ viewport: FRAME, hasTouch: true, contextOptions: { reducedMotion: "reduce" } });

const SIGNS = { "+": "Add", "−": "Subtract", "×": "Multiply", "÷": "Divide" };
const mastery = (page, technique) => page.locator(`[data-testid=mastery][data-technique=${technique}]`).first();

/** Taps out whatever each last hint says, and so needs no solver of its own. */
async function followHints(page) {
  while (!(await page.getByTestId("outcome").count())) {
    await openHints(page, 3);
    await expect(page.getByTestId("hint")).toContainText("Next, try");
    const [, left, sign, right] = (await page.getByTestId("hint").textContent()).match(/try (\d+) (.) (\d+)/);
    const lit = (number) => page.locator(".tile.noticed").filter({ hasText: new RegExp(`^${number}$`) });
    await lit(left).first().click();
    await button(page, SIGNS[sign]).click();
    await lit(right).last().click();
    await expect(page.getByTestId("hint")).toHaveCount(0);
  }
}

for (const [way, press] of Object.entries(PRESS)) {
  test(`a worked example leads to a set, by ${way}`, async ({ page }) => {
    await open(page, "coach");
    await press(page.getByRole("link", { name: "Practise: Change the big tile first" }));
    const slides = [
      "before you multiply",
      "24 is in the 8 times table",
      "75 + 3 = 78",
      "78 × 8 = 624",
      "(75 + 3) × 8 = 624",
    ];
    for (const words of slides) {
      await expect(page.getByTestId("example")).toContainText(words);
      await press(page.getByTestId("next"));
    }
    await expect(page.locator(".chip.progress")).toHaveText("1 of 5");
    await press(page.getByTestId("hint-button"));
    await expect(page.getByTestId("hint")).toContainText("Try “Change the big tile first”");
  });
}

test("a pupil goes through a set, a reload loses nothing, and the overview shows it", async ({ page }) => {
  await open(page, "countdown");
  await page.getByRole("link", { name: "Coach" }).click();
  await page.getByTestId("coach-start").click();
  await page.getByTestId("skip").click();
  for (let puzzle = 1; puzzle <= 5; puzzle++) {
    await expect(page.locator(".chip.progress")).toHaveText(`${puzzle} of 5`);
    const target = await page.getByTestId("target").textContent();
    if (puzzle === 2) {
      await page.reload();
      await expect(page.getByTestId("target")).toHaveText(target);
      await page.getByTestId("reveal").click();
      await page.reload();
      await expect(page.getByTestId("solution")).toBeVisible();
    } else await followHints(page);
    await page.getByTestId("next").click();
  }
  await expect(page.getByTestId("set-outcome")).toContainText("You solved 4 of 5.");
  await page.reload();
  await page.getByRole("link", { name: "My progress" }).click();
  await expect(page.getByTestId("term")).toBeVisible();
  await expect(mastery(page, "split")).toHaveAttribute("data-percent", "0");
  await page.getByTestId("coach-start").click();
  await expect(page.getByTestId("tile").first()).toBeVisible();
});

test("progress goes to a file and comes back, and another pupil's file is asked about", async ({ page }) => {
  await open(page, "coach?technique=junior");
  await page.getByTestId("skip").click();
  await page.getByTestId("reveal").click();
  await page.getByRole("link", { name: "Back to the coach" }).click();
  await loaded(page);
  await page
    .getByTestId("coach-file")
    .setInputFiles({ name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("<b>hello") });
  await expect(page.getByRole("alert")).toContainText("not a coach's file");
  await page.getByTestId("coach-file").setInputFiles(TERM);
  await expect(page.getByRole("alert")).toContainText("Is it yours too?");
  await button(page, "No, replace it").click();
  await expect(mastery(page, "junior")).toHaveAttribute("data-percent", "100");

  const [download] = await Promise.all([page.waitForEvent("download"), page.getByTestId("coach-save").click()]);
  expect(await readFile(await download.path(), "utf8")).toBe(await readFile(TERM, "utf8"));
  await button(page, "Start as a new pupil").click();
  await button(page, "Erase this progress? Press again").click();
  await expect(page.getByTestId("term")).toHaveCount(0);
  await loadTerm(page);
  await expect(page.getByText("Added 40 puzzles")).toBeVisible();
});

test("a round that is set on a technique is solved by it, and says so", async ({ page }) => {
  await open(page, `activity?round=${encodeURIComponent("numbers?technique=multiplier&needs=3&seed=a")}`);
  await page.getByTestId("reveal").click();
  await page.getByTestId("reveal").click();
  await expect(page.getByTestId("technique-group").first()).toHaveAttribute("data-technique", "multiplier");
  const method = await page.getByTestId("solution").textContent();
  await open(page, "numbers?technique=multiplier&needs=3&seed=a");
  await enter(page, method);
  await expect(page.getByTestId("technique")).toHaveText("Build the multiplier");
});
