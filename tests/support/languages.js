import { readFileSync, readdirSync } from "node:fs";

const LOCALES = new URL("../../locales/", import.meta.url);

export const LANGUAGES = readdirSync(LOCALES);

const catalogues = new Map();
let spoken = "en";

/** By key, each form that a message can take, straight from the Fluent files. */
export function catalogue(language) {
  if (!catalogues.has(language)) {
    const folder = new URL(`${language}/`, LOCALES);
    const files = readdirSync(folder).filter((file) => file.endsWith(".ftl"));
    const messages = files.flatMap((file) => [
      ...readFileSync(new URL(file, folder), "utf8").matchAll(/^([a-z][\w-]*) =(.*(?:\n .*)*)/gm),
    ]);
    const forms = (text) =>
      text
        .split("\n")
        .map((line) => line.replace(/^\s*(\*?\[[\w-]+\])?\s*/, ""))
        .filter((line) => line && !/->$|^\}$/.test(line));
    catalogues.set(language, new Map(messages.map(([, key, text]) => [key, forms(text)])));
  }
  return catalogues.get(language);
}

const filled = (form, values) => form.replace(/\{ \$(\w+) \}/g, (_, name) => values[name]);

export const literal = (words) => words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** The last form of a message, which is its default. */
export const message = (language, key, values = {}) => filled(catalogue(language).get(key).at(-1), values);

/** Has the scenes, which name their controls in English, look for them in another language. */
export function speak(language) {
  spoken = language;
}

/** All that these English words may have become in the language being spoken. */
export function translations(words) {
  if (spoken === "en") return [];
  return [...catalogue("en")].flatMap(([key, forms]) => {
    const pattern = (form) =>
      new RegExp(`^${literal(form).replace(/\\\{ \\\$(\w+) \\\}/g, (_, name) => `(?<${name}>\\d+)`)}$`);
    const isShort = (form) => form.split("$").length < 3;
    const found = forms
      .filter(isShort)
      .map((form) => pattern(form).exec(words))
      .find(Boolean);
    return found
      ? catalogue(spoken)
          .get(key)
          .map((form) => filled(form, found.groups ?? {}))
      : [];
  });
}

/** Devices differ in their Tamil fonts and a test machine may have none, so the tests bring Android's. */
export async function lendTamilFont(page) {
  const face = (weight) =>
    new URL(import.meta.resolve(`@fontsource/noto-sans-tamil/files/noto-sans-tamil-tamil-${weight}-normal.woff2`));
  const faces = [
    ["400 500", 400],
    ["600 700", 700],
  ].map(([range, weight]) => [range, readFileSync(face(weight), "base64")]);
  await page.addInitScript((faces) => {
    for (const [weight, bytes] of faces)
      document.fonts.add(
        new FontFace(
          "Noto Sans Tamil",
          Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0)),
          { weight },
        ),
      );
  }, faces);
}

/** Changes the language as a person would, from whatever screen is showing. */
export async function pick(scope, language) {
  if (!(await scope.getByTestId("language").isVisible())) await scope.locator(".more-toggle").click();
  await scope.getByTestId("language").click();
  await scope.getByTestId(`language-${language}`).click();
  await scope.locator(`html:lang(${language})`).waitFor();
}
