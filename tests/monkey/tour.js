// One tour of every screen in a fresh profile: the actions that need the real browser, and the watch for faults.
import { installClock } from "./clock.js";
import { dice } from "./dice.js";
import { installMonkey } from "./in-page.js";
import { JUNK, PLAUSIBLE, SETTINGS, SIZES, STARTS, wordsFrom } from "./material.js";

const KEYS = ["Tab", "Shift+Tab", "Enter", "Space", "Escape", "ArrowRight", "ArrowDown", "Backspace", "3", "Control+z"];

/** Stays `depth` times as long on each screen, adds what it did to `tally`, and describes each fault. */
export async function tour(browser, baseURL, seed, depth, tally) {
  const random = dice(seed);
  const context = await browser.newContext({
    viewport: { width: 960, height: 450 },
    hasTouch: random.chance(0.5),
    reducedMotion: random.chance(0.8) ? "reduce" : "no-preference",
    acceptDownloads: false,
  });
  await context.exposeFunction("wordsFrom", wordsFrom);
  await context.addInitScript(installClock);
  await context.addInitScript(`(${installMonkey})(${dice}, ${JSON.stringify({ PLAUSIBLE, JUNK })})`);

  const monkey = new Monkey(await context.newPage(), baseURL, random, tally);
  const faults = [];
  for (const [actions, ...links] of random.shuffled(STARTS)) {
    const link = random.pick(links);
    try {
      await monkey.visit(link, actions * depth);
      if (random.chance(0.3)) await monkey.visit(bent(link, random), 10);
    } catch (error) {
      const last = monkey.log.slice(-25).join("\n  ");
      faults.push(`Seed ${seed}, at ${monkey.page.url().slice(0, 300)}\n${error.message}\nLast actions:\n  ${last}`);
      await monkey.page.goto("about:blank");
    }
  }
  await context.close();
  return faults;
}

function bent(link, random) {
  const value = random.pick(random.chance(0.7) ? PLAUSIBLE : JUNK).toWellFormed();
  return `${link}${link.includes("?") ? "&" : "?"}${random.pick(SETTINGS)}=${encodeURIComponent(value)}`;
}

class Monkey {
  log = [];
  problems = [];

  constructor(page, baseURL, random, tally) {
    Object.assign(this, { page, baseURL, random, tally });
    page.on("pageerror", (error) => this.problems.push(`page error: ${error.message}`));
    page.on(
      "console",
      (message) => message.type() === "error" && this.problems.push(`console error: ${message.text()}`),
    );
    page.context().on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(baseURL).origin) this.problems.push(`request to ${request.url()}`);
    });
  }

  async visit(link, actions) {
    const { random, tally } = this;
    this.problems = [];
    await this.open(link);
    const eagerness = random.pick(/^(match|activity)/.test(link) ? [0.5, 0.9, 0.97] : [0.1, 0.4, 0.7]);
    const end = tally.actions + actions;
    while (tally.actions < end) {
      await this.act(Math.min(1 + random.below(Math.min(actions, 120)), end - tally.actions), eagerness);
      const action = random.weighted({ drag: 5, press: 6, click: 3, paste: 2, resize: 2, back: 2, reload: 1 });
      await this[action]();
      tally.actions += 1;
      count(tally.input, action);
      const strayed = !this.page.url().includes(`#/${link.split("?")[0]}`);
      if (strayed && random.chance(0.6)) await this.open(link);
    }
    await this.act(0, 0);
  }

  async act(...plan) {
    const report = await this.page.evaluate((plan) => window.monkey.act(...plan), [this.random.next(), ...plan]);
    this.log = [...this.log.slice(-25), ...report.log];
    this.tally.actions += report.log.length;
    for (const place of report.places) count(this.tally.places, place);
    for (const ending of report.finished) count(this.tally.finished, ending);
    if (report.fault) this.problems.push(report.fault);
    if (this.problems.length > 0) throw new Error(this.problems.join("\n"));
    return report;
  }

  async open(link) {
    this.log.push(`open #/${link.slice(0, 200)}`);
    // A language that it picked would otherwise last the whole tour, and places are told by their English.
    if (this.page.url().startsWith("http"))
      await this.page.evaluate(() => localStorage.removeItem("on-target/preference/language"));
    await this.page.goto(`${this.baseURL}#/${link}`);
    await this.started();
  }

  started() {
    return this.page.waitForFunction(() => document.querySelector("h1") !== null);
  }

  async spot(selector) {
    const { width, height } = this.page.viewportSize();
    const anywhere = [this.random.below(width), this.random.below(height)];
    return (await this.page.evaluate((ask) => window.monkey.spot(...ask), [selector, this.random.next()])) ?? anywhere;
  }

  async wait() {
    this.log.push("wait 31000 ms");
    await this.page.evaluate(() => window.monkey.passTime(31_000));
  }

  /** Sometimes dropped off the table, and sometimes interrupted while the card is held. */
  async drag() {
    const { mouse } = this.page;
    const from = await this.spot(".hand .card, button.tile");
    const to = await this.spot(this.random.chance(0.8) ? "[data-testid=table]" : "h1");
    this.log.push(`drag from ${from.map(Math.round)} to ${to.map(Math.round)}`);
    await mouse.move(...from);
    await mouse.down();
    await mouse.move(...to);
    if (this.random.chance(0.25)) await this[this.random.pick(["press", "wait", "back", "resize"])]();
    await mouse.up();
  }

  async click() {
    const at = await this.spot(this.random.chance(0.7) ? "button" : "nothing");
    this.log.push(`click at ${at.map(Math.round)}`);
    await this.page.mouse.click(...at, { clickCount: 1 + this.random.below(2) });
  }

  async press() {
    const key = this.random.pick(KEYS);
    this.log.push(`press ${key}`);
    await this.page.keyboard.press(key);
  }

  async paste() {
    const text = this.random.pick(JUNK).toWellFormed();
    this.log.push(`paste ${JSON.stringify(text.slice(0, 40))} (${text.length})`);
    await this.page.evaluate(() => window.monkey.focusTextBox());
    await this.page.keyboard.insertText(text);
  }

  async resize() {
    const [width, height] = this.random.pick(SIZES);
    this.log.push(`resize to ${width}x${height}`);
    await this.page.setViewportSize({ width, height });
  }

  /** Usually followed by Forward, so that the visit goes on. */
  async back() {
    const andForward = this.random.chance(0.8);
    this.log.push(andForward ? "Back, Forward" : "Back");
    await this.page.evaluate(async (andForward) => {
      if (!navigation.entries()[navigation.currentEntry.index - 1]?.sameDocument) return;
      await navigation.back().committed;
      await window.monkey.act(0, 0, 0);
      if (andForward && navigation.canGoForward) await navigation.forward().committed;
    }, andForward);
  }

  async reload() {
    this.log.push("reload");
    await this.page.reload();
    await this.started();
  }
}

function count(counts, name) {
  counts[name] = (counts[name] ?? 0) + 1;
}
