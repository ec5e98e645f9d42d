import {
  FRAME,
  PHONE,
  PRESS,
  SCRAMBLE,
  SUM,
  button,
  enter,
  expect,
  open,
  openHints,
  sleep,
  test,
  tiles,
} from "./support/play.js";

test.use({ viewport: FRAME, hasTouch: true, contextOptions: { reducedMotion: "reduce" } });

const CLASSIC = "numbers?tiles=50,5,7,1&target=384";
const SPLIT = "numbers?tiles=75,8,3,10,7,1&target=624";
const pressAll = async (page, names, press = PRESS.mouse) => {
  for (const name of names) await press(button(page, name));
};
const scores = (page, points) => expect(page.getByTestId("outcome")).toHaveAttribute("data-points", String(points));

test("hints give the technique, then the fact with its picture, then the step", async ({ page }) => {
  await open(page, SPLIT);
  const fact = "75 × 8 is 600. You are 24 short, and 24 is in the 8 times table.";
  for (const words of ["Change the big tile first", fact, "Next, try 75 + 3 = 78."]) {
    await openHints(page, 1);
    await expect(page.getByTestId("hint")).toContainText(words);
  }
  await expect(page.getByRole("img", { name: fact })).toContainText("+3 × 8");
  await page.getByTestId("entry").fill("75*8+");
  await openHints(page, 2);
  await expect(page.getByTestId("hint")).toContainText("Start from 600. You are 24 short.");
});

test("a result that is offered can be tapped anyway, and typing carries on from it", async ({ page }) => {
  await open(page, SUM);
  await pressAll(page, ["100", "Multiply", "6"]);
  await openHints(page, 3);
  await pressAll(page, ["600", "Add", "25"]);
  await enter(page, "625+7");
  await scores(page, 10);
});

test("after a miss the technique is named, and a way builds on the pupil's start", async ({ page }) => {
  await open(page, "numbers?tiles=75,8,3&target=624");
  await enter(page, "75×8+3");
  await expect(page.getByTestId("technique")).toHaveText("Get close, then adjust");
  await expect(page.getByTestId("built-on")).toContainText(/75 × 8 = 600.*\(75 \+ 3\) × 8/);
});

for (const [way, press] of Object.entries(PRESS)) {
  test(`one expression is built from keys, by ${way}`, async ({ page }) => {
    await open(page, `${CLASSIC}&answer=expression`);
    await pressAll(
      page,
      ["Open bracket", "50", "Add", "5", "Close bracket", "Multiply", "7", "Add", "Delete", "Subtract", "1"],
      press,
    );
    await expect(page.getByTestId("entry")).toHaveValue("(50 + 5) × 7 − 1");
    await press(page.getByTestId("declare"));
    await scores(page, 10);
  });

  test(`brackets are placed in a row, by ${way}`, async ({ page }) => {
    await open(page, `${CLASSIC}&answer=brackets`);
    await pressAll(page, ["5", "1"], press);
    await press(page.getByTestId("declare"));
    await expect(page.getByRole("alert")).toContainText("That makes 84.");
    await pressAll(page, ["50", "5"], press);
    await expect(page.getByTestId("row")).toHaveText("(50+5)×7−1");
    await press(page.getByTestId("declare"));
    await scores(page, 10);
  });
}

test("each mode refuses what it does not take, and loses nothing", async ({ page }) => {
  for (const [mode, typed, why] of [
    ["expression", "50+5=55, 55×7", "one expression"],
    ["brackets", "7×(50+5)−1", "add only brackets"],
  ]) {
    await open(page, `${CLASSIC}&answer=${mode}`);
    await enter(page, typed);
    await expect(page.getByRole("alert")).toContainText(why);
    await expect(page.getByTestId("entry")).toHaveValue(typed);
  }
});

test("a slip with brackets is explained, mended once for full marks, and kept for the review", async ({ page }) => {
  await open(page, `activity?round=${encodeURIComponent(CLASSIC)}`);
  await enter(page, "50+5*7-1");
  const warning = "5 × 7 is done first, as × comes before +. That makes 84. You have one try to mend it with brackets.";
  await expect(page.getByRole("alert")).toHaveText(warning);
  await page.reload();
  await expect(page.getByRole("alert")).toHaveText(warning);
  await enter(page, "(50+5)*7-1");
  await page.getByTestId("next").click();
  await expect(page.getByTestId("summary")).toHaveAttribute("data-percent", "100");
  await button(page, "Review round 1").click();
  await expect(page.getByTestId("replay")).toContainText("50+5*7-1");
});

