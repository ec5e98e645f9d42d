// What children's hands really do. every-control.spec.js tries the same on each control in turn.
import { link } from "./support/activity.js";
import { centre, drawn, hands } from "./support/hands.js";
import { SIZES } from "./support/layout.js";
import {
  PHONE,
  RACK,
  SCRAMBLE,
  SUM,
  button,
  card,
  enter,
  expect,
  open,
  openHints,
  playCards,
  sleep,
  test,
  tiles,
  timeUp,
} from "./support/play.js";

// A second tap has to be able to land during an animation.
test.use({ animationRate: 1, hasTouch: true, viewport: { width: 1024, height: 768 } });

const total = (page, value) => expect(page.getByTestId("total")).toHaveText(String(value));
const activity = (page, ...rounds) => page.goto(link("activity", rounds));

test("a double tap on Next round leaves the next round fresh, even if the second tap strays", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const finger = await hands(page);
  for (const stray of [0, 40]) {
    await activity(page, `${SUM}&seed=${stray}`, "guess?from=1&to=100");
    await enter(page, "100 × 6");
    await finger.doubleTap(page.getByTestId("next"), stray);
    await expect(page.getByTestId("range")).toHaveAttribute("data-to", "100");
    await expect(page.getByTestId("entry")).toHaveValue("");
    await expect(page.getByTestId("reply")).toHaveCount(0);
    await activity(page, `${SUM}&seed=${stray}`, "race?hints=off");
    await enter(page, "100 × 6");
    await finger.doubleTap(page.getByTestId("next"), stray);
    await expect(button(page, "Let Red start")).toBeVisible();
  }
});

test("a double tap or a double click on Declare shows the result, as does one that slips on a trackpad", async ({
  page,
}) => {
  const finger = await hands(page);
  const slip = async (control) => {
    const { x, y } = await centre(control);
    const devtools = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    for (const [step, type] of ["mousePressed", "mouseReleased", "mousePressed", "mouseReleased"].entries()) {
      await devtools.send("Input.dispatchMouseEvent", {
        type,
        x: x + (step > 1 ? 7 : 0),
        y,
        button: "left",
        clickCount: 1,
        timestamp: start + step * 0.06,
      });
    }
  };
  for (const twice of [finger.doubleTap, (control) => control.dblclick(), slip]) {
    await open(page, `${SUM}&seed=${twice.name}`);
    await page.getByTestId("entry").fill("100 × 6 + 25");
    await twice(page.getByTestId("declare"));
    await drawn(page);
    await expect(page.getByTestId("outcome")).toHaveAttribute("data-points", "5");
  }
});

test("deliberate quick presses count at once", async ({ page }) => {
  const finger = await hands(page);
  await open(page, "guess");
  for (const key of ["5", "5", "6", "Delete", "Delete", "5"]) await finger.quickTap(button(page, key));
  await expect(page.getByTestId("entry")).toHaveValue("55");
  await open(page, SUM);
  for (const name of ["100", "Multiply", "6", "Add", "25", "Add", "7"]) await finger.quickTap(button(page, name));
  await expect(page.getByTestId("outcome")).toHaveAttribute("data-points", "10");
  await open(page, "race?red=human");
  for (const colour of ["blue", "red", "blue", "red"]) await finger.quickTap(card(page, colour, 3));
  await total(page, 12);
  await page.keyboard.type("2");
  await total(page, 14);
  await page.keyboard.type("2");
  await total(page, 16);
  await page.setViewportSize(SIZES.sideways);
  await open(page, RACK);
  for (const letter of "GRATE") await finger.quickTap(button(page, letter));
  await expect(page.getByTestId("entry")).toHaveValue("GRATE");
});

test("a key that is held down presses once", async ({ page }) => {
  const finger = await hands(page);
  await activity(page, SUM, "race");
  await page.getByTestId("entry").fill("100 × 6 + 25");
  await finger.holdEnter();
  await expect(page.getByTestId("next")).toBeFocused();
  await page.keyboard.press("Shift");
  await finger.holdEnter();
  await total(page, 0);
  await expect(button(page, "Let Red start")).toBeVisible();
});

test("a buzzer's key that is held down types nothing into the answer", async ({ page }) => {
  await open(page, `${SCRAMBLE}&opponent=human`);
  await page.getByTestId("buzzer-red").waitFor();
  await page.keyboard.down("a");
  await page.getByTestId("entry").focus();
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down("a");
  await expect(page.getByTestId("entry")).toHaveValue("");
});

test("the place of the hint button is the hint's for the whole round", async ({ page }) => {
  const finger = await hands(page);
  for (const size of [SIZES.tablet, SIZES["short phone"], SIZES.sideways]) {
    await page.setViewportSize(size);
    await open(page, `${SUM}&seed=${size.width}`);
    for (const name of ["100", "Add", "25", "Add", "6"]) await finger.tap(button(page, name));
    const place = await centre(page.getByTestId("hint-button"));
    for (let taps = 0; taps < 4; taps++) await finger.tap(place);
    await expect(page.getByTestId("hint")).toBeVisible();
    await expect(page.getByTestId("outcome")).toHaveCount(0);
  }
});

