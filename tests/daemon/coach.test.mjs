import assert from "node:assert/strict";
import { test } from "node:test";
import { Daemon, lineOf, nameOf, paneText } from "../support/daemon.mjs";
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
  assert.equal((await daemon.call("game/state")).revision, 0);
  let inPurges = 0;
  while (hint.jumps.length > 0) {
    if (hint.purge) {
      inPurges++;
      const pane = await paneText(daemon);
      assert.ok(pane.includes(`░░ The ${hint.purge.id} clears this block.`), pane);
    }
    const { holes, parts, lines } = await daemon.call("game/render", { width: 80, height: 24 });
    const inBlock = holes.filter(({ roles }) => roles?.includes("block")).map(({ hole }) => hole);
    assert.deepEqual(inBlock, hint.purge?.clears ?? []);
    const board = parts.find(({ kind }) => kind === "board");
    assert.equal(lineOf(board.arrows), lineOf(hint.jumps));
    const amongPegs = board.places.slice(1).map(({ line, end }) => lines[line].slice(2, end));
    assert.doesNotMatch(amongPegs.join(), /[\w()[\]]/);
    assert.equal(amongPegs.join().match(/[◄►▲▼]/g).length, 1);

    const [first, ...rest] = hint.jumps.map(nameOf);
    await daemon.play(first);
    const pane = await paneText(daemon);
    for (const jump of rest) assert.equal(pane.split(jump).length, 2, pane);
    hint = await daemon.call("game/hint");
    assert.deepEqual(hint.jumps.slice(0, rest.length).map(nameOf), rest);
  }
  assert.ok(inPurges >= 21);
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
  await daemon.call("action/run", link.run);
  assert.deepEqual((await daemon.call("game/state")).history, []);
  await daemon.call("game/redo");
  assert.match((await daemon.call("action/run", link.run)).effects[0].text, /changed meanwhile/);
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

test("`moves` is given only when it is proven the fewest", async (t) => {
  const daemon = await Daemon.script(t, undefined, { args: ["--memory", "1M"] });
  const shortest = (name) => daemon.call("position/solve", { name, fewestMoves: true, ...patient });
  assert.equal((await shortest("latin-cross")).moves, 5);
  const { verdict, jumps, moves, movesAtMost, reason } = await shortest("english");
  assert.deepEqual([verdict, jumps.length, moves], ["winnable", 31, undefined]);
  assert.ok(movesAtMost >= 18);
  assert.match(reason, /--memory/);
});

test("an English win in 18 moves is at par, whether the board is named or typed", async (t) => {
  const solution =
    "d2-d4 f3-d3 e1-e3 e4-e2 e6-e4 g5-e5 d5-f5 g3-g5 g5-e5 c3-e3 a3-c3 b5-d5 d5-f5 f5-f3 f3-d3 " +
    "d3-b3 c1-e1 e1-e3 e3-e5 c7-c5 c4-c6 e7-c7 c7-c5 a5-a3 a3-c3 c2-c4 c4-c6 c6-e6 e6-e4 e4-c4 b4-d4";
  const daemon = await Daemon.script(t);
  for (const source of [{ name: "english" }, { text: cases("classic-moves")[0].text }]) {
    assert.equal((await daemon.call("game/new", source)).puzzle.par, 18);
    await daemon.play(solution);
    assert.match(await paneText(daemon), /18 moves[^]*par/);
  }
});

test("finishes, the best ending and the distinct count, of a Source or of the game", async (t) => {
  const daemon = await Daemon.script(t, { text: "oo*/.../oo." });
  assert.deepEqual(await daemon.call("position/finishes"), { holes: [], undecided: [] });
  const { pegs, jumps, proven } = await daemon.call("position/best");
  assert.deepEqual([pegs, jumps.length, proven], [2, 2, true]);
  const count = async (distinct) =>
    (await daemon.call("position/count", { text: "oo*/---/oo*", distinct })).solutions;
  assert.deepEqual([await count(false), await count(true)], ["2", "1"]);

  const hurried = { name: "wiegleb", timeLimitMs: 0 };
  const { holes, undecided } = await daemon.call("position/finishes", hurried);
  assert.deepEqual([holes, undecided.includes("e5")], [[], true]);
  assert.equal((await daemon.call("position/best", hurried)).proven, false);
});

test("where the solver cannot decide, there is still a way back to a proven win", async (t) => {
  // This is won in milliseconds. After the jump, a search of forty times the limit is undecided.
  const text =
    "oo..ooooo/oo..oo.oo/.....o..o/o.o....oo/.oo.*o..o/.o.oooo.o/oo.....oo/o..o....o/ooo.o..oo";
  const daemon = await Daemon.script(t, { text });
  await daemon.call("position/solve", patient);
  await daemon.play("c5-c3");
  const hurried = { timeLimitMs: 500 };
  const { verdict, undo, undoAtMost, explanation } = await daemon.call("game/hint", hurried);
  assert.deepEqual([verdict, undo, undoAtMost], ["unknown", undefined, 1]);
  assert.match(explanation, /Undo 1 jump.*timeLimitMs/);
  const { links } = await daemon.call("page/render", { page: "review", ...hurried });
  assert.deepEqual([links[0].run.id, links[0].run.argument], ["undo", "1"]);
  assert.deepEqual((await daemon.call("game/rewind", hurried)).history, []);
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
      (await linked("puzzles")).map((link) => link.run.argument),
      puzzles.map((p) => p.name),
    );
    const lessons = await linked("lessons");
    assert.equal(lessons.pop().run.id, "library");
    assert.equal(lessons.length, 33);
    for (const { run } of lessons) {
      await daemon.call("action/run", run);
      assert.equal((await daemon.call("game/state")).puzzle.name, run.argument);
      await daemon.call("game/render", { locale, spoken: true });
    }
  }
});