test("Red gets a clean board when Blue has tapped out the target", async ({ page }) => {
  await open(page, "numbers?tiles=100,6,5&target=600&opponent=human");
  await pressAll(page, ["100", "Multiply", "6"]);
  await expect(page.getByText("Red to answer")).toBeVisible();
  expect(await tiles(page, 3)).toEqual(["100", "6", "5"]);
  await expect(page.locator(".stage [aria-pressed=true]")).toHaveCount(0);
});

test("what the stage says, the panel does not say again", async ({ page }) => {
  await open(page, `${SCRAMBLE}&opponent=human`);
  await page.getByTestId("buzzer-red").click();
  await enter(page, "latechoco");
  await expect(page.getByRole("main").getByText("Blue can still buzz")).toHaveCount(1);
});

test("a buzz gives a few seconds, and the other's key is no part of the answer", async ({ page }) => {
  await open(page, `${SCRAMBLE}&opponent=human`);
  await tiles(page, 9);
  // The page's own timers are held, so that a slow machine cannot make the second key late.
  await page.evaluate(
    () =>
      ([window.keptTimeout, window.setTimeout] = [
        window.setTimeout,
        (then, wait) => window.keptTimeout.call(window, then, wait === 1000 ? 60_000 : wait),
      ]),
  );
  await page.keyboard.press("a");
  await expect(page.getByTestId("time-to-answer")).toBeAttached();
  await page.keyboard.press("l");
  await page.keyboard.press("c");
  await expect(page.getByTestId("entry")).toHaveValue("c");
  await sleep(page, 35);
  await expect(page.locator(".caption")).toHaveText("Blue did not answer in time. Red can still buzz.");
});

test("a wrong guess by one of two is told, and a pass is called a pass", async ({ page }) => {
  await open(page, `${SCRAMBLE}&opponent=human`);
  await page.getByTestId("buzzer-red").click();
  await enter(page, "latechoco");
  await expect(page.locator(".caption")).toHaveText("Not right, Red. Blue can still buzz.");
  await open(page, `${SCRAMBLE}&clock=600`);
  await pressAll(page, ["Buzz", "Pass"]);
  await expect(page.getByTestId("outcome")).toContainText("You passed.");
});

test("a wide junior miss gets no praise", async ({ page }) => {
  await open(page, "numbers?junior=20&tiles=3,4,9&target=12");
  await enter(page, "3+4");
  await expect(page.getByTestId("outcome")).toHaveText("0 points.You made 7, which is 5 away.");
});

test("a tie-break on a phone has no count past the last round", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, "match?opponent=human&clock=off&seed=a");
  for (const pick of ["4 vowels", "1 large", "4 vowels", "1 large", undefined]) {
    if (pick) await button(page, pick).click();
    await tiles(page, pick === "1 large" ? 6 : 9);
    for (const player of ["first", "second"]) {
      await page.getByRole("button", { name: /passes$/ }).click();
      await button(page, "Give up? Press again").click();
      await expect(button(page, "Give up? Press again"), player).toHaveCount(0);
    }
    await page.getByTestId("next").click();
  }
  await expect(page.locator(".narrow-only")).toHaveText("Tie");
});

test("the solver groups its solutions, and its example keeps typed letters", async ({ page }) => {
  await open(page, "solver?letters=education");
  await button(page, "Try an example").click();
  await expect(page.getByRole("textbox", { name: "Letters" })).toHaveValue("education");
  await page.getByRole("textbox", { name: "Target" }).fill("318");
  await expect(page.getByTestId("technique-group").first()).toContainText("Change the big tile first");
  expect(await page.getByTestId("technique-group").count()).toBeGreaterThan(1);
  await expect(page.getByTestId("technique-group").getByText("The solution above")).toHaveCount(1);
  await expect(page.getByText(await page.getByTestId("solution").textContent())).toHaveCount(1);
});
