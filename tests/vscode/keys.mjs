// The player's own key bindings. The palette is slow, so each command that the scenes run has a key.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/program.mjs";

const read = (path) => readFileSync(join(root, path), "utf8");
const manifest = JSON.parse(read("plugins/vscode/package.json"));
const declared = manifest.contributes.commands.map(({ command }) => command);
const labels = read("core/words/locales/en/actions.messages").matchAll(/^action\.(\w+) = (.*)$/gm);

const titled = [
  ...[...labels]
    .filter(([, id]) => !/^(jump|upLeft|downRight)/.test(id)) // Scenes press their own keys.
    .map(([, id, label]) => [`Peg Solitaire: ${label}`, `pegd.${id}`])
    .filter(([, command]) => declared.includes(command)),
  ["Peg Solitaire: Show the log", "pegd.showLog"],
  ["Peg Solitaire: One hole", "pegd.new", "o"],
  ["View: Close All Editors", "workbench.action.closeAllEditors"],
  ["View: Revert and Close Editor", "workbench.action.revertAndCloseActiveEditor"],
  ["Notifications: Clear All Notifications", "notifications.clearAll"],
];

// Some of the keys that are left out take the focus away from the view.
const functionKeys = ["F6", "F7", "F8", "F9", "F10"];
const spareKeys = Object.entries({
  "Control+Alt": [..."0123456789ABDEGHIJKLOQRT", ...functionKeys],
  "Control+Alt+Shift": [..."0123456789ABDEGHIJKLMNOQ", ...functionKeys],
  "Alt+Shift": [..."0123456789ABD"],
}).flatMap(([held, keys]) => keys.map((key) => `${held}+${key}`));

if (titled.length > spareKeys.length) throw new Error("Too few spare keys.");

export const keyFor = new Map(titled.map(([title], index) => [title, spareKeys[index]]));

const withArgs = [
  ["1", "tap", "C2"],
  ["2", "move", "c2-a2 a1-a3-c3"],
  ["3", "undo", 2],
  ["4", "chooseMark", "b3"],
  ["5", "new", "own.peg"],
  ["6", "restart", "ignored"],
];

export const keyBindings = [
  ...withArgs.map(([key, id, args]) => ({
    key,
    command: `pegd.${id}`,
    args,
    when: "pegd.focused && !inputFocus",
  })),
  ...titled.map(([title, command, args]) => ({
    key: keyFor.get(title).replace("Control", "Ctrl"),
    command,
    args,
  })),
];
