import { centre, drawn, hands } from "./support/hands.js";
import { SIZES } from "./support/layout.js";
import { PRESS, button, card, expect, open, openHints, playCards, test, winRace } from "./support/play.js";

test.use({ hasTouch: true, viewport: { width: 960, height: 450 } });

const THROWN_AWAY = [2, 3, 3, 2, 1, 3, 2, 4];

for (const [way, press] of Object.entries(PRESS)) {
  test(`the stones beat the perfect computer, by ${way}`, async ({ page }) => {
    await open(page, "race?red=perfect");
    await winRace(page, press);
    await expect(card(page, "blue", 1)).toBeDisabled();
    await press(button(page, "Play again"));
    await expect(page.getByTestId("total")).toHaveText("0");
    await expect(page.getByTestId("outcome")).toHaveCount(0);
  });
}

for (const pointerType of ["mouse", "pen"]) {
  test(`a ${pointerType} plays a card only by dropping it on the table`, async ({ page, context }) => {
    await open(page, "race?red=human");
    const devtools = await context.newCDPSession(page);
    const [from, table] = [await centre(card(page, "blue", 3)), await centre(page.getByTestId("table"))];
    const drag = async (...path) => {
      const send = (type, at) =>
        devtools.send("Input.dispatchMouseEvent", {
          type,
          ...at,
          pointerType,
          button: "left",
          buttons: type === "mouseReleased" ? 0 : 1,
          clickCount: 1,
        });
      await send("mousePressed", from);
      for (const at of path) await send("mouseMoved", at);
      await expect(page.locator(".lifted")).toBeVisible();
      await send("mouseReleased", path.at(-1));
      await expect(page.locator(".lifted")).toHaveCount(0);
    };
    for (const end of [{ x: 850, y: 250 }, { x: -40, y: 200 }, from]) {
      await drag(table, end);
      await expect(page.getByTestId("total")).toHaveText("0");
    }
    await drag(table);
    await expect(page.getByTestId("total")).toHaveText("3");
  });
}

test("a finger drags without scrolling, and a cancel changes nothing", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 380 });
  await open(page, "race?red=human");
  const finger = await hands(page);
  const [from, table] = [await centre(card(page, "blue", 4)), await centre(page.getByTestId("table"))];
  const scrolled = await page.evaluate(() => scrollY);
  for (const [end, total] of [
    [finger.cancel, "0"],
    [finger.lift, "4"],
  ]) {
    await finger.land(from);
    await finger.slide({ x: from.x, y: from.y - 40 });
    await finger.slide(table);
    await expect(page.locator(".lifted")).toBeVisible();
    await end();
    await expect(page.locator(".lifted")).toHaveCount(0);
    await expect(page.getByTestId("total")).toHaveText(total);
  }
  expect(await page.evaluate(() => [document.documentElement.scrollHeight > innerHeight, scrollY])).toEqual([
    true,
    scrolled,
  ]);
});

test("hints open a stage at a time and use this game's numbers", async ({ page }) => {
  await open(page, "race?cards=1-4&start=5&target=33&red=human");
  const hint = page.getByTestId("hint");
  await expect(hint).toHaveCount(0);
  await openHints(page, 1);
  await expect(hint).toContainText("?");
  await openHints(page, 1);
  await expect(hint.locator(".stone")).toHaveText(["28"]);
  await openHints(page, 1);
  await expect(hint.locator(".stone")).toHaveText(["8", "13", "18", "23", "28", "33"]);
  await expect(hint).toContainText("end − i × (n + 1)");
  await expect(hint).toContainText("33 − 5 × 5 = 8");
  await expect(page.getByTestId("hint-card")).toHaveCount(0);
  await openHints(page, 1);
  await expect(page.getByTestId("hint-card")).toHaveText("3");
  await playCards(page, [3]);
  await expect(hint).toContainText("Blue can force a win");
  await expect(page.getByTestId("hint-card")).toHaveCount(0);
});

test("other rules get the truth and not the formula", async ({ page }) => {
  const cases = [
    ["cards=3-5", /^[34]$/, "repeat every 8"],
    ["blue-cards=odd&red-cards=even", /^[135]$/, "you have no"],
    ["challenge=thirty-one", /^[125]$/, "run out"],
    ["challenge=thirty-seven", /^4$/, "may not play 3 again"],
  ];
  for (const [rules, winning, reason] of cases) {
    await open(page, `race?${rules}`);
    await openHints(page, 4);
    await expect(page.getByTestId("hint-card")).toHaveText(winning);
    await expect(page.getByTestId("hint")).toContainText(reason);
    await expect(page.getByTestId("hint")).not.toContainText("end − i");
  }
});

