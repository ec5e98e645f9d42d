// Compares start time and input cost with another build. The two alternate, so that background load affects both.
import { serve } from "../support/server.js";
import { createCachedProfile, timeStart } from "./start.js";
import { REPEATS_BESIDE, median, table } from "./support.js";
import { SCENES, createPlayer } from "./taps.js";

export async function compareSites(browser, url, baselineDirectory) {
  const baselineSite = await serve({ root: baselineDirectory });
  const urls = [baselineSite.url, url];
  const startRows = await compareStarts(browser, urls);
  const inputRows = await compareInputs(browser, urls);
  await baselineSite.stop();

  const formatRow = ([name, baseline, current]) => [
    name,
    baseline.toFixed(1),
    current.toFixed(1),
    (current / baseline).toFixed(2),
  ];
  const medianRatio = median(inputRows.map(([, baseline, current]) => current / baseline));
  return [
    table(["Until a card can be played, ms", "Baseline", "Current", "Ratio"], startRows.map(formatRow)),
    table(["Main thread work, ms", "Baseline", "Current", "Ratio"], inputRows.map(formatRow)),
    `Median ratio over ${inputRows.length} inputs: ${medianRatio.toFixed(2)}.`,
  ].join("\n\n");
}

const getSiteOrder = (repeat) => (repeat % 2 ? [0, 1] : [1, 0]);

async function compareStarts(browser, urls) {
  const cachedProfiles = await Promise.all(urls.map((url) => createCachedProfile(browser, url)));
  const rows = [];
  for (const [name, profiles] of [
    ["First visit", []],
    ["From cache", cachedProfiles],
  ]) {
    const times = [[], []];
    for (let repeat = 0; repeat < REPEATS_BESIDE; repeat++) {
      for (const index of getSiteOrder(repeat))
        times[index].push((await timeStart(browser, urls[index], 1, profiles[index])).time);
    }
    rows.push([name, ...times.map(median)]);
  }
  await Promise.all(cachedProfiles.map((profile) => profile.close()));
  return rows;
}

async function compareInputs(browser, urls) {
  const players = await Promise.all(urls.map((url) => createPlayer(browser, url, 1)));
  for (let repeat = 0; repeat < REPEATS_BESIDE; repeat++) {
    for (const scene of Object.entries(SCENES)) {
      for (const index of getSiteOrder(repeat)) await players[index].play(scene, repeat);
    }
  }
  await Promise.all(players.map(({ context }) => context.close()));
  const rows = [...players[0].steps.keys()].map((name) => [
    name,
    ...players.map(({ steps }) => median(steps.get(name).work)),
  ]);
  return rows.toSorted((first, second) => second[1] - first[1]);
}
