import { PHONE, PRESS, RACK, SUM, button, card, enter, expect, open, test } from "./support/play.js";

/** Records all that the live region says from now on. */
async function listen(page) {
  await page.getByTestId("announcer").evaluate((region) => {
    window.said = [];
    new MutationObserver(() => window.said.push(region.textContent.trim())).observe(region, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  });
  return () => page.evaluate(() => window.said);
}

test("a race's moves and result are announced once each, and focus moves on", async ({ page }) => {
  await open(page, "race?cards=1-3&target=5&red=perfect");
  const said = await listen(page);
  await PRESS.keyboard(card(page, "blue", 2));
  await expect(card(page, "blue", 2)).toBeFocused();
  await expect(page.getByTestId("outcome")).toBeVisible();
  expect(await said()).toEqual(["Blue plays 2. Total 2.", "Red plays 3. Red wins. Red landed exactly on 5."]);
  await expect(page.getByRole("img")).toHaveAccessibleName("Number line from 0 to 5. Red hopped from 2 to 5.");
  await PRESS.keyboard(button(page, "Play again"));
  await expect(card(page, "blue", 1)).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await expect(card(page, "blue", 3)).toBeFocused();
  await page.keyboard.press("1");
  await expect(page.getByTestId("total")).not.toHaveText("0");
});

test("replies and steps are announced, and focus survives a control that goes", async ({ page }) => {
  await open(page, "guess?from=1&to=3&host=devious");
  let said = await listen(page);
  for (const guess of [1, 2, 3]) await enter(page, guess);
  await expect(button(page, "Play again")).toBeFocused();
  expect((await said())[0]).toBe("My number is higher than 1. It is from 2 to 3. That leaves 2 numbers.");
  expect(await said()).toHaveLength(3);

  await open(page, SUM);
  said = await listen(page);
  for (const name of ["100", "Multiply", "6"]) await PRESS.keyboard(button(page, name));
  await expect(button(page, "600")).toBeFocused();
  expect((await said()).filter((line) => line.includes("600"))).toEqual(["100 × 6 = 600."]);

  await open(page, RACK);
  await button(page, "G").click();
  await PRESS.keyboard(button(page, "Put back G"));
  await expect(page.getByTestId("entry")).toBeFocused();
});

test("a control that stays when the turn passes keeps its focus", async ({ page }) => {
  await open(page, `${SUM}&opponent=human&clock=600`);
  const clock = page.getByRole("button", { name: /^Pause/ });
  await clock.focus();
  await button(page, "Blue passes").dispatchEvent("click");
  await expect(page.getByText("Red to answer")).toBeVisible();
  await expect(clock).toBeFocused();
});

test("a sheet takes focus, and gives it back", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, "race");
  for (const [path, home] of [
    [["Settings"], "Settings"],
    [["More", "Share"], "More"],
  ]) {
    for (const name of path) await PRESS.keyboard(button(page, name));
    await expect(button(page, "Close")).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(button(page, home)).toBeFocused();
  }
});

test("a choice still shows in forced colours", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open(page, SUM);
  await button(page, "100").click();
  const background = (name) => button(page, name).evaluate((tile) => getComputedStyle(tile).backgroundColor);
  expect(await background("100")).not.toBe(await background("25"));
});
