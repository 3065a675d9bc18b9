// Notes on holes and on jumps, colours, and the tree of variations.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { lineOf } from "../support/daemon.mjs";
import { Player } from "../support/player.mjs";
import { scratchFolder, seeded } from "../support/program.mjs";
import { Store } from "../support/store.mjs";

async function playing(t, puzzle, view) {
  const player = await Player.start(t, { args: ["--no-save"], view });
  await player.run("new", puzzle);
  return player;
}
const marks = ({ state }) => state.notes.map(({ hole, mark }) => hole + mark).join(" ");
const pointOf = ({ drawn }, name) => {
  const { line, start } = drawn.holes.find(({ hole }) => hole === name);
  return { line, cell: start };
};

test("each kind of note has a sign with no colour, and only texts are listed", async (t) => {
  const player = await playing(t, "example", { width: 80, height: 24, charset: "ascii" });
  await player.run("note", "a1 corner");
  await player.run("mark", "b2 ?");
  await player.run("color", "c2 green");
  assert.match(player.text, /^ 1 +o\^ +\. +\. /m);
  assert.match(player.text, /^ 2 +\. +o\? +Go /m);
  assert.deepEqual(player.text.match(/\| . [a-c][1-3].*/g), ["| ^ a1  corner"]);
  assert.ok(player.drawn.shades.some(({ style }) => style === "green"));
  const copied = await player.daemon.call("game/new", { text: player.text });
  assert.deepEqual(copied.pegs, ["a1", "b2", "c2", "b3"]);
});

test("notes that do not fit are counted, and the one at the cursor always shows", async (t) => {
  const player = await playing(t, "english");
  const { holes } = player.state.puzzle;
  for (const hole of holes) await player.run("note", `${hole} about-${hole}`);
  await player.run("hint");
  for (const [width, height] of [
    [80, 24],
    [80, 12],
    [40, 20],
    [40, 14],
  ]) {
    await player.daemon.call("view/open", { width, height });
    for (const hole of ["c1", "d4", "e7"]) {
      await player.run("goTo", undefined, { hole });
      const listed = player.drawn.lines.filter((line) => line.includes("about-"));
      assert.ok(listed.every((line) => line.split("about-").length === 2));
      assert.match(player.text, new RegExp(`${hole}  about-${hole}`));
      assert.match(player.text, new RegExp(` ${holes.length - listed.length} more notes`));
      assert.ok(player.drawn.lines.length <= height);
    }
  }
  const { links } = await player.gets("page", "notes");
  assert.equal(links.length, holes.length);
  await player.daemon.call("action/run", links[5].run);
  assert.equal(player.drawn.cursor, holes[5]);
});

test("several holes are marked or coloured in one step, which one undo takes back", async (t) => {
  const player = await playing(t, "english", { width: 80, height: 24 });
  await player.run("mark", "c1 d1 e1 ?");
  assert.equal(marks(player), "c1? d1? e1?");
  await player.run("mark", undefined, { hole: "a3" });
  assert.equal(marks(player), "c1? d1? e1? a3?");
  await player.run("notesUndo");
  await player.run("notesUndo");
  assert.equal(marks(player), "");

  const selection = { start: pointOf(player, "e2"), end: pointOf(player, "d1") };
  await player.run("mark", undefined, { selection });
  assert.equal(marks(player), "d1? e1? c2? d2? e2?");
  await player.run("clearNote", undefined, { selection: { ...selection, block: true } });
  assert.equal(marks(player), "c2?");
  const nothing = { start: { line: 0, cell: 0 }, end: { line: 0, cell: 9 } };
  assert.match(await player.told("mark", undefined, { selection: nothing }), /no hole/);

  const seen = [];
  for (let press = 0; press < 5; press++) {
    await player.run("color", "a4 b4");
    seen.push(player.state.notes.slice(1).map(({ color }) => color));
  }
  const twice = ["red", "yellow", "green", "blue"].map((color) => [color, color]);
  assert.deepEqual(seen, [...twice, []]);
  assert.match(await player.told("color", "a4 pink"), /"pink" is not a colour/);
  await player.daemon.refused(-32602, "notes/set", { hole: "a4", color: "pink" });
});

test("a jump's note shows while it is the last, and is saved, undone and exported", async (t) => {
  const store = new Store(t);
  const player = await Player.on(await store.editor());
  await player.daemon.refused(1004, "notes/setJump", { text: "too soon" });
  await player.run("move", "c2-a2");
  const { then } = await player.gets("ask", "jumpNote");
  await player.run("move", "a1-a3");
  await player.run(then, "frees the (middle)");
  assert.equal(player.state.jumpNote, undefined);
  await player.run("undo");
  assert.equal(player.state.jumpNote, "frees the (middle)");
  assert.match(player.text, /c2-a2 {2}frees the \(middle\)/);
  for (const page of ["variations", "notes", "guide"])
    assert.match((await player.gets("page", page)).lines.join("\n"), /frees the \(middle\)/);
  await player.run("notesUndo");
  assert.equal(player.state.jumpNote, undefined);
  await player.run("notesRedo");
  await player.daemon.call("notes/set", { hole: "b3", color: "blue" });

  const script = store.script();
  const saved = await script.call("game/open");
  const { text } = await script.call("game/export");
  for (const state of [saved, await script.call("game/new", { text })]) {
    assert.equal(state.jumpNote, "frees the (middle)");
    assert.deepEqual(state.notes, [{ hole: "b3", color: "blue" }]);
  }
  assert.equal((await script.call("notes/setJump", { text: " " })).jumpNote, undefined);
});

