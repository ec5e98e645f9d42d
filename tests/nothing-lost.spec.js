// What needs a real history, real tabs or a real screen. The rules behind it are tested in the crates.
import { earn, expectSummary, link, rounds } from "./support/activity.js";
import {
  RACK,
  SUM,
  button,
  card,
  confirm,
  expect,
  halve,
  open,
  passMatch,
  playCards,
  sleep,
  test,
  tiles,
} from "./support/play.js";

const PAIR = "race?cards=1-5&target=6&red=human&first=blue";
const press = async (page, ...names) => {
  for (const name of names) await button(page, name).click();
};

test("a result survives a reload, Back and Forward, and its link opened afresh starts anew", async ({ page }) => {
  const outcome = page.getByTestId("outcome");
  await open(page, "");
  await page.goto(`#/${PAIR}`);
  await playCards(page, [2, 4]);
  await press(page, "Review");
  await page.reload();
  await expect(outcome).toHaveAttribute("data-winner", "red");
  await page.goBack();
  await expect(outcome).toHaveCount(0);
  await page.goForward();
  await expect(outcome).toHaveAttribute("data-winner", "red");
  await open(page, PAIR);
  await expect(page.getByTestId("total")).toHaveText("0");
});

test("a match's final scores survive a reload", async ({ page }) => {
  await open(page, "match?clock=off&seed=a");
  await passMatch(page);
  const scores = await page.getByRole("main").innerText();
  await page.reload();
  await expect(page.getByRole("main")).toHaveText(scores, { useInnerText: true });
});

test("a finished daily puzzle shows its result when it is opened again", async ({ page }) => {
  const daily = page.getByRole("link", { name: /^Guess/ }).and(page.locator("[href*=seed]"));
  await open(page, "");
  await daily.click();
  const guesses = await halve(page);
  await open(page, "");
  await daily.click();
  await expect(page.getByTestId("outcome")).toHaveAttribute("data-guesses", String(guesses.length));
});

test("a reload keeps a paused clock, an unsent word and the marks in Prove it", async ({ page }) => {
  await open(page, `${RACK}&clock=600`);
  await page.getByTestId("entry").fill("gard");
  await press(page, "Pause the clock");
  await page.reload();
  await expect(page.getByRole("main")).toContainText("Paused");
  await sleep(page, 300);
  await page.locator("[aria-pressed=true]").and(button(page, "Pause the clock")).click();
  await expect(page.getByTestId("clock")).toHaveText(/^(600|5\d\d) seconds/);
  await expect(page.getByTestId("entry")).toHaveValue(/^gard$/i);

  await open(page, "race");
  await press(page, "Prove it", "2", "14");
  await page.reload();
  await expect(page.locator(".marks [aria-pressed=true]")).toHaveText(["2", "14", "20"]);
});

test("erasing everything leaves nothing, though a clock is running in another tab", async ({ page, context }) => {
  const other = await context.newPage();
  await open(other, `${SUM}&clock=600`);
  await press(other, "100", "Add", "25");
  await open(page, "");
  await press(page, "Settings", "Erase saved progress");
  await confirm(page, "Erase saved progress");
  await expect(button(other, "100")).toBeVisible();
  await sleep(other, 100);
  await expect(other.getByTestId("clock")).toHaveText(/^(500|4\d\d) seconds/);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  await expect(page.getByRole("link", { name: /^Carry on/ })).toHaveCount(0);
});

test("an activity left long ago asks who has come, and cleared marks outlast a reload", async ({ page }) => {
  await page.goto(link("activity", rounds(2)));
  await earn(page, 100, 70);
  await page.clock.install({ time: Date.now() + 40 * 24 * 3600 * 1000 });
  await page.reload();
  await expect(page.getByRole("main")).toContainText("Carry on, or new pupil?");
  await expect(page.getByTestId("summary")).toHaveCount(0);
  await press(page, "Start as a new pupil");
  await page.reload();
  await press(page, "My marks", "Bring back the cleared marks");
  await expectSummary(page, 85);
});

test("an activity left open on a sleeping tablet asks too", async ({ page }) => {
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await page.goto(link("activity", rounds(1)));
  await earn(page, 70);
  for (const [minutes, questions] of [
    [29, 0],
    [31, 1],
  ]) {
    await setHidden(true);
    await sleep(page, minutes * 60);
    await setHidden(false);
    await expect(button(page, "Carry on")).toHaveCount(questions);
  }
  await press(page, "Carry on");
  await expectSummary(page, 70);
});

test("a tally stands until it is cleared, and new names are offered a fresh one", async ({ page }) => {
  const tally = page.getByTestId("tally");
  await open(page, PAIR);
  await playCards(page, [2, 4]);
  await press(page, "Undo");
  await card(page, "red", 4).click();
  await expect(tally).toHaveText("Blue 0 Red 1");
  await press(page, "Settings");
  await page.getByLabel("Blue's name").fill("Ishita");
  await page.getByLabel("Red's name").fill("Shi Ting");
  await press(page, "Done");
  await expect(tally).toHaveText("Ishita 0 Shi Ting 1");
  await press(page, "Start a fresh tally");
  await expect(tally).toHaveText("Ishita 0 Shi Ting 0");
});

test("Start again keeps a shared puzzle, and asks first in a match", async ({ page }) => {
  await open(page, "numbers?large=2&seed=shared");
  const dealt = await tiles(page, 6);
  await press(page, "Show a solution", "Settings", "Start again");
  await expect(page.getByTestId("outcome")).toHaveCount(0);
  expect(await tiles(page, 6)).toEqual(dealt);

  await open(page, "match?clock=off");
  await press(page, "4 vowels", "Settings", "Start again");
  await expect(page.getByTestId("tile")).toHaveCount(9);
  await press(page, "Lose this match? Press again");
  await expect(button(page, "4 vowels")).toBeVisible();
});

test("a title is shown as it was typed", async ({ page }) => {
  await page.goto(link("activity", rounds(1), "Scunthorpe Primary"));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Scunthorpe Primary");
});
