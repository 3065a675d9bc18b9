// What the scripts say on a system that has neither apt nor what they need.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root, scratchFolder } from "../support/program.mjs";

const pathOf = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();

const commands = {
  brew: "brew install llvm cmake ninja jq",
  dnf: "dnf install gcc-c++ cmake ninja-build jq",
  pacman: "pacman -S gcc cmake ninja jq",
};
for (const [manager, command] of Object.entries(commands)) {
  test(`the missing programs are named for ${manager}`, () => {
    const PATH = scratchFolder();
    for (const name of ["awk", "bash", "dirname", "echo", "getconf", "xargs"]) {
      symlinkSync(pathOf(name), join(PATH, name));
    }
    symlinkSync(pathOf("false"), join(PATH, manager));
    const play = join(root, "scripts/play");
    const { status, stderr } = spawnSync(play, { env: { PATH }, encoding: "utf8" });
    assert.equal(status, 1);
    assert.ok(stderr.endsWith(`: ${command}\n`), stderr);
  });
}
