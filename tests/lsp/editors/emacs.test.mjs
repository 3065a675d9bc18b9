import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { example } from "../file.mjs";
import { fromManual, homeWith } from "./home.mjs";

test("Emacs wins the worked example through Eglot's code actions", () => {
  const home = homeWith({ "init.el": fromManual("elisp"), "example.peg": example });
  const script = fileURLToPath(new URL("play.el", import.meta.url));
  const args = ["--batch", "-f", "package-initialize", "-l", "./init.el", "-l", script];
  const { error, status, stdout, stderr } = spawnSync("emacs", args, home);
  assert.ifError(error);
  assert.equal(status, 0, stderr);

  const steps = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const [figures, afterHint, hint, ...rest] = steps;
  const board = (rows, more = "") =>
    `title: Worked example\n${rows.replaceAll("/", "\n")}\n${more}`;
  const note = "note: a3 [!]\n";
  assert.match(figures, /2 solutions/);
  assert.equal(afterHint, example);
  assert.match(hint, /Play \w\d-\w\d, \w\d-\w\d and \w\d-c3/);
  assert.match(stderr, /Server reports.*Play /);
  assert.match(rest.pop(), /This puzzle is won/);
  assert.deepEqual(rest, [
    board("o o ./. . o/. . *"),
    board("o . ./. o o/. o *", note),
    board("o . ./o . ./. o *", note),
    board(". . ./. . ./o o *", note),
    board(". . ./. . ./. . @", note),
  ]);
});
