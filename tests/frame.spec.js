import { pathToFileURL } from "node:url";
import {
  FRAME,
  RACK,
  SCRAMBLE,
  SUM,
  button,
  enter,
  expect,
  halve,
  open,
  passMatch,
  playCards,
  possible,
  test,
  tiles,
  winRace,
} from "./support/play.js";
import { scan } from "./support/qr.js";
import { DIST, serve } from "./support/server.js";

/** A course page on another site, which obeys resize messages if asked to. */
async function embed(page, baseURL, route, { resizes = false, before = "" } = {}) {
  const html = `<!doctype html><body style="margin:0"><input autofocus style="position:fixed;right:0">${before}
    <iframe src="${baseURL}#/${route}" width="100%" height="450" style="border:0;display:block"></iframe>
    <script>window.messages = []; onmessage = ({ data }) => {
      messages.push(data);
      if (${resizes}) document.querySelector("iframe").height = data.height ?? data.scrollHeight;
    };</script>`;
  const host = await serve({
    intercept: (_, response) => response.writeHead(200, { "content-type": "text/html" }).end(html),
  });
  await page.goto(host.url.replace("127.0.0.1", "localhost"));
  await host.stop();
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("heading", { level: 1 })).toBeAttached();
  return frame;
}

test.use({ viewport: { ...FRAME, height: 600 } });

test("every game plays to its end in a cross-site frame with storage blocked", async ({ page, baseURL }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  });
  const typed = (text) => (frame) => enter(frame, text);
  const games = [
    ["race", winRace],
    ["guess", halve],
    [SUM, typed("100×6+25+7")],
    [RACK, typed("garden")],
    [SCRAMBLE, typed("chocolate")],
    ["match", passMatch],
  ];
  for (const [route, play] of games) {
    const frame = await embed(page, baseURL, route);
    await play(frame);
    await expect(frame.getByTestId(/^(match-)?outcome$/)).toBeInViewport({ ratio: 1 });
    await expect(frame.getByRole("alert")).toHaveCount(0);
    expect(await frame.locator("html").evaluate((root) => root.scrollHeight)).toBe(450);
  }
});

test("loading takes no focus and scrolls nothing", async ({ page, baseURL }) => {
  for (const route of ["race?first=red", "conundrum"]) {
    const frame = await embed(page, baseURL, route, { before: '<div style="height:2000px"></div>' });
    await (route === "conundrum" ? tiles(frame, 9) : expect(frame.getByTestId("total")).not.toHaveText("0"));
    expect(await page.evaluate(() => [document.activeElement.tagName, scrollY])).toEqual(["INPUT", 0]);
  }
});

test("resize messages reach Canvas and H5P, and settle when the host obeys them", async ({ page, baseURL }) => {
  for (const [route, width] of [
    ["race", 960],
    ["race", 400],
    ["teach", 960],
  ]) {
    await page.setViewportSize({ width, height: 600 });
    const frame = await embed(page, baseURL, route, { resizes: true });
    const fits = () => frame.locator("html").evaluate((root) => root.scrollHeight <= innerHeight);
    await expect.poll(async () => (await page.evaluate(() => window.messages.length)) > 0 && fits()).toBe(true);
    await frame.locator("html").evaluate(async () => {
      for (let frames = 0; frames < 20; frames++) await new Promise(requestAnimationFrame);
    });
    const messages = await page.evaluate(() => window.messages);
    const height = Number(await page.locator("iframe").getAttribute("height"));
    // Two for each height. The teacher's page grows as it arrives, and again with its lessons.
    expect(messages.length).toBeLessThanOrEqual(route === "teach" ? 6 : 4);
    expect(messages.slice(-2)).toEqual([
      { subject: "lti.frameResize", height },
      { context: "h5p", action: "resize", scrollHeight: height },
    ]);
  }
});

test("a frame without permissions hides full screen and offers text to select", async ({ page, baseURL }) => {
  const frame = await embed(page, baseURL, "race");
  await expect(button(frame, "Full screen")).toHaveCount(0);
  await button(frame, "Share").click();
  await button(frame, "Copy link").click();
  await expect(frame.getByRole("dialog")).toContainText("Select the text above");
  await open(page, "race");
  await button(page, "Full screen").click();
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
});

test("Share gives this exact puzzle as a link, a QR code that scans, and frame code", async ({ page, browser }) => {
  const games = [
    ["guess?level=2", halve, possible],
    ["numbers?large=2", null, (at) => tiles(at, 6)],
    ["conundrum", null, (at) => tiles(at, 9)],
  ];
  for (const [route, solve, puzzle] of games) {
    await page.goto(`?auth=secret#/${route}`);
    const mine = await puzzle(page);
    await button(page, "Share").click();
    const link = await page.getByTestId("share-link").inputValue();
    expect(link).not.toContain("secret");
    const code = await page.getByTestId("share-frame").inputValue();
    expect(code).toContain(`src="${link.replaceAll("&", "&amp;")}"`);
    expect(code).toMatch(/title="[^"]+".*allow="fullscreen; clipboard-write"/);
    const { text, square } = await scan(page);
    expect([text, square > 6]).toEqual([link, true]);
    await button(page, "Close").click();
    const friend = await browser.newPage({ serviceWorkers: "block" });
    await friend.goto(link);
    expect(await puzzle(friend)).toEqual(mine);
    if (solve) expect(await solve(friend)).toEqual(await solve(page));
    await friend.close();
  }
});

test("a long link gets no QR code", async ({ page }) => {
  await open(page, `guess?seed=${"🎯".repeat(100)}`);
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("too long for a QR code");
});

test("from a file, Share downloads a file that opens the same game or activity", async ({ page }, info) => {
  const openSharedFile = async (route) => {
    await page.goto(`${pathToFileURL(`${DIST}/on-target.html`)}#/${route}`);
    await button(page, "Share").click();
    await page.getByRole("dialog").getByTestId("share-language").selectOption("fr");
    await expect(page.getByTestId("share-link")).toHaveCount(0);
    const [file] = await Promise.all([page.waitForEvent("download"), page.getByTestId("share-file").click()]);
    const path = info.outputPath(file.suggestedFilename());
    await file.saveAs(path);
    await page.goto(pathToFileURL(path).href);
  };
  await openSharedFile("race?red=human&target=30");
  await expect(page.locator("h1")).toHaveText("Course à 30");
  await playCards(page, [4]);
  await page.reload();
  await expect(page.getByTestId("total")).toHaveText("4");

  await openSharedFile("teach?title=Friday&round=race");
  await expect(page.locator("h1")).toHaveText("Friday");
  await expect(page.getByTestId("hint-button")).toContainText("Indice");
});
