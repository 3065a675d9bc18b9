import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["build*/", "dist/", ".tools/", ".cache/", "**/out/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: "error", "prefer-const": "error" },
  },
  ...typescript.configs.strict.map((config) => ({ ...config, files: ["**/*.ts"] })),
];
