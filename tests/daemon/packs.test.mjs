// The player's own packs.
import assert from "node:assert/strict";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Daemon, paneText } from "../support/daemon.mjs";
import { Player } from "../support/player.mjs";
import { eventually, scratchFolder } from "../support/program.mjs";

const pack = `author: Ann

# Start here.
title: First one
source: A notebook
oo*

title: Broken
o?*

title: Hopeless
o.o*

title: પગલાં
author: Bo
grid: triangular
o--/o.-/*..
`;

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return { folder, env: { PEGD_PACKS_DIR: folder, PEGD_STATE_DIR: scratchFolder() } };
}

async function own(daemon) {
  const { puzzles, warnings } = await daemon.call("puzzle/list");
  return { puzzles: puzzles.filter(({ name }) => name.includes("/")), warnings };
}

test("a pack is listed with its figures and authors, and what is bad is named", async (t) => {
  const files = { "My Pack.peg": pack, "junk.peg": Buffer.from([10, 255]), "notes.txt": "oo*" };
  const { folder, env } = folderWith({ ...files, "huge.peg": "#".repeat(4 * 2 ** 20 + 1) });
  mkdirSync(join(folder, "folder.peg"));
  const { puzzles, warnings } = await own(await Daemon.editor(t, { env }));
  assert.deepEqual(
    puzzles.map((p) => [p.name, p.title, p.packTitle, p.author, p.difficulty, p.par]),
    [
      ["my-pack/first-one", "First one", "My Pack", "Ann", 1, 1],
      ["my-pack/hopeless", "Hopeless", "My Pack", "Ann", undefined, undefined],
      ["my-pack/પગલાં", "પગલાં", "My Pack", "Bo", 1, 1],
    ],
  );
  assert.equal(warnings.length, 5);
  assert.match(warnings[0], /^My Pack.peg:9: "\?" is not a symbol/);
  assert.match(warnings[1], /^folder.peg: The file cannot be read/);
  assert.match(warnings[2], /^huge.peg: A file can be at most 4194304 bytes/);
  assert.match(warnings[3], /^junk.peg:2: The text is not UTF-8/);
  assert.equal(warnings[4], "My Pack.peg:11: This puzzle cannot be won.");
});

test("packs come, change and go with no restart, and no two names are alike", async (t) => {
  const folder = join(scratchFolder(), "later");
  const daemon = await Daemon.editor(t, { args: ["--packs-dir", folder] });
  assert.deepEqual(await own(daemon), { puzzles: [], warnings: undefined });
  const names = async () => (await own(daemon)).puzzles.map(({ name }) => name);
  mkdirSync(folder);
  writeFileSync(join(folder, "tutorial.peg"), "oo*");
  assert.deepEqual(await names(), ["tutorial-2/tutorial"]);
  writeFileSync(join(folder, "tutorial.peg"), "title: A 2\noo*\ntitle: a\n*oo\ntitle: A!\noo.");
  assert.deepEqual(await names(), ["tutorial-2/a-2", "tutorial-2/a", "tutorial-2/a-3"]);
  await daemon.call("game/new", { typed: "tutorial-2/a" });
  rmSync(join(folder, "tutorial.peg"));
  assert.deepEqual(await names(), []);
  assert.equal((await daemon.play("c1-a1")).status, "won");
  assert.ok(!(await daemon.call("game/next")).puzzle.name.includes("/"));
});

test("a pack is played through the picker, Next and progress, and exported whole", async (t) => {
  const { env } = folderWith({ "mine.peg": pack });
  const player = await Player.start(t, { env });
  const [problem, picker] = await player.run("puzzles");
  assert.match(problem.text, /^mine.peg:9:/);
  const item = picker.items.find(({ label }) => label.includes("First one"));
  assert.match(item.detail, /mine.*par 1, by Ann/);
  await player.run(picker.then, item.argument);
  assert.match(player.text, /By Ann/);
  await player.run("move", "a1-c1");
  await player.run("next");
  assert.equal(player.state.puzzle.name, "mine/પગલાં");

  const { packs } = await player.daemon.call("player/progress");
  assert.deepEqual([packs.at(-1).pack, packs.at(-1).solved, packs.at(-1).atPar], ["mine", 1, 1]);
  const library = (await player.gets("page", "library")).lines.join("\n");
  assert.match(library, /mine.peg:9:[^]*mine +█+·+ +1 of 3 solved/);
  const own = (await player.gets("page", "library", "mine")).lines.join("\n");
  assert.match(own, /First one +level 1, 2 pegs, par 1, by Ann/);

  const later = await Player.start(t, { env: { ...env, PEGD_PACKS_DIR: scratchFolder() } });
  await later.choose("games", /First one/);
  const { name, text } = await later.gets("document", "export");
  assert.equal(name, "first-one.peg");
  assert.equal(
    text,
    "# Start here.\ntitle: First one\nauthor: Ann\nsource: A notebook\no o *\njumps: a1-c1\n",
  );
});

test("a large puzzle gets its par too, sooner or later", async (t) => {
  const { env } = folderWith({ "large.peg": "--...--/--.o.--/..ooo../.oo@oo./ooooooo/--...--" });
  const daemon = await Daemon.editor(t, { env });
  const graded = await eventually(async () => (await own(daemon)).puzzles.find((p) => p.par));
  const { moves } = await daemon.call("position/solve", { name: graded.name, fewestMoves: true });
  assert.deepEqual([graded.pegs, graded.par], [16, moves]);
});

test("past the limit on puzzles, the rest are left out and that is said", async (t) => {
  const many = "title: Same\no../.oo/.o*\n".repeat(10_001);
  const { env } = folderWith({ "a.peg": many, "b.peg": many });
  const daemon = await Daemon.editor(t, { env });
  const { packs } = await daemon.call("player/progress");
  assert.deepEqual([packs.at(-2).total, packs.at(-1).total], [10_001, 9999]);
  const [problem] = (await daemon.call("action/run", { id: "puzzles" })).effects;
  assert.match(problem.text, /^b.peg:19999: All packs together can hold at most 20000 puzzles/);
});

test("playing a file of several puzzles asks which, and a method wants only one", async (t) => {
  const player = await Player.start(t);
  const { items, then } = await player.gets("choose", "playFile", pack);
  assert.deepEqual(
    items.map(({ label }) => label),
    ["First one", "Broken", "Hopeless", "પગલાં"],
  );
  await player.run(then, items[0].argument);
  assert.deepEqual([player.state.puzzle.title, player.state.puzzle.author], ["First one", "Ann"]);
  const { data } = await player.daemon.refused(1002, "game/new", { text: pack });
  assert.equal(data.line, 8);
});

test("a warning about the text stays in the pane until the first jump", async (t) => {
  const daemon = await Daemon.script(t, { text: "title: A\ndiagonal: yes\noo.o" });
  assert.match(await paneText(daemon), /"diagonal: yes" looks like a header/);
  await daemon.play("a1-c1");
  assert.doesNotMatch(await paneText(daemon), /diagonal/);
});
