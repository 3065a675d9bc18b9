// What a script can ask in one request, and that no question is silently changed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Daemon, lineOf } from "../support/daemon.mjs";
import { Player } from "../support/player.mjs";
import { eventually } from "../support/program.mjs";
import { openrpc } from "../support/schema.mjs";
import { Store } from "../support/store.mjs";

test("empty, target and after work with every Source, at a prompt, and on the game", async (t) => {
  const daemon = await Daemon.script(t, { name: "example" });
  const { code } = (await daemon.call("game/state")).puzzle;
  const sources = [{ name: "example" }, { text: "o../.oo/.o*" }, { code }, { typed: "example" }];
  sources.push(
    { seed: "a", difficulty: 1 },
    { seed: "a", board: "example", pegs: 3 },
    { daily: "today" },
  );
  for (const source of sources) {
    const { holes } = (await daemon.call("game/new", source)).puzzle;
    const { pegs, puzzle } = await daemon.call("game/new", { ...source, empty: holes[1] });
    assert.deepEqual([pegs, puzzle.targets], [holes.filter((hole) => hole !== holes[1]), []]);
  }
  const variant = { empty: "d1", target: "d7", after: "d3-d1 b3-d3" };
  const wanted = await daemon.call("game/new", { name: "english", ...variant });
  assert.deepEqual([wanted.puzzle.target, lineOf(wanted.history)], ["d7", variant.after]);
  const player = await Player.start(t);
  await player.run("new", 'english --target=d7 --after "d3-d1 b3-d3" --empty d1');
  assert.deepEqual([player.state.pegs, player.state.puzzle], [wanted.pegs, wanted.puzzle]);

  await daemon.call("game/new", { text: ".oo*" });
  assert.equal(lineOf((await daemon.call("position/solve", { target: "a1" })).jumps), "c1-a1");
  assert.equal((await daemon.call("game/state")).puzzle.target, "d1");
  await daemon.refused(1001, "position/solve", { name: "example", after: "a1-c1" });
  await daemon.refused(-32602, "game/new", { empty: "d1" });
});

test("every method refuses a script's unknown param, and an editor's is ignored", async (t) => {
  const daemon = await Daemon.script(t, { name: "example" });
  const { message } = await daemon.refused(-32602, "position/solve", { fewest_moves: true });
  assert.match(message, /no param "fewest_moves".*"fewestMoves"/);
  const ours = openrpc.methods.filter(
    (method) => !method["x-direction"] && /^(?!window|workspace)[a-z]+\//.test(method.name),
  );
  for (const { name } of ours) {
    const { data } = await daemon.refused(-32602, name, { locale: "en", workDoneToken: 1, zz: 1 });
    assert.equal(data.field, "zz", name);
  }
  await (await Daemon.editor(t)).call("game/new", { name: "example", zz: 1 });
});

test("a list of jumps is made whole or not at all", async (t) => {
  const daemon = await Daemon.script(t, { name: "example" });
  await daemon.refused(1001, "game/move", { jumps: "c2-a2 a1-c1" });
  await daemon.refused(-32602, "game/move", { jumps: "c2-a2", from: "c2" });
  await daemon.refused(-32602, "game/move", { from: "c2", over: "b3", to: "a2" });
  const { status, moves, revision } = await daemon.call("game/move", { jumps: "c2-a2 a1-a3-c3" });
  assert.deepEqual([status, moves, revision], ["won", 2, 1]);
});

test("a loss has its cause and its holes as data", async (t) => {
  const daemon = new Daemon(t);
  for (const [params, cause, holes] of [
    [{ text: "oo.*-o" }, "stranded", ["f1"]],
    [{ name: "french", empty: "d4" }, "colours", undefined],
    [{ name: "english", target: "c1" }, "colours-elsewhere", ["d1", "a4", "d4", "g4", "d7"]],
  ]) {
    for (const method of ["position/solve", "position/analyze"]) {
      const result = await daemon.call(method, params);
      assert.deepEqual([result.cause, result.holes], [cause, holes]);
    }
  }
});

test("a script makes the open editors show a game, once", async (t) => {
  const store = new Store(t);
  const player = await Player.on(await store.editor());
  const script = store.script("--save");
  const { game } = await script.call("game/new", { name: "plus" });
  await script.call("game/show");
  await eventually(() => player.state.game === game);
  await player.run("new", "arrow");
  await script.call("game/move", { jumps: "d3-d1" });
  await player.daemon.hears("game/didChange", (state) => state.history.length === 1);
  assert.equal(player.state.puzzle.name, "arrow");
  await store.script().refused(1007, "game/show", { game });
});

test("an editor is answered while a puzzle is made to order", async (t) => {
  const player = await Player.start(t, { args: ["--no-save"] });
  const order = { seed: "a", board: "english", pegs: 30, unique: true };
  const ordered = player.daemon.request("game/new", order);
  await player.run("down");
  player.daemon.notify("$/cancelRequest", { id: ordered.id });
  assert.equal((await ordered).error.code, -32800);
});