test("a hint or a refusal moves no control", async ({ page }) => {
  const places = () =>
    page
      .locator("main :is(button, .entry):not(.scroller *, .built *)")
      .evaluateAll((all) =>
        all
          .filter((at) => at.checkVisibility())
          .map((at) => Object.values(at.getBoundingClientRect().toJSON()).slice(0, 4).map(Math.round).join()),
      );
  for (const route of [
    "race?first=blue&challenge=thirty-one",
    "guess?from=1&to=100&clock=600",
    "guess?level=3",
    `${SUM}&clock=600`,
    `${RACK}&opponent=easy`,
  ]) {
    for (const size of [SIZES.tablet, SIZES.frame, SIZES["short phone"], SIZES.sideways]) {
      await page.setViewportSize(size);
      await open(page, `${route}&seed=${size.width}`);
      await page.getByTestId("hint-button").waitFor();
      const before = await places();
      if (!route.startsWith("race")) await enter(page, "0");
      for (let stage = 0; stage < 3; stage++) {
        await openHints(page, 1);
        await page.mouse.move(0, 0);
        await expect
          .poll(async () => (await places()).filter((place) => !before.includes(place)), `${route} at ${size.width}`)
          .toEqual([]);
      }
    }
  }
});

test("giving up a marked round or a round of a match takes a second, deliberate press", async ({ page }) => {
  const finger = await hands(page);
  await activity(page, SUM);
  await finger.doubleTap(page.getByTestId("reveal"));
  await expect(page.getByTestId("reveal")).toHaveText("Give up? Press again");
  await finger.tap(button(page, "100"));
  await expect(page.getByTestId("reveal")).toHaveText("Show a solution (0%)");
  await finger.tap(page.getByTestId("reveal"));
  await expect(page.getByTestId("outcome")).toHaveCount(0);
  await finger.tap(page.getByTestId("reveal"));
  await expect(page.getByTestId("solution")).toBeVisible();

  await open(page, "match?opponent=human&clock=off");
  await button(page, "4 vowels").click();
  await finger.tap(button(page, "Blue passes"));
  await finger.doubleTap(button(page, "Give up? Press again"));
  await expect(button(page, "Red passes")).toBeVisible();
});

test("a resting finger blocks no tap or drag, and presses nothing when it lifts", async ({ page }) => {
  const finger = await hands(page);
  await open(page, "race?red=human");
  for (const [rest, sum] of [
    [{ x: 4, y: 760 }, 5],
    [await centre(page.getByTestId("hint-button")), 10],
    [await centre(card(page, "blue", 5)), 15],
  ]) {
    finger.wait();
    await finger.land(rest, 7);
    await finger.slide({ x: rest.x + 9, y: rest.y - 9 }, 7);
    await finger.slide({ x: rest.x + 18, y: rest.y - (sum === 5 ? 30 : 9) }, 7);
    await finger.quickTap(card(page, "blue", 2));
    await total(page, sum - 3);
    await finger.land(card(page, "red", 3));
    await finger.slide(page.getByTestId("table"));
    await finger.lift();
    await finger.lift(7);
    await drawn(page);
    await total(page, sum);
    await expect(page.getByTestId("hint")).toHaveCount(0);
  }
});

test("a palm that lands in mid-drag changes nothing, wherever it lands", async ({ page }) => {
  const finger = await hands(page);
  await open(page, "race?red=human");
  await finger.land(card(page, "blue", 4));
  await finger.slide(page.getByTestId("table"));
  await finger.quickTap(card(page, "blue", 1), 1);
  await finger.land(page.getByTestId("hint-button"), 2);
  await expect(page.locator(".lifted")).toContainText("4");
  await finger.lift();
  await finger.lift(2);
  await total(page, 4);
  await expect(page.getByTestId("hint")).toHaveCount(0);
});

test("a tap that slides a little still counts, and two thumbs may overlap", async ({ page }) => {
  const finger = await hands(page);
  await open(page, "race?red=human");
  for (const [colour, slide, sum] of [
    ["blue", 13, 2],
    ["red", 22, 4],
  ]) {
    const { x, y } = await centre(card(page, colour, 2));
    finger.wait();
    await finger.land({ x, y });
    await finger.slide({ x: x + slide, y });
    await finger.lift();
    await total(page, sum);
  }
  await open(page, "guess");
  await finger.land(button(page, "4"), 0);
  finger.wait(30);
  await finger.land(button(page, "9"), 1);
  for (const id of [0, 1]) await finger.lift(id);
  await expect(page.getByTestId("entry")).toHaveValue("49");
});

