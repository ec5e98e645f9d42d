import { button, expect, open, test } from "./support/play.js";

test("home is one tap from a game, and Back returns", async ({ page }) => {
  await open(page, "");
  for (const name of ["Race to 20", "Guess the Number", "Countdown", "About"]) {
    await page.getByRole("link", { name: new RegExp(`^${name}`) }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
    if (name === "About")
      await expect(page.getByRole("main")).toContainText(/lookang.*Theresa Heng.*Edward Shore.*no tie/);
    await page.goBack();
  }
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("On Target");
});

test("a link works after an editor has mangled it", async ({ page }) => {
  await open(page, "Race/?CARDS=1–3&amp;amp;Target=%2012%20&utm_source=lms/");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Race to 12");
  await expect(page.getByRole("group", { name: "Blue's cards" }).getByRole("button")).toHaveCount(3);
});

test("a bad value is named with what is allowed, beside a way to carry on", async ({ page }) => {
  const cases = [
    ["numbers?large=5", /large.*0 to 4/, "Numbers"],
    ["letters?vowels=0", /vowels.*3 to 5/, "Letters"],
    ["guess?level=4", /level.*0 to 3/, "Guess the Number"],
    ["numbers?large=0&needs=2", /needs.*3 to 6/, "Numbers"],
    ["race?cards=1-13&copies=4&target=100", /copies.*100,000/, "Race to 100"],
  ];
  for (const [route, message, heading] of cases) {
    await open(page, route);
    await expect(page.getByRole("alert")).toHaveText(message);
    await page.getByRole("link", { name: "Carry on without it" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(heading);
  }
  await open(page, `race?seed=${"a".repeat(80_000)}`);
  await expect(page.getByRole("alert")).toContainText("8,000");
});

test("every game says how to play, and hints can be switched off", async ({ page }) => {
  for (const route of [
    "race?",
    "guess?",
    "guess?guesser=computer",
    "numbers?large=1",
    "letters?vowels=3",
    "conundrum?",
    "match?",
  ]) {
    await open(page, `${route}&hints=off`);
    await button(page, "How to play").click();
    await expect(page.getByRole("dialog").getByRole("listitem").first()).toBeVisible();
    await expect(page.getByTestId("hint-button")).toHaveCount(0);
  }
});
