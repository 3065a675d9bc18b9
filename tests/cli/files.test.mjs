// The commands on other people's files, and on packs.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { cases, root, run, scratchFolder } from "../support/program.mjs";

const results = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const show = (input) => results(run(["show", "--json", "-"], { input }))[0];

// The words by which a refusal names each cause of inputs.jsonl.
const causes = [
  [/two boards|several boards/, /(two|several) boards.* title: line/],
  [/decoration/, /decoration/],
  [/jumps written/, /coordinates.*"jumps: /],
  [/corners/, /corners/],
  [/triangle/, /"grid: triangular"/],
  [/./, /"legend: /],
];
const inputs = cases("inputs");
const boards = [...new Set(inputs.map(({ board }) => board).filter(Boolean))];
const shapeOf = ({ holes, pegs, targets }) => ({ holes, pegs, targets });
const drawn = results(
  run(["show", "--json", "-"], { input: boards.map((b) => `title: A\n${b}\n`).join("") }),
);

for (const { file, board, jumps, grid, unclear } of inputs) {
  test(`${file} is read rightly${unclear ? ", or refused with its cause" : ""}`, () => {
    const text = readFileSync(join(root, "tests/cases/inputs", file), "utf8");
    let state = show(text);
    if (state.error) {
      const { message } = state.error;
      assert.ok(unclear, message);
      assert.match(message, causes.find(([label]) => label.test(unclear))[1]);
      if (!board || /corners|jumps written/.test(unclear)) return;
      state = show(text + message.match(/(legend|grid):[^"]+/)[0]);
    }
    assert.ok(board || (grid && !unclear), "it must be refused");
    assert.equal(state.puzzle.grid, grid ?? "square");
    assert.equal(state.history.map((j) => `${j.from}-${j.to}`).join(" "), jumps ?? "");
    if (board)
      assert.deepEqual(shapeOf(state.puzzle), shapeOf(drawn[boards.indexOf(board)].puzzle));
  });
}

test("each puzzle of a file gets its own result, and a bad one its line", () => {
  const input = "title: A\noo*\n\ntitle: B\no?*\n\ntitle: C\nwrap: no\no.o*\n";
  const { stdout, stderr, status } = run(["solve", "-"], { input });
  assert.match(stdout, /^-:1: A: winnable: a1-c1\n-:7: C: lost: .*\n$/);
  assert.match(stderr, /^pegd: -:5:2: "\?" is not.*\npegd: -:7: C: "wrap: no" looks like/);
  assert.equal(status, 2);
  assert.deepEqual(
    results(run(["count", "--json", "-"], { input })).map((r) => [r.line, r.title, r.solutions]),
    [
      [1, "A", "1"],
      [4, "B", undefined],
      [7, "C", "0"],
    ],
  );
});

test("what generate prints is a pack of different puzzles that meet the request", () => {
  const folder = scratchFolder();
  const [board, pack] = [join(folder, "board.txt"), join(folder, "made.peg")];
  writeFileSync(board, ". . . .\n. . . .\n. . . .\n. . . -\n");
  const request = ["generate", "x", "--board", board, "--pegs", "7", "--unique", "--count", "12"];
  const { stdout, status } = run(request);
  assert.equal(status, 0);
  assert.equal(run(request).stdout, stdout);
  writeFileSync(pack, stdout);

  const counts = results(run(["count", "--json", "--distinct", pack]));
  assert.deepEqual(
    counts.map(({ solutions }) => solutions),
    Array(12).fill("1"),
  );
  assert.equal(new Set(results(run(["show", "--json", pack])).map((s) => s.puzzle.code)).size, 12);
  const list = JSON.parse(run(["call", "puzzle/list", "--packs-dir", folder]).stdout);
  const figures = ({ holes, pegs, difficulty, par }) => [holes, pegs, difficulty, par];
  assert.deepEqual(
    list.puzzles.filter((puzzle) => puzzle.pack === "made").map(figures),
    [...stdout.matchAll(/difficulty (\d), par (\d)/g)].map(([, level, par]) => [
      15,
      7,
      +level,
      +par,
    ]),
  );
  assert.equal(list.warnings, undefined);
});

test("a request that cannot be met says so", () => {
  for (const [options, cause] of [
    [["--board", ".../...", "--pegs", "4"], /No such puzzle was found/],
    [["--board", "anchor", "--pegs", "100"], /from 2 to \d+ pegs, and not 100/],
    [["--board", "...", "--count", "3"], /No more than 2 such puzzles/],
  ]) {
    const { stderr, status } = run(["generate", "x", ...options]);
    assert.match(stderr, cause);
    assert.equal(status, 2);
  }
});
