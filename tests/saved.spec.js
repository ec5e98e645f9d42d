import {
  RACK,
  SUM,
  button,
  card,
  confirm,
  enter,
  expect,
  halve,
  open,
  openHints,
  playCards,
  possible,
  sleep,
  test,
  tiles,
} from "./support/play.js";
import { fillStorage } from "./support/scenes/steps.js";

const RACE = "race?challenge=1&red=human";
const KEY = `on-target/game/${RACE}`;
const stored = (page, key) => page.evaluate((name) => localStorage.getItem(name), key);

test("a closed tab resumes a race with its hints, and another link starts its own", async ({ page, context }) => {
  await open(page, RACE);
  await playCards(page, [2, 3]);
  await openHints(page, 2);
  await page.close();
  const later = await context.newPage();
  await open(later, "race?challenge=2&red=human");
  await expect(later.getByTestId("total")).toHaveText("0");
  await open(later, RACE);
  await expect(later.getByTestId("total")).toHaveText("5");
  await expect(later.getByTestId("hint")).toContainText("2 of 4");
});

test("a reload keeps the secret, the tiles, the working and the clock", async ({ page }) => {
  await open(page, "guess?level=3&host=devious");
  await enter(page, (await possible(page))[0] + 400);
  const left = await possible(page);
  await page.reload();
  expect(await possible(page)).toEqual(left);

  await open(page, "numbers?large=2&clock=600");
  for (const control of [page.getByTestId("tile").nth(4), button(page, "Add"), page.getByTestId("tile").nth(5)])
    await control.click();
  const board = await tiles(page, 6);
  await sleep(page, 300);
  await expect(page.getByTestId("clock")).toHaveText(/^(2\d\d|300) seconds/);
  await page.reload();
  expect(await tiles(page, 6)).toEqual(board);
  await expect(page.getByTestId("clock")).toHaveText(/^(2\d\d|300) seconds/);

  await open(page, "conundrum");
  const scramble = await tiles(page, 9);
  await page.reload();
  expect(await tiles(page, 9)).toEqual(scramble);
});

test("a damaged or newer record is reported and left alone, and play is still saved", async ({ page }) => {
  for (const [record, message] of [
    ["v=1&seed=x&moves=blue,2,3", "damaged"],
    ["v=2&anything", "newer version"],
    ["\u0000{]", "damaged"],
  ]) {
    await open(page, "");
    await page.evaluate(([key, value]) => (localStorage.clear(), localStorage.setItem(key, value)), [KEY, record]);
    await open(page, RACE);
    await expect(page.getByRole("alert")).toContainText(message);
    await button(page, "Dismiss").click();
    await playCards(page, [4]);
    await page.reload();
    await expect(page.getByTestId("total")).toHaveText("4");
    expect(await stored(page, KEY)).toBe(record);
  }
});

test("full storage loses nothing, and catches up when there is room", async ({ page, context }) => {
  await open(page, RACE);
  await playCards(page, [2]);
  await fillStorage(page);
  for (const [colour, number] of [
    ["red", 1],
    ["blue", 1],
    ["red", 1],
    ["blue", 1],
    ["red", 1],
    ["blue", 1],
    ["red", 1],
  ]) {
    await card(page, colour, number).dispatchEvent("click");
  }
  await expect(page.getByRole("alert")).toContainText("full");
  await page.reload();
  await expect(page.getByTestId("total")).toHaveText("9");
  const behind = await context.newPage();
  await open(behind, RACE);
  await expect(behind.getByTestId("total")).toHaveText(/^[2-8]$/);
  await behind.close();
  await expect(page.getByTestId("total")).toHaveText("9");
  await page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith("filler"))
      .forEach((key) => localStorage.removeItem(key)),
  );
  await card(page, "blue", 1).click();
  const other = await context.newPage();
  await open(other, RACE);
  await expect(other.getByTestId("total")).toHaveText("10");
});

test("two tabs keep step in one game and never overwrite another", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab, RACE);
  await playCards(page, [2]);
  await card(other, "red", 3).click();
  await expect(page.getByTestId("total")).toHaveText("5");
  await open(other, "guess?from=1&to=3&host=devious");
  await halve(other);
  await page.reload();
  await expect(page.getByTestId("total")).toHaveText("5");
  await open(page, "guess?from=1&to=3&host=devious");
  for (const guess of [1, 2, 3]) await enter(page, guess);
  await expect(page.getByRole("main")).toContainText("Best on this device: 2 guesses");
});

