import { SUM, halve } from "../play.js";
import { hints, marked, press, steps, tap, type, unfold, young } from "./steps.js";

export const GUESS_SCENES = {
  "young guess": {
    route: "guess?from=1&to=20&look=young&host=devious",
    prepare: young(tap("stone-4", "stone-18"), hints(1)),
    layout: "dark-narrow",
    tags: ["controls"],
  },
  "young guess found": {
    route: "guess?from=1&to=2&look=young&host=devious",
    prepare: young(tap("stone-1", "stone-2")),
    layout: "light-wide",
    tags: ["controls"],
  },
  guess: {
    route: "guess?from=-1000000&to=1000000000&host=devious&clock=600",
    prepare: steps(type(5), hints(3), type("x")),
    layout: "dark-narrow",
    tags: ["controls"],
  },
  "hundred square": {
    route: "guess?from=1&to=100&host=devious",
    prepare: type(40),
    layout: "light-wide",
    tags: ["controls"],
  },
  "hundred square with a hint and a refusal": {
    route: "guess?from=1&to=100&host=devious&clock=600",
    prepare: steps(type(40), hints(3), type(7)),
    layout: "dark-narrow",
  },
  "hundred square with a hint": {
    route: "guess?from=1&to=100&host=devious",
    prepare: steps(type(40), type(7), hints(2)),
    layout: "light-wide",
  },
  "hundred square found": {
    route: marked("guess?from=1&to=100&host=devious", SUM),
    prepare: halve,
    layout: "dark-narrow",
  },
  "twenty numbers": {
    route: "guess?from=1&to=20&host=devious",
    prepare: steps(type(5), hints(1)),
    layout: "light-wide",
  },
  "guess hint": { route: "guess?level=3", prepare: hints(2), layout: "dark-narrow" },
  "guess result": { route: "guess?level=3&host=devious", prepare: halve, layout: "light-wide", tags: ["controls"] },
  "guess settings": {
    route: "guess",
    prepare: steps(press("Settings"), unfold),
    layout: "dark-narrow",
    tags: ["controls"],
  },
  "computer guesses": {
    route: "guess?from=1&to=3&guesser=computer",
    prepare: press("Higher", "Lower"),
    layout: "light-wide",
    tags: ["controls", "header"],
  },
  "first guess": { route: "guess", layout: "light-wide", tags: ["controls"] },
  "traced search": {
    route: "guess?from=1&to=31&guesser=computer&trace=on",
    prepare: press("Higher", "Lower"),
    layout: "light-wide",
    tags: ["controls"],
  },
  "traced search of a billion": {
    route: "guess?from=-1000000&to=1000000000&guesser=computer&trace=on",
    prepare: press(...Array(9).fill("Higher"), "Correct"),
    layout: "dark-narrow",
  },
  "traced search contradicted": {
    route: "guess?from=1&to=3&guesser=computer&trace=on",
    prepare: press("Higher", "Lower"),
    layout: "light-wide",
  },
};
