// The oldest supported browsers. The build's targets and docs/hosting.md name the same versions.

/**
 * Each feature is the last of those that the app needs to have reached one engine.
 * @returns {boolean}
 */
export function isBrowserSupported() {
  return (
    typeof DecompressionStream === "function" && // Safari 16.4
    CSS.supports("grid-template-columns", "subgrid") && // Chrome 117
    CSS.supports("selector(:has(*))") // Firefox 121
  );
}
