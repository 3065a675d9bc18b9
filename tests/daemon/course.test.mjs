// Learning to win a wooden board: the courses, plans, par, and the game as people own it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Daemon, lineOf, paneText } from "../support/daemon.mjs";
import { Player } from "../support/player.mjs";
import { isolated } from "../support/program.mjs";

const jumpsOf = ({ steps }) => steps.flatMap(({ jumps }) => jumps);
const wide = { view: { width: 200, height: 30 } };

/** Waits for a drawing that a search brings later. */
async function sees(player, pattern) {
  await player.daemon.hears("view/didDraw", () => pattern.test(player.text));
}

for (const [first, board, lessons] of [
  ["lesson-3-purge", "english", 15],
  ["lesson-triangle", "triangle", 6],
]) {
  test(`the course that starts with ${first} ends on the real board, unaided`, async (t) => {
    const player = await Player.start(t, wide);
    await player.run("new", first);
    for (let number = 1; number <= lessons; number++) {
      assert.match(player.text, new RegExp(`lesson ${number} of ${lessons}`));
      await player.run("move", lineOf(jumpsOf(await player.daemon.call("game/plan"))));
      assert.doesNotMatch(player.text, /\bpar\b/i);
      await player.run("next");
    }
    assert.equal((await player.daemon.call("game/state")).puzzle.name, board);
    assert.doesNotMatch(player.text, /Play [a-g]\d/);
  });
}

test("Next goes from the tutorial to the course on the English board", async (t) => {
  const player = await Player.start(t, wide);
  await player.run("new", "example");
  for (let lesson = 0; lesson < 12; lesson++) {
    await player.run("move", lineOf((await player.daemon.call("position/solve")).jumps));
    await player.run("next");
  }
  assert.match(player.text, /Beat Brainvita, lesson 1 of 15/);
});

