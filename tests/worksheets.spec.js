import { expect, test } from "@playwright/test";
import { button } from "./support/activity.js";

test.use({ serviceWorkers: "block" });

const SHEETS = [
  { name: "Numbers", questions: 8, pages: 2 },
  { name: "Junior numbers", questions: 8, pages: 2 },
  { name: "Letters", questions: 10, pages: 2 },
  { name: "Conundrums", questions: 10, pages: 2 },
  { name: "Race tracks", questions: 3, pages: 3 },
];

const countPages = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

for (const { name, questions, pages } of SHEETS) {
  test(`${name}: every difficulty breaks cleanly on A4 and Letter, with the answers last`, async ({ page }) => {
    await page.goto("#/worksheet?seed=print");
    await button(page, name).click();
    for (const difficulty of ["Easy", "Medium", "Hard"]) {
      await button(page, difficulty).click();
      await expect(page.locator(".questions > li")).toHaveCount(questions);
      await expect(page.locator(".sheet")).toHaveCount(pages);
      await expect(page.locator(".sheet").last().getByRole("listitem")).toHaveText(Array(questions).fill(/\w/));
      // With a break before each sheet, as many pages as sheets means that each has one to itself.
      await page.emulateMedia({ media: "print" });
      for (const sheet of await page.locator(".sheet + .sheet").all())
        await expect(sheet).toHaveCSS("break-before", "page");
      await expect(page.getByRole("button")).toHaveCount(0);
      for (const format of ["A4", "Letter"])
        expect(countPages(await page.pdf({ format })), `${difficulty}, ${format}`).toBe(pages);
      await page.emulateMedia({ media: null });
    }
  });
}

test("a sheet's link gives it again, and each answer makes its target", async ({ page }) => {
  await page.goto("#/worksheet?seed=print");
  await expect(page.locator(".question")).toHaveCount(8);
  const questions = () => page.locator(".question").allTextContents();
  const first = await questions();
  const targets = await page.locator(".question .target").allTextContents();
  const methods = (await page.locator(".answer-key > li").allTextContents()).map((line) => line.split(" = ")[1]);
  const value = (method) =>
    String(Function(`return ${method.replaceAll("×", "*").replaceAll("÷", "/").replaceAll("−", "-")}`)());
  expect(methods.map(value)).toEqual(targets);

  await button(page, "New puzzles").click();
  await expect.poll(questions).not.toEqual(first);
  const second = await questions();
  await page.reload();
  await expect.poll(questions).toEqual(second);
});

test("every race track that a sheet can hold prints all its numbers, large and apart", async ({ page }) => {
  await page.setViewportSize({ width: 700, height: 900 });
  await page.emulateMedia({ media: "print" });
  const targets = new Set();
  for (const [difficulty, seeds] of [
    ["easy", [0, 1, 2]],
    ["medium", [0, 1, 2, 3]],
    ["hard", [0, 1, 2, 3, 4, 7, 8, 13, 16]],
  ]) {
    for (const seed of seeds) {
      await page.goto(`#/worksheet?sheet=race&difficulty=${difficulty}&seed=${seed}`);
      await expect(page.locator(".foot").first()).toHaveText(new RegExp(` ${seed}$`));
      for (const track of await page.locator(".question .track").all()) {
        const labels = await track.locator("text").evaluateAll((all) =>
          all.map((label) => ({
            total: Number(label.textContent),
            size: label.getAttribute("font-size") * label.getScreenCTM().a,
            ...label.getBoundingClientRect().toJSON(),
          })),
        );
        const target = Math.max(...labels.map(({ total }) => total));
        targets.add(target);
        expect(new Set(labels.map(({ total }) => total)).size, `to ${target}`).toBe(target + 1);
        // 13 px is about 10 points on paper.
        expect(Math.min(...labels.map(({ size }) => size)), `to ${target}`).toBeGreaterThanOrEqual(13);
        const gaps = labels.flatMap((one) =>
          labels.filter((next) => next.top === one.top && next.left > one.left).map((next) => next.left - one.right),
        );
        expect(Math.min(...gaps), `to ${target}`).toBeGreaterThanOrEqual(8);
      }
    }
  }
  expect(targets.size, "10 to 15, and 18 to 40").toBe(29);
});
