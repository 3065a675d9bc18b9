// How the VS Code extension chooses its daemon on each system, with stand-ins for the system.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join, posix, win32 } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { root } from "../support/program.mjs";

const require = createRequire(join(root, "plugins/vscode/build.mjs"));
const entryPoints = [join(root, "plugins/vscode/src/settings.ts")];
const [code] = require("esbuild").buildSync({
  entryPoints,
  format: "cjs",
  write: false,
}).outputFiles;

function programOn(platform, home, path = "") {
  const modules = {
    "node:fs": {},
    "node:os": { homedir: () => home },
    "node:path": platform === "win32" ? win32 : posix,
    vscode: { workspace: { getConfiguration: () => new Map([["path", path]]) } },
  };
  const context = { module: {}, process: { platform }, __dirname: home };
  runInNewContext(code.text, { ...context, require: (name) => modules[name] });
  return context.module.exports.program();
}

test("the extension runs pegd.exe on Windows, with no console, and reads ~ before either slash", () => {
  const home = "C:\\Users\\$& me";
  assert.equal(programOn("linux", "/home/me").command, "/home/me/bin/pegd");
  assert.equal(programOn("win32", home).command, `${home}\\bin\\pegd.exe`);
  assert.equal(programOn("win32", home).options.windowsHide, true);
  for (const rest of ["\\pegd.exe", "/pegd.exe"]) {
    assert.equal(programOn("win32", home, `~${rest}`).command, home + rest);
  }
  assert.equal(programOn("win32", home, "D:\\~\\pegd.exe").command, "D:\\~\\pegd.exe");
});
