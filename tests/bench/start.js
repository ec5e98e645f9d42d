// How long until the first race card can be played.
import {
  REPEATS,
  REPEATS_BESIDE,
  SLOWDOWN,
  describeShifts,
  median,
  openPage,
  spread,
  table,
  verdict,
} from "./support.js";

const NETWORK = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 1e6 / 8 };

/** Opens the race in a new tab of `profile`, or of an empty profile. */
export async function timeStart(browser, url, rate, profile) {
  const { context, page, devtools, metrics } = await openPage(browser, rate, profile);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await page.goto(`${url}#/race`, { waitUntil: "commit" });
  const time = await page.evaluate(() => window.probe.playable);
  const work = (await metrics()).TaskDuration * 1000;
  await page.waitForTimeout(100);
  const shifts = await page.evaluate(() => window.probe.shifts);
  await (profile ? page : context).close();
  return { time, work, shifts };
}

/** Returns a profile whose service worker has cached the site. */
export async function createCachedProfile(browser, url) {
  const { context, page } = await openPage(browser, 1);
  await page.goto(url);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await page.close();
  return context;
}

export async function start(browser, url) {
  const visit = (rate, profile) => timeStart(browser, url, rate, profile);
  const cachedProfile = await createCachedProfile(browser, url);

  const rows = [];
  for (const [name, goal, profile] of [
    ["First visit, 10 Mbit/s", 1500],
    ["From cache", 500, cachedProfile],
  ]) {
    const [full, slowed] = [[], []];
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      full.push(await visit(1, profile));
      slowed.push(await visit(SLOWDOWN, profile));
    }
    const times = (visits) => visits.map(({ time }) => time);
    const shifts = describeShifts(slowed.flatMap(({ shifts }) => shifts));
    const work = Math.round(median(full.map(({ work }) => work)));
    rows.push([
      name,
      spread(times(slowed)),
      spread(times(full)),
      work,
      `${goal}: ${verdict(times(slowed), goal)}`,
      shifts,
    ]);
  }
  // The two take turns, so that other load falls on both.
  const [ours, plain] = [[], []];
  for (let repeat = 0; repeat < REPEATS_BESIDE; repeat++) {
    ours.push((await visit(1, cachedProfile)).time);
    plain.push(await floor(browser, 1, cachedProfile, url));
  }
  await cachedProfile.close();
  const [cached, text] = [median(ours), median(plain)];
  return `${table(["Until a card can be played, ms", "Slowed", "Full speed", "Work", "Goal", "Layout shift"], rows)}

A cached start takes ${(cached / text).toFixed(2)} times as long as a few lines of text from cache: ${Math.round(cached)} ms against ${Math.round(text)}.`;
}

/** What a new tab and the service worker cost with no app at all: the time to a first frame. */
async function floor(browser, rate, profile, url) {
  const { page, devtools } = await openPage(browser, rate, profile);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await page.addInitScript(() => {
    window.firstFrame = new Promise((resolve) =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))),
    );
  });
  await page.goto(`${url}manifest.json`, { waitUntil: "commit" });
  const time = await page.evaluate(() => window.firstFrame);
  await page.close();
  return time;
}