test("a deck shows its copies, a repeat is barred, and going over loses", async ({ page }) => {
  await open(page, "race?cards=1-4&copies=1&target=6&red=human");
  await playCards(page, [3]);
  await expect(card(page, "red", 3)).toBeDisabled();
  await expect(card(page, "red", 4)).toHaveAccessibleName("Red 4 four, 1 left");
  await card(page, "red", 4).click();
  await expect(page.getByTestId("outcome")).toContainText("Bust! Red went past 6");
  await open(page, "race?repeat=no&direction=down&last=loses&start=5&red=human");
  await playCards(page, [2]);
  await expect(card(page, "red", 2)).toBeDisabled();
  await card(page, "red", 3).click();
  await expect(page.getByTestId("outcome")).toHaveAttribute("data-winner", "blue");
});

test("typing 11 plays the eleven, and 1 alone the one", async ({ page }) => {
  await open(page, "race?challenge=blue-wins&red=human");
  await page.keyboard.type("11");
  await expect(page.getByTestId("total")).toHaveText("11");
  await page.keyboard.type("1");
  await expect(page.getByTestId("total")).toHaveText("12");
});

test("a hop that wraps onto the next row keeps its one true label", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await open(page, "race?red=human");
  await playCards(page, [4, 4, 5]);
  await expect(page.locator(".track text.arc")).toHaveText(["+4", "+4", "+5"]);
});

test("the flag covers no hop's label", async ({ page }) => {
  for (const [rules, cards] of [
    ["target=6", [5, 1]],
    ["target=6", [4, 4]],
    ["target=20&start=14", [4, 2]],
    ["start=6&target=0&direction=down", [5, 1]],
    ["target=20", [5, 5, 5, 4, 1]],
  ]) {
    await open(page, `race?${rules}&red=human&seed=${cards}`);
    await playCards(page, cards);
    for (const size of [SIZES.frame, SIZES.phone, SIZES.tablet]) {
      await page.setViewportSize(size);
      await drawn(page);
      const covered = await page.locator(".track text.arc").evaluateAll((labels) =>
        labels.map((label) => {
          const [own, size] = [label.getBBox(), Number(label.getAttribute("font-size"))];
          const foot = Number(label.getAttribute("y"));
          const flag = [...document.querySelectorAll(".flag, .pole")].map((part) => part.getBBox());
          return flag.some(
            ({ x, y, width, height }) =>
              x < own.x + own.width && x + width > own.x && y < foot && y + height > foot - size,
          );
        }),
      );
      expect(covered.at(-1), `${rules} at ${size.width}`).toBe(false);
      expect(covered).not.toContain(true);
    }
  }
});

test("a hidden total is nowhere in the page, but the cards played are", async ({ page }) => {
  await open(page, "race?total=hide&cards=1-9&target=15&red=human");
  await playCards(page, [4, 7]);
  await expect(page.getByTestId("table")).toContainText("4 + 7");
  await expect(page.getByTestId("total")).toHaveCount(0);
  await expect(page.locator(".marker, .arc")).toHaveCount(0);
  expect(await page.locator("body").ariaSnapshot()).not.toMatch(/\b11\b/);
});

test("the pupil may let Red start, and undo takes back the computer's reply too", async ({ page }) => {
  await open(page, "race?challenge=red-wins&red=perfect");
  await button(page, "Let Red start").click();
  await expect(page.getByTestId("total")).not.toHaveText("0");
  const opening = await page.getByTestId("total").textContent();
  await expect(button(page, "Undo")).toBeDisabled();
  await card(page, "blue", 1).click();
  await expect(card(page, "blue", 1)).toBeEnabled();
  await button(page, "Undo").click();
  await expect(page.getByTestId("total")).toHaveText(opening);
  await open(page, "race?first=blue");
  await expect(button(page, "Let Red start")).toHaveCount(0);
});

