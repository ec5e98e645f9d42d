// The steps and routes that scenes are built from.
import { SUM, button, enter, expect, openHints, playCards, said, sleep } from "../play.js";
import { CLASS, cell, packed } from "../work.js";

export const press =
  (...names) =>
  async (page) => {
    for (const name of names) {
      const more = button(page, "More");
      if (["Share", "How to play"].includes(name) && (await more.isVisible())) await more.click();
      await button(page, name).first().click();
    }
  };
export const steps =
  (...all) =>
  async (page) => {
    for (const step of all) await step(page);
  };
export const cards =
  (...numbers) =>
  (page) =>
    playCards(page, numbers);
export const hints = (stages) => (page) => openHints(page, stages);
export const type = (text) => (page) => enter(page, text);
export const shows = (hook) => (page) => expect(page.getByTestId(hook).first()).toBeVisible();
export const lostRace = cards(2, 3, 3, 2, 1, 3, 2, 4);
export const unfold = (page) => page.locator("details").evaluateAll((all) => all.forEach((part) => (part.open = true)));
export const longNames = async (page) => {
  await button(page, "Settings").click();
  await page.getByLabel(said("Blue's name")).fill("Wolfgang Amadeus");
  await page.getByLabel(said("Red's name")).fill("Mohammed Waseema");
  await button(page, "Done").click();
};
export const comeBackTomorrow = async (page) => {
  await sleep(page, 24 * 3600);
  const address = page.url();
  await page.goto(address.replace(/#.*/, "#/about"));
  await expect(page.getByTestId("next")).toHaveCount(0);
  await page.goto(address);
  await expect(button(page, "Carry on")).toBeVisible();
};
export const marked = (...rounds) =>
  `activity?${new URLSearchParams([["title", "Friday"], ...rounds.map((round) => ["round", round])])}`;
export const next = (page) => page.getByTestId("next").click();
export const look = (row, round) => (page) => cell(page, row, round).click();
export const DOUBTFUL = [
  packed("Wolfgang Amadeus", [
    "H",
    "2026-03-09",
    "Friday",
    `race?challenge=1&red=perfect ${SUM}`,
    "a",
    "_1,_2",
    "!70f1",
  ]),
  packed("Mohammed Waseema", ["H", "2026-03-09", "Friday", `race?challenge=1&red=perfect ${SUM}`, "a", "_1"]),
  packed("Wolfgang Amadeus", ["H", "2026-03-09", "Friday", "race?challenge=1", "b"]),
  CLASS[0].slice(0, 99),
].join("\n");
export const tap =
  (...hooks) =>
  async (page) => {
    for (const hook of hooks) await page.getByTestId(hook).click();
  };
// For a control that appears under the last click, where another would be taken for a double.
export const strike = (hook) => async (page) => {
  await page.keyboard.press("Shift");
  await page.getByTestId(hook).press("Enter");
};
// Any key ends the demonstration.
export const young = (...rest) =>
  steps(
    (page) => page.locator(".young").waitFor(),
    (page) => page.keyboard.press("Shift"),
    ...rest,
  );
export const YOUNG = "race?challenge=first-steps&look=young&seed=a";
export const YOUNG_SUM = "numbers?tiles=3,4,9,10,1,7&target=16&operations=add-subtract&look=young";
export const allOpenings = async (page) => {
  for (let race = 1; race < 5; race++) await tap("go-second", "next-race")(page);
  await tap("card-blue-1")(page);
};
// The desk remembers its filters for as long as the page is open.
export const allLessons = async (page) => {
  await expect(button(page, "All")).toHaveCount(2);
  await button(page, "All").evaluateAll((all) => all.forEach((filter) => filter.click()));
};
export const HOUSE_CUP = "board?title=House%20cup&teams=Oak,Ash,Elm,Yew&rounds=5&tiles=50,6,1,10,7,5&target=384";
export const declare =
  (...values) =>
  async (page) => {
    await button(page, "Declare").click();
    for (const [team, value] of values.entries()) await page.getByTestId("declaration").nth(team).fill(String(value));
    await strike("score-round")(page);
    await page.keyboard.press("Shift");
  };
export const SPLIT = "numbers?tiles=75,8,3,10,7,1&target=624";
export const CLASSIC = "numbers?tiles=50,5,7,1,9,2&target=384";
export const ACTIVITY = `title=Friday&round=${encodeURIComponent(SUM)}`;

/** Leaves no room in localStorage. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 22, index = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler${index++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
