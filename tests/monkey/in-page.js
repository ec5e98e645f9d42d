/**
 * The half of the monkey that lives in the page, where an action costs no round trip.
 * It is sent as source, so it refers to nothing outside itself.
 */
export function installMonkey(dice, { PLAUSIBLE, JUNK }) {
  const CONTROLS = "button, a[href^='#/'], summary, select, input, textarea, .target-map";
  const TEXT_BOX = "input[type=text], textarea:not([readonly])";
  const KEYS = [..."0123456789+-*/x(alvcdsr", "Enter", "Escape", "Backspace", "ArrowLeft", "ArrowRight", "Home", "End"];
  let random = dice(1);
  let log = [];

  const one = (selector) => document.querySelector(selector);
  const hook = (id) => one(`[data-testid="${id}"]`);
  const texts = (id) => [...document.querySelectorAll(`[data-testid="${id}"]`)].map((at) => at.textContent);
  const nameOf = (control) =>
    (control.ariaLabel ?? (control.textContent || control.placeholder || "")).trim().slice(0, 40);
  const isUsable = (control) => !control.disabled && !control.ariaDisabled && control.checkVisibility();
  const usable = (selector, within = one("dialog[open]") ?? document) =>
    [...within.querySelectorAll(selector)].filter(isUsable);
  const canUseAnything = (within) => [...within.querySelectorAll(CONTROLS)].some(isUsable);

  // The app's own chance follows the seed too.
  crypto.getRandomValues = (bytes) => bytes.fill(0).map((_, index) => (bytes[index] = random.next()));
  // Printing would block, a full screen cannot be resized, and a link to a plain file would leave the app.
  window.print = Element.prototype.requestFullscreen = async () => {};
  addEventListener("click", (event) => event.target.closest?.("a:not([href^='#/'])") && event.preventDefault(), true);

  // Downloads and changes of screen are waited for, so that a seed does not depend on the machine's speed.
  const loading = new Set();
  function waitFor(promise) {
    const done = promise
      .catch(() => {})
      .then(() => scheduler.yield())
      .then(() => loading.delete(done));
    loading.add(done);
  }
  for (const [owner, name] of [
    [window, "fetch"],
    [Response.prototype, "arrayBuffer"],
    [Response.prototype, "text"],
  ]) {
    const original = owner[name];
    owner[name] = function (...parameters) {
      const result = original.apply(this, parameters);
      waitFor(result);
      return result;
    };
  }
  // The app updates the page in microtasks. Waiting for no more than those saves a paint after every action.
  async function updated() {
    for (let turn = 0; turn < 100; turn++) await undefined;
  }
  navigation.addEventListener("navigate", ({ hashChange }) => {
    if (hashChange) waitFor(new Promise((resolve) => addEventListener("hashchange", resolve, { once: true })));
  });
  async function settle() {
    do {
      await Promise.all(loading);
      await updated();
      // A part is still being compiled after its download has ended.
      while (hook("part-loading"))
        await new Promise((resolve) => scheduler.postTask(resolve, { priority: "background" }));
      await window.passTime(0, updated);
    } while (loading.size > 0 || hook("part-loading"));
  }

  function tap(control) {
    log.push(`tap "${nameOf(control)}"`);
    const { children } = control;
    if (control.matches(".target-map")) return children[random.below(children.length)].click();
    control.focus();
    if (!control.matches("select")) return control.click();
    control.selectedIndex = random.below(control.length);
    control.dispatchEvent(new Event("change", { bubbles: true }));
  }

  function key(name) {
    log.push(`key ${name}`);
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: name, bubbles: true, cancelable: true }));
  }

  async function type(box, text, submit) {
    log.push(`type ${JSON.stringify(text.slice(0, 40))} (${text.length}) in "${nameOf(box)}"`);
    box.focus();
    box.value = text;
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
    await settle();
    if (submit) key("Enter");
  }

  function wait(milliseconds = random.pick([800, 800, 800, 3000, 31_000])) {
    log.push(`wait ${milliseconds} ms`);
    return window.passTime(milliseconds, settle);
  }

  let hunch = { from: 1, to: 0, guess: 0 };
  function guess() {
    const { from, to } = hook("range")?.dataset ?? {};
    if (from) return Math.floor((Number(from) + Number(to)) / 2);
    const reply = hook("reply")?.dataset.reply;
    if (reply === "higher") hunch.from = hunch.guess + 1;
    if (reply === "lower") hunch.to = hunch.guess - 1;
    if (!reply || hunch.from > hunch.to) hunch = { from: 1, to: 100 };
    return (hunch.guess = Math.floor((hunch.from + hunch.to) / 2));
  }

  const words = new Map();
  async function answer() {
    if (one(".guess")) return String(guess());
    const tiles = random.shuffled(texts("tile"));
    if (hook("target")) {
      if (hook("entry").inputMode === "numeric") return random.pick([texts("target")[0], tiles[0] ?? "1"]);
      return tiles.slice(0, 1 + random.below(4)).join(random.pick([" + ", "+", " × ", "*", " - "]));
    }
    const rack = tiles.sort().join("");
    if (!words.has(rack)) words.set(rack, await window.wordsFrom(rack));
    const known = words.get(rack);
    return (random.chance(0.5) ? known[0] : random.pick(known)) ?? rack;
  }

  /** What a pupil who wants to finish would do. */
  async function playOn() {
    const [close] = usable("dialog[open] .sheet-top button", document);
    if (close) return tap(close);
    const [entry] = usable("[data-testid=entry]");
    if (entry && random.chance(0.85)) return type(entry, await answer(), true);
    const wanted = [
      ".hand .card",
      "[data-testid=next]",
      "main button[data-next]",
      "main .primary, main [data-testid=reveal]",
    ];
    for (const selector of wanted) {
      const controls = usable(selector);
      if (controls.length > 0) return tap(random.pick(controls));
    }
    return one(".game.race, .game.countdown") ? wait() : ACTIONS.tap();
  }

  /** Grouped, so that a hundred squares get no more taps than one button. Links are rare, as they end the visit. */
  function anyControl(controls) {
    const rare = random.chance(0.7) ? "a, header *" : "a";
    const staying = random.chance(0.93) ? controls.filter((at) => !at.matches(rare)) : [];
    const groups = Map.groupBy(
      staying.length > 0 ? staying : controls,
      (at) => at.closest(".square, .keypad, .marks") ?? at,
    );
    return random.pick(random.pick([...groups.values()]) ?? [document.body]);
  }

  const ACTIONS = {
    tap: () => tap(anyControl(usable(CONTROLS))),
    async tapTwice() {
      const control = anyControl(usable(CONTROLS));
      tap(control);
      await settle();
      if (control.isConnected && control.checkVisibility()) tap(control);
    },
    tapDisabled: () =>
      tap(random.pick([...(one("dialog[open]") ?? document).querySelectorAll("[aria-disabled]")]) ?? document.body),
    async step() {
      for (const selector of ["button.tile", ".operation", "button.tile"]) {
        tap(random.pick(usable(selector)) ?? anyControl(usable(CONTROLS)));
        await settle();
        if (!one(".operation")) return;
      }
    },
    wait: () => wait(),
    key: () => key(random.pick(KEYS)),
    type() {
      const box = random.pick(usable(TEXT_BOX));
      return box ? type(box, random.pick(random.chance(0.5) ? PLAUSIBLE : JUNK), random.chance(0.7)) : ACTIONS.tap();
    },
  };

  function place() {
    if (one("h1")?.textContent === "This link has a problem") return "bad link";
    const route = /^#\/([a-z]*)/.exec(location.hash)?.[1] || "home";
    const parts = {
      summary: "[data-testid=summary]",
      review: "[data-testid=review]",
      "prove it": ".marks, [data-testid=verdict]",
    };
    const part = Object.keys(parts).find((name) => one(parts[name])) ?? (hook("question") && "computer guesses");
    return part ? `${route}: ${part}` : route;
  }

  function finished() {
    if (hook("summary")) return "activities";
    if (one(".match") && hook("again")) return "matches";
    if (!hook("outcome")) return undefined;
    if (one(".race, .guess")) return one(".race") ? "race rounds" : "guess rounds";
    return hook("target") ? "numbers rounds" : "word rounds";
  }

  async function fault(patient) {
    if (one("#loader")) return `the app has stopped: ${one("#loader").innerText}`;
    if (!usable("h1", document).some((heading) => heading.textContent.trim())) return "dead end: no heading";
    if (!canUseAnything(one("dialog[open]") ?? document)) return "dead end: no control";
    // While the computer thinks there may be nothing to do, but not for a whole minute.
    for (let waits = 0; one(".game") && !one("dialog[open]") && !canUseAnything(one("main")); waits++) {
      if (waits === 20) return "dead end: nothing in the game can be used, however long one waits";
      if (!patient) break;
      await wait(3000);
    }
    return undefined;
  }

  let ending;
  window.monkey = {
    /** Makes `count` actions, or stops at a fault. `eagerness` is the share of them that try to finish the game. */
    async act(seed, count, eagerness) {
      random = dice(seed);
      log = [];
      const report = { log, places: [], finished: [] };
      for (;;) {
        await settle();
        if ((report.fault = await fault(log.length >= count && random.chance(0.5)))) return report;
        const sheet = one("dialog[open] h2")?.textContent;
        report.places.push(sheet ? `sheet: ${sheet}` : place());
        if (finished() !== ending && (ending = finished())) report.finished.push(ending);
        if (log.length >= count) return report;
        // Sheets, and what a finished round offers, are explored before they are left.
        const lingers = sheet || (hook("again") ?? one(".marks, [data-testid=review], [data-testid=verdict]"));
        if (random.chance(lingers ? 0.2 : eagerness)) await playOn();
        else
          await ACTIONS[random.weighted({ tap: 10, type: 4, key: 3, step: 2, wait: 2, tapTwice: 1, tapDisabled: 1 })]();
      }
    },
    /** The middle of something that `selector` matches. */
    spot(selector, roll) {
      const found = usable(selector);
      const box = found[roll % found.length]?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    },
    passTime: (milliseconds) => window.passTime(milliseconds, settle),
    focusTextBox: () => usable(TEXT_BOX)[0]?.focus(),
  };
}