test("the sheet refuses a bad start and loses nothing, then starts the new game afresh", async ({ page }) => {
  await open(page, "race?red=human");
  await playCards(page, [2]);
  await button(page, "Settings").click();
  await button(page, "Set your own").click();
  await page.getByLabel("Start", { exact: true }).fill("30");
  await button(page, "Start a new game").click();
  await expect(page.getByRole("alert")).toContainText("“Start” must be below the target");
  await expect(page.getByTestId("total")).toHaveText("2");
  await page.getByLabel("Start", { exact: true }).fill(" 3 ");
  await button(page, "Higher").click();
  await button(page.getByRole("group", { name: "Red's cards" }).last(), "Even").click();
  await button(page, "Start a new game").click();
  await expect(page.getByTestId("total")).toHaveText("3");
  await expect(page.getByRole("group", { name: "Red's cards" }).getByRole("button")).toHaveText([/2/, /4/, /6/]);
});

test("the review finds the card that threw the game away, and plays on from it", async ({ page }) => {
  await open(page, "race?red=human");
  await playCards(page, THROWN_AWAY);
  await button(page, "Review").click();
  await expect(page.getByRole("main")).toContainText("At 10, a 4 would have landed on 14");
  await button(page, "Move after").click();
  await expect(page.getByTestId("review")).toHaveText("At 11, Red can force a win.");
  await button(page, "Turning point").click();
  await button(page, "Play on from here").click();
  await playCards(page, [4, 1, 5]);
  await expect(page.getByTestId("outcome")).toHaveAttribute("data-winner", "blue");
});

test("Prove it beats a wrong plan and explains a right one", async ({ page }) => {
  await open(page, "race");
  await button(page, "Prove it").click();
  for (const total of ["2", "9", "14"]) await button(page, total).click();
  await button(page, "Test my plan").click();
  await expect(page.getByTestId("verdict")).toContainText("Red plays 1 to make 3. No card of yours reaches");
  await expect(page.getByTestId("total")).toHaveText("3");
  await button(page, "Change my plan").click();
  for (const total of ["9", "8"]) await button(page, total).click();
  for (const name of ["Second", "Test my plan"]) await button(page, name).click();
  await expect(page.getByTestId("verdict")).toContainText("who starts");
  for (const name of ["Change my plan", "First", "Test my plan"]) await button(page, name).click();
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-verdict", "proved");
  await expect(page.getByRole("group", { name: "Why it works" })).toContainText("14 + 5 + 1 = 20");
  await open(page, "race?challenge=thirty-one");
  await expect(button(page, "Prove it")).toHaveCount(0);
});

test("two players get names, a tally, alternate starts and a far hand turned round", async ({ page }) => {
  await open(page, "race?challenge=first-steps&cards=5&red=human");
  await button(page, "Settings").click();
  await page.getByLabel("Red's name").fill("<b>Owls");
  await button(page.getByRole("group", { name: "Sit face to face" }), "On").click();
  await button(page, "Done").click();
  await expect(page.locator(".far")).toHaveCSS("rotate", "180deg");
  await expect(page.locator(".far")).toContainText("Total 0");
  await playCards(page, [5, 5]);
  await expect(page.getByTestId("outcome")).toContainText("<b>Owls wins");
  await button(page, "Rematch").click();
  await card(page, "red", 5).click();
  await card(page, "blue", 5).click();
  await expect(page.getByTestId("tally")).toHaveText("Blue 1 <b>Owls 1");
});

test("a beaten challenge is remembered and offers the next", async ({ page }) => {
  await open(page, "race?red=perfect");
  await winRace(page);
  await button(page, "Next challenge").click();
  await expect(page).toHaveURL(/challenge=2&red=perfect/);
  await button(page, "Settings").click();
  await expect(button(page, "Challenge 1 Cards 1–5, to 20, beaten against perfect play")).toBeVisible();
});

test("speech and sound are silent until switched on, and hidden where unsupported", async ({ page }) => {
  await page.addInitScript(() => {
    window.heard = [];
    speechSynthesis.speak = (words) => window.heard.push(words.text);
    OscillatorNode.prototype.start = () => window.heard.push("tone");
  });
  await open(page, "race?red=human");
  await playCards(page, [2]);
  expect(await page.evaluate(() => window.heard)).toEqual([]);
  await button(page, "Settings").click();
  await page.getByText("Sound and display").click();
  for (const name of ["Sounds", "Read aloud"])
    await button(page.getByRole("group", { name, exact: true }), "On").click();
  await button(page, "Close").click();
  await card(page, "red", 3).click();
  expect((await page.evaluate(() => window.heard)).slice(-2)).toEqual(["tone", "Red plays 3. Total 5. Blue's turn."]);

  await page.addInitScript(() => delete window.SpeechSynthesisUtterance && delete window.AudioContext);
  await open(page, "");
  await button(page, "Settings").click();
  await expect(page.getByRole("dialog")).toContainText("Colours");
  await expect(page.getByRole("dialog")).not.toContainText(/Sounds|Read aloud/);
});

