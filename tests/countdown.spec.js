import {
  PRESS,
  RACK,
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

test.use({ hasTouch: true, viewport: { width: 960, height: 450 } });

const points = (page, value) => expect(page.getByTestId("outcome")).toHaveAttribute("data-points", String(value));
const tap = async (page, names, press = PRESS.mouse) => {
  for (const name of names) await press(button(page, name));
};
// Spelt in two halves, so that this file is safe to project as well.
const RUDE = "sh" + "it";

for (const [way, press] of Object.entries(PRESS)) {
  test(`numbers are built tile by tile, by ${way}`, async ({ page }) => {
    await open(page, SUM);
    await tap(page, ["100", "Multiply", "6", "Add", "9", "Undo", "600", "Add", "25", "Add", "7"], press);
    await points(page, 10);
  });

  test(`letters are picked, spelt and revealed, by ${way}`, async ({ page }) => {
    await open(page, "letters");
    await tap(page, Array(6).fill("Consonant"), press);
    await expect(button(page, "Consonant")).toBeDisabled();
    await tap(page, Array(3).fill("Vowel"), press);
    expect((await tiles(page, 9)).join("")).toMatch(/^[^AEIOU]{6}[AEIOU]{3}$/);
    await open(page, RACK);
    await tap(page, [..."GARDEN", "Submit"], press);
    await points(page, 6);
    await press(page.getByTestId("reveal"));
    await expect(page.getByTestId("word").first()).toHaveText("OUTRAGED");
    await expect(page.getByRole("main")).toContainText(
      /OUTRAGED8outrage: to make someone very shocked and angry.*OUTRANGEDrare/,
    );
  });
}

test("a refused step is named and costs nothing", async ({ page }) => {
  await open(page, SUM);
  await tap(page, ["7", "Divide", "3"]);
  await expect(page.getByRole("alert")).toHaveText("7 ÷ 3 is not a whole number.");
  const slips = [
    ["100 × 6 = 601", "makes 600, not 601"],
    ["6 × 6", "6 only once"],
    ["50 + 3", "50 is not one"],
    ["(3 − 7) × 9", "3 − 7 is less than zero"],
    ["1+".repeat(200), "300 characters"],
  ];
  for (const [method, message] of slips) {
    await enter(page, method);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.getByTestId("entry")).toHaveValue(method);
  }
  await enter(page, "１００ x 6 = 600\n600 + 25; 625 + 3");
  await points(page, 7);
});

test("the player picks how many large, and the revealed solution scores ten", async ({ page }) => {
  await open(page, "numbers?needs=4&seed=a");
  await button(page, "3 large").click();
  const dealt = await tiles(page, 6);
  expect(dealt.filter((tile) => Number(tile) > 10)).toHaveLength(3);
  const target = await page.getByTestId("target").textContent();
  await page.getByTestId("reveal").click();
  await points(page, 0);
  await expect(page.getByTestId("reveal")).toHaveCount(0);
  const solution = await page.getByTestId("solution").textContent();
  expect(solution.match(/\d+/g)).toHaveLength(4);
  await open(page, `numbers?tiles=${dealt}&target=${target}`);
  await enter(page, solution);
  await points(page, 10);
});

test("number hints start from the working, and say which step lost it", async ({ page }) => {
  await open(page, SUM);
  await tap(page, ["100", "Multiply", "6"]);
  await openHints(page, 3);
  await expect(page.getByTestId("hint")).toContainText("Next, try 600 + 25 = 625. One more step then makes 632.");
  await tap(page, ["Multiply", "25"]);
  await openHints(page, 2);
  await expect(page.getByTestId("hint")).toContainText("Step 2, 600 × 25 = 15000, lost it");
});

