// Every file that is generated, in whole or in part.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { format, resolveConfig } from "prettier";
import { helpTable } from "./help.mjs";
import { luaTypes, typeScriptTypes } from "./types.mjs";
import { actionsModule, commandRows, manifestPart } from "./vscode.mjs";

const pathOf = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));

/** Replaces what stands between the line that holds `first` and the next that holds `last`. */
const between = (first, last, part) => (text) => {
  const start = text.indexOf("\n", text.indexOf(first)) + 1;
  const end = text.lastIndexOf("\n", text.indexOf(last, start)) + 1;
  if (!text.includes(first) || end < start) throw new Error(`No "${first}" before "${last}".`);
  return text.slice(0, start) + part + text.slice(end);
};

/** Each file's path, and the text that it should have. `program` is the daemon. */
export async function generatedFiles(program) {
  const call = (method) =>
    JSON.parse(execFileSync(program, ["call", method, "--json", "--locale", "en"]));
  const [schema, { actions }] = ["rpc.discover", "action/list"].map(call);

  // A function is given the file's present text.
  const recipes = {
    "plugins/neovim/lua/pegd/types.lua": luaTypes(schema),
    "plugins/neovim/doc/pegd.txt": between("*pegd-actions*", "Windows ~", helpTable(actions)),
    "plugins/vim/doc/pegd.txt": between("*pegd-actions*", "Windows ~", helpTable(actions)),
    "plugins/vscode/src/generated/protocol.ts": typeScriptTypes(schema),
    "plugins/vscode/src/generated/actions.ts": actionsModule(actions),
    "plugins/vscode/package.json": between('"commands"', '"dependencies"', manifestPart(actions)),
    "docs/vscode.md": between("| command | keys |", "## Settings", commandRows(actions)),
  };

  const files = new Map();
  for (const [name, recipe] of Object.entries(recipes)) {
    const filepath = pathOf(name);
    const text = typeof recipe === "function" ? recipe(readFileSync(filepath, "utf8")) : recipe;
    const style = { ...(await resolveConfig(filepath)), filepath };
    files.set(filepath, name.endsWith(".ts") ? await format(text, style) : text);
  }
  return files;
}
