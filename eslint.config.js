import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["loader/**"],
    ignores: ["loader/worker.js"],
    languageOptions: { globals: { ...globals.browser, MESSAGES: "readonly", xz: "readonly" } },
  },
  { files: ["loader/worker.js"], languageOptions: { globals: { ...globals.serviceworker, RELEASE: "readonly" } } },
  // Tests run in Node and hand functions to the page.
  { ignores: ["loader/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