test("preferences persist, and erasing removes only this app's records", async ({ page }) => {
  await open(page, RACK);
  await open(page, "");
  await page.evaluate(() => localStorage.setItem("another-site", "kept"));
  await button(page, "Settings").click();
  await button(page, "Dark").click();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  for (const name of ["Settings", "Erase everything"]) await button(page, name).click();
  await confirm(page, "Erase everything");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["another-site"]);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "");
});

test("the next puzzle after a fixed one gets a link of its own", async ({ page }) => {
  await open(page, SUM);
  await page.getByTestId("reveal").click();
  await button(page, "New numbers").click();
  await expect(page).toHaveURL(/#\/numbers$/);
  await page.goBack();
  await expect(page.getByTestId("target")).toHaveText("632");
  await expect(page.getByTestId("outcome")).toBeVisible();
});

test("today's puzzles follow the local date, and the result gives nothing away", async ({ browser, baseURL }) => {
  const contexts = [];
  const visit = async (timezoneId, time) => {
    contexts.push(await browser.newContext({ baseURL, timezoneId, serviceWorkers: "block" }));
    const page = await contexts.at(-1).newPage();
    await page.clock.install({ time });
    await open(page, "");
    await page.getByRole("link", { name: "Guess", exact: true }).click();
    return [page, await possible(page)];
  };
  const [page, singapore] = await visit("Asia/Singapore", "2027-03-08T17:00Z");
  const [, london] = await visit("Europe/London", "2027-03-09T20:00Z");
  const [, dayBefore] = await visit("Europe/London", "2027-03-08T17:00Z");
  expect(london).toEqual(singapore);
  expect(dayBefore).not.toEqual(singapore);
  const guesses = await halve(page);
  await page.goBack();
  await button(page, "Copy today's results").click();
  await expect(page.getByTestId("today-result")).toHaveValue(
    new RegExp(`^On Target, 2027-03-09\nGuess: ${guesses.length} guess(es)? \\(par \\d\\)$`),
  );
  await Promise.all(contexts.map((context) => context.close()));
});

test("the home screen leads back to the latest game of each kind that is under way", async ({ page }) => {
  const carryOn = page.getByRole("link", { name: /^Carry on/ });
  for (const [route, cards] of [
    [RACE, [1]],
    ["race?challenge=3&red=human", [7]],
    ["race?challenge=2", []],
  ]) {
    await open(page, route);
    await playCards(page, cards);
  }
  await open(page, "match?format=15&opponent=human&clock=off");
  await button(page, "4 vowels").click();
  const rack = await tiles(page, 9);
  for (const name of ["Settings", "2 min", "Done"]) await button(page, name).click();
  await expect(page).toHaveURL(/clock=120/);
  await page.getByRole("link", { name: "Back to Countdown" }).click();
  await expect(carryOn).toHaveText("Carry on: Match");
  await open(page, "");
  await expect(carryOn).toHaveText(["Carry on: Race to 25", /^Carry on: .*[Mm]atch/]);
  await carryOn.last().click();
  expect(await tiles(page, 9)).toEqual(rack);
  await page.goBack();
  await carryOn.first().click();
  await expect(page.getByTestId("total")).toHaveText("7");
});

test("Settings leaves the game alone unless its rules change or a new start is asked for", async ({ page }) => {
  await open(page, RACE);
  await playCards(page, [4]);
  await button(page, "Settings").click();
  await page.getByLabel("Blue's name").fill("Owls");
  await button(page, "Done").click();
  await expect(page.locator(".hand.blue")).toContainText("Owls");
  await expect(page.getByTestId("total")).toHaveText("4");
  for (const name of ["Settings", "Start again"]) await button(page, name).click();
  await expect(page.getByTestId("total")).toHaveText("0");
  for (const name of ["Settings", "Set your own"]) await button(page, name).click();
  await page.getByText("More rules").click();
  for (const name of ["Count down", "Start a new game"]) await button(page, name).click();
  await expect(page.getByTestId("total")).toHaveText("20");
});

test("a secret that a link fixes sets no best result", async ({ page }) => {
  await open(page, "guess?from=1&to=3&seed=known");
  await halve(page);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("/best/")))).toEqual([]);
});
