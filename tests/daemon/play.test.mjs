import assert from "node:assert/strict";
import { test } from "node:test";
import { Daemon, nameOf, paneText } from "../support/daemon.mjs";

const example = (t) => Daemon.script(t, { name: "example" });

test("both solutions of the worked example win over a pipe", async (t) => {
  const daemon = await example(t);
  for (const solution of ["c2-a2 a1-a3 a3-c3", "B3-B1 A1-C1 C1-C3"]) {
    await daemon.call("game/restart");
    const { status, pegs, jumpsLeft, history } = await daemon.play(solution);
    assert.deepEqual([status, pegs, jumpsLeft], ["won", ["c3"], 0]);
    assert.equal(history.map(nameOf).join(" "), solution.toLowerCase());
  }
});

test("bad params name their field, and change nothing", async (t) => {
  const daemon = await example(t);
  const before = await daemon.play("c2-a2");
  const bad = [
    ...[1.5, 4294967297, -1, 0, 1001, "1", 1e300].map((count) => ["game/undo", { count }, "count"]),
    ["game/move", { from: "a1" }, "to"],
    ["game/move", { from: 3, to: "a3" }, "from"],
    ["game/tap", { hole: "1a" }, "hole"],
    ["game/state", { game: 3 }, "game"],
    ["game/restart", { revision: -1 }, "revision"],
    ["game/hint", { timeLimitMs: -5 }, "timeLimitMs"],
    ["game/render", { encoding: "utf-32" }, "encoding"],
    ["game/render", { width: 0 }, "width"],
    ["game/describe", { row: 1, hole: "a1" }, "hole"],
    ["game/new", { text: "oo*", name: "example" }, "name"],
    ["game/new", { seed: "a" }, "difficulty"],
    ["game/new", { seed: "a", difficulty: 6 }, "difficulty"],
    ["game/new", { difficulty: 2 }, "difficulty"],
    ["notes/set", { hole: "a1", mark: "ab", text: "x" }, "mark"],
  ];
  for (const [method, params, field] of bad) {
    assert.match((await daemon.refused(-32602, method, params)).message, new RegExp(field));
  }
  assert.deepEqual(await daemon.call("game/state"), before);
});

test("each refusal has its code and its data", async (t) => {
  const daemon = await Daemon.script(t);
  await daemon.refused(1003, "game/state");
  await daemon.refused(1003, "position/solve");
  await daemon.call("game/new", { name: "example" });
  await daemon.refused(1003, "game/state", { game: "nobody" });
  await daemon.refused(1004, "game/undo");
  const data = async (...request) => (await daemon.refused(...request)).data;
  for (const hole of ["d1", "z99", "a0"]) {
    assert.deepEqual(await data(1001, "game/tap", { hole }), { reason: "no-such-hole" });
  }
  const offTheEdge = { from: "a1", direction: "up" };
  assert.deepEqual(await data(1001, "game/moveToward", offTheEdge), { reason: "no-such-hole" });
  assert.deepEqual(await data(1002, "game/new", { text: "oo.\no?*" }), { line: 2, column: 2 });
  assert.equal((await data(1005, "game/new", { text: "o".repeat(17) })).limit, 16);
  assert.deepEqual(await data(1005, "notes/set", { hole: "a1", text: "🙂".repeat(2001) }), {
    limit: 2000,
  });
  assert.deepEqual(await data(1006, "game/tap", { hole: "a1", revision: 3 }), { revision: 0 });
  for (const source of [{ name: "englsh" }, { code: "p1abc" }, { daily: "2026-02-30" }]) {
    await daemon.refused(1002, "game/new", source);
  }
});

test("a peg that has just landed can be picked, and the pick goes when the position changes", async (t) => {
  const daemon = await example(t);
  for (const hole of ["c2", "a2", "a1", "a3"]) await daemon.call("game/tap", { hole });
  for (const method of ["game/undo", "game/restart", "game/restart"]) {
    const [peg] = (await daemon.call("game/state")).pegs;
    assert.equal((await daemon.call("game/tap", { hole: peg })).selected, peg);
    assert.equal((await daemon.call(method)).selected, undefined);
  }
});

test("game/didChange comes once for each change to the pane, and not otherwise", async (t) => {
  const daemon = await Daemon.editor(t);
  const steps = [
    ["game/new", { name: "example" }, 1],
    ["game/tap", { hole: "b1" }, 0],
    ["game/tap", { hole: "c2" }, 1],
    ["game/tap", { hole: "a2" }, 1],
    ["game/move", { from: "a1", to: "c1" }, 0],
    ["game/hint", {}, 1],
    ["game/render", {}, 0],
    ["notes/clear", {}, 0],
    ["notes/toggleMark", { hole: "a1" }, 1],
    ["aids/set", { verdict: true }, 1],
    ["game/undo", {}, 1],
  ];
  for (const [method, params, expected] of steps) {
    const before = daemon.heard("game/didChange").length;
    await daemon.request(method, params);
    assert.equal(daemon.heard("game/didChange").length - before, expected, method);
  }
});

