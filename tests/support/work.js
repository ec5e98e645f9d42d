import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { expect } from "@playwright/test";
import { deflateSync, strToU8 } from "fflate";

/** Twelve pupils' hand-ins for ten rounds, as the classroom crate's `class` example prints them. */
export const CLASS = readFileSync(new URL("class.txt", import.meta.url), "utf8")
  .trim()
  .split("\n");

/** Work with any contents, packed as docs/stored-data.md says. */
export function packed(name, lines, version = "1") {
  const bytes = Buffer.concat([
    Buffer.of(Buffer.byteLength(name)),
    Buffer.from(name),
    deflateSync(strToU8(lines.join("\n"))),
  ]);
  const sum = crc32(Buffer.concat([Buffer.from(version), bytes]));
  const bits = [...bytes].map((byte) => byte.toString(2).padStart(8, "0")).join("") + sum.toString(2).padStart(32, "0");
  const body = bits.replace(/.{1,5}/g, (five) => "0123456789ABCDEFGHJKMNPQRSTVWXYZ"[parseInt(five.padEnd(5, "0"), 2)]);
  return `ONTRGT${version}${body.length.toString(16).toUpperCase().padStart(5, "0")}${body}`;
}

/** The route that replays a game with this log. */
export const replayOf = (link, log) => `replay?work=${packed("", ["G", link, log])}`;

export async function addWork(page, text) {
  await page.getByTestId("results-input").fill(text);
  await page.getByTestId("results-add").click();
}

export async function addClass(page) {
  await addWork(page, CLASS.join("\n"));
  await expect(page.getByTestId("result")).toHaveCount(CLASS.length);
}

/** Returns the text that the pupil is given. */
export async function handIn(screen, name) {
  await screen.getByTestId("pupil-name").fill(name);
  await screen.getByTestId("hand-in").click();
  return screen.getByTestId("hand-in-text").inputValue();
}

/** Each row's name and mark, from the top. */
export const rows = (page) =>
  page.getByTestId("result").evaluateAll((all) => all.map(({ dataset }) => [dataset.name, Number(dataset.percent)]));

/** The button for one round of the row at this place, both from 1. */
export const cell = (page, row, round) =>
  page
    .getByTestId("result")
    .nth(row - 1)
    .getByRole("cell")
    .nth(round - 1)
    .getByRole("button");