test("a word's refusal says why, and a rude one is never shown", async ({ page }) => {
  await open(page, "letters?letters=histoaren");
  for (const [word, message] of [
    ["shout", "no U"],
    ["tooth", "only once"],
    ["hirtose", "not in the word list"],
    [RUDE, "not one for class"],
  ]) {
    await enter(page, word);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await expect(page.getByTestId("entry")).toHaveValue("");
  await tap(page, [...RUDE.toUpperCase()]);
  await expect(page.locator(".built")).toHaveText("••••");
  await expect(page.getByTestId("entry")).toHaveCSS("-webkit-text-security", "disc");
  await page.getByTestId("entry").fill(RUDE.replace("i", "zi"));
  await expect(page.locator(".built")).toHaveText("••••");
  await tap(page, ["Clear", "Shuffle"]);
  const shuffled = await tiles(page, 9);
  expect(shuffled.join("")).not.toBe("HISTOAREN");
  expect(shuffled.sort().join("")).toBe("AEHINORST");
});

test("the words load only for a word game, and an entry made meanwhile is kept", async ({ page }) => {
  const held = [];
  await page.route(/words/, (route) => held.push(route));
  await open(page, SUM);
  await page.getByTestId("reveal").click();
  expect(held).toEqual([]);
  await open(page, RACK);
  await enter(page, " Garden ");
  await page.getByTestId("reveal").click();
  await held[0].abort();
  await page.unroute(/words/);
  await button(page, "Try again").click();
  await points(page, 6);
  await expect(page.getByTestId("word").first()).toBeVisible();
});

test("the clock pauses, catches up after sleep, and ends in a declaration", async ({ page }) => {
  await open(page, `${SUM}&clock=600`);
  await button(page, "Pause the clock").click();
  await sleep(page, 700);
  await expect(page.getByTestId("clock")).toHaveText(/^(5\d\d|600) seconds/);
  expect(await tiles(page, 6)).toEqual(Array(6).fill("?"));
  await button(page, "Pause the clock").click();
  await sleep(page, 601);
  await expect(page.getByRole("main")).toContainText("Which number did you make?");
  await enter(page, 625);
  await sleep(page, 600);
  await enter(page, "100 × 6 + 25 + 7");
  await expect(page.getByRole("alert")).toHaveText("You declared 625, but this makes 632.");
  await enter(page, "100 × 6 + 25");
  await points(page, 5);
});

test("a word survives the end of the clock, and a round survives a change of clock", async ({ page }) => {
  await open(page, "letters?vowels=4&clock=120");
  const dealt = await tiles(page, 9);
  await button(page, "Settings").click();
  await button(page.getByRole("group", { name: "Clock" }), "Off").click();
  await button(page, "Done").click();
  await expect(page).toHaveURL(/vowels=4$/);
  await expect(page.getByTestId("clock")).toHaveCount(0);
  expect(await tiles(page, 9)).toEqual(dealt);

  await open(page, `${RACK}&clock=600`);
  await tap(page, [..."GARDEN"]);
  await page.getByTestId("entry").focus();
  await sleep(page, 601);
  await expect(button(page, "6 letters")).toHaveClass(/primary/);
  await page.keyboard.press("6");
  await tap(page, ["Submit"]);
  await points(page, 6);
});

test("two players have a buzzer and one guess each", async ({ page }) => {
  await open(page, `${SCRAMBLE}&opponent=human`);
  await tiles(page, 9);
  await page.keyboard.press("l");
  await enter(page, "chocoleta");
  await expect(button(page, "Red: buzz (L)")).toBeDisabled();
  await button(page, "Blue: buzz (A)").tap();
  await enter(page, "chocolate");
  await points(page, 10);
});

test("a scramble that spells nothing is named, and the round can still be played", async ({ page }) => {
  await open(page, "conundrum?letters=zzzzzzzzz");
  await expect(page.getByRole("alert")).toContainText("nine-letter word");
  await button(page, "Play another conundrum").click();
  await tiles(page, 9);
  await button(page, "Settings").click();
  await page.getByLabel("Your own word").fill("Chocolate");
  await button(page, "Start a new game").click();
  await expect(page).toHaveURL(/letters=(?!chocolate)[choclate]{9}$/);
});

test("a teacher's own conundrum with an anagram is pointed out before it is kept", async ({ page }) => {
  await open(page, SCRAMBLE);
  await tiles(page, 9);
  await button(page, "Settings").click();
  await page.getByLabel("Your own word").fill("Reduction");
  await button(page, "Start a new game").click();
  await expect(page.getByRole("alert")).toContainText("also spell INTRODUCE");
  await PRESS.keyboard(button(page, "Start a new game"));
  await expect(page).toHaveURL(/letters=[reduction]{9}$/);
});

test("a friend's word stays hidden, and the two can agree to allow it", async ({ page }) => {
  await open(page, `${RACK}&opponent=human`);
  await enter(page, "groaten");
  await button(page, "Ask to allow").click();
  await expect(page.getByTestId("entry")).toHaveValue("");
  expect(await page.content()).not.toMatch(/groaten/i);
  await enter(page, "garden");
  await button(page, "We agree to allow it").click();
  await points(page, 7);
});

test("a whole match against the computer, with answers from the solver", async ({ page, context }) => {
  const solver = await context.newPage();
  await open(page, "match?format=quick&opponent=easy&clock=off&seed=final");
  let total = 0;
  for (const [round, kind] of [..."LNLNC"].entries()) {
    await expect(page.getByRole("banner")).toContainText(`Round ${round + 1} of 5`);
    if (round === 0) await button(page, "4 vowels").click();
    if (round === 3) await button(page, "1 large").click();
    await expect(page.getByTestId("entry")).toBeVisible();
    const dealt = await tiles(page, kind === "N" ? 6 : 9);
    const target = kind === "N" && (await page.getByTestId("target").textContent());
    await open(solver, target ? `solver?tiles=${dealt}&target=${target}` : `solver?letters=${dealt.join("")}`);
    await enter(
      page,
      await solver
        .getByTestId(target ? "solution" : "word")
        .first()
        .textContent(),
    );
    total += Number(await page.getByTestId("outcome").getAttribute("data-points"));
    await expect(page.getByTestId("score-blue")).toHaveText(String(total));
    if (round === 1) await page.reload();
    await page.getByTestId("next").click();
  }
  await expect(page.getByTestId("match-outcome")).toHaveAttribute("data-winner", "blue");
  await expect(page.getByRole("group", { name: "Match summary" }).getByRole("listitem")).toHaveCount(5);
});

test("the solver answers as you type, and maps every target", async ({ page }) => {
  await open(page, "solver");
  await page.getByLabel("Tiles", { exact: true }).fill("25 50 75 100 3 6");
  await page.getByLabel("Target", { exact: true }).fill("952");
  await expect(page.getByText("2 different solutions")).toBeVisible();
  await expect(page).toHaveURL(/target=952/);
  await expect(page.getByTestId("target-map").locator("span")).toHaveCount(900);
  await page.getByTestId("target-map").locator(".needs-0", { hasText: "962" }).click();
  await expect(page.getByRole("heading", { name: /1 away/ })).toBeVisible();
  await page.getByLabel("Tiles", { exact: true }).fill("1 2 3 4 5 6 7");
  await expect(page.getByRole("alert")).toContainText("2 to 6");
});

test("an American spelling is named, and the settings can allow it", async ({ page }) => {
  await open(page, "letters?letters=rolocxzqv");
  await enter(page, "color");
  await expect(page.getByRole("alert")).toHaveText("That is the American spelling. We write COLOUR.");
  await tap(page, ["Settings", "British or American", "Start a new game"]);
  await expect(page).toHaveURL(/spelling=any/);
  await enter(page, "color");
  await points(page, 5);
});

test("a reordered or masked rack says why", async ({ page }) => {
  await open(page, `letters?letters=${RUDE}aeonr`);
  await expect(page.getByTestId("rack-note")).toContainText("Shuffled");
  await page.getByTestId("entry").fill(RUDE);
  await expect(page.getByTestId("rack-note")).toContainText("Hidden");
  await open(page, RACK);
  await expect(page.getByTestId("rack-note")).toHaveCount(0);
  await open(page, "solver");
  await page.getByRole("textbox", { name: "Letters" }).fill(`${RUDE}aeonr`);
  await expect(page.getByRole("main")).toContainText("Hidden, as it looks like");
});
