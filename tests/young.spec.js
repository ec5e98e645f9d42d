// The look for children who cannot read yet, and the room that a link sets up.
import { PRESS, button, card, expect, open, test } from "./support/play.js";
import { listen } from "./support/speech.js";

const RACE = "race?challenge=first-steps&look=young&red=perfect";
const total = async (page) => Number(await page.getByTestId("total").textContent());

/** A control that a child can tell without reading: it shows a picture, or only a number or a sign. */
async function wordless(control) {
  expect(await control.innerText()).not.toMatch(/\p{L}/u);
  return control;
}

/** The demonstration uses up stones and tiles as it goes, and a tap on one of those only ends it. */
async function openAfterDemonstration(page, route) {
  await open(page, route);
  await page.keyboard.press("Shift");
  await expect(page.getByTestId("demonstration")).toHaveCount(0);
}

for (const way of ["touch", "keyboard"]) {
  const press = async (control) => PRESS[way](await wordless(control));

  test(`a young race is won by ${way} from the gold cards and the number keys, with no word read`, async ({ page }) => {
    await open(page, `${RACE}&ask=total`);
    for (let stage = 0; stage < 3; stage++) await press(page.getByTestId("hint-button"));
    for (const stone of [1, 4, 7, 10]) {
      await expect(page.locator(".card.advised")).toBeEnabled();
      await press(page.locator(".card.advised"));
      await press(page.getByTestId(`answer-${stone}`));
      await expect(page.getByTestId("ask")).toHaveCount(0);
    }
    await expect(page.getByTestId("outcome")).toHaveAttribute("data-winner", "blue");
    await expect(page.locator(".frames .counter")).toHaveCount(10);
    await press(page.getByTestId("again"));
    await expect(page.locator(".frames .counter")).toHaveCount(0);
  });

  test(`young guessing and young numbers are played by ${way} with no word read`, async ({ page }) => {
    await openAfterDemonstration(page, "guess?from=1&to=3&look=young&host=devious");
    await press(page.getByTestId("stone-1"));
    await expect(page.getByTestId("reply")).toHaveAttribute("data-reply", "higher");
    await expect(page.getByTestId("range")).toHaveAttribute("data-from", "2");
    await press(page.getByTestId("stone-2"));
    await press(page.getByTestId("stone-3"));
    await expect(page.getByTestId("outcome")).toHaveAttribute("data-guesses", "3");
    await expect(page.locator("#app")).not.toContainText(/\bpar\b/i);

    await openAfterDemonstration(page, "numbers?tiles=3,4,9&target=12&look=young");
    await expect(page.getByTestId("tile")).toHaveText(["3", "4", "9"]);
    await expect(page.getByTestId("tile").nth(2).locator("circle")).toHaveCount(9);
    for (const control of [page.getByTestId("tile").first(), button(page, "Add"), page.getByTestId("tile").last()])
      await press(control);
    await expect(page.getByTestId("outcome")).toHaveAttribute("data-points", "10");
  });
}

test("the demonstration plays once, changes nothing, and gives way to a tap", async ({ page }) => {
  await open(page, RACE);
  await expect(page.getByTestId("demonstration")).toBeAttached();
  await expect(page.locator(".frames .counter").first()).toBeAttached();
  expect(await total(page)).toBe(0);
  await card(page, "blue", 1).click();
  await expect(page.getByTestId("demonstration")).toHaveCount(0);
  await expect(page.locator(".frames .counter.blue")).toHaveCount(1);
  await open(page, `${RACE}&seed=b`);
  await expect(card(page, "blue", 1)).toBeEnabled();
  await expect(page.getByTestId("demonstration")).toHaveCount(0);
});

test("the goal, questions, help and a kind loss are spoken, and one button says it again", async ({ page }) => {
  const heard = await listen(page);
  const latest = async () => (await heard()).at(-1);
  await open(page, "race?look=young&cards=1-2&target=4&red=perfect&ask=total&speak=on");
  await expect.poll(latest).toContain("land on 4");
  await card(page, "blue", 2).click();
  await expect.poll(latest).toBe("What is 0 add 2?");
  await page.getByTestId("entry").fill("1");
  await page.keyboard.press("Enter");
  await expect.poll(latest).toContain("Count on 2 from 0");
  await page.getByTestId("answer-2").click();
  await expect.poll(latest).toMatch(/Good try!.*from 0, hop 1 to land on 1/);
  const before = await heard();
  await page.getByTestId("say-again").click();
  expect(await heard()).toEqual([...before, before.at(-1)]);
  await expect(page.locator(".pond ellipse.gold")).toHaveCount(1);
});

