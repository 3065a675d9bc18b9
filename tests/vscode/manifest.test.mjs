// What the packaged extension declares. scripts/package-vscode leaves it unpacked in out/.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../support/program.mjs";

const out = join(root, "plugins/vscode/out");
const read = (name) => readFileSync(join(out, name), "utf8");
const { contributes, activationEvents } = JSON.parse(read("package.json"));

test("every word that it asks for is there in every language", () => {
  const ids = [
    ...read("package.json").matchAll(/"%(.+?)%"/g),
    ...read("extension.js").matchAll(/"((?:action|word|vscode)\.[\w.]+)"/g),
  ].map(([, id]) => id);
  const catalogues = readdirSync(out).filter((name) => name.startsWith("package.nls."));
  assert.ok(ids.length > 50 && catalogues.includes("package.nls.gu.json"));
  for (const name of catalogues) {
    const words = JSON.parse(read(name));
    const lacking = ids.filter((id) => !words[id]);
    assert.deepEqual(lacking, [], name);
  }
});

test("every key and menu item names a command", () => {
  const commands = contributes.commands.map(({ command }) => command);
  for (const { command } of [contributes.keybindings, Object.values(contributes.menus)].flat(2)) {
    assert.ok(commands.includes(command), command);
  }
});

test("the walkthrough's buttons run commands, in every language", () => {
  const commands = contributes.commands.map(({ command }) => command);
  for (const name of ["package.nls.json", "package.nls.gu.json"]) {
    for (const { description } of contributes.walkthroughs[0].steps) {
      const buttons = JSON.parse(read(name))[description.slice(1, -1)].split("\n").slice(1);
      assert.ok(buttons.length > 0, description);
      for (const button of buttons) {
        assert.ok(commands.includes(/^\[.+\]\(command:(.+)\)$/.exec(button)[1]), button);
      }
    }
  }
});

test("each choice of language is named", () => {
  const setting = contributes.configuration.properties["pegd.language"];
  assert.equal(setting.enumItemLabels.length, setting.enum.length);
  assert.match(setting.enumItemLabels[setting.enum.indexOf("gu")], /ગુજરાતી/);
});

test("no key runs a command that can be disabled, since that follows the game late", () => {
  const disabled = contributes.commands.filter(({ enablement }) => enablement);
  assert.ok(disabled.length > 0);
  for (const { command } of disabled) {
    const bindings = contributes.keybindings.filter((binding) => binding.command === command);
    // The one binding is there for the button's tooltip, and nothing sets its context key.
    assert.deepEqual(
      bindings.filter(({ when }) => when !== "pegd.never"),
      [],
      command,
    );
  }
});

test("the manual lists every command, key and setting", () => {
  const manual = readFileSync(join(root, "docs/vscode.md"), "utf8");
  const rowOf = (name) => manual.split("\n").find((line) => line.includes(`\`${name}\``));
  for (const { command } of contributes.commands) {
    assert.ok(rowOf(command.replace(/\.(button|ticked)\./, ".")), command);
  }
  for (const { command, key } of contributes.keybindings) {
    assert.ok(
      rowOf(command.replace(/\.(button|ticked)\./, "."))
        .toLowerCase()
        .includes(`\`${key}\``),
      `${command} ${key}`,
    );
  }
  for (const name of Object.keys(contributes.configuration.properties))
    assert.ok(rowOf(name), name);
});

test("it is not activated at start-up, and its daemon needs no library", () => {
  assert.deepEqual(activationEvents, ["onLanguage:peg-solitaire"]);
  const linked = execFileSync("readelf", ["--dynamic", join(out, "bin/pegd")], {
    encoding: "utf8",
  });
  assert.doesNotMatch(linked, /NEEDED/);
});
