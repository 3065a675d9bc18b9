// What the language server tells a designer, and files of several puzzles.
import assert from "node:assert/strict";
import { test } from "node:test";
import { File, at, range } from "./file.mjs";

const hover = async (file, position) => (await file.ask("hover", { position })).contents.value;

test("a winnable puzzle tells where it can end, and whether its solution is unique", async (t) => {
  const file = await File.open(t, ".oo.");
  const told = /not unique: 2 differ in more than the order.* can end on a1 and d1\.$/;
  assert.match(await hover(file, at(0, 1)), told);
  assert.match((await file.diagnostics())[0].message, told);
  file.change("title: Unique\noo.o*");
  assert.match(
    await hover(file, at(0, 8)),
    /^1 solution\. Difficulty.* is unique.* on b1 and e1\.$/,
  );
});

test("a lost puzzle tells the fewest pegs, and its diamond can go where it works", async (t) => {
  const file = await File.open(t, "title: Wrong\noo.\n..*\n");
  assert.match((await file.diagnostics())[0].message, /can be left is 1\..* end on c1\.$/);
  const title = "Move the diamond to c1, where the last peg can end";
  assert.equal(await file.choose(title, at(0, 8)), "title: Wrong\noo*\n...\n");
  assert.equal((await file.diagnostics())[0].code, "winnable");

  file.change("oo..o*o");
  assert.match((await file.diagnostics())[0].message, /fewest pegs that can be left is 3\.$/);
  assert.ok(!(await file.titles(range(0, 0, 0))).some((each) => each.includes("last peg")));
});

test("a large lost board gets its verdict first, and then its endings", async (t) => {
  const file = await File.open(t, "--...--/--.o.--/..ooo../.oooo@./ooooooo/--...--");
  const [{ code }] = await file.diagnostics(({ message }) => /end on .*d4/.test(message));
  assert.equal(code, "lost");
});

test("every puzzle of a file is checked, played and formatted by itself", async (t) => {
  const text = "title: A\noo*\n\n# on B\ntitle: B\no?*\n\ntitle: C\nwrap: no\noo.o.\n";
  const file = await File.open(t, text);
  assert.deepEqual(
    (await file.diagnostics()).map(({ code, range }) => [code, file.textIn(range)]),
    [
      ["winnable", "A"],
      ["bad-puzzle", "?"],
      ["unclear", "wrap: no"],
      ["winnable", "C"],
    ],
  );
  assert.match(await hover(file, at(9, 3)), /^d1|D1/i);
  await file.choose("Show a hint", at(9, 0));
  const hinted = await file.diagnostics(({ code }) => code === "hint");
  assert.equal(hinted.at(-1).range.start.line, 9);
  await file.choose("Add a note on a1", at(1, 0));
  await file.choose("Jump a1-c1", at(10, 0));
  assert.equal(
    await file.format(),
    "title: A\no o *\nnote: a1 [!]\n\n# on B\ntitle: B\no?*\n\ntitle: C\nwrap: no\n..oo.\n",
  );
});

test("only so many puzzles of a file are searched, and the next one says so", async (t) => {
  const file = await File.open(t, "title: A\noo*\n".repeat(502));
  const codes = (await file.diagnostics()).map(({ code }) => code);
  assert.deepEqual(codes, [...Array(500).fill("winnable"), "past-limit"]);
});

test("hover shows a hole's colour, a jump's note and the description", async (t) => {
  const lines = ["title: Noted", "description: Go right.", "o o . o *", "jumps: a1-c1"];
  const notes = ["variation: a1-c1 c1-e1", "color: blue a1", "jump note: a1-c1 c1-e1 (the end)"];
  const file = await File.open(t, [...lines, ...notes, "jump note: a1-c1 (first)"].join("\n"));
  assert.match(await hover(file, at(0, 8)), /^Go right\./);
  assert.match(await hover(file, at(2, 0)), /^a1, empty, blue/);
  assert.equal(await hover(file, at(3, 8)), "Note on jump 1, a1-c1: first");
  assert.equal(await hover(file, at(4, 18)), "Note on jump 2, c1-e1: the end");
});
