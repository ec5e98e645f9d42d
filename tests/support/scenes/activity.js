import { RACK, SUM } from "../play.js";
import { CLASS, handIn, replayOf } from "../work.js";
import { ACTIVITY, cards, comeBackTomorrow, hints, marked, next, press, shows, steps, type, unfold } from "./steps.js";

export const ACTIVITY_SCENES = {
  "summary in stars": {
    route: `${marked("race?cards=1-2&target=2")}&marks=stars`,
    prepare: steps(cards(2), next, unfold),
    layout: "light-wide",
    tags: ["controls"],
  },
  "replayed sums": {
    route: replayOf("race?challenge=1&ask=total&seed=a", "3_2,4_=3,9_=2"),
    prepare: shows("replay"),
    layout: "dark-narrow",
    tags: ["controls"],
  },
  "marked round": {
    route: `activity?${ACTIVITY}`,
    prepare: type("100×6+25"),
    layout: "dark-narrow",
    tags: ["controls", "header", "press-sample"],
  },
  "marked round under way": { route: marked(SUM, "race"), prepare: hints(1), layout: "light-wide", tags: ["controls"] },
  "activity left long ago": {
    route: marked(SUM, "race"),
    prepare: steps(type("100×6+25"), comeBackTomorrow),
    layout: "dark-narrow",
  },
  summary: {
    route: `activity?${ACTIVITY}`,
    prepare: steps(type("100×6+25"), next, unfold),
    layout: "light-wide",
    tags: ["controls", "press-sample"],
  },
  "handing in": {
    route: `activity?${ACTIVITY}`,
    prepare: steps(type("100×6+25"), next, (page) => handIn(page, "Wolfgang Amadeus")),
    layout: "dark-narrow",
    tags: ["controls"],
  },
  "review of a round": {
    route: `activity?${ACTIVITY}`,
    prepare: steps(type("7/3"), type("100×6+25"), next, press("Review round 1"), unfold),
    layout: "light-wide",
    tags: ["controls"],
  },
  "share with moves": {
    route: "race?red=human",
    prepare: steps(cards(2), press("Share", "With the moves"), shows("share-link")),
    layout: "dark-narrow",
    tags: ["controls", "first-download"],
  },
  "replayed race": {
    route: replayOf("race?challenge=1&red=human&seed=a", "3_2,4_3,9_H,_H,2_1,_2,_1,_5,_1,_5"),
    prepare: shows("replay"),
    layout: "light-wide",
    tags: ["controls"],
  },
  "replayed proof": {
    route: replayOf("race?challenge=1&seed=a", "9_T1_2_8_14"),
    prepare: shows("replay"),
    layout: "dark-narrow",
  },
  "replayed guesses": {
    route: replayOf("guess?from=1&to=1000&host=devious&seed=a", "3_100,2_200,4_R7,_300"),
    prepare: shows("replay"),
    layout: "light-wide",
  },
  "replayed letters for two": {
    route: replayOf(`${RACK}&opponent=human&seed=a`, "9_Wgarden,7_Wdanger"),
    prepare: shows("replay"),
    layout: "dark-narrow",
  },
  "a hand-in's link": {
    route: `replay?work=${CLASS[1]}`,
    prepare: shows("summary"),
    layout: "light-wide",
    tags: ["controls"],
  },
  "a spoilt link": { route: `replay?work=${CLASS[1].slice(0, 99)}`, layout: "dark-narrow" },
};
