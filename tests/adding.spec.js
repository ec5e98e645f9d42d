// Races in which the pupil does the adding.
import { PRESS, button, card, enter, expect, open, test } from "./support/play.js";

const help = (page) => page.getByTestId("sum-help");

test("a total is given by touch before it shows, and each slip gets its own help", async ({ page }) => {
  await open(page, "race?ask=total&start=8&red=human");
  const answer = async (number) => {
    for (const key of [...String(number), "Enter"]) await PRESS.touch(button(page, key));
  };
  await PRESS.touch(card(page, "blue", 5));
  await expect(page.getByTestId("total")).toHaveText("8");
  await answer(12);
  await expect(help(page)).toHaveText("Nearly. Do not count 8 itself. Count on 5 from 8, starting with 9.");
  await answer(17);
  await page.reload();
  await expect(help(page)).toHaveText("Not yet. Fill the ten first: 8 and 2 make 10. Now add 3 more.");
  await answer(31);
  await expect(help(page)).toContainText("It is 13.");
  await answer(13);
  await expect(page.getByTestId("ask")).toHaveCount(0);
  await expect(page.getByTestId("total")).toHaveText("13");
});

test("two people count down with the total hidden, on the keyboard alone", async ({ page }) => {
  await open(page, "race?ask=left&challenge=nim-7&total=hide&red=human");
  for (const [left, number] of [
    [7, 2],
    [5, 1],
    [4, 2],
    [2, 2],
  ]) {
    await expect(page.getByTestId("ask")).toBeVisible();
    await expect(page.getByTestId("total")).toHaveCount(0);
    await page.keyboard.type(`${left}\n`);
    await expect(page.getByTestId("ask")).toHaveCount(0);
    await page.keyboard.press(String(number));
  }
  await expect(page.getByTestId("outcome")).toHaveAttribute("data-winner", "red");
});

test("words in the box are refused, and cost the pupil nothing", async ({ page }) => {
  await open(page, `activity?round=${encodeURIComponent("race?ask=total&cards=1-2&target=2")}`);
  await card(page, "blue", 2).click();
  await enter(page, "too");
  await expect(page.getByRole("alert")).toBeVisible();
  await enter(page, " 2 ");
  await page.getByTestId("next").click();
  await expect(page.getByTestId("summary")).toHaveAttribute("data-percent", "100");
});
