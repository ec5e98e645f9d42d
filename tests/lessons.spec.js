import { FRAME, PRESS, button, expect, loaded, open, test } from "./support/play.js";

test.use({ hasTouch: true, viewport: FRAME, serviceWorkers: "block" });

const IDS = [
  "small-steps",
  "number-bonds",
  "halving",
  "stepping-stones",
  "word-building",
  "brackets",
  "adjusting",
  "got-it",
  "binary-search",
];
const TRACED = "guess?from=1&to=31&guesser=computer&trace=on";

const countPages = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
const cards = (page) => page.locator(".lesson-card");
const choose = (page, filter, name) =>
  page.getByRole("group", { name: filter, exact: true }).getByRole("button", { name });
const rows = (page) =>
  page.locator("tbody tr").evaluateAll((all) => all.map((row) => row.innerText.trim().split(/\s+/).join(" ")));

for (const way of ["mouse", "touch", "keyboard"]) {
  test(`lessons are narrowed by age and topic, which stay chosen after a look at one, by ${way}`, async ({ page }) => {
    await open(page, "teach");
    await expect(cards(page)).toHaveCount(IDS.length);
    await PRESS[way](choose(page, "Age", "5 to 7"));
    await expect(cards(page)).toHaveText([/Small steps/, /Number bonds/]);
    await PRESS[way](choose(page, "Topic", "Reasoning"));
    await expect(page.getByRole("status").filter({ hasText: "No lesson has both" })).toBeVisible();
    await PRESS[way](choose(page, "Age", "14 to 16"));
    await PRESS[way](page.getByRole("link", { name: /^From Got It to a proof/ }));
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("From Got It to a proof");
    await PRESS[way](page.getByRole("link", { name: "Back to the teacher's desk" }));
    await expect(cards(page)).toHaveText([/stepping stones/, /Got It/]);
  });
}

for (const id of IDS) {
  test(`${id} prints on two pages, its links open, and its activity has a QR code`, async ({ page }) => {
    await open(page, `lesson?id=${id}`);
    await expect(page.locator(".lesson-plan > li")).toHaveCount(5);
    for (const format of ["A4", "Letter"])
      expect(countPages(await page.pdf({ format })), format).toBeLessThanOrEqual(2);

    const projected = page.getByRole("link", { name: /^On the projector/ });
    await expect(projected).toHaveCount(3);
    for (const link of await projected.all()) {
      await link.click();
      await expect(page.locator(".game, .worksheets")).toBeVisible();
      await loaded(page);
      await page.goBack();
    }

    const use = page.getByRole("link", { name: "Use this activity" });
    await expect(use).toHaveAttribute("href", new RegExp(`^#/teach\\?lesson=${id}&title=.+&round=`));
    await use.click();
    await button(page, "Share").click();
    await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  });
}

test("the plan says which puzzles the class will be dealt", async ({ page }) => {
  await open(page, "lesson?id=brackets");
  await expect(page.locator(".lesson-plan .how > li").nth(2)).toHaveText(
    "Numbers · add brackets to 5 × 25 + 8 − 7 to make 158",
  );
  await expect(page.locator(".lesson-plan .how > li").nth(4)).toHaveText(
    "Numbers · make 420 from 25, 50, 10, 3, 7 and 3",
  );
});

test("a link to a lesson that does not exist leads to those that do", async ({ page }) => {
  await open(page, "lesson?id=calculus");
  await expect(page.locator("main")).toContainText("binary-search");
  await page.locator("main a[href='#/lesson']").click();
  await expect(cards(page)).toHaveCount(IDS.length);
});

test("the trace follows each answer, an undo and a reload, and ends with the race's result", async ({ page }) => {
  await open(page, TRACED);
  const lit = page.locator(".trace [aria-current]");
  await button(page, "Higher").click();
  await expect(page.locator(".trace .ran")).toHaveText("if higher: low = middle + 1");
  await button(page, "Higher").click();
  await button(page, "Take back my answer").click();
  await button(page, "Lower").click();
  await expect(page.locator(".trace .ran")).toHaveText("if lower: high = middle − 1");
  await page.reload();
  await expect.poll(() => rows(page)).toEqual(["1 16 31", "17 24 31", "17 20 23"]);
  await expect(page.getByRole("row").nth(2).getByRole("img")).toHaveAccessibleName("Lower");
  await expect(lit).toHaveText("ask about middle");
  await expect(page.locator(".lane")).toHaveText([/Binary.*Up to 7 numbers left/, /Linear.*Up to 29 numbers left/]);
  await button(page, "Correct").click();
  await expect(lit).toHaveText("until correct");
  await expect(page.locator(".lane")).toHaveText([/Binary.*3 questions/, /Linear.*20 questions/]);
  await expect(page.getByTestId("outcome")).toContainText("Binary search wins");
});

test("a long trace keeps the whole of its latest row in view", async ({ page }) => {
  await open(page, "guess?from=1&to=1000000000&guesser=computer&trace=on");
  for (let answers = 0; answers < 14; answers++) await button(page, "Higher").click();
  await expect(page.locator("tbody tr")).toHaveCount(15);
  await expect(page.locator("tbody tr").last()).toBeInViewport({ ratio: 0.95 });
});

test("the trace is hidden until Settings shows it", async ({ page }) => {
  await open(page, "guess?from=1&to=31&guesser=computer");
  await expect(page.getByTestId("question")).toBeVisible();
  await expect(page.getByRole("table")).toHaveCount(0);
  await button(page, "Settings").click();
  await choose(page, "Pseudocode and trace table", "Show").click();
  await button(page, "Start a new game").click();
  await expect(page.getByRole("table")).toBeVisible();
  expect(page.url()).toContain(TRACED);
});