test("the first of two overlapping buzzes wins, and the second presses nothing", async ({ page }) => {
  const finger = await hands(page);
  for (const [first, second] of [
    ["blue", "red"],
    ["red", "blue"],
  ]) {
    await open(page, `${SCRAMBLE}&opponent=human&seed=${first}`);
    await tiles(page, 9);
    const late =
      second === "red"
        ? { ...(await centre(page.getByTestId("buzzer-red"))), x: 700 }
        : await centre(page.getByTestId("buzzer-blue"));
    finger.wait();
    await finger.land(page.getByTestId(`buzzer-${first}`), 0);
    finger.wait(50);
    await finger.land(late, 1);
    for (const id of [1, 0]) await finger.lift(id);
    await drawn(page);
    await expect(page.locator(".whose")).toHaveText(new RegExp(`^${first} to answer`, "i"));
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("Enter submits what clicks on tiles or the keypad have written", async ({ page }) => {
  await open(page, RACK);
  for (const letter of "GRATED") await button(page, letter).click();
  await page.keyboard.press("Backspace");
  for (const name of ["Put back E", "E"]) await button(page, name).click();
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("outcome")).toHaveAttribute("data-points", "5");
  await open(page, "guess?from=1&to=500&host=devious");
  for (const key of "55") await button(page, key).click();
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("range")).toHaveAttribute("data-from", "56");
});

test("at time-up each player declares once, and only on purpose", async ({ page }) => {
  await open(page, `${RACK}&opponent=human&clock=600`);
  await timeUp(page);
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [step, type] of ["keyDown", "keyUp", "keyDown", "keyUp"].entries()) {
    await devtools.send("Input.dispatchKeyEvent", { type, key: "7", timestamp: start + step * 0.08 });
  }
  await expect(page.locator(".caption")).toHaveText("Time is up. Red: How long is your word?");
  await button(page, "7 letters").click();
  await expect(page.getByRole("main")).toContainText("Blue: Enter your 7-letter word");

  for (const [route, begun, rest] of [
    [RACK, "gar", "den\n"],
    [SUM, "100 * 6 +", "25\n"],
  ]) {
    await open(page, `${route}&clock=600`);
    await page.getByTestId("entry").fill(begun);
    await timeUp(page);
    await page.keyboard.type(rest);
    await expect(page.getByRole("group", { name: "Your declaration" })).toBeFocused();
    await page.keyboard.press("Tab");
    await expect(route === RACK ? button(page, "3 letters") : page.getByLabel("The number you made")).toBeFocused();
  }
});

test("a finger that is on Submit as the clock ends declares nothing", async ({ page }) => {
  const finger = await hands(page);
  await open(page, `${RACK}&clock=600`);
  await finger.land(button(page, "Submit"));
  await sleep(page, 601);
  await expect(button(page, "9 letters")).toBeEnabled();
  await finger.lift();
  await drawn(page);
  await expect(button(page, "9 letters")).toBeVisible();
});

test("what a translator has replaced still follows the game", async ({ page, context }) => {
  const translate = (tab) =>
    tab.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter(
        (text) => text.parentElement.translate && !text.parentElement.matches("script, textarea"),
      )) {
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
      }
    });
  const press = (name) => (tab) => button(tab, name).click();
  const type = (text) => (tab) => enter(tab, text);
  const text = (tab) => tab.locator("#app :is(h1, h2, p, span, button)").allTextContents();
  const hint = (tab) => openHints(tab, 1);
  const games = {
    "guess?from=1&to=15&host=devious&seed=a": [type(8), hint, type(3), hint, type(12), type(2)],
    "guess?from=1&to=15&guesser=computer": [press("Higher"), press("Lower"), press("Correct")],
    "race?red=human&target=9": [
      hint,
      (tab) => playCards(tab, [2, 3]),
      hint,
      (tab) => playCards(tab, [4]),
      press("Review"),
      press("Move after"),
    ],
    [SUM]: [
      press("100"),
      press("Multiply"),
      press("6"),
      hint,
      hint,
      type("7 ÷ 3"),
      type("100 × 6"),
      press("Show a solution"),
    ],
    [`${RACK}&opponent=human`]: [
      press("G"),
      type("garden"),
      type("tan"),
      press("Settings"),
      press("Close"),
      press("How to play"),
    ],
  };
  const plain = await (
    await context.browser().newContext({ baseURL: process.env.ON_TARGET_URL, serviceWorkers: "block" })
  ).newPage();
  for (const [route, steps] of Object.entries(games)) {
    for (const tab of [page, plain]) await open(tab, route);
    for (const step of steps) {
      await translate(page);
      await Promise.all([page, plain].map(step));
      await expect(async () => expect(await text(page)).toEqual(await text(plain))).toPass({ timeout: 10_000 });
    }
  }
  await plain.context().close();
});

test("a card and a win animate only what the compositor can", async ({ page }) => {
  await page.addInitScript(() => {
    window.animated = [];
    addEventListener("animationstart", ({ target }) => {
      const properties = target.getAnimations().flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys));
      window.animated.push(...properties.map((name) => (target instanceof HTMLElement ? name : `${name} of a shape`)));
    });
  });
  await open(page, "race?red=human&target=5");
  await playCards(page, [2, 3]);
  await expect(page.locator(".confetti")).toHaveCSS("position", "fixed");
  const animated = () =>
    page.evaluate(() =>
      [...new Set(window.animated)]
        .filter((name) => !/ffset$|^easing|^composite/.test(name) || /stroke/.test(name))
        .sort(),
    );
  await expect.poll(animated).toEqual(["opacity", "transform"]);
});
