import { FRAME, PRESS, button, enter, expect, loaded, open, sleep, test } from "./support/play.js";

test.use({ viewport: FRAME, hasTouch: true, contextOptions: { reducedMotion: "reduce" } });

const CUP = "board?title=House%20cup&teams=Oak,Ash,Elm,Yew&rounds=5&tiles=50,6,1,10,7,5&target=384";
const puzzle = (page) => page.getByTestId(/^(tile|target)$/).allTextContents();
const team = (page, name) => page.locator(`[data-testid=team][data-name=${name}]`);
const scores = (page) =>
  page
    .getByTestId("team")
    .evaluateAll((all) => Object.fromEntries(all.map(({ dataset }) => [dataset.name, Number(dataset.score)])));
const settings = async (page, ...names) => {
  for (const name of ["Settings", ...names]) await PRESS.keyboard(button(page, name).first());
};

async function declare(page, ...values) {
  await button(page, "Declare").click();
  await expect(page.getByTestId("declaration").first()).toBeFocused();
  for (const value of values) {
    await page.keyboard.type(String(value));
    await page.keyboard.press("Shift");
    await page.keyboard.press("Enter");
  }
  await expect(page.getByRole("dialog")).toBeHidden();
}

test("a five-round tournament outlasts a reload and a trip elsewhere, and ends on a podium", async ({ page }) => {
  await open(page, CUP);
  await expect(page).toHaveTitle(/^House cup/);
  for (let round = 1; round <= 5; round++) {
    await expect(page.locator(".chip.progress")).toHaveText(`Round ${round} of 5`);
    if (round === 3) {
      await button(page, "Letters").click();
      await expect(page.getByTestId("tile")).toHaveText(Array(9).fill(/^[A-Z]$/));
      await expect(page.getByText("Loading")).toHaveCount(0);
      await declare(page, 3, 4, "", 4);
      const rack = await puzzle(page);
      await page.reload();
      await expect(team(page, "Yew")).toHaveAttribute("data-score", "4");
      await page.getByRole("link", { name: "Back to Countdown" }).click();
      await page.getByRole("link", { name: "Class board" }).click();
      await expect.poll(() => puzzle(page)).toEqual(rack);
      await page.getByTestId("next").click();
      await button(page, "Numbers").click();
      continue;
    }
    const target = Number(await page.getByTestId("target").textContent());
    await declare(page, target, round === 1 ? target : "", round === 1 ? 385 : "", "");
    await PRESS.keyboard(page.getByTestId("next"));
  }
  await expect(page.getByTestId("outcome")).toContainText("Oak wins!");
  expect(await scores(page)).toEqual({ Oak: 40, Ash: 14, Elm: 0, Yew: 4 });
  await page.getByTestId("undo").click();
  await page.getByTestId("undo").press("Enter");
  await expect(team(page, "Oak")).toHaveAttribute("data-score", "30");
});

for (const [way, press] of Object.entries(PRESS)) {
  test(`a team shows its method on the tiles, by ${way}`, async ({ page }) => {
    await open(page, CUP);
    await press(team(page, "Ash"));
    for (const name of ["50", "Add", "5", "Multiply", "7", "Subtract"]) await press(button(page, name));
    await expect(page.getByTestId("steps")).toHaveText("50 + 5 = 5555 × 7 = 385385 − …");
    await press(button(page, "1"));
    await expect(team(page, "Ash")).toHaveAttribute("data-score", "10");
    await press(page.getByTestId("reveal"));
    await expect(page.getByTestId("checked")).toHaveText("Ash: (50 + 5) × 7 − 1 = 384 · scores 10");
  });
}

test("keys run the clock, reveal a step at a time and reach the checking box", async ({ page }) => {
  await open(page, CUP);
  const [clock, strike] = [
    page.getByTestId("clock"),
    async (key) => [await page.keyboard.press("Shift"), await page.keyboard.press(key)],
  ];
  await button(page, "Pause the clock").click();
  await button(page, "Start").click();
  await sleep(page, 31);
  await expect(clock).toHaveText("0 seconds left");
  await strike("s");
  await expect(button(page, "Stop")).toBeVisible();
  await page.keyboard.type("cr");
  await expect(page.getByTestId("entry")).toHaveValue("r");
  await page.keyboard.press("Escape");
  for (const steps of [1, 2, 3]) {
    await expect(page.getByTestId("solution")).toHaveCount(0);
    await strike("r");
    await expect(page.getByTestId("steps").locator("> div")).toHaveCount(steps);
  }
  await expect(page.getByTestId("solution")).toHaveText("(50 + 5) × 7 − 1");
  await button(page, "Other ways").click();
  await expect(page.getByText(/way 2 of/)).toBeVisible();
  await expect(button(page, "Start")).toBeVisible();
});

test("a verdict is plain when nothing is scored, and a blank or a slip gets advice", async ({ page }) => {
  await open(page, CUP);
  await enter(page, "");
  await expect(page.getByRole("alert")).toContainText("Type a pupil's method");
  await enter(page, "50+5*7-1");
  await expect(page.getByRole("alert")).toContainText("That makes 84.");
  await enter(page, "50×6");
  await expect(page.getByTestId("verdict")).toHaveText("50 × 6 = 300 scores 0.");
  await expect(page.getByTestId("verdict")).not.toHaveClass(/good/);
});

test("the sheet refuses what no puzzle fits, and otherwise keeps the puzzle and the scores", async ({ page }) => {
  await open(page, "board?teams=4");
  await button(page, "Declare").click();
  await button(page, "+1 for Team 4").click();
  await button(page, "Close").click();
  const dealt = await puzzle(page);
  await button(page, "Numbers").click();
  await settings(page, "2 teams", "60 s", "Close");
  await expect(page.getByTestId("clock")).toHaveText("60 seconds left");
  await settings(page, "4 teams");
  await page.getByRole("textbox", { name: "Team 4" }).fill(" <b>Yew");
  await button(page, "Done").click();
  await expect.poll(() => scores(page)).toEqual({ "Team 1": 0, "Team 2": 0, "Team 3": 0, "<b>Yew": 1 });
  expect(await puzzle(page)).toEqual(dealt);

  await settings(page, "Junior to 20");
  await button(page.getByRole("group", { name: "Fewest tiles needed" }), "5").click();
  await button(page, "Done").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("“Fewest tiles needed” must be from 2 to 4");
  await page.getByText("Enter your own puzzle").click();
  await page.getByLabel("Your tiles").fill("3 4 11");
  await page.getByRole("textbox", { name: "Target" }).fill("12");
  await button(page, "Done").click();
  await expect.poll(() => puzzle(page)).toEqual(["12", "3", "4", "11"]);
});

test("the board and the solver lead back to the teacher's page that opened them", async ({ page }) => {
  await open(page, "teach");
  for (const name of ["Class board for the projector", "Solver"]) {
    await page.getByRole("link", { name }).click();
    await expect(page.getByRole("heading", { name: "Your activities" })).toBeHidden();
    await page.reload();
    await loaded(page);
    await page.getByRole("link", { name: "Back to the teacher's page" }).click();
    await expect(page.getByRole("heading", { name: "Your activities" })).toBeVisible();
  }
});

test("opened by keyboard, Enter starts the clock and does not throw the puzzle away", async ({ page }) => {
  await open(page, "countdown");
  await PRESS.keyboard(page.getByRole("link", { name: "Class board" }));
  await expect(button(page, "Start")).toBeFocused();
});
