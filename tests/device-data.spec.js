// Saved work under full storage, erasure, other tabs and the history. The rules are tested in the crates.
import { readFile } from "node:fs/promises";
import { earn, expectSummary, link, rounds } from "./support/activity.js";
import { button, confirm, expect, loaded, open, playCards, test } from "./support/play.js";
import { fillStorage } from "./support/scenes/steps.js";
import { CLASS, addClass, addWork, handIn } from "./support/work.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const listStoredKeys = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("on-target/")));

async function erase(page, label) {
  await open(page, "");
  await button(page, "Settings").click();
  await button(page, label).click();
  const warning = await page.getByRole("dialog").textContent();
  await confirm(page, label);
  return warning;
}

test("with full storage a warning stays, a backup carries the work, and making room saves it", async ({
  page,
  browser,
  baseURL,
}) => {
  await open(page, "");
  await fillStorage(page);
  await page.goto(link("activity", rounds(1)));
  await earn(page, 100);
  await expectSummary(page, 100);
  await page.goto("#/teach?title=Friday&round=race");
  await expect(page.getByRole("alert")).toContainText("Storage is full");
  expect(
    await page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true }))),
    "leaving is confirmed",
  ).toBe(false);

  await page.getByTestId("storage-options").click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByTestId("backup-save").click()]);
  const otherDevice = await browser.newPage({ baseURL, serviceWorkers: "block" });
  await open(otherDevice, "");
  await button(otherDevice, "Settings").click();
  await otherDevice
    .getByTestId("backup-file")
    .setInputFiles({ name: "backup.txt", mimeType: "text/plain", buffer: await readFile(await download.path()) });
  await expect(otherDevice.getByRole("dialog")).toContainText("added or updated: 2");
  await otherDevice.goto(link("activity", rounds(1)));
  await expectSummary(otherDevice, 100);
  await otherDevice.close();

  expect(await listStoredKeys(page)).toEqual([]);
  await page.evaluate(() => localStorage.clear());
  await expect(page.getByRole("dialog")).toContainText("everything is saved");
  await expect(page.getByTestId("storage-options")).toHaveCount(0);
  expect(await listStoredKeys(page)).toHaveLength(2);
});

test("with full storage, a second frame in the page leaves the first one's pending mark alone", async ({ page }) => {
  await page.goto("manifest.json");
  await fillStorage(page);
  await page.setContent(
    ["First", "Second"]
      .map((title) => `<iframe width="900" height="450" src="./${link("activity", rounds(1), title)}"></iframe>`)
      .join(""),
  );
  const [first, second] = [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
  await loaded(second);
  await earn(first, 100);
  await earn(second, 70);
  await expectSummary(second, 70);
  await page.evaluate(() => localStorage.clear());
  await expect
    .poll(() =>
      page.evaluate(() =>
        Object.values(localStorage)
          .join()
          .match(/marks=\d+/g)
          ?.sort(),
      ),
    )
    .toEqual(["marks=100", "marks=70"]);
});

test("a waiting class keeps what another tab stored before this one heard of it", async ({ page }) => {
  const readClass = () => page.evaluate(() => Object.entries(localStorage).find(([key]) => key.includes("/class/")));
  await open(page, "results");
  const records = [];
  for (const [index, submission] of CLASS.slice(0, 2).entries()) {
    await addWork(page, submission);
    await expect(page.getByTestId("result")).toHaveCount(index + 1);
    records.push(await readClass());
  }
  await page.evaluate((entry) => localStorage.setItem(...entry), records[0]);
  await open(page, "results");
  await fillStorage(page);
  await addWork(page, CLASS[2]);
  await expect(page.getByTestId("storage-options")).toBeVisible();
  // A page gets no storage event for its own writes.
  await page.evaluate((entry) => (localStorage.clear(), localStorage.setItem(...entry)), records[1]);
  await expect(page.getByTestId("storage-options")).toHaveCount(0);
  await page.reload();
  await expect(page.getByTestId("result")).toHaveCount(3);
});

test("an attempt survives another page clearing storage, and the next student is asked who they are", async ({
  page,
  context,
}) => {
  await page.goto(link("activity", rounds(1)));
  await earn(page, 70);
  await expectSummary(page, 70);
  const otherSite = await context.newPage();
  await otherSite.goto("manifest.json");
  await otherSite.evaluate(() => localStorage.clear());
  const handInLink = await handIn(page, "Pupil 1");
  await page.reload();
  await expect(page.getByRole("main")).toContainText("Carry on, or new pupil?");
  await expect(page.getByRole("main")).not.toContainText("Pupil 1");
  await page.goto(handInLink);
  await expectSummary(page, 70);
});

test("erasing progress keeps the teacher's data, and erasing everything closes it in other tabs", async ({
  page,
  context,
}) => {
  const [board, editor] = [await context.newPage(), await context.newPage()];
  await open(board, "board?teams=Oak,Ash");
  await open(editor, "teach?title=Friday&round=race");
  await open(page, "results");
  await addClass(page);
  const teacherKeys = await listStoredKeys(page);
  await open(page, "race?red=human");
  await playCards(page, [2]);

  await erase(page, "Erase saved progress");
  expect((await listStoredKeys(page)).sort()).toEqual(teacherKeys.sort());
  await expect(board.getByTestId("team")).toHaveCount(2);

  expect(await erase(page, "Erase everything")).toContain("classes in Results (1), activities (1) and class board");
  for (const tab of [board, editor]) {
    await expect(tab).toHaveURL(/#\/$/);
    await expect(tab.locator("#app")).not.toContainText(/Oak|Friday/);
  }
  expect(await listStoredKeys(page)).toEqual([]);
});

test("an edited lesson stays one draft through its notes and Back, and the notes say that it differs", async ({
  page,
}) => {
  const useActivity = page.getByRole("link", { name: "Use this activity" });
  await open(page, "lesson?id=halving");
  await useActivity.click();
  await button(page, "Add Conundrum").click();
  await page.getByRole("link", { name: /^Notes/ }).click();
  await expect(page.getByRole("main")).toContainText("they differ from those in these notes");
  await useActivity.click();
  await page.getByLabel("Title", { exact: true }).fill("5B");
  await expect(page).toHaveURL(/title=5B.*conundrum/);
  await page.goBack();
  await expect(useActivity).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel("Title", { exact: true })).toHaveValue("5B");
  await page.goto("#/teach");
  await loaded(page);
  await expect(page.getByTestId("draft")).toHaveText([/^5B/]);
});

test("clearing a tally can be undone", async ({ page }) => {
  await open(page, "race?cards=1-5&target=6&red=human&first=blue");
  await playCards(page, [2, 4]);
  await button(page, "Clear the tally").click();
  await expect(page.getByTestId("tally")).toHaveText("Blue 0 Red 0");
  await page.reload();
  await button(page, "Bring back the tally").click();
  await expect(page.getByTestId("tally")).toHaveText("Blue 0 Red 1");
});
