export const SIZES = {
  phone: { width: 375, height: 667 },
  "short phone": { width: 375, height: 553 },
  "narrow phone": { width: 360, height: 560 },
  sideways: { width: 667, height: 331 },
  "wide sideways": { width: 844, height: 340 },
  frame: { width: 960, height: 450 },
  "narrow frame": { width: 700, height: 450 },
  "frame on a phone": { width: 375, height: 450 },
  "upright tablet": { width: 768, height: 1024 },
  tablet: { width: 1024, height: 700 },
  projector: { width: 1920, height: 1080 },
};

// 320 px wide, and a small laptop at 200% zoom. A game may scroll down here, but never sideways.
export const REFLOWS = { "320 px": { width: 320, height: 568 }, zoomed: { width: 640, height: 360 } };

export const ALL_SIZES = { ...SIZES, ...REFLOWS };

const COMMON_SIZE_NAMES = ["short phone", "sideways", "frame", "tablet"];

/** What the usual run checks of a scene. Scenes of one screen name different layouts, so that it gets both. */
export const LAYOUTS = {
  "light-wide": {
    colorScheme: "light",
    axeSizeName: "frame",
    sizeNames: [...COMMON_SIZE_NAMES, "phone", "wide sideways", "frame on a phone", "projector", "zoomed"],
  },
  "dark-narrow": {
    colorScheme: "dark",
    axeSizeName: "phone",
    sizeNames: [...COMMON_SIZE_NAMES, "narrow phone", "narrow frame", "upright tablet", "320 px"],
  },
};

export const mayScroll = (scene, sizeName) =>
  sizeName in REFLOWS || (sizeName === "frame on a phone" && scene.tags.includes("scrolls"));

const devtoolsSessions = new WeakMap();

/**
 * Lays the page out at `size`, like `page.setViewportSize`, but leaves the window's own size alone, so that fewer
 * pixels are rasterised. Playwright does not learn of the change, so do not use both on one page.
 */
export async function emulateViewport(page, size) {
  if (!devtoolsSessions.has(page)) devtoolsSessions.set(page, await page.context().newCDPSession(page));
  await devtoolsSessions.get(page).send("Emulation.setDeviceMetricsOverride", {
    ...size,
    screenWidth: size.width,
    screenHeight: size.height,
    deviceScaleFactor: 1,
    mobile: false,
    dontSetVisibleSize: true,
  });
}

/** What is out of the window, clipped, crushed, or lying on top of something else. */
export const layoutFaults = (page, mayScroll) =>
  page.evaluate(async (mayScroll) => {
    for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
    const root = document.documentElement;
    const found = new Set(root.scrollWidth > innerWidth ? ["scrolls sideways"] : []);
    const sheet = document.querySelector("dialog[open]");
    if (sheet?.scrollWidth > sheet?.clientWidth) found.add("sheet scrolls sideways");
    const game = !sheet && document.querySelector(".game");
    if (!game) return [...found];
    if (!mayScroll && root.scrollHeight > innerHeight) found.add(`scrolls down by ${root.scrollHeight - innerHeight}`);

    const box = (element) => element.getBoundingClientRect();
    const ancestry = (element) => (element === game ? [] : [element, ...ancestry(element.parentElement)]);
    const unclipped = new Map([[game, true]]);
    const isUnclipped = (at) =>
      unclipped.get(at) ??
      unclipped.set(at, getComputedStyle(at).clipPath === "none" && isUnclipped(at.parentElement)).get(at);
    const isShown = (element) => element.checkVisibility() && isUnclipped(element);
    const all = (selector) => [...game.querySelectorAll(selector)].filter(isShown);
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    const isWithin = (inner, outer) => inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
    const isBetween = (inner, outer) => inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
    const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflow);

    const controls = all("button, a, .entry").filter(
      (control) => !control.closest(".scroller, .timeline, .marks, .teams, .notice"),
    );
    for (const control of controls) {
      const [own, name] = [box(control), control.ariaLabel ?? control.textContent];
      const holder = control.closest(".stage, .table, .side");
      if (holder && box(holder).height && !(isWithin(own, box(holder)) && isBetween(own, box(holder))))
        found.add(`${name} spills out`);
      const above = document.elementFromPoint(own.x + own.width / 2, own.y + own.height / 2);
      if (above ? !control.contains(above) : !mayScroll) found.add(`${name} is hidden`);
      if (Math.min(own.width, own.height) < 23.5 && !control.ariaDisabled) found.add(`${name} is crushed`);
    }
    for (const panel of all(".scroller, .fitted, .marks")) {
      const wanted = panel.matches(".scroller") ? Math.min(panel.scrollHeight, 54) : 54;
      if (box(panel).height < wanted - 1) found.add(`${panel.ariaLabel} is crushed`);
    }

    for (const drawing of all(".canvas > svg")) {
      const [own, room] = [box(drawing), box(drawing.parentElement)];
      if (Math.abs(own.width - room.width) + Math.abs(own.height - room.height) > 8)
        found.add("a diagram does not fill its room");
    }

    // What a press has just produced must be read without scrolling its panel.
    const news = all(".refusal")[0] ?? all(".hint > :nth-child(2)")[0];
    const mustShow = [news, ...all(".outcome > h2, .told, .sum:not(.longest)")];
    const walker = document.createTreeWalker(game, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { parentElement: element, data } = walker.currentNode;
      if (!data.trim() || !isShown(element) || element.closest(".notice")) continue;
      const range = new Range();
      range.selectNode(walker.currentNode);
      const size = parseFloat(getComputedStyle(element).fontSize);
      const isNews = mustShow.some((part) => part?.contains(element));
      for (const { left, right, top, bottom } of range.getClientRects()) {
        // The ink of a line is shorter than its box.
        const middle = (top + bottom) / 2;
        const ink = { left, right, top: middle - 0.36 * size, bottom: middle + 0.36 * size };
        const outcome = ancestry(element)
          .values()
          .map((holder) => {
            const { overflow, textOverflow } = getComputedStyle(holder);
            if ((overflow === "visible" && !holder.matches("button, .stage, .panel")) || !box(holder).height)
              return undefined;
            if (isWithin(ink, box(holder)) && isBetween(ink, box(holder))) return undefined;
            if ((textOverflow === "ellipsis" && isWithin(ink, box(holder))) || (scrolls(holder) && !isNews))
              return "fine";
            return holder.matches("button") && element.matches(".left") ? undefined : "clipped";
          })
          .find(Boolean);
        if (outcome === "clipped") found.add(`“${data.slice(0, 30)}” is clipped`);
        const under =
          !outcome &&
          !element.closest("a") &&
          controls.find(
            (control) => !control.contains(element) && !element.matches(".left") && overlap(ink, box(control)),
          );
        if (under) found.add(`“${data.slice(0, 30)}” lies on ${under.ariaLabel ?? under.textContent}`);
      }
    }
    return [...found];
  }, mayScroll);
