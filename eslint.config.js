import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "dist", "www/pkg", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["www/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  { files: ["www/offline.js"], languageOptions: { globals: globals.serviceworker } },
  {
    // Tests run in Node and hand some of their functions to the page.
    files: ["tests/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