test("games are apart from each other, and the least recently used makes room", async (t) => {
  const daemon = await example(t);
  const kept = (await daemon.play("c2-a2")).game;
  const dropped = (await daemon.call("game/new", { text: "oo*" })).game;
  await daemon.call("game/state", { game: kept });
  await Promise.all(Array.from({ length: 255 }, () => daemon.call("game/new", { text: "oo*" })));
  await daemon.refused(1003, "game/state", { game: dropped });
  assert.equal((await daemon.call("game/state", { game: kept })).jumpsLeft, 2);
  await daemon.call("game/close");
  await daemon.refused(1003, "game/state");
  assert.equal((await daemon.call("game/open", { game: kept })).game, kept);
});

test("columns are counted in the client's encoding", async (t) => {
  const daemon = await example(t);
  await daemon.call("notes/set", { hole: "a1", mark: "𝐀", text: "ખૂંટી 🙂" });
  const slices = {
    "utf-8": (line, { start, end }) => Buffer.from(line).toString("utf8", start, end),
    "utf-16": (line, { start, end }) => line.slice(start, end),
  };
  for (const [encoding, slice] of Object.entries(slices)) {
    const { lines, holes } = await daemon.call("game/render", { encoding });
    assert.equal(holes.map((hole) => slice(lines[hole.line], hole)).join(""), "●○○○●●○●◇");
  }
});

test("a note is stored as given, and harmless wherever it is shown", async (t) => {
  const daemon = await example(t);
  const text = " a\nb\x1b[2J\u202e\0{count} ";
  assert.equal((await daemon.call("notes/set", { hole: "a1", text })).notes[0].text, text);
  const shown = [
    await paneText(daemon),
    (await daemon.call("game/describe")).text,
    (await daemon.call("page/render", { page: "guide" })).lines.join("\n"),
  ];
  for (const each of shown) assert.ok(each.includes("a b?[2J??{count}"), each);
});

test("an exported game comes back unchanged", async (t) => {
  const daemon = await example(t);
  await daemon.call("notes/set", { hole: "b3", mark: "]", text: "[x] one\n# two / three " });
  const before = await daemon.play("c2-a2");
  const after = await daemon.call("game/new", await daemon.call("game/export"));
  for (const field of ["pegs", "history", "notes"]) assert.deepEqual(after[field], before[field]);
  for (const field of ["title", "code", "par"])
    assert.equal(after.puzzle[field], before.puzzle[field]);
});

test("the language comes from the request, or else from initialize", async (t) => {
  const daemon = await Daemon.editor(t, { initialize: { locale: "gu-IN" } });
  await daemon.call("game/new", { name: "example" });
  assert.match(await paneText(daemon), /ખૂંટી/);
  assert.match(await paneText(daemon, { locale: "en" }), /4 pegs/);
  assert.match((await daemon.refused(1004, "game/undo")).message, /કૂદકો/);
  assert.match((await daemon.refused(1004, "game/undo", { locale: "fr" })).message, /no jump/);
});

test("every action does what its availability promises", async (t) => {
  const daemon = await Daemon.script(t);
  const lostWithNote = async () => {
    await daemon.call("game/new", { text: ".oo*\nnote: a1 hello\njumps: c1-a1" });
    return (await daemon.call("action/list")).actions;
  };
  for (const { id, available, name, argument } of await lostWithNote()) {
    if (available && (!name || argument)) continue;
    await lostWithNote();
    const { effects } = await daemon.call("action/run", { id });
    // The slants, the jumps and the notes' own undo refuse for reasons of their own.
    if (/^(jump|upLeft|downRight|notes(Un|Re)do)/.test(id)) continue;
    assert.equal(effects[0]?.level !== "warning", available, id);
  }
});

test("what a person typed is told apart by its shape", async (t) => {
  const daemon = await Daemon.script(t);
  const codeOf = async (source) => (await daemon.call("game/new", source)).puzzle.code;
  for (const [typed, source] of [
    [" English ", { name: "english" }],
    ["3322", { name: "3322" }],
    ["plus", { name: "plus" }],
    ["P14BNFQ9084\n", { name: "example" }],
    ["2026-12-25", { daily: "2026-12-25" }],
    ["o../.oo/.o*", { name: "example" }],
    ["●●◇", { text: "oo*" }],
    ["oo-o", { text: "oo-o" }],
    [" o\noo*", { text: "-o-/oo*" }],
  ]) {
    assert.equal(await codeOf({ typed }), await codeOf(source), typed);
  }
  assert.match((await daemon.refused(1002, "game/new", { typed: "englsh" })).message, /english/);
  await daemon.refused(-32602, "game/new", { typed: "english", name: "english" });
});

test("a pane says where its board is, and can leave wrapping to the editor", async (t) => {
  const daemon = await Daemon.script(t, { text: ".oo*\njumps: c1-a1" });
  const boardOf = ({ lines, board }) => lines.slice(board.start, board.end).map((l) => l.trim());
  const wrapped = await daemon.call("game/render", { width: 14 });
  const whole = await daemon.call("game/render", { width: 14, wrap: false });
  assert.deepEqual(boardOf(whole), ["a b c d", "1  ● ○ ○ ◇"]);
  assert.deepEqual(boardOf(wrapped), boardOf(whole));
  assert.ok(wrapped.lines.every((line) => line.length <= 14));
  assert.ok(whole.lines.some((line) => /One peg is left.*Undo or restart\.$/.test(line)));

  assert.equal(boardOf(await daemon.call("page/render", { page: "review", width: 78 })).length, 2);
  assert.equal((await daemon.call("page/render", { page: "guide" })).board, undefined);
});
