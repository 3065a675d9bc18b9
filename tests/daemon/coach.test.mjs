import assert from "node:assert/strict";
import { test } from "node:test";
import { Daemon, nameOf, paneText } from "../support/daemon.mjs";
import { cases } from "../support/program.mjs";

const patient = { timeLimitMs: 120_000 };

test("every small case gets its verdict, winning jumps and count", async (t) => {
  const daemon = await Daemon.script(t);
  for (const { text, verdict, winning, solutions } of cases("small")) {
    const ask = (method) => daemon.call(`position/${method}`, { text });
    const [analysis, count, solution] = await Promise.all(["analyze", "count", "solve"].map(ask));
    const safe = analysis.jumps.filter((jump) => jump.verdict === "winnable").map(nameOf);
    assert.deepEqual(
      [analysis.verdict, solution.verdict, safe.sort(), count.solutions, "reason" in solution],
      [verdict, verdict, [...winning].sort(), solutions, verdict === "lost"],
      text,
    );
  }
});

test("a hint plays nothing, stays while it is followed, and keeps to its line", async (t) => {
  const daemon = await Daemon.script(t, { name: "english" });
  let hint = await daemon.call("game/hint", patient);
  assert.deepEqual([hint.jumps.length, (await daemon.call("game/state")).revision], [3, 0]);
  while (hint.jumps.length > 0) {
    const [first, ...rest] = hint.jumps.map(nameOf);
    await daemon.play(first);
    const pane = await paneText(daemon);
    rest.forEach((jump, i) => assert.ok(pane.includes(`${i + 2} ${jump}`), pane));
    hint = await daemon.call("game/hint");
    assert.deepEqual(hint.jumps.slice(0, 2).map(nameOf), rest);
  }
  assert.equal((await daemon.call("game/state")).status, "won");
});

test("a lesson's text is shown until it is won", async (t) => {
  const daemon = await Daemon.script(t, { name: "example" });
  assert.match(await paneText(daemon), /To start, pick/);
  await daemon.play("c2-a2 a1-a3 a3-c3");
  assert.doesNotMatch(await paneText(daemon), /To start, pick/);
});

test("a gentle hint gives away only the peg", async (t) => {
  const daemon = await Daemon.script(t, { text: ".oo*" });
  const { jumps, peg } = await daemon.call("game/hint", { gentle: true });
  assert.deepEqual([jumps, peg], [[], "b1"]);
  assert.doesNotMatch(await paneText(daemon), /b1-d1/);
});

test("a lost game says where it went wrong, and goes back there in one step", async (t) => {
  const daemon = await Daemon.script(t, { text: ".oo*" });
  await daemon.refused(1004, "game/rewind");
  await daemon.play("c1-a1");
  const hint = await daemon.call("game/hint");
  assert.deepEqual([hint.verdict, hint.jumps, hint.undo], ["lost", [], 1]);
  const [{ verdict, mistake, better }] = (await daemon.call("game/review")).jumps;
  assert.deepEqual([verdict, mistake, better.map(nameOf)], ["lost", "wrong-hole", ["b1-d1"]]);

  const [link] = (await daemon.call("page/render", { page: "review" })).links;
  assert.deepEqual((await daemon.call(link.method, link.params)).history, []);
  await daemon.call("game/redo");
  await daemon.refused(1006, link.method, link.params);
  assert.deepEqual((await daemon.call("game/rewind")).history, []);

  await daemon.call("game/new", { text: "oo.*" });
  assert.equal((await daemon.call("game/hint")).undo, undefined);
});

test("the aids are off until they are asked for", async (t) => {
  const daemon = await Daemon.script(t, { text: ".oo*" });
  await daemon.call("game/tap", { hole: "c1" });
  assert.doesNotMatch(await paneText(daemon), /[✓✗]|still win/);
  await daemon.call("aids/set", { verdict: true, safeLandings: true });
  assert.match(await paneText(daemon), /•✗[^]*can still win/);
  await daemon.call("game/tap", { hole: "b1" });
  assert.match(await paneText(daemon), /◈✓/);
  const { holes } = await daemon.call("game/render", { spoken: true });
  assert.match(holes.at(-1).label, /d1.*diamond, landing spot, safe/);
});

test("fewest moves are found on small boards, and refused on large ones", async (t) => {
  const daemon = await Daemon.script(t);
  assert.equal(
    (await daemon.call("position/solve", { name: "example", fewestMoves: true })).moves,
    2,
  );
  const { data } = await daemon.refused(1005, "position/solve", {
    name: "english",
    fewestMoves: true,
  });
  assert.equal(data.limit, 25);
});

test("each kind of Source starts its puzzle, and a code brings it back", async (t) => {
  const daemon = await Daemon.script(t);
  const sources = [{}, { name: "french" }, { seed: "a", difficulty: 5 }, { daily: "today" }];
  for (const source of sources) {
    const { puzzle } = await daemon.call("game/new", source);
    const again = (await daemon.call("game/new", { code: puzzle.code })).puzzle;
    for (const field of ["holes", "start", "target", "par"])
      assert.deepEqual(again[field], puzzle[field]);
  }
});

test("the pickers' links start their puzzles, in both languages", async (t) => {
  const daemon = await Daemon.script(t);
  const { puzzles } = await daemon.call("puzzle/list");
  for (const locale of ["en", "gu"]) {
    const linked = async (page) => (await daemon.call("page/render", { page, locale })).links;
    assert.deepEqual(
      (await linked("puzzles")).map((link) => link.params.name),
      puzzles.map((p) => p.name),
    );
    const lessons = await linked("lessons");
    assert.equal(lessons.length, 11);
    for (const { method, params } of lessons) {
      assert.equal((await daemon.call(method, params)).puzzle.name, params.name);
      await daemon.call("game/render", { locale, spoken: true });
    }
  }
});
