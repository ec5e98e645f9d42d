// A seeded monkey tours every screen. MONKEY_ACTIONS asks for longer tours, as many as it takes,
// with seeds that count up from MONKEY_SEED.
import { expect, test } from "@playwright/test";
import { tour } from "./monkey/tour.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 1);
const DEPTH = process.env.MONKEY_ACTIONS ? 5 : 1;
const FIRST_SEED = Number(process.env.MONKEY_SEED ?? 1);
const SCREENS =
  "home about countdown race guess numbers letters conundrum match solver board activity teach worksheet results replay coach challenges lesson";

test("a monkey meets no crash, error, other host or dead end", async ({ browser, baseURL }) => {
  test.setTimeout(DEPTH * 300_000 + ACTIONS * 100);
  const tally = { actions: 0, input: {}, places: {}, finished: {} };
  const faults = [];
  let seed = FIRST_SEED;
  for (; tally.actions < ACTIONS; seed += 1) {
    const found = await tour(browser, baseURL, seed, DEPTH, tally);
    for (const fault of found) console.log(`${fault}\n`);
    faults.push(...found.map((fault) => fault.split("\n", 2).join(": ")));
    console.log(`Seed ${seed} done: ${tally.actions} actions and ${faults.length} faults so far`);
  }

  const listed = (counts) =>
    Object.entries(counts)
      .sort()
      .map(([name, count]) => `${name} ${count}`)
      .join(", ");
  console.log(`${tally.actions} actions, seeds ${FIRST_SEED} to ${seed - 1}
Through the browser: ${listed(tally.input)}
Finished: ${listed(tally.finished)}
Seen: ${listed(tally.places)}`);

  expect(faults, "docs/measurements.md says how to repeat a seed").toEqual([]);
  // A monkey that has stopped getting anywhere would find nothing.
  expect(Object.keys(tally.places)).toEqual(expect.arrayContaining([...SCREENS.split(" "), "bad link"]));
  const rounds = ["race", "guess", "numbers", "word"].map((game) => `${game} rounds`);
  expect(Object.keys(tally.finished)).toEqual(expect.arrayContaining(rounds));
});
