import { createHash } from "node:crypto";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "./server.js";

/**
 * Writes a later release of dist/ to `folder` without compiling one. The script, styles, wasm and
 * word list get new names and the old ones go, as in a real deployment. Its page says
 * `<html data-release="next">`.
 */
export function nextRelease(folder) {
  cpSync(DIST, folder, { recursive: true });
  const read = (path) => readFileSync(join(folder, path), "utf8");
  const release = JSON.parse(/^const RELEASE = (.*);/.exec(read("sw.js"))[1]);
  const changes = [
    [release.name, "next-release"],
    ["<html ", '<html data-release="next" '],
  ];

  for (const path of release.files.filter((file) => /^assets\/(app\.|words\/words\.txt)/.test(file))) {
    let bytes = readFileSync(join(folder, path));
    // Byte 4 of a gzip file starts its timestamp, which changes the hash and nothing else.
    if (path.endsWith(".bin")) bytes[4] += 1;
    else bytes = Buffer.concat([bytes, Buffer.from("\n")]);
    const renamed = path.replace(/\.\w+(\.\w+)$/, ".next$1");
    rmSync(join(folder, path));
    writeFileSync(join(folder, renamed), bytes);
    const integrity = `sha256-${createHash("sha256").update(bytes).digest("base64")}`;
    changes.push([path, renamed], [release.integrity[path], integrity]);
  }

  for (const path of ["index.html", "on-target.html", "sw.js"]) {
    const changed = changes.reduce((text, [old, next]) => text.replaceAll(old, next), read(path));
    writeFileSync(join(folder, path), changed);
  }
  return folder;
}
