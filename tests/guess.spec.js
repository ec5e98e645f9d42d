import { PRESS, button, enter, expect, halve, open, openHints, possible, test } from "./support/play.js";

test.use({ hasTouch: true, viewport: { width: 960, height: 450 } });

for (const way of ["mouse", "touch", "keyboard"]) {
  test(`halving meets par, by ${way}`, async ({ page }) => {
    await open(page, `guess?level=1&seed=${way}`);
    const guesses = await halve(page, async (number) => {
      if (way === "keyboard") return page.keyboard.type(`${number}\n`);
      for (const key of [...String(number), "Enter"]) await PRESS[way](button(page, key));
    });
    expect(guesses.length).toBeLessThanOrEqual(8);
    await expect(page.getByTestId("reply")).toHaveAttribute("data-reply", "correct");
    await expect(page.getByTestId("outcome")).toHaveAttribute("data-guesses", String(guesses.length));
  });
}

test("a seed gives the same puzzle in the browser as in the engine's own tests", async ({ page }) => {
  await open(page, "guess?level=1&seed=5B");
  expect(await possible(page)).toEqual([5327, 5527]);
  expect(await page.content()).not.toMatch(/5,?402/);
  expect((await halve(page)).at(-1)).toBe(5402);
});

test("a thousand is a thousand however it is typed, and slips cost nothing", async ({ page }) => {
  await open(page, "guess?from=1&to=5000&host=devious");
  await enter(page, "1,000");
  expect(await possible(page)).toEqual([1001, 5000]);
  const slips = [
    ["1 000", "tried 1,000"],
    [" 1000 ", "tried 1,000"],
    ["", "Type a number"],
    ["ten", "digits"],
    ["7", "higher than 1,000"],
    ["1.500", "whole"],
  ];
  for (const [text, message] of slips) {
    await enter(page, text);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await expect(page.getByRole("heading", { name: "Guess 2" })).toBeVisible();
});

test("the hundred square crosses numbers out, and negatives get a minus key", async ({ page }) => {
  await open(page, "guess?from=1&to=100&host=devious");
  await expect(button(page, "Minus")).toHaveCount(0);
  await button(page, "30").tap();
  await expect(page.locator(".square .out")).toHaveCount(30);
  await open(page, "guess?from=-50&to=50&host=devious");
  for (const key of ["Minus", "2", "0", "Guess"]) await button(page, key).tap();
  expect(await possible(page)).toEqual([-19, 50]);
});

test("with the range hidden, a ruled-out guess counts", async ({ page }) => {
  await open(page, "guess?from=1&to=100&host=devious&range=hide");
  for (const guess of [30, 10]) await enter(page, guess);
  await expect(page.getByRole("heading", { name: "Guess 3" })).toBeVisible();
  await expect(page.getByTestId("range")).toHaveCount(0);
  expect(await page.locator("body").ariaSnapshot()).not.toContain("31");
});

test("hints lead to the guesses that keep par, and a lucky win is called lucky", async ({ page }) => {
  await open(page, "guess?from=1&to=101");
  await openHints(page, 3);
  await expect(page.getByTestId("hint")).toContainText("38 to 64");
  await open(page, "guess?level=1&seed=5b");
  await enter(page, 5402);
  await expect(page.getByTestId("outcome")).toContainText("lucky");
  await expect(page.getByRole("listitem")).toContainText(["75 below it and 125 above"]);
});

test("the devious host holds halving to par, then owns up", async ({ page }) => {
  await open(page, "guess?level=0&host=devious");
  expect(await halve(page)).toHaveLength(7);
  await expect(page.getByRole("main")).toContainText("I never chose a number");
  await expect(page.getByText("kept par")).toHaveCount(7);
});

test("the computer finds the pupil's number, and points to an answer that conflicts", async ({ page }) => {
  await open(page, "guess?from=1&to=15&guesser=computer");
  await expect(page.getByRole("main")).toContainText("at most 7 will be left");
  for (const answer of ["Higher", "Lower", "Lower", "Lower"]) await button(page, answer).click();
  await expect(page.getByRole("alert")).toHaveText(
    "In answer 1 you said higher than 8. No whole number is also lower than 9.",
  );
  await button(page, "Take back answer 1").click();
  for (const answer of ["Lower", "Higher", "Higher", "Correct"]) await button(page, answer).click();
  await expect(page.getByTestId("question")).toHaveText("Your number is 7!");
  await expect(page.getByTestId("outcome")).toHaveAttribute("data-guesses", "4");
});

test("a young pupil can step down to 1 to 10, and then up a level", async ({ page }) => {
  await open(page, "guess");
  await PRESS.touch(button(page, "1 to 10"));
  await expect(page).toHaveURL(/to=10$/);
  await halve(page, (number) => PRESS.touch(button(page.locator(".square"), String(number))));
  await PRESS.touch(button(page, "Next level"));
  await expect(page.getByTestId("range")).toHaveAttribute("data-to", "20");
});