test("a hint's advice on who should start follows the pupil's choice", async ({ page }) => {
  await page.clock.install();
  await open(page, "race");
  await openHints(page, 2);
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Let Red start").click();
  await expect(page.getByTestId("hint")).toContainText("Going first would win.");
});

test("no two numbers overprint on a crowded track", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  for (const [cards, played] of [
    ["1-10", [10, 1]],
    ["3-5", [5, 4]],
  ]) {
    await open(page, `race?target=100&cards=${cards}&red=human`);
    await playCards(page, played);
    await openHints(page, 3);
    await expect(page.locator(".track text.stone").first()).toBeVisible();
    const overlaps = () =>
      page.locator(".track text:not(.arc)").evaluateAll((labels) =>
        labels
          .filter((label) =>
            labels.some((other) => {
              const [before, after] = [other.getBBox(), label.getBBox()];
              return (
                other !== label && before.y === after.y && before.x <= after.x && before.x + before.width > after.x
              );
            }),
          )
          .map((label) => label.textContent),
      );
    await expect.poll(overlaps).toEqual([]);
  }
});

test("a hint suggests going second only where that can be chosen", async ({ page }) => {
  for (const [first, advice] of [
    ["", "Going second would win."],
    ["&first=blue", "Play on, and watch for a slip."],
  ]) {
    await open(page, `race?challenge=red-wins${first}`);
    await openHints(page, 2);
    await expect(page.getByTestId("hint")).toContainText(advice);
  }
});

test("two people choose who starts, and Prove it outlasts the computer's opening", async ({ page }) => {
  await open(page, "race?red=human");
  await button(page, "Let Red start").click();
  await card(page, "red", 3).click();
  await expect(page.getByTestId("total")).toHaveText("3");
  await open(page, "race?first=red");
  await expect(card(page, "blue", 1)).toBeEnabled();
  await expect(button(page, "Prove it")).toBeVisible();
});

test("the sheet neither swaps the ends unasked nor carries a hidden total into a challenge", async ({ page }) => {
  await open(page, "race?target=21&total=hide");
  await button(page, "Settings").click();
  await page.getByLabel("Start", { exact: true }).fill("30");
  for (const tab of ["Challenges", "Set your own"]) await button(page, tab).click();
  await button(page, "Start a new game").click();
  await expect(page.getByRole("alert")).toContainText("Start");
  await expect(page.getByLabel("Start", { exact: true })).toHaveValue("30");
  await button(page, "Challenges").click();
  await page.getByRole("button", { name: /^Got It/ }).click();
  await button(page, "Start a new game").click();
  await expect(page.getByTestId("total")).toHaveText("0");
});

test("the goal gives the start, a hidden total and each side's cards", async ({ page }) => {
  await open(page, "race?start=3&total=hide&blue-cards=odd&red-cards=even");
  await expect(page.getByRole("group", { name: "Goal" })).toContainText(
    /starts at 3\..*hidden.*Blue has 1, 3 and 5, and Red has 2 and 4/,
  );
});

test("the review uses the players' names throughout", async ({ page }) => {
  await open(page, "race?red=human&target=6");
  await button(page, "Settings").click();
  await page.getByLabel("Blue's name").fill("North");
  await page.getByLabel("Red's name").fill("South");
  await button(page, "Done").click();
  await playCards(page, [2, 4]);
  await button(page, "Review").click();
  await expect(page.locator("main")).toContainText("North could win from each circle");
  await expect(page.locator("main")).not.toContainText(/Blue|Red/);
});

test("after the last hint, focus is never on a losing card", async ({ page }) => {
  await open(page, "race");
  for (let stage = 0; stage < 4; stage++) await PRESS.keyboard(page.getByTestId("hint-button"));
  await expect(card(page, "blue", 2)).toBeFocused();
});
