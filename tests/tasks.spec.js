// From playing to generalising: openings, proofs, the rule, and the map that holds them.
import { PRESS, button, card, enter, expect, open, test, winRace } from "./support/play.js";
import { addWork, cell, handIn } from "./support/work.js";

const outcome = (page) => page.getByTestId("outcome");

/** Answers each race from its rules as they are shown, wrongly for the first `wrong`. */
async function chooseOpenings(page, press, wrong = 0) {
  for (let race = 0; race < 5; race++) {
    await expect(page.getByTestId("go-second")).toBeVisible();
    const [, highest, target] = (await page.getByTestId("race-rules").textContent()).match(/\d+/g).map(Number);
    const right = target % (highest + 1);
    const given = race < wrong ? Number(!right) : right;
    await press(given ? card(page, "blue", given) : page.getByTestId("go-second"));
    await expect(page.getByTestId(race < 4 ? "verdict" : "outcome")).toContainText(
      race < wrong ? "Not this time." : "Right!",
    );
    if (race < 4) await press(page.getByTestId("next-race"));
  }
}

for (const way of ["touch", "keyboard"]) {
  const press = PRESS[way];
  const hooks = async (page, ...all) => {
    for (const hook of all) await press(page.getByTestId(hook));
  };

  test(`first or second is played by ${way}, and the answer is played out to the end`, async ({ page }) => {
    await open(page, "race?task=first");
    await chooseOpenings(page, press, 1);
    await expect(outcome(page)).toHaveAttribute("data-right", "4");
    const target = (await page.getByTestId("race-rules").textContent()).match(/\d+/g).at(-1);
    await expect(page.getByTestId("total")).toHaveText(target, { timeout: 15_000 });
  });

  test(`a plan is beaten, mended and proved by ${way}`, async ({ page }) => {
    await open(page, "race?task=prove&challenge=red-wins");
    await hooks(page, "stone-1", "stone-10", "test-plan");
    await expect(outcome(page)).toHaveAttribute("data-proved", "no");
    await hooks(page, "try-again", "go-second", "test-plan");
    await expect(outcome(page)).toHaveAttribute("data-proved", "yes");
    await expect(outcome(page)).toContainText("But 1 is not a stone");
  });

  test(`a rule is tapped out by ${way}, beaten, and then built into the formula`, async ({ page }) => {
    await open(page, "race?task=rule");
    await expect(page.getByTestId("stone-table").getByRole("row").nth(3)).toContainText("5101520");
    await press(button(page, "n"));
    await hooks(page, "test-rule");
    await expect(outcome(page)).toHaveAttribute("data-proved", "no");
    await expect(outcome(page)).toContainText("When n is 2, n makes a gap of 2.");
    for (const name of ["Add", "1"]) await press(button(page, name));
    await hooks(page, "test-rule");
    await expect(outcome(page)).toHaveAttribute("data-proved", "yes");
    await expect(page.getByTestId("general-rule")).toHaveText("stone = end − i × (n + 1)");
  });
}

test("the teacher sees each task's answers, and each sum, and can replay them", async ({ page }) => {
  const rounds = ["race?ask=total&cards=1-2&target=2", "race?task=first", "race?task=prove", "race?task=rule"];
  await open(page, `activity?${new URLSearchParams(rounds.map((round) => ["round", round]))}`);
  const click = async (...hooks) => {
    for (const hook of hooks) await page.getByTestId(hook).click();
  };
  await click("card-blue-2");
  for (const answer of [1, 2]) await enter(page, answer);
  await click("next");
  await chooseOpenings(page, PRESS.mouse, 2);
  await click("next", "stone-8", "stone-14", "test-plan", "try-again", "stone-2", "test-plan", "next");
  for (const rule of ["2N", "x", "One more than n"]) await enter(page, rule);
  await expect(page.getByTestId("general-rule")).toContainText("(one more than n)");
  await click("next");
  // 50, 60, 70 and 70.
  await expect(page.getByTestId("summary")).toHaveAttribute("data-percent", "63");
  for (const answer of ["0 + 2 = 1 wrong", "First, on 8 and 14; then First, on 2, 8", "2n; then one more than n"]) {
    await expect(page.getByTestId("summary")).toContainText(answer);
  }
  const work = await handIn(page, "A");
  await open(page, "results");
  await addWork(page, work);
  await expect(page.getByTestId("result")).toHaveAttribute("data-percent", "63");
  for (const finding of [
    "Counted the number that they began from",
    "Missed the stone at 2",
    "Thought that the gap was 2n",
    "Gave the gap as one more than n",
  ]) {
    await expect(page.getByTestId("findings")).toContainText(finding);
  }
  for (const [round, step] of [
    "Answered 0 + 2 = 1: wrong",
    "Chose to go",
    "land on 8 and 14: beaten",
    "the gap is 2n: it fails",
  ].entries()) {
    await cell(page, 1, round + 1).click();
    await expect(page.getByTestId("replay")).toContainText(step);
    // Each board keeps to its place at every step, and off the controls under it.
    const back = button(page, "Step back");
    for (let isFirst = false; !isFirst;) {
      expect(
        await page.locator(".replayed").evaluate((board) => board.scrollHeight - board.clientHeight),
        step,
      ).toBeLessThan(2);
      isFirst = await back.isDisabled();
      if (!isFirst) await back.click();
    }
  }
});

test("the whole map shows on a laptop and a projector", async ({ page }) => {
  await open(page, "challenges");
  for (const [width, height] of [
    [1024, 700],
    [1280, 800],
    [1366, 650],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.getByTestId("stop").last()).toBeInViewport({ ratio: 0.99 });
  }
});

test("the map's title is whole on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await open(page, "challenges");
  expect(await page.locator("h1").evaluate((title) => title.scrollWidth - title.clientWidth)).toBe(0);
});

test("the map is one tap from home and from a result, and keeps its stars", async ({ page }) => {
  const stop = page.getByRole("link", { name: /^Challenge 1,/ });
  await open(page, "");
  await page.getByRole("link", { name: "Challenges" }).click();
  await expect(page.getByTestId("stop")).toHaveCount(18);
  await stop.click();
  await winRace(page);
  await page.getByRole("link", { name: "Challenges" }).click();
  await expect(stop).toHaveAttribute("data-stars", "1");
  await expect(page.getByRole("link", { name: /You are here/ })).toContainText("Challenge 2");
  await stop.click();
  await winRace(page);
  await button(page, "Prove it").click();
  for (const hook of ["stone-2", "stone-8", "stone-14", "test-plan"]) await page.getByTestId(hook).click();
  await open(page, "challenges");
  await expect(stop).toHaveAttribute("data-stars", "3");
  await button(page, "Set your own").click();
  await button(page, "Start a new game").click();
  await expect(page.getByRole("heading", { name: "Race to 30" })).toBeVisible();
});
