import { ACTIVITY_SCENES } from "./activity.js";
import { COUNTDOWN_SCENES } from "./countdown.js";
import { GUESS_SCENES } from "./guess.js";
import { RACE_SCENES } from "./race.js";
import { SHELL_SCENES } from "./shell.js";
import { TEACHER_SCENES } from "./teacher.js";

/**
 * Every screen, dialog and ending, in its most crowded state.
 *
 * - `route` opens it, and `prepare(page)` does whatever else it takes.
 * - `layout` names the theme and the extra sizes of the usual run, in `LAYOUTS`.
 * - `tags` select further checks:
 *   - `controls`: it has a kind of control that no other scene has, so the thorough run presses each.
 *   - `press-sample`: the usual run presses each too.
 *   - `header`: those presses include the header's controls.
 *   - `doubled`: the usual run opens it with doubled messages.
 *   - `first-download`: it must work before any lazy chunk has loaded.
 *   - `scrolls`: it may scroll in a frame on a phone.
 */
export const SCENES = Object.entries({
  ...SHELL_SCENES,
  ...RACE_SCENES,
  ...GUESS_SCENES,
  ...COUNTDOWN_SCENES,
  ...ACTIVITY_SCENES,
  ...TEACHER_SCENES,
}).map(([name, scene]) => ({ name, tags: [], ...scene }));

export const findScenes = (tag) => SCENES.filter(({ tags }) => tags.includes(tag));
