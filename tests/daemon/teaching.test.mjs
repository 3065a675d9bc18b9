// What the coach shows of a loss, of the shortest win, and of the player's progress.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Daemon, lineOf, paneText } from "../support/daemon.mjs";

const act = async (daemon, id, argument) =>
  (await daemon.call("action/run", { id, argument })).effects;
const follow = (daemon, page, text) => {
  const link = page.links.find(
    ({ line, start, end }) => page.lines[line].slice(start, end) === text,
  );
  return daemon.call("action/run", link.run);
};

async function winToday(daemon) {
  const { puzzle } = await daemon.call("game/new", { daily: "today" });
  await daemon.play(lineOf((await daemon.call("position/solve", { fewestMoves: true })).jumps));
  return puzzle;
}

test("the pane counts moves and shows par, in a narrow window too", async (t) => {
  const daemon = await Daemon.script(t, { name: "lesson-par" });
  await daemon.play("a2-c2 a1-c1");
  for (const width of [80, 30]) assert.match(await paneText(daemon, { width }), /2 moves,\s+par 2/);
  await daemon.call("game/new", { name: "example" });
  await daemon.play("c2-a2 a1-a3 a3-c3");
  assert.doesNotMatch(await paneText(daemon), /\bpar\b|\bmoves?\b/i);
});

test("a review's best ending can be stepped through, and the game's own line is kept", async (t) => {
  const daemon = await Daemon.script(t, { name: "banner-2" });
  await daemon.play("b2-d2");
  const { evidence } = (await daemon.call("game/review")).jumps[0];
  assert.equal(evidence.kind, "ending");
  const page = await daemon.call("page/render", { page: "review" });
  assert.match(page.lines.join("\n"), /After your [^]*Best ending/);
  await follow(daemon, page, "Step through the best ending");
  assert.deepEqual((await daemon.call("game/redo", { count: 99 })).pegs, evidence.holes);
  assert.equal((await daemon.call("game/variations")).variations[0].name, "Best ending");
  for (const bad of ["", "1", "1 z9", "0 a1-a9"]) {
    assert.equal((await act(daemon, "stepThrough", bad))[0].level, "warning", bad);
  }
});

test("a review shows the weights that prove a loss", async (t) => {
  const daemon = await Daemon.script(t, { name: "wave-4" });
  await daemon.play("b3-d3");
  const { jumps, explanation } = await daemon.call("game/review");
  assert.equal(jumps[0].evidence.kind, "weights");
  assert.match(explanation, /numbers beside the holes prove that/);
  assert.match((await daemon.call("page/render", { page: "review" })).lines.join("\n"), /[●○]\d/);
});

test("a shortest solution becomes a variation, and counts as help", async (t) => {
  const daemon = await Daemon.script(t, { name: "latin-cross" });
  await daemon.play("d3-d1");
  const [{ text }] = await act(daemon, "solution");
  assert.match(text, /goes from the start. Shortest solution, 5 moves: /);
  const { variations } = await daemon.call("game/variations");
  assert.deepEqual(
    variations.map(({ name }) => name),
    [undefined, "Shortest solution"],
  );
  assert.equal((await daemon.call("game/redo", { count: 99 })).status, "won");
  assert.match(await paneText(daemon), /That is par[^]*aided/);

  await daemon.call("game/new", { text: "oo.*" });
  assert.match((await act(daemon, "solution"))[0].text, /cannot be won/);
});

test("winning the daily shows the streak, and gives a line that spoils nothing", async (t) => {
  const daemon = await Daemon.script(t, { name: "example" });
  assert.match((await act(daemon, "shareResult"))[0].text, /Win a daily puzzle first/);
  const { date, par } = await winToday(daemon);
  assert.match(await paneText(daemon), /Daily streak: 1 day/);
  const [{ kind, text }] = await act(daemon, "shareResult");
  assert.equal(kind, "copy");
  assert.match(
    text,
    new RegExp(`^pegd daily ${date}: won in ${par} moves?, par ${par}. Daily streak`),
  );
  assert.doesNotMatch(text, /[a-p]\d/);
});

test("progress lists packs, dailies and what to try again, which starts afresh", async (t) => {
  const daemon = new Daemon(t);
  const { date } = await winToday(daemon);
  await daemon.call("game/new", { name: "plus" });
  await act(daemon, "solution");
  await daemon.call("game/redo", { count: 99 });
  const page = await daemon.call("page/render", { page: "progress" });
  const text = page.lines.join("\n");
  assert.match(text, /Classic patterns +▒+·+ +1 of 6 solved, 1 with help/);
  assert.ok(text.includes(`✓ ${date}`));
  assert.match(text, /Try again without help\n +Plus/);
  await follow(daemon, page, "Plus");
  const { puzzle, history } = await daemon.call("game/state");
  assert.deepEqual([puzzle.name, history], ["plus", []]);
});
