import { said } from "../play.js";
import { cards, fillStorage, press, shows, steps, tap } from "./steps.js";

export const SHELL_SCENES = {
  home: { route: "", layout: "light-wide", tags: ["controls", "header", "doubled", "scrolls", "first-download"] },
  "home with a game under way": {
    route: "race?red=human",
    prepare: steps(cards(2), (page) => page.getByRole("link", { name: said("Home") }).click()),
    layout: "dark-narrow",
    tags: ["controls", "scrolls", "first-download"],
  },
  "home settings": {
    route: "",
    prepare: press("Settings", "Erase saved progress"),
    layout: "light-wide",
    tags: ["controls", "press-sample", "scrolls", "first-download"],
  },
  about: { route: "about", layout: "dark-narrow", tags: ["first-download"] },
  "bad link": { route: "race?target=500", layout: "light-wide", tags: ["controls", "first-download"] },
  languages: {
    route: "race",
    prepare: async (page) => {
      await page.locator(".more-toggle:visible").evaluateAll((all) => all.forEach((more) => more.click()));
      await page.getByTestId("language").click();
    },
    layout: "light-wide",
    tags: ["first-download"],
  },
  "how to play": {
    route: "race",
    prepare: press("How to play"),
    layout: "dark-narrow",
    tags: ["controls", "first-download"],
  },
  share: { route: "race", prepare: press("Share"), layout: "light-wide", tags: ["controls", "first-download"] },
  "erasing everything": {
    route: "",
    prepare: press("Settings", "Erase everything"),
    layout: "dark-narrow",
    tags: ["controls", "first-download"],
  },
  "race with full storage": {
    route: "race?red=human",
    prepare: steps(fillStorage, cards(2, 3), shows("storage-options")),
    layout: "dark-narrow",
    tags: ["first-download"],
  },
  "making room": {
    route: "race?red=human",
    prepare: steps(fillStorage, cards(2), tap("storage-options")),
    layout: "light-wide",
    tags: ["first-download"],
  },
};
