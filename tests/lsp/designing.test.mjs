// What the language server tells a designer, and files of several puzzles.
import assert from "node:assert/strict";
import { test } from "node:test";
import { File, at, range } from "./file.mjs";

const hover = async (file, position) => (await file.ask("hover", { position })).contents.value;

test("a winnable puzzle tells where it can end, and whether its solution is unique", async (t) => {
  const file = await File.open(t, ".oo.");
  const told = /not unique: there are 2 different ones.* can end on a1 and d1\.$/;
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

test("headers, holes and jumps are completed, but nothing in a row of the board", async (t) => {
  const file = await File.open(t, "");
  const offered = async (line) => {
    file.change(`title: One\noo.o*\n${line}`);
    const items = await file.ask("completion", { position: at(2, line.length) });
    return items.map(({ textEdit }) => textEdit.newText).join("|");
  };
  assert.equal(await offered("t"), "title: |target: ");
  assert.equal(await offered("target: "), "a1|b1|c1|d1|e1");
  assert.equal(await offered("jumps: a1-c1 c"), "c1-e1|d1-b1");
  assert.equal(await offered("color: "), "red|yellow|green|blue");
  assert.equal(await offered("oo"), "");
});

test("a pack has an outline, and an edit to one puzzle leaves the others as they were", async (t) => {
  const pack = (middle) => `title: A\noo*\n\ntitle: B\n${middle}\n\ntitle: C\no?*\n`;
  const file = await File.open(t, pack("oo*"));
  file.change(pack("ooo\noo*"));
  const symbols = await file.ask("documentSymbol");
  assert.deepEqual(
    symbols.map(({ selectionRange, detail }) => [file.textIn(selectionRange), detail]),
    [
      ["A", "2 pegs"],
      ["B", "5 pegs"],
      ["C", undefined],
    ],
  );
  const fault = (await file.diagnostics()).find(({ code }) => code === "bad-puzzle");
  assert.equal(fault.range.start.line, 8);
  assert.match(await hover(file, at(1, 0)), /^a1, peg/);
});

test("a second solution is offered only where there is one", async (t) => {
  const file = await File.open(t, "o . .\n. o o\n. o *");
  await file.choose("Show a second solution", at(0, 0));
  const { message } = await file.daemon.hears("window/showMessage");
  assert.deepEqual(message.match(/[a-c]\d-[^.]*/g).sort(), ["b3-b1 a1-c1-c3", "c2-a2 a1-a3-c3"]);
  file.change("oo*\n---\noo*");
  assert.ok(!(await file.titles(range(0, 0, 1))).includes("Show a second solution"));
});

test("of many large puzzles, only the first and those asked about are searched in full", async (t) => {
  const large = (diamond) => `title: To ${diamond}\noooo.\nooooo\nooooo\ntarget: ${diamond}\n`;
  const file = await File.open(t, ["a1", "b1", "c1"].map(large).join(""));
  const hasFigures = (line) => (each) =>
    each.range.start.line >= line &&
    each.range.start.line < line + 5 &&
    /fewest|solution/.test(each.message);
  const first = await file.diagnostics(hasFigures(0));
  assert.deepEqual([first.length, first.some(hasFigures(10))], [3, false]);
  await hover(file, at(10, 8));
  assert.ok(!(await file.diagnostics(hasFigures(10))).some(hasFigures(5)));
});
