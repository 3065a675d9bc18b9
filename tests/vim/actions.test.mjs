import assert from "node:assert/strict";
import { test } from "node:test";
import { run } from "../support/program.mjs";
import { startVim } from "./editor.mjs";

// One sitting: a line for :Pegd, what must follow from it, and any keys to type after it.
const steps = [
  ["down", { cursor: "a2" }],
  ["right", { cursor: "b2" }],
  ["up", { cursor: "b1" }],
  ["left", { cursor: "a1" }],
  ["tap c2", { shows: "Choose a dot for c2" }],
  ["drop", { hides: "Choose a dot" }],
  ["jump-left", { shows: "Last jump c2-a2" }, "k"],
  ["jump-down", { shows: "Last jump a1-a3" }],
  ["jump-right", { shows: "You won" }],
  ["progress", { shows: "puzzles solved" }, "q"],
  ["share-result", { shows: "Win a daily puzzle first" }],
  ["undo 2", { shows: "Last jump c2-a2" }],
  ["redo", { shows: "Last jump a1-a3" }],
  ["restart", { hides: "Last jump" }],
  ["tried", { shows: "Tried from here: c2-a2" }],
  ["variations", { shows: "Variation 1" }, "q"],
  ["move b3-b1", { shows: "Last jump b3-b1" }],
  ["jump-note upwards", { shows: "b3-b1  upwards" }],
  ["notes", { shows: "On jumps" }, "q"],
  ["next-branch", { shows: "You won" }],
  ["previous-branch", { shows: "Last jump b3-b1" }],
  ["name-variation 1 the win", { shows: "Variation 1, the win" }],
  ["go-to-variation 1 2", { shows: "Last jump a1-a3" }],
  ["drop-variation 1", { shows: "Dropped" }],
  ["undrop-variation", { shows: "Restored" }],
  ["afresh", { hides: "Last jump" }],
  ["gentle-hint", { shows: "Look at the peg on" }],
  ["hint", { shows: "Play b3-b1" }],
  ["verdict", { shows: "You can still win" }],
  ["tap b3", { shows: "[●]" }],
  ["safe-landings", { shows: "✓" }],
  ["jump-up", { shows: "Last jump b3-b1" }],
  ["undo", { hides: "Last jump" }],
  ["new lesson-work-backwards", { shows: "Work backwards ·" }],
  ["move a3-c3", { shows: "Last jump a3-c3" }],
  ["review", { shows: "lost the game" }, "q"],
  ["rewind", { shows: "You can still win" }],
  ["new triangle", { shows: "a/  b/" }],
  ["down-right", { cursor: "b3" }, "l"],
  ["jump-up-left", { shows: "Last jump c3-a1" }, "jll"],
  ["up-left", { cursor: "a1" }, ":Pegd move a3-c3\r:Pegd move d4-b2\rk"],
  ["jump-down-right", { shows: "Last jump a1-c3" }],
  ["new example", { shows: "Worked example ·" }],
  ["note b1 first note", { shows: "b1  first note" }],
  ["mark c1 ?", { shows: "○?" }],
  ["choose-mark b2", { shows: "to mark b2" }, "\x15%\r"],
  ["previous-note", { cursor: "c1" }],
  ["next-note", { cursor: "b2" }],
  ["clear-note b1", { hides: "first note" }],
  ["clear-notes", { hides: "○?" }],
  ["notes-undo", { shows: "○?" }],
  ["notes-redo", { hides: "○?" }],
  ["color c1", { shows: "R○" }],
  ["yellow c1", { shows: "Y○" }],
  ["green c1", { shows: "G○" }],
  ["blue c1", { shows: "B○" }],
  ["red c1", { shows: "R○" }],
  ["packs-folder", { shows: "packs" }, ":close\r"],
  ["describe a1", { shows: "There is a peg on a1" }],
  ["guide", { hides: "Pick a peg" }, "q"],
  ["keys", { shows: "Jump that way" }, "q"],
  ["library", { shows: "First steps" }, "q"],
  ["tutorial", { shows: "Lesson: Work backwards" }, "q"],
  ["puzzles", { shows: "Lesson: 3-purge" }, "q"],
  ["share", { shows: "p14bnfq9084" }],
  // Mirrored, since the same puzzle would bring back its saved game, listed by its old title.
  ["export", { shows: "title: Worked example" }, ":1s/Worked/Copied/\rjcG..o\roo.\r*o.\x1b"],
  ["play", { shows: "Copied example ·" }, ":only!\rm"],
  ["new english", { shows: "32 pegs" }],
  ["plan", { shows: "This win has 6 blocks" }, "q"],
  ["start-from c1", { shows: "English board, from c1" }],
  ["new latin-cross", { shows: "Latin cross ·" }],
  ["par-hint", { shows: "on course for par" }],
  ["daily 2026-12-25", { shows: "2026-12-25 ·" }],
  ["random 1 7", { hides: "2026-12-25" }],
  ["new example", { shows: "Worked example ·" }],
  ["next", { shows: "Lesson: Count the jumps ·" }],
  ["games", { shows: "Copied example" }, "/Copied\r\r"],
  ["cancel", { shows: "Copied example ·" }],
  ["last-game", { shows: "Copied example ·" }],
  ["delete", { shows: "Delete a saved game" }, "q"],
  ["delete-several", { shows: "Delete several games" }, "/Copied\r\rgg/have ticked\r\r"],
  ["undelete", { shows: "Copied example" }, "\r"],
  ["cancel", { shows: "Copied example ·" }],
  ["solution", { shows: "Shortest solution, 2 moves" }],
];

test("every named action is tried here", () => {
  const { actions } = JSON.parse(run(["call", "action/list", "--json"]).stdout);
  assert.deepEqual(
    new Set(steps.map(([line]) => line.split(" ")[0])),
    new Set(actions.flatMap((action) => action.name ?? [])),
  );
});

test("every named action does its work", async (t) => {
  const vim = await startVim(t);
  for (const [line, { shows, hides, cursor }, keys = ""] of steps) {
    vim.type(`:Pegd ${line}\r`);
    await (shows ? vim.shows(shows) : hides ? vim.hides(hides) : vim.cursorIsOn(cursor));
    vim.type(keys);
  }
});
