// Starts the app. One script serves both the hosted site and the single file.
import startApp from "bindings";
import { app, isSingleFile, parsed, text } from "./assets.js";
import { isKeptOffline } from "./offline.js";
import { crashed, explain, holdBack, showProgress } from "./screen.js";
import { isBrowserSupported } from "./support.js";

const FONT_PATIENCE_MS = 2000;
const EMPTY_WASM_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);

start();

async function start() {
  if (typeof WebAssembly !== "object") return explain("no-wasm");
  if (!isBrowserSupported()) return explain("old-browser");
  if (isKeptOffline()) holdBack();
  showProgress(0);

  // Asked first, so that nobody sits through a download that cannot run.
  try {
    new WebAssembly.Module(EMPTY_WASM_MODULE);
  } catch {
    return explain("blocked");
  }

  const font = document.fonts.load("1em Lexend").catch(() => {});
  let wasm;
  try {
    await parsed(showProgress);
    // The app waits for this itself, and tells of a failure.
    text(`languages/${document.documentElement.lang}-first`);
    wasm = await app(showProgress);
    if (isSingleFile())
      document.head.appendChild(document.createElement("style")).textContent = await text("style.css");
  } catch {
    // A sandbox or a file may not fetch its neighbours, but may go to one.
    const cannotFetch = origin === "null" || location.protocol === "file:";
    if (isSingleFile() || !cannotFetch) return explain("download");
    return location.replace(`on-target.html${location.search}${location.hash}`);
  }
  if (!isKeptOffline() && !styled()) return explain("styles");

  // Text drawn before its font has come would shift.
  await Promise.race([font, new Promise((resolve) => setTimeout(resolve, FONT_PATIENCE_MS))]);

  addEventListener("error", (event) => stopOnTrap(event.error));
  addEventListener("unhandledrejection", (event) => stopOnTrap(event.reason));
  try {
    await startApp({ module_or_path: wasm });
  } catch (error) {
    if (error instanceof WebAssembly.CompileError) explain("old-browser");
    else crashed(String(error));
  }
}

function styled() {
  const screen = document.getElementById("loader");
  return screen !== null && getComputedStyle(screen).position === "fixed";
}

/**
 * Running out of memory stops the app without passing through its panic hook.
 * @param {unknown} error
 */
function stopOnTrap(error) {
  if (error instanceof WebAssembly.RuntimeError) crashed(String(error));
}