test("a lesson takes a mirror image as right, and catches a slip with the key that undoes it", async (t) => {
  const player = await Player.start(t, wide);
  await player.run("new", "lesson-english");
  await player.run("move", "d2-d4");
  assert.match(player.text, /Play [bf]3-d3\.[^]*The 3-purge clears this block/);
  await player.run("move", "d5-d3 b4-d4");
  await sees(player, /Last jump b4-d4[^]*Play /);
  await player.run("move", "d3-d5");
  await sees(player, /After d3-d5 you cannot win\. Use "Undo" to take it back/);
  await player.run("move", "f4-d4");
  await sees(player, /After d3-d5 you cannot win\. Use "Go back to where you could/);
});

test("a plan is a whole win whose purges clear their blocks, and hints follow it", async (t) => {
  const daemon = await Daemon.script(t, { name: "french" });
  const { steps } = await daemon.call("game/plan");
  for (const { jumps, purge } of steps) {
    const before = (await daemon.call("game/state")).pegs;
    assert.deepEqual((await daemon.call("game/hint")).jumps[0], jumps[0]);
    await daemon.play(lineOf(jumps));
    const after = (await daemon.call("game/state")).pegs;
    if (purge)
      assert.deepEqual(
        after,
        before.filter((hole) => !purge.clears.includes(hole)),
      );
    else assert.equal(jumps.length, 1);
  }
  assert.match(await paneText(daemon), /You won[^]*aided/);

  await daemon.call("game/new", { text: "oo.*" });
  const lost = await daemon.call("game/plan");
  assert.deepEqual([lost.verdict, lost.steps], ["lost", []]);
});

test("hints keep to one win, after an undo too", async (t) => {
  const daemon = await Daemon.script(t, { name: "english-d1-a4" });
  const line = jumpsOf(await daemon.call("game/plan"));
  await daemon.play(lineOf(line.slice(0, 11)));
  await daemon.call("game/undo", { count: 4 });
  assert.deepEqual((await daemon.call("game/hint")).jumps[0], line[7]);
});

test("the plan's page numbers and shades each block", async (t) => {
  const player = await Player.start(t, wide);
  await player.run("new", "Brainvita");
  const page = await player.gets("page", "plan");
  const text = page.lines.join("\n");
  assert.match(text, /6 blocks[^]*●3 +●3 +●2 +●2 +●2 +●5 +●5[^]*Block 6, the L-purge/);
  const { holes } = page.parts.find(({ kind }) => kind === "figure");
  const colourOf = (name) => holes.find(({ hole }) => hole === name).roles.at(-1);
  assert.equal(colourOf("a3"), colourOf("b5"));
  assert.notEqual(colourOf("b3"), colourOf("c3"));
});

test("hints towards par win at par, and the verdict and the review say when it is gone", async (t) => {
  const daemon = await Daemon.script(t, { name: "triangle" });
  for (let state = {}; state.status !== "won"; state = await daemon.call("game/state")) {
    const hint = await daemon.call("game/hint", { par: true });
    assert.equal(hint.moves, 10);
    await daemon.play(lineOf(hint.jumps.slice(0, 1)));
  }
  const { jumps } = await daemon.call("game/review");
  assert.deepEqual(new Set(jumps.map(({ fewestMoves }) => fewestMoves)), new Set([10]));

  const player = await Player.start(t, wide);
  await player.run("new", "lesson-par");
  await player.run("verdict");
  await sees(player, /You can still win\. Par is still possible\./);
  await player.run("move", "a1-c1");
  await sees(player, /You can still win\. Par is now out of reach\./);
  assert.match(await player.told("solution"), /^Shortest solution after jump 1, 3 moves: a2-c2/);
  await player.run("move", "a2-c2 c1-c3");
  const page = await player.gets("page", "review");
  assert.match(page.lines.join("\n"), /before jump 1, a1-c1[^]*Jump 1, a1-c1 +cost 1 move/);
});

test("the names on the box open the right board", async (t) => {
  const daemon = new Daemon(t);
  for (const [name, board] of [
    ["Brainvita", "english"],
    ["hi-q", "english"],
    ["Solo Noble", "english"],
    ["solo-noble", "english"],
    ["બ્રેનવિટા", "english"],
    ["european", "french"],
    ["Cracker Barrel", "triangle"],
  ])
    assert.equal((await daemon.call("game/new", { name })).puzzle.name, board, name);
});

test("any hole of a classic board can be the first, and an impossible one says so", async (t) => {
  const player = await Player.start(t, wide);
  await player.run("new", "european");
  await player.run("startFrom", "d4");
  await sees(
    player,
    /With d4 empty at the start, no game can end with one peg[^]*possible is 2 pegs/,
  );
  await player.run("startFrom", "c1");
  assert.match(player.text, /French board, from c1[^]*Leave just one, anywhere/);
  await player.run("new", "example");
  assert.match(await player.told("startFrom", "a1"), /Only on a classic board/);
});

test("a stuck game gives its pegs beside the player's best, which is kept", async (t) => {
  const env = isolated();
  const daemon = await Daemon.editor(t, { env });
  const fewest = async (of) =>
    (await of.call("puzzle/list")).puzzles.find(({ name }) => name === "triangle").fewestPegs;
  const playOut = async (choose) => {
    await daemon.call("game/restart");
    while ((await daemon.call("game/state")).status === "playing")
      await daemon.play(lineOf([choose((await daemon.call("game/legalMoves")).jumps)]));
    return (await daemon.call("game/state")).pegs.length;
  };
  await daemon.call("game/new", { name: "triangle" });
  assert.equal(await fewest(daemon), undefined);
  const best = await playOut((jumps) => jumps[0]);
  assert.match(await paneText(daemon), new RegExp(`with ${best} pegs\\. That is your best`));
  const other = await playOut((jumps) => jumps.at(-1));
  assert.match(await paneText(daemon), new RegExp(`finished with ${other} pegs`));
  await daemon.end();
  assert.equal(await fewest(await Daemon.editor(t, { env })), Math.min(best, other));
});