test("a hop past the target ends in the water, and not on the flag as a win does", async ({ page }) => {
  await open(page, "race?look=young&start=9&target=10&cards=1-2");
  await card(page, "blue", 2).click();
  await expect(page.getByTestId("outcome")).toHaveAttribute("data-winner", "red");
  await expect(async () => {
    const [goal, frog, pond] = await Promise.all(
      [".pond ellipse.goal", ".pond .frog", ".pond"].map((part) => page.locator(part).boundingBox()),
    );
    expect(frog.x).toBeGreaterThan(goal.x + goal.width);
    expect(frog.x + frog.width).toBeLessThan(pond.x + pond.width);
  }).toPass();
});

test("the pond holds still when a question takes the place of the cards", async ({ page }) => {
  await open(page, "race?look=young&ask=total");
  const before = await page.locator(".pond").boundingBox();
  await card(page, "blue", 5).click();
  await expect(page.getByTestId("answer-5")).toBeVisible();
  expect(await page.locator(".pond").boundingBox()).toEqual(before);
});

test("young numbers shows its sum in counters, and its tick does not beckon half way", async ({ page }) => {
  await open(page, "numbers?tiles=3,4,9&target=16&look=young");
  await expect(page.locator(".frames .counter")).toHaveCount(3);
  await expect(page.locator(".frames .counter")).toHaveCount(7);
  for (const name of ["3", "Add", "9"]) await button(page, name).click();
  await expect(page.locator(".frames .counter")).toHaveCount(12);
  await expect(page.getByTestId("declare")).toBeEnabled();
  await expect(page.getByTestId("declare")).not.toHaveClass(/primary/);
});

test("above 30 there are tens and ones, and the creature can be left out", async ({ page }) => {
  await openAfterDemonstration(page, "race?look=young&start=43&target=60&creature=off");
  await expect(page.locator(".frames .cube")).toHaveCount(40);
  await expect(page.locator(".frames .counter")).toHaveCount(3);
  await expect(page.locator(".pond .marker")).toHaveCount(1);
  await expect(page.locator(".frog")).toHaveCount(0);
});

test("an activity in stars shows no percentage and no price, and still reports its mark", async ({ page }) => {
  const rounds = ["race?cards=1-2&target=2", "numbers?tiles=3,4,9&target=12"].map(
    (round) => `round=${encodeURIComponent(round)}`,
  );
  await open(page, `activity?marks=stars&${rounds.join("&")}`);
  const hasNoPercent = () => expect(page.locator("#app")).not.toContainText("%");
  await page.getByTestId("hint-button").click();
  await hasNoPercent();
  await card(page, "blue", 2).click();
  await expect(page.getByRole("img", { name: "3 stars out of 3" })).toBeVisible();
  await page.getByTestId("next").click();
  await expect(page.getByTestId("reveal")).toBeVisible();
  await hasNoPercent();
  await page.getByTestId("reveal").click();
  await page.getByTestId("reveal").click();
  await page.getByTestId("next").click();
  await expect(page.getByTestId("summary")).toHaveAttribute("data-percent", "40");
  await expect(page.getByTestId("summary")).toContainText("4 of 6");
  await hasNoPercent();
});

test("a link sets up the room, and leaves the device's preferences alone", async ({ page }) => {
  const heard = await listen(page);
  const textSize = () => page.evaluate(() => parseFloat(getComputedStyle(document.documentElement).fontSize));
  await open(page, "race?red=human");
  const usual = await textSize();
  await button(page, "Share").click();
  for (const name of ["Read aloud", "Large text", "Sit face to face"]) await button(page, name).click();
  const link = await page.getByTestId("share-link").inputValue();
  expect(link).toMatch(/speak=on&text=large&facing=on/);
  await open(page, link.split("#/")[1]);
  await expect(page.locator(".far.facing")).toBeVisible();
  expect(await textSize()).toBeGreaterThan(usual);
  expect(await heard()).not.toEqual([]);

  await open(page, "race?red=human");
  await card(page, "blue", 1).click();
  expect([await textSize(), await heard(), await page.locator(".facing").count()]).toEqual([usual, [], 0]);
  await open(page, "");
  await button(page, "Settings").click();
  await button(page.getByRole("group", { name: "Large text" }), "On").click();
  await open(page, "race");
  expect(await textSize()).toBeGreaterThan(usual);
});

test("home leads the youngest into each game with one tap", async ({ page }) => {
  for (const name of ["Hop to 10", "Find the hidden number", "Make the number"]) {
    await open(page, "");
    await page.getByRole("link", { name }).click();
    await expect(page.locator(".young [data-testid=say-again]")).toBeVisible();
  }
});
