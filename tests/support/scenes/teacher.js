import { addClass, addWork, cell } from "../work.js";
import {
  ACTIVITY,
  DOUBTFUL,
  HOUSE_CUP,
  allLessons,
  declare,
  look,
  press,
  shows,
  steps,
  strike,
  tap,
  type,
  unfold,
} from "./steps.js";

export const TEACHER_SCENES = {
  "class board": { route: "board", layout: "light-wide", tags: ["controls", "header", "scrolls"] },
  "class board with a method": {
    route: HOUSE_CUP,
    prepare: steps(
      declare(384, 385, 380),
      (page) => page.getByTestId("team").first().click(),
      press("50", "Add", "5", "Multiply", "7", "Subtract"),
    ),
    layout: "dark-narrow",
    tags: ["controls", "scrolls"],
  },
  "class board with its answer": {
    route: HOUSE_CUP,
    prepare: steps(type("50×7+10×6"), type("(50+5)×7"), ...Array(3).fill(strike("reveal"))),
    layout: "light-wide",
    tags: ["scrolls"],
  },
  "class board with eight teams": {
    route: "board?teams=8&letters=gratenodu",
    prepare: steps(
      type("garden"),
      shows("verdict"),
      type("outranged"),
      ...Array(3).fill(strike("reveal")),
      shows("word"),
    ),
    layout: "dark-narrow",
    tags: ["scrolls"],
  },
  "class board's declarations": {
    route: HOUSE_CUP,
    prepare: press("Declare"),
    layout: "light-wide",
    tags: ["controls", "scrolls"],
  },
  "class board's settings": {
    route: HOUSE_CUP,
    prepare: press("Settings", "Junior to 20", "Build the multiplier"),
    layout: "dark-narrow",
    tags: ["controls", "scrolls"],
  },
  "class board's podium": {
    route: HOUSE_CUP.replace("rounds=5", "rounds=1"),
    prepare: steps(declare(384, 385, 380), strike("next")),
    layout: "light-wide",
    tags: ["controls", "scrolls"],
  },
  "no results yet": { route: "results", prepare: unfold, layout: "light-wide" },
  results: { route: "results", prepare: addClass, layout: "dark-narrow", tags: ["controls", "doubled"] },
  "results to doubt": {
    route: "results",
    prepare: steps((page) => addWork(page, DOUBTFUL), shows("result")),
    layout: "light-wide",
  },
  "results with a replay": {
    route: "results",
    prepare: steps(addClass, look(2, 2)),
    layout: "dark-narrow",
    tags: ["controls"],
  },
  "results on the projector": {
    route: "results",
    prepare: steps(addClass, look(2, 2), press("Compare"), (page) => cell(page, 3, 6).press("Enter")),
    layout: "light-wide",
    tags: ["controls"],
  },
  "a class's settings": {
    route: "results",
    prepare: steps(addClass, press("This class")),
    layout: "dark-narrow",
    tags: ["controls"],
  },
  teach: {
    route: `teach?${ACTIVITY}&round=race&round=guess&round=${encodeURIComponent("numbers?tiles=1,1&target=999")}`,
    prepare: unfold,
    layout: "light-wide",
    tags: ["controls", "header", "doubled"],
  },
  desk: {
    route: `teach?${ACTIVITY}`,
    prepare: steps((page) => page.locator("header a[href='#/teach']").click(), shows("draft"), allLessons),
    layout: "dark-narrow",
    tags: ["controls"],
  },
  "card to print": { route: `teach?${ACTIVITY}`, prepare: tap("print-card"), layout: "light-wide", tags: ["controls"] },
  worksheet: { route: "worksheet?sheet=race&seed=friday", layout: "dark-narrow", tags: ["controls"] },
  lessons: { route: "lesson", layout: "light-wide", tags: ["controls"] },
  "a lesson's notes": { route: "lesson?id=brackets", layout: "dark-narrow", tags: ["controls"] },
  "notes of an edited lesson": {
    route: "teach?lesson=brackets&title=Friday&round=race",
    prepare: async (page) => {
      await page.locator("a[href^='#/lesson']").click();
      await page.locator(".lesson-opening .note").waitFor();
    },
    layout: "light-wide",
  },
};
