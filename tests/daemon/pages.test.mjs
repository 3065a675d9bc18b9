// What panes and pages say their parts are, and the ways from one puzzle to another.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { lineOf } from "../support/daemon.mjs";
import { Player } from "../support/player.mjs";
import { scratchFolder } from "../support/program.mjs";
import { Store } from "../support/store.mjs";

const textOf = ({ lines }, { places }) =>
  places.map(({ line, start, end }) => lines[line].slice(start, end)).join(" ");
const partsOf = (pane, kind) => pane.parts.filter((part) => [part.kind, part.role].includes(kind));
const win = async (player) =>
  player.run("move", lineOf((await player.daemon.call("position/solve")).jumps));

const layouts = {
  "beside the board": { width: 80, height: 24, footer: true },
  "under the board": { width: 30, height: 40 },
  "for an editor that wraps": { wrap: false },
};
for (const [how, layout] of Object.entries(layouts)) {
  test(`all that a pane or page says is in exactly one part, ${how}`, async (t) => {
    const keys = ["left", "undo", "hint", "keys"].map((action) => ({ action, keys: ["k", "K"] }));
    const player = await Player.start(t, { view: { ...layout, keys } });
    for (const step of [["new", "banner-2"], ["move", "b2-d2"], ["note", "keep it"], ["verdict"]])
      await player.run(...step);
    const panes = [player.drawn];
    for (const id of ["review", "guide", "variations", "library", "tutorial", "progress", "keys"])
      panes.push(await player.gets("page", id));
    for (const pane of panes) {
      const unclaimed = pane.lines.map((line) => line.split(""));
      for (const { line, start, end } of pane.parts.flatMap(({ places }) => places)) {
        assert.ok(!unclaimed[line].slice(start, end).includes(null), pane.lines[line]);
        unclaimed[line].fill(null, start, end);
      }
      assert.match(unclaimed.flat().join(""), /^[ │·]*$/);
    }
    assert.match(textOf(panes[0], partsOf(panes[0], "instruction")[0]), /^Pick a peg/);
  });
}

test("a view that wants no parts gets the same drawing without them", async (t) => {
  const player = await Player.start(t);
  const { parts, holes, ...rest } = player.drawn;
  assert.ok(parts.length > 0 && holes.some(({ roles }) => roles));
  await player.daemon.call("view/open", { parts: false });
  const bare = holes.map(({ hole, line, start, end }) => ({ hole, line, start, end }));
  assert.deepEqual(player.drawn, { ...rest, holes: bare });
});

test("a review opens with the jump that lost, offers another try, and keeps the answer until asked", async (t) => {
  const player = await Player.start(t, { view: { width: 78 } });
  await player.run("new", "english");
  await player.run("move", "d2-d4 d5-d3 b4-d4 d3-d5 f4-d4 d5-d3 d7-d5");
  const page = await player.gets("page", "review");
  assert.match(textOf(page, page.parts[1]), /^Jump 4, d3-d5, lost the game/);
  assert.match(textOf(page, { places: [page.links[0]] }), /before jump 4, d3-d5/);
  const [played, ending] = partsOf(page, "figure");
  assert.equal(played.arrows[0].kind, "losing");
  assert.equal(played.places[0].line, ending.places[0].line);
  assert.equal(page.parts[page.parts.indexOf(ending) - 1].role, "caption");
  assert.deepEqual([played.holes.length, page.holes], [33, []]);
  assert.doesNotMatch(page.lines.join(" "), /Better|kept the win\./);
  const [answer] = (await player.daemon.call("action/run", page.links[1].run)).effects;
  const [again, better] = partsOf(answer, "figure");
  assert.deepEqual([better.arrows[0].kind, better.places[0].line], ["next", again.places[0].line]);
  assert.match(answer.lines.join(" "), /As jump 4, .* kept the win\. +One +plan +goes +on/);

  assert.match(textOf(page, partsOf(page, "list")[0]), /^Jumps 1 to 3 +kept the win Jump 4,/);
  const [whole] = (await player.daemon.call("action/run", page.links.at(-1).run)).effects;
  assert.equal(partsOf(whole, "list")[0].places.length, 7);
  assert.deepEqual(whole.run, { id: "review", argument: "all" });
});

test("the page of packs leads to every puzzle, and the search finds the daily too", async (t) => {
  const player = await Player.start(t);
  const front = await player.gets("page", "library");
  assert.deepEqual(
    partsOf(front, "heading").map((part) => textOf(front, part)),
    ["Lessons", "Today", "Classic boards", "More packs"],
  );
  const links = [...front.links];
  for (const { run } of front.links.filter(({ run }) => run.id === "library"))
    links.push(...(await player.gets("page", run.id, run.argument)).links);
  const reached = new Set(links.map(({ run }) => run.argument));
  for (const { name } of (await player.daemon.call("puzzle/list")).puzzles)
    assert.ok(reached.has(name), name);
  assert.match(await player.told("library", "nothing"), /No pack is named/);
  await player.choose("puzzles", /^Daily puzzle/);
  assert.ok(player.state.puzzle.date);
});

test("a played file is its puzzles' pack, and the end of a pack is told", async (t) => {
  const packs = join(scratchFolder(), "packs");
  mkdirSync(packs);
  writeFileSync(join(packs, "mine.peg"), "title: Only\n*oo.");
  const player = await Player.start(t, { env: { PEGD_PACKS_DIR: packs } });
  const { items, then } = await player.gets("choose", "playFile", "title: A\noo*\ntitle: B\n*oo");
  await player.run(then, items[0].argument);
  assert.match(player.text, /This file, puzzle 1 of 2/);
  await win(player);
  assert.deepEqual(await player.run("next"), []);
  assert.equal(player.state.puzzle.title, "B");

  for (const pack of ["This file", "mine"]) {
    await win(player);
    const [{ text }, { run }] = await player.run("next");
    assert.deepEqual([text, run.id], [`${pack}: you have solved every puzzle.`, "library"]);
    await player.run("new", "mine/only");
  }
});

test("saved games puts those under way first", async (t) => {
  const player = await Player.start(t);
  for (const step of [["new", "plus"], ["mark"], ["new", "example"]]) await player.run(...step);
  await win(player);
  assert.deepEqual(
    (await player.gets("choose", "games")).items.map(({ group, label }) => `${group}: ${label}`),
    ["Under way: Plus", "Other games: Worked example"],
  );
});

test("a page of results learns of another editor's win", async (t) => {
  const store = new Store(t);
  const [reader, winner] = [
    await Player.on(await store.editor()),
    await Player.on(await store.editor()),
  ];
  await winner.run("new", "plus");
  const { standings } = await reader.gets("page", "progress");
  assert.equal(reader.drawn.standings, standings);
  await win(winner);
  await reader.daemon.hears("view/didDraw", (drawing) => drawing.standings !== standings);
  assert.equal((await reader.gets("page", "progress")).standings, reader.drawn.standings);
});

test("what cannot be done is said in words that fit", async (t) => {
  const player = await Player.start(t);
  assert.match(await player.told("restart"), /already at its start/);
  await player.run("tap", "a1");
  assert.match(await player.told("tap", "c1"), /no peg between a1 and c1/);
  await player.run("verdict");
  assert.match(await player.told("verdict"), /no longer says/);
  await player.run("new", "o.o*");
  assert.match(player.text, /No jump can be made in this puzzle/);
  assert.deepEqual(
    player.drawn.offers.map(({ run }) => run.id),
    ["next", "library"],
  );
});
