import { ANSWERS, SUM, button, earn, enter, expectSummary, link, rounds } from "./support/activity.js";
import { expect, giveUp, test } from "./support/play.js";

const markLine = (page) => page.locator(".mark-line");

test("best play earns full marks in every game", async ({ page }) => {
  const games = [
    // Only the second player can win this, and the link's starter must not take that choice away.
    "race?cards=1-2&target=3&red=perfect&first=red",
    "guess?from=1&to=7&host=devious",
    "numbers?tiles=2,3&target=500",
    "letters?letters=gnitapnie",
    "letters?letters=zzxxqq",
    "conundrum?letters=lesscount",
  ];
  await page.goto(link("activity", games));
  const onward = async () => {
    await expect(markLine(page)).toContainText("Mark: 100%");
    await page.getByTestId("next").click();
  };
  await expect(page.getByTestId("undo")).toHaveCount(0);
  await button(page, "Let Red start").click();
  await expect(page.getByTestId("total")).not.toHaveText("0");
  await page.getByTestId(`card-blue-${3 - Number(await page.getByTestId("total").textContent())}`).click();
  await onward();
  for (let guess = 0; guess < 3; guess++) {
    const end = async (name) => Number(await page.getByTestId("range").getAttribute(`data-${name}`));
    await enter(page, ((await end("from")) + (await end("to"))) / 2);
  }
  await onward();
  await enter(page, "2*3");
  await onward();
  await enter(page, "painting");
  await onward();
  await giveUp(page);
  await onward();
  await enter(page, "countless");
  await onward();
  await expectSummary(page, 100);
});

test("a pupil has no way to the rules, the solver or another screen", async ({ page }) => {
  await page.goto(link("activity", rounds(2)));
  await expect(page.getByText("Round 1 of 2")).toBeVisible();
  await expect(page.getByTestId("next")).toHaveCount(0);
  await giveUp(page);
  await expect(page.getByTestId("solution")).toBeVisible();
  await expect(page.getByRole("link")).toHaveCount(0);
  await expect(page.getByRole("button", { name: /^(Settings|Share|Back)|solver/i })).toHaveCount(0);
});

test("hints cost their stated share, and a revealed answer earns nothing", async ({ page }) => {
  await page.goto(link("activity", rounds(3)));
  await expect(page.getByTestId("hint-button")).toContainText("−20%");
  await page.getByTestId("hint-button").click();
  await page.reload();
  await enter(page, ANSWERS[70]);
  await expect(page.getByTestId("outcome")).toHaveText("Round over.You made 125, which is 3 away.");
  await expect(markLine(page)).toHaveText(
    "Mark: 56%. A nearer answer was possible. That earns 70%, and 1 hint cost 20% of it.",
  );
  await page.getByTestId("next").click();

  await giveUp(page);
  await page.reload();
  await expect(markLine(page)).toHaveText("Mark: 0%. The answer was revealed.");
  await expect(page.getByTestId("entry")).toHaveCount(0);
  await page.getByTestId("next").click();

  await enter(page, ANSWERS[100]);
  await page.getByTestId("reveal").click();
  await page.getByTestId("next").click();
  await expectSummary(page, 52);
});

test("undo gives no hint back, and every hint that costs says so", async ({ page }) => {
  await page.goto(link("activity", [SUM]));
  await page.getByTestId("hint-button").click();
  await page.getByRole("button", { name: /(close|hide).*hint/i }).click();
  await page.getByTestId("tile").nth(0).click();
  await page.locator(".operation").first().click();
  await page.getByTestId("tile").nth(1).click();
  await page.getByTestId("undo").click();
  await expect(page.getByTestId("hint-button")).toContainText("−20%");
  await enter(page, ANSWERS[100]);
  await expect(markLine(page)).toContainText("Mark: 80%");
});

test("neither a reload nor Back takes back a card or a guess", async ({ page }) => {
  await page.goto("#/");
  await page.goto(link("activity", ["race?cards=1-2&target=3&red=perfect", "guess?from=1&to=7&host=devious"]));
  await page.getByTestId("card-blue-1").click();
  await page.reload();
  await expect(markLine(page)).toHaveText("Mark: 0%. There was a way to win.");
  await page.getByTestId("next").click();
  await enter(page, 1);
  await page.goBack();
  await expect(page.getByTestId("range")).toHaveCount(0);
  await page.goForward();
  await expect(page.getByTestId("range")).toHaveAttribute("data-from", "2");
});

