import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  // `boot` is called in the page.
  { ignores: ["**/page.js"], languageOptions: { globals: { ...globals.node, boot: "readonly" } } },
  { files: ["**/page.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
];