test("the variations are a tree that says how each line ends, and keys walk it", async (t) => {
  const player = await playing(t, "example");
  for (const line of ["c2-a2 a1-a3 a3-c3", "b3-b1 a1-c1", "c2-a2"]) {
    await player.run("restart");
    await player.run("move", line);
  }
  const { variations } = await player.daemon.call("game/variations");
  assert.deepEqual(
    variations.map(({ jumps, pegs, status }) => [lineOf(jumps), pegs, status]),
    [
      ["c2-a2 a1-a3 a3-c3", 1, "won"],
      ["b3-b1 a1-c1", 2, "playing"],
    ],
  );
  const { lines } = await player.gets("page", "variations");
  assert.match(lines.at(-2), /^ ├ 1\. \[c2-a2\] a1-a3 a3-c3 · won in 2 moves · Variation 1/);
  assert.match(lines.at(-1), /^ └ 1\. b3-b1 a1-c1 · open, with 2 pegs · Variation 2/);
  assert.match(await player.told("nextBranch"), /^Branch 2 of 2\. Variation 2: open/);
  assert.equal(lineOf(player.state.history), "b3-b1 a1-c1");
  assert.match(await player.told("previousBranch"), /Variation 1: won in 2 moves/);
});

test("a tree of hundreds of lines is folded, and writes no jump twice", async (t) => {
  const player = await playing(t, "english", { width: 80 });
  const { daemon } = player;
  const random = seeded(25);
  for (let step = 0; step < 900; step++) {
    const { jumps: moves } = await daemon.call("game/legalMoves");
    const back = moves.length === 0 || (step > 20 && random(3) === 0);
    await (back
      ? daemon.request("game/undo", { count: 1 + random(3) })
      : daemon.play(lineOf([moves[random(moves.length)]])));
  }
  const { variations } = await daemon.call("game/variations");
  const places = new Set(
    variations.flatMap(({ jumps }) => jumps.map((_, last) => lineOf(jumps.slice(0, last + 1)))),
  );
  const [folded, whole] = [
    await player.gets("page", "variations"),
    await player.gets("page", "variations", "all"),
  ];
  assert.ok(variations.length > 150, `${variations.length}`);
  assert.equal(whole.lines.join(" ").match(/\b[a-g]\d-[a-g]\d\b/g).length, places.size);
  assert.ok(folded.lines.length < whole.lines.length / 2);
  for (const { lines } of [folded, whole]) {
    assert.equal(lines.join(" ").match(/\[\S+\]/g).length, 1);
    assert.ok(lines.every((line) => line.length <= 80 && !/^[ │├└]{30}/.test(line)));
  }
});

test("a pack's description and notes come with its puzzles", async (t) => {
  const folder = scratchFolder();
  const pack = `description: For all.
    title: One\ndescription: Start left.\noo.o*\nnote: a1 [!] this one\ncolor: red d1
    jump note: a1-c1 (Good. Now go on.)
    title: Two\noo*`;
  writeFileSync(join(folder, "mine.peg"), pack.replaceAll("    ", ""));
  const player = await Player.start(t, { env: { PEGD_PACKS_DIR: folder } });
  await player.run("new", "mine/one");
  assert.match(player.text, /Start left\.[^]*! a1 {2}this one/);
  assert.deepEqual(player.state.notes.at(-1), { hole: "d1", color: "red" });
  const { puzzles } = await player.daemon.call("puzzle/list");
  assert.ok(!puzzles.find(({ name }) => name === "mine/one").underWay);
  await player.run("move", "a1-c1");
  assert.match(player.text, /Good\. Now go on\./);
  await player.run("clearNote", "a1");
  await player.run("new", "mine/two");
  assert.equal(player.state.puzzle.description, "For all.");
  await player.run("new", "mine/one");
  assert.deepEqual(player.state.notes, [{ hole: "d1", color: "red" }]);
});

test("a hint comes back in a new daemon, though the last died before it saved", async (t) => {
  const store = new Store(t);
  await store.fill({ name: "example" });
  const first = await Player.on(await store.editor());
  await first.run("hint");
  await first.daemon.end();
  store.sql("UPDATE games SET body = json_remove(body, '$.aided')");
  const second = await Player.on(await store.editor(), { resume: first.drawn.resume });
  assert.equal(second.text, first.text);
  await second.run("move", "c2-a2 a1-a3 a3-c3");
  assert.match(second.text, /counts as aided/);
});