test("a second tab follows the first, even if it hears nothing from it", async ({ page, context }) => {
  const [awake, asleep] = [await context.newPage(), await context.newPage()];
  await asleep.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  for (const tab of [page, awake, asleep]) {
    await tab.goto(link("activity", rounds(2)));
    await tab.getByTestId("entry").waitFor();
  }
  await giveUp(page);
  await expect(markLine(awake)).toContainText("Mark: 0%");
  await awake.close();
  await asleep.getByTestId("entry").fill(ANSWERS[100]);
  await expect(markLine(asleep)).toContainText("Mark: 0%");
  await page.reload();
  await expect(markLine(page)).toContainText("Mark: 0%");
});

test("neither a reload nor an open sheet gives more time to think", async ({ page }) => {
  await page.clock.install();
  await page.goto(link("activity", [`${SUM}&clock=600`]));
  await page.getByTestId("clock").waitFor();
  await page.clock.fastForward("05:00");
  await expect(page.getByTestId("clock")).toHaveText(/^(300|2\d\d) seconds/);
  await page.reload();
  await expect(page.getByTestId("clock")).toHaveText(/^(300|2\d\d) seconds/);
  await button(page, "My marks").click();
  await expect(page.getByTestId("tile").first()).toHaveCSS("color", "rgba(0, 0, 0, 0)");
});

test("a new pupil can start half way or at the end, with the fixed rounds and other fresh ones", async ({ page }) => {
  await page.goto(link("activity", ["numbers?large=2&seed=class", "numbers?large=2"]));
  const look = async () => {
    await giveUp(page);
    const puzzle = await page.getByTestId(/^(tile|target)$/).allTextContents();
    await page.getByTestId("next").click();
    return puzzle;
  };
  const first = [await look(), await look()];
  await button(page, "Start as a new pupil").click();
  await look();
  await button(page, "My marks").click();
  await expect(page.getByRole("dialog")).toContainText("The answer was revealed.");
  await button(page, "Start as a new pupil").click();
  await page.reload();
  expect(await look()).toEqual(first[0]);
  expect(await look()).not.toEqual(first[1]);
});

test("the summary lasts, and prints on one page with a place for a name", async ({ page }) => {
  await page.goto(link("activity", rounds(3)));
  await earn(page, 100, 70, 0);
  await page.reload();
  await expectSummary(page, 57);
  await expect(page.getByTestId("summary").getByRole("listitem")).toHaveText([/100%Review/, /70%Review/, /\D0%Review/]);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("Name:")).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("marks cleared by a slip can be brought back", async ({ page }) => {
  await page.goto(link("activity", rounds(2)));
  await earn(page, 100, 70);
  await button(page, "Start as a new pupil").click();
  await expect(page.getByRole("alert")).toContainText("bring them back");
  for (const name of ["My marks", "Bring back the cleared marks"]) await button(page, name).click();
  await page.reload();
  await expectSummary(page, 85);
});

test("the same rounds under another title are another activity", async ({ page }) => {
  const titled = (title) => `#/activity?title=${title}&round=${encodeURIComponent(SUM)}`;
  await page.goto(titled("Monday"));
  await earn(page, 70);
  await page.goto(titled("Friday"));
  await earn(page, 100);
  await page.goto(titled("Monday"));
  await expectSummary(page, 70);
});

test("nothing that costs marks is unpriced, or bought by the second half of a double tap", async ({ page }) => {
  await page.goto(link("activity", ["conundrum?letters=lesscount&clock=600"]));
  await expect(page.getByTestId("reveal")).toHaveText("Show the answer (0%)");
  await expect(button(page, "Buzz")).toHaveCount(0);
  await page.getByTestId("hint-button").dblclick();
  await enter(page, "countless");
  await expect(markLine(page)).toContainText("Mark: 80%");
});

test("how marks work tells of only this activity's kinds of round, once each", async ({ page }) => {
  await page.goto(link("activity", ["race?ask=total", "guess", "race", "race?task=rule"]));
  await button(page, "My marks").click();
  const lines = page.locator("details", { hasText: "How marks work" }).locator("p");
  await expect(lines).toHaveText([/^Every round/, /^Race/, /asks sums/, /^Guess/, /^A proof or a rule/, /^Each hint/]);
});
