// The app's assets. The page lists them: gzipped, by an address that names their content, or, in
// the single file, as xz in base 64.

import { reloadIfReplaced } from "./replaced.js";

/** @typedef {{ size: number, url: string, text: string, bundle?: string, offset: number }} Asset It has a `url`, a `text`, or an `offset` in a `bundle`. */
/** @typedef {(fraction: number) => void} Progress */

const STALL_MS = 30_000;

/** @type {Record<string, Asset> | undefined} */
let assets;

/** @type {Map<string, Promise<ArrayBuffer>>} */
const bundles = new Map();

/** @type {Promise<unknown> | undefined} */
let partsStyled;

/**
 * The meanings come to 2 MB at most, whereas the browser keeps a little of every request for ever.
 * @type {Map<string, Promise<string>>}
 */
const texts = new Map();

/** @returns {boolean} */
export function isSingleFile() {
  return document.getElementById("on-target-script") !== null;
}

/** @returns {string | undefined} The settings that an export wrote into this copy of the page. */
export function baked() {
  return meta("on-target-baked");
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function meta(name) {
  return document.querySelector(`meta[name="${name}"]`)?.getAttribute("content") || undefined;
}

/**
 * Waits for the rest of the page, which in the single file is nearly all of the download.
 * @param {Progress} onProgress
 * @returns {Promise<void>}
 */
export async function parsed(onProgress) {
  if (document.readyState !== "loading") return;
  const timer = setInterval(() => {
    const arrived = source("assets");
    const length = /^\{"length":(\d+)/.exec(arrived)?.[1];
    if (length) onProgress(arrived.length / Number(length));
  }, 100);
  await new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
  clearInterval(timer);
}

/**
 * @param {string} path
 * @param {Progress} [onProgress]
 * @returns {Promise<ArrayBuffer>}
 */
export async function bytes(path, onProgress) {
  const asset = listed(path);
  const { bundle, offset, size } = asset;
  if (bundle !== undefined) {
    const content = bundles.get(bundle) ?? bytes(bundle);
    bundles.set(bundle, content);
    content.catch(() => bundles.delete(bundle));
    return (await content).slice(offset, offset + size);
  }
  if (isSingleFile()) return new Response(new xz.XzReadableStream(decodeBase64(asset.text))).arrayBuffer();
  const answer = await answered(asset, onProgress).catch(async (error) => {
    // Play goes on without a word's meaning.
    if (!path.startsWith("words/meanings/")) await reloadIfReplaced(asset.url);
    throw error;
  });
  return answer instanceof Response ? answer.arrayBuffer() : answer;
}

/**
 * The app's WebAssembly. As a response, it can be compiled while it is read, and the browser may keep the code.
 * @param {Progress} onProgress
 * @returns {Promise<ArrayBuffer | Response>}
 */
export function app(onProgress) {
  return isSingleFile() ? bytes("app.wasm") : answered(listed("app.wasm"), onProgress);
}

/** @returns {Promise<unknown>} Once the screens that are in parts have their style, as in the single file they always do. */
export function styleParts() {
  if (isSingleFile()) return Promise.resolve();
  const { url } = listed("parts.css");
  const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href: url });
  partsStyled ??= new Promise((resolve, reject) => {
    sheet.onload = resolve;
    sheet.onerror = async () => {
      sheet.remove();
      // A sign-in page may have been cached in its place.
      await fetch(url, { cache: "reload" })
        .then((answer) => answer.blob())
        .catch(() => {});
      await reloadIfReplaced(url);
      partsStyled = undefined;
      reject(new Error(`${url} did not download`));
    };
    document.head.append(sheet);
  });
  return partsStyled;
}

/**
 * @param {string} path
 * @returns {Promise<string>}
 */
export function text(path) {
  const kept = texts.get(path) ?? bytes(path).then((all) => new TextDecoder().decode(all));
  texts.set(path, kept);
  kept.catch(() => texts.delete(path));
  return kept;
}

/** @returns {Promise<string>} on-target.html as it was built. */
export async function singleFile() {
  if (isSingleFile()) {
    // The live page has been changed by the app, and perhaps by its host, so it is put together
    // afresh from its outline and the parts that nothing touches.
    const outline = await text("outline.html");
    return outline.replace(/<!--part:(\w+)-->/g, (_, name) => source(name));
  }
  const page = await (await fetch("on-target.html")).text();
  // An error page or a school's sign-in page is not the app, whatever its status.
  if (!page.includes("on-target-script")) throw new Error("on-target.html did not download");
  return page;
}

/** @param {string} path */
function listed(path) {
  assets ??= /** @type {Record<string, Asset>} */ (JSON.parse(source("assets")).assets);
  const asset = assets[path];
  if (!asset) throw new Error(`No asset is called ${path}`);
  return asset;
}

/**
 * Safari 16.4 lacks `Uint8Array.fromBase64`, and a page's policy may forbid fetching a data URL.
 * @param {string} text
 * @returns {ReadableStream}
 */
function decodeBase64(text) {
  const binary = atob(text);
  const decoded = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) decoded[index] = binary.charCodeAt(index);
  return /** @type {ReadableStream} */ (new Response(decoded).body);
}

/** @param {string} part */
function source(part) {
  return document.getElementById(`on-target-${part}`)?.textContent ?? "";
}

/**
 * A sign-in page or an error may have been cached in an asset's place, and as immutable. Only
 * unpacking it shows that, and then it is asked for afresh.
 * @param {Asset} asset
 * @param {Progress} [onProgress]
 * @param {RequestCache} cache
 * @returns {Promise<ArrayBuffer | Response>} Its bytes, or the service worker's answer if that is unpacked already.
 */
async function answered(asset, onProgress, cache = "default") {
  const { url, size } = asset;
  // A connection that goes silent would otherwise leave the pupil waiting for ever.
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(), STALL_MS);
  let timer = watch();
  const { signal } = stall;
  // Only this kind of request takes up the page's preload in every browser, but it cannot read
  // another origin's answer, as in a sandbox or after a redirect.
  const preloaded =
    url.includes("app.wasm") && (await fetch(url, { signal, cache, mode: "no-cors", credentials: "include" }));
  const response = preloaded && preloaded.type !== "opaque" ? preloaded : await fetch(url, { signal, cache });
  if (response.headers.has("on-target-unpacked")) {
    clearTimeout(timer);
    return response;
  }
  if (!response.body) throw new Error(`${url} answered ${response.status}`);
  let received = 0;
  const counted = new TransformStream({
    transform(chunk, output) {
      clearTimeout(timer);
      timer = watch();
      received += chunk.length;
      onProgress?.(received / size);
      output.enqueue(chunk);
    },
    flush: () => clearTimeout(timer),
  });
  return new Response(response.body.pipeThrough(counted).pipeThrough(new DecompressionStream("gzip")))
    .arrayBuffer()
    .catch((error) => {
      if (error.name === "AbortError" || cache === "reload") throw error;
      return answered(asset, onProgress, "reload");
    });
}
