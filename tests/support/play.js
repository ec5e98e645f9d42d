import { expect } from "@playwright/test";
import { hands } from "./hands.js";
import { literal, translations } from "./languages.js";
import { BLANK_PATH, test as base } from "./page-pool.js";

export { expect };

/** Every test fails on a panic or a console error. Service workers have tests of their own. */
export const test = base.extend({
  serviceWorkers: "block",
  context: ({ context }, use) => failingOnErrors(context, () => use(context)),
});

export async function failingOnErrors(context, run) {
  const errors = [];
  const onError = (error) => errors.push(error.error().message);
  const onMessage = (message) => {
    const isNetwork = /Failed to load resource|permissions policy/i.test(message.text());
    if (message.type() === "error" && !isNetwork) errors.push(message.text());
  };
  context.on("weberror", onError).on("console", onMessage);
  await run();
  context.off("weberror", onError).off("console", onMessage);
  expect(errors).toEqual([]);
}

/** Whether to try every combination, which takes longer than the usual run may. */
export const THOROUGH = Boolean(process.env.THOROUGH);

const LOAD_TIMEOUT_MS = 10_000;

export const PHONE = { width: 375, height: 667 };
export const FRAME = { width: 960, height: 450 };

/** Exactly these words, or the message that says them in a scene's language or under `?doubled`. */
export const said = (words) =>
  new RegExp(
    `^(${[words, ...translations(words)].map(literal).join("|").replace(/\s/g, "\\s")}|«${literal(words)}¦.*)$`,
  );

export const button = (scope, name) => scope.getByRole("button", { name: said(name) });
export const card = (scope, colour, number) => scope.getByTestId(`card-${colour}-${number}`);

export async function open(page, route) {
  const hasApp = page.url() !== "about:blank" && !page.url().endsWith(BLANK_PATH);
  // From the app, a change of hash alone would keep the document.
  if (hasApp) await page.goto("about:blank");
  await page.goto(`#/${route}`);
  await loaded(page);
}

/** Waits for a screen, and for any part of the app that it is downloading. */
export async function loaded(scope) {
  // Each failed poll of `toBeVisible` takes an ARIA snapshot of the whole page, whereas `waitFor` takes none.
  await scope.locator(".screen:not(.awaited) h1").waitFor({ timeout: LOAD_TIMEOUT_MS });
  await expect(scope.getByTestId("part-loading")).toHaveCount(0);
}

const fingers = new WeakMap();

/** The three ways of pressing a control on purpose. The keyboard has to reach it with Tab. */
export const PRESS = {
  mouse: (control) => control.click(),
  touch: async (control) => {
    await expect(control).toBeEnabled();
    const page = control.page();
    if (!fingers.has(page)) fingers.set(page, await hands(page));
    await fingers.get(page).tap(control);
  },
  keyboard: async (control) => {
    await expect(control).toBeEnabled();
    const { keyboard } = control.page();
    // Any other key between two Enters shows that the second is meant.
    await keyboard.press("Shift");
    const hasFocus = () => control.evaluateAll(([own]) => own === document.activeElement);
    for (let tabs = 0; !(await hasFocus()); tabs++) {
      expect(tabs, "Tab never reached the control").toBeLessThan(80);
      await keyboard.press("Tab");
    }
    await keyboard.press("Enter");
  },
};

/** Presses a confirming button, which may have taken the place of the one just clicked. */
export async function confirm(page, name) {
  await page.keyboard.press("Shift");
  await button(page, name).press("Enter");
}

export async function enter(scope, text) {
  await scope.getByTestId("entry").fill(String(text));
  await scope.getByTestId("entry").press("Enter");
}

/** Plays for two people in turn, Blue first. */
export async function playCards(scope, cards) {
  for (const [turn, number] of cards.entries()) await card(scope, turn % 2 ? "red" : "blue", number).click();
}

export async function openHints(scope, stages) {
  for (let stage = 0; stage < stages; stage++) await scope.getByTestId("hint-button").click();
}

/** Wins Challenge 1 by the stones 2, 8, 14 and 20. */
export async function winRace(scope, press = PRESS.mouse) {
  for (const stone of [2, 8, 14, 20]) {
    await expect(card(scope, "blue", 1)).toBeEnabled();
    await press(card(scope, "blue", stone - Number(await scope.getByTestId("total").textContent())));
  }
  await expect(scope.getByTestId("outcome")).toHaveAttribute("data-winner", "blue");
}

/** In a match or a marked round, Show a solution asks first. */
export async function giveUp(scope) {
  await scope.getByTestId("reveal").click();
  await expect(scope.getByTestId("reveal")).toHaveText(said("Give up? Press again"));
  await scope.getByTestId("reveal").click();
}

/** Plays a quick match alone to its final scores, giving up in every round. */
export async function passMatch(scope) {
  for (const pick of ["4 vowels", "1 large", "4 vowels", "1 large", undefined]) {
    if (pick) await button(scope, pick).click();
    // A test may have stopped the timer that deals the conundrum.
    else await scope.locator("html").evaluate(() => window.passTime?.(0, () => {}));
    await giveUp(scope);
    await scope.getByTestId("next").click();
  }
}

export async function possible(scope) {
  const range = scope.getByTestId("range");
  return [Number(await range.getAttribute("data-from")), Number(await range.getAttribute("data-to"))];
}

/** Halves until the secret is found, and returns the guesses. */
export async function halve(scope, guess = (number) => enter(scope, number)) {
  const guesses = [];
  await expect(scope.getByTestId("range")).toBeVisible();
  while (!(await scope.getByTestId("outcome").count())) {
    const [from, to] = await possible(scope);
    guesses.push(Math.floor((from + to) / 2));
    expect(guesses.length).toBeLessThanOrEqual(30);
    await guess(guesses.at(-1));
  }
  return guesses;
}

/** Moves the wall clock on with no timer firing, as when a laptop's lid is closed. */
export const sleep = (page, seconds) =>
  page.evaluate((milliseconds) => {
    const { now } = Date;
    Date.now = () => now() + milliseconds;
  }, seconds * 1000);

/** Runs a clock of ten minutes out, and waits until a declaration can be made. */
export async function timeUp(page) {
  await page.getByTestId("clock").waitFor();
  await sleep(page, 601);
  const choice = page
    .getByRole("group", { name: said("Your declaration") })
    .getByRole("button")
    .first();
  // A test may have stopped the page's timers.
  await expect(async () => {
    await page.evaluate(() => window.passTime?.(1000, () => {}));
    await expect(choice).toBeEnabled({ timeout: 100 });
  }).toPass({ intervals: [0] });
}

export async function tiles(scope, count) {
  await expect(scope.getByTestId("tile")).toHaveCount(count);
  return scope.getByTestId("tile").allTextContents();
}

export const SUM = "numbers?tiles=100,25,6,7,3,9&target=632";
export const RACK = "letters?letters=gratenodu";
export const SCRAMBLE = "conundrum?letters=latechoco";
