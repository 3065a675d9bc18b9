// Triangular boards and patterns, through the whole daemon.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { Daemon, lineOf } from "../support/daemon.mjs";
import { Player } from "../support/player.mjs";
import { run, scratchFolder } from "../support/program.mjs";
import { Store } from "../support/store.mjs";

const pushedLeft = "*/oo/ooo/oooo/ooooo";
const triangle = { text: `grid: triangular\n${pushedLeft}` };
const pattern = { text: "oo**oo" };
/** The peg on c3 can jump in all six directions. */
const star = { text: "grid: triangular\n.-.--/-oo--/.ooo./--oo-/--.-." };

test("a puzzle tells its grid and its diamonds, and comes back from its code, text and pane", async (t) => {
  const daemon = await Daemon.script(t);
  for (const [source, grid, targets, target, jumpsLeft] of [
    [{ text: "oo." }, "square", [], undefined, 1],
    [{ text: "oo*" }, "square", ["c1"], "c1", 1],
    [pattern, "square", ["c1", "d1"], undefined, 2],
    [triangle, "triangular", ["a1"], "a1", 13],
    [{ text: "  *\n o o\no @ o" }, "triangular", ["a1", "b3"], undefined, 3],
  ]) {
    const state = await daemon.call("game/new", source);
    const { puzzle } = state;
    assert.deepEqual(
      [puzzle.grid, puzzle.targets, puzzle.target, state.jumpsLeft],
      [grid, targets, target, jumpsLeft],
    );
    const { lines } = await daemon.call("game/render");
    const copies = [{ code: puzzle.code }, await daemon.call("game/export")];
    for (const copy of [...copies, { text: lines.join("\n") }]) {
      const again = (await daemon.call("game/new", copy)).puzzle;
      assert.deepEqual([again.grid, again.targets, again.code], [grid, targets, puzzle.code]);
    }
  }
});

test("an unknown grid, or more diamonds than pegs, is refused with the cause", async (t) => {
  const daemon = await Daemon.script(t);
  const refusal = async (text) => (await daemon.refused(1002, "game/new", { text })).message;
  assert.match(await refusal("grid: hexagonal\noo*"), /"hexagonal" is an unknown grid/);
  assert.match(await refusal("o**"), /more diamonds than pegs: 2 diamonds and 1 peg\./);
});

test("a triangle without its header stays square, with a warning wherever it is read", async (t) => {
  const player = await Player.start(t);
  const advice = /add the line "grid: triangular"/;
  assert.match(await player.told("new", pushedLeft), advice);
  assert.equal(player.state.puzzle.grid, "square");
  for (const method of ["game/new", "position/solve", "position/analyze", "position/count"]) {
    assert.match((await player.daemon.call(method, { text: pushedLeft })).warnings[0], advice);
  }
  const { status, stderr } = run(["solve", pushedLeft]);
  assert.equal(status, 1);
  assert.match(stderr, advice);
  assert.equal((await player.daemon.call("game/new", triangle)).warnings, undefined);
});

test("the cursor, the one-key jumps and game/moveToward go in six directions", async (t) => {
  const player = await Player.start(t);
  await player.run("new", star.text);
  const ways = {
    upLeft: ["b2", "a1"],
    up: ["c2", "c1"],
    left: ["b3", "a3"],
    right: ["d3", "e3"],
    down: ["c4", "c5"],
    downRight: ["d4", "e5"],
  };
  for (const [direction, [over, to]] of Object.entries(ways)) {
    await player.run(direction, undefined, { hole: "c3" });
    assert.equal(player.drawn.cursor, over);
    const jump = `jump${direction[0].toUpperCase()}${direction.slice(1)}`;
    assert.deepEqual(await player.run(jump, undefined, { hole: "c3" }), []);
    assert.deepEqual([player.state.history, player.drawn.cursor], [[{ from: "c3", over, to }], to]);
    await player.run("undo");
    const { history } = await player.daemon.call("game/moveToward", { from: "c3", direction });
    assert.deepEqual(history, [{ from: "c3", over, to }]);
    await player.run("undo");
  }

  await player.run("new", "o../.o./..*");
  for (const id of ["downRight", "jumpDownRight"])
    assert.match(await player.told(id), /Only a triangular board/);
  const toward = { from: "a1", direction: "downRight" };
  const { data } = await player.daemon.refused(1001, "game/moveToward", toward);
  assert.equal(data.reason, "diagonal");
});

test("clicks win the triangle, in a narrow pane and a wide one", async (t) => {
  for (const view of [
    { width: 18, height: 8 },
    { width: 80, height: 40 },
  ]) {
    const player = await Player.start(t, { view });
    await player.run("new", triangle.text);
    for (const { from, to } of (await player.daemon.call("position/solve")).jumps) {
      for (const hole of [from, to]) {
        const { line, start } = player.drawn.holes.find((spot) => spot.hole === hole);
        await player.run("tap", undefined, { at: { line, cell: start } });
      }
    }
    assert.deepEqual([player.state.status, player.state.pegs], ["won", ["a1"]]);
  }
});

test("a pattern ends when as many pegs are left as diamonds", async (t) => {
  const daemon = await Daemon.script(t, { text: "*oo.@" });
  const { status, jumpsLeft } = await daemon.play("b1-d1");
  assert.deepEqual([status, jumpsLeft], ["stuck", 0]);
  const { data } = await daemon.refused(1001, "game/move", { from: "e1", to: "c1" });
  assert.equal(data.reason, "game-over");
  await daemon.call("game/undo");
  assert.equal((await daemon.play("c1-a1")).status, "won");
});

test("both kinds are saved, resumed, deleted, brought back and backed up whole", async (t) => {
  const [store, other] = [new Store(t), new Store(t)];
  const daemon = await store.editor();
  const games = [];
  for (const [source, ...lines] of [
    [triangle, "c3-a1", "a3-a1 c5-a3"],
    [pattern, "a1-c1", "f1-d1"],
  ]) {
    await daemon.call("game/new", source);
    for (const line of lines) {
      await daemon.call("game/restart");
      await daemon.play(line);
    }
    const state = await daemon.call("notes/set", { hole: "a1", text: "keep" });
    await daemon.call("game/delete", { game: state.game });
    await daemon.call("game/restore", { game: state.game });
    games.push({ source, lines, state });
  }
  await daemon.end();
  const file = join(scratchFolder(), "backup.db");
  assert.match(run(["backup", file, "--state-dir", store.folder]).stdout, /^Backed up 2 games/);
  assert.match(run(["restore", file, "--state-dir", other.folder]).stdout, /^Restored 2 games/);

  for (const reader of [store.script(), other.script()]) {
    for (const { source, lines, state } of games) {
      assert.deepEqual(await reader.call("game/new", { ...source, resume: true }), state);
      const { variations } = await reader.call("game/variations");
      assert.deepEqual(
        variations.map(({ jumps }) => lineOf(jumps)),
        lines,
      );
    }
    const square = await reader.call("game/new", { text: pushedLeft, resume: true });
    assert.deepEqual(square.history, []);
  }
});
