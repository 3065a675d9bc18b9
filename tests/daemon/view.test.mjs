// The view, as a plugin meets it. tests/daemon/actions_test.cpp has the actions one by one.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Daemon, endless, message } from "../support/daemon.mjs";
import { Player } from "../support/player.mjs";
import { eventually, isWindows, scratchFolder } from "../support/program.mjs";
import { Store } from "../support/store.mjs";

/** A lost game with too many holes to be searched on the spot. */
const lostOnLargeBoard = `.oo*/----${"/....".repeat(6)}\njumps: c1-a1`;

/** Sends the calls as a batch, so that none can end before the next has come. */
async function together(daemon, ...calls) {
  const before = daemon.received.length;
  daemon.send(calls.map((call, id) => message(id, ...call)));
  return eventually(() => daemon.received.slice(before).find(Array.isArray));
}

test("keys sent without waiting take effect in order, each drawn before its reply", async (t) => {
  // A saved jump's reply would wait for the disk, and later keys' drawings would pass it.
  const player = await Player.start(t, { args: ["--no-save"] });
  const keys = "down right right tap left left tap up jumpDown jumpRight".split(" ");
  await Promise.all(keys.map((id) => player.run(id)));
  assert.deepEqual([player.state.status, player.drawn.cursor], ["won", "c3"]);
  const traffic = player.daemon.received.filter(({ method }) => method !== "game/didChange");
  assert.deepEqual(
    traffic.slice(-2 * keys.length).map(({ method }) => method ?? "reply"),
    keys.flatMap(() => ["view/didDraw", "reply"]),
  );
});

test("a script needs nothing but the view's three messages", async (t) => {
  const player = await Player.on(new Daemon(t));
  await player.run("move", "c2-a2 a1-a3-c3");
  assert.match(player.text, /You won/);
});

test("every action runs in every state of a game, and what does not apply says so", async (t) => {
  const player = await Player.start(t);
  const { actions } = await player.daemon.call("action/list");
  for (const text of [".oo*", ".oo*\njumps: c1-a1\nnote: a1 x", ".oo*\njumps: b1-d1"]) {
    for (const { id } of actions) {
      await player.daemon.call("game/new", { text });
      await player.run("goTo");
      const applies = !player.drawn.unavailable.includes(id);
      const effects = await player.run(id);
      if (!applies) assert.equal(effects[0].level, "warning", id);
      for (const then of effects.flatMap((effect) => effect.then ?? effect.run?.id ?? [])) {
        assert.ok(actions.some((action) => action.id === then));
      }
    }
  }
  await player.daemon.refused(-32602, "action/run", { id: "fly" });
});

test("a script's actions wait for a rewind, and a player's keys wait for no search", async (t) => {
  const script = await Daemon.script(t, { text: lostOnLargeBoard });
  await together(script, ...["rewind", "redo"].map((id) => ["action/run", { id }]));
  const { revision, history } = await script.call("game/state");
  assert.deepEqual([revision, history.length], [2, 1]);

  const player = await Player.start(t);
  await player.run("playFile", endless.text);
  player.daemon.request("action/run", { id: "solution", timeLimitMs: 600_000 });
  await player.run("tap", "c5");
  assert.equal(player.state.selected, "c5");
});

test("play goes on during a search, and `cancel` ends it", async (t) => {
  const player = await Player.start(t);
  await player.run("playFile", endless.text);
  const hint = player.daemon.request("action/run", { id: "hint", timeLimitMs: 600_000 });
  await player.run("tap", "c5");
  assert.equal(player.state.selected, "c5");
  await player.run("cancel");
  assert.equal((await hint).error.code, -32800);
});

test("a place in the pane means the hole that it is on or beside", async (t) => {
  const player = await Player.start(t, { view: { charset: "ascii" } });
  const { line, start } = player.drawn.holes.find(({ hole }) => hole === "c2");
  await player.run("tap", undefined, { at: { line, cell: start + 20 } });
  assert.deepEqual([player.drawn.cursor, player.state.selected], ["c2", undefined]);
  assert.match(await player.told("mark", undefined, { at: { line: 0, cell: 0 } }), /on a hole/);
  await player.run("tap", undefined, { at: { line, cell: start + 1 } });
  assert.equal(player.state.selected, "c2");
});

test("a prompt's answer goes to the hole and the game that it was opened on", async (t) => {
  const player = await Player.start(t);
  const { game } = player.state;
  const { then } = await player.gets("ask", "note", "b3");
  await player.run("next");
  const refused = await player.gets("ask", then, "x".repeat(2001));
  assert.equal(refused.value.length, 2001);
  await player.run(refused.then, "c1 is the key");
  const { notes } = await player.daemon.call("notes/list", { game });
  assert.deepEqual(notes, [{ hole: "b3", text: "c1 is the key" }]);
});

test("a button or a link holds only for the game that it was drawn for", async (t) => {
  const player = await Player.start(t);
  await player.run("move", "c2-a2 a1-a3-c3");
  const [next] = player.drawn.offers;
  await Promise.all([1, 2].map(() => player.daemon.call("action/run", next.run)));
  assert.equal(player.state.puzzle.name, "lesson-count-jumps");

  await player.run("new", ".oo*");
  await player.run("move", "c1-a1");
  const [{ run }] = (await player.gets("page", "review")).links;
  await player.daemon.call("action/run", run);
  assert.deepEqual(player.state.history, []);
  assert.match(await player.told(run.id, run.argument, run), /changed meanwhile/);
});

test("`new` takes a title, a file, and the code of a puzzle that it knows", async (t) => {
  const player = await Player.start(t);
  const opens = async (typed, more) => (await player.run("new", typed, more), player.state.puzzle);
  const folder = scratchFolder();
  writeFileSync(join(folder, "mine.peg"), "title: Mine\noo*");
  assert.equal((await opens("mine.peg", { folder })).title, "Mine");
  assert.match(await player.told("new", "yours.peg", { folder }), /No such file/);
  assert.match(await player.told("new", isWindows ? devNull : "/dev/zero"), /no board/);
  assert.equal((await opens("hut 1")).name, "hut-1");
  assert.equal((await opens("Wiegleb's board")).name, "wiegleb");
  await player.choose("puzzles", /heart-2/);
  assert.equal(player.state.puzzle.name, "heart-2");

  const lastMonth = new Date(Date.now() - 30 * 86_400_000).toISOString().slice(0, 10);
  for (const typed of ["english", "anchor-1", "today", lastMonth]) {
    const puzzle = await opens(typed);
    await opens("o");
    const again = await opens(puzzle.code);
    assert.ok(again.name ?? again.date, typed);
    if (typed !== lastMonth && typed !== "anchor-1") assert.deepEqual(again, puzzle);
  }
});

test("the footer and the page of keys show the keys as they are mapped", async (t) => {
  const keys = [
    { action: "undo", keys: ["z", "<BS>"] },
    { action: "hint", keys: ["t"] },
    { action: "keys", keys: ["g?"] },
    { action: "new \u001b[2J", keys: ["E"] },
  ];
  const player = await Player.start(t, {
    view: { keys, footer: true, width: 24, height: 20, pageWidth: 20 },
  });
  assert.equal(player.drawn.lines[player.drawn.footer], " z Undo   g? Keys");
  const { lines } = await player.gets("page", "keys");
  assert.deepEqual(lines.slice(1), [
    ...["", " To start with", " z <BS>  Undo", " t       Hint"],
    ...["", " Help", " g?  Keys"],
    ...["", " Your own keys", " E  new ?[2J"],
  ]);
  await player.daemon.call("view/open", { keys, footer: true, height: 10 });
  assert.equal(player.drawn.footer, undefined);
});

test("saved games come a page at a time", async (t) => {
  const store = new Store(t);
  const text = (number) => ({ text: `title: Game ${number}\noo*\nnote: a1 x` });
  await store.fill(...Array.from({ length: 230 }, (_, number) => text(number)));
  const player = await Player.on(await store.editor());
  const [{ items, then }] = await player.choose("games", /^More/);
  assert.equal(items.length, 30);
  await player.run(then, items.at(-1).argument);
  assert.equal(player.state.puzzle.title, "Game 0");
});

test("another daemon's jump is drawn unasked", async (t) => {
  const store = new Store(t);
  const first = await Player.on(await store.editor());
  await (await Player.on(await store.editor())).run("move", "c2-a2");
  await first.daemon.hears("view/didDraw", ({ revision }) => revision === 1);
});

for (const [how, args] of Object.entries({ saved: [], unsaved: ["--no-save"] })) {
  test(`the token brings back a ${how} game with its cursor, pick, hint and aids`, async (t) => {
    const store = new Store(t);
    let player = await Player.on(await store.editor({ args }));
    const scenes = [
      [["daily", "2026-12-25"], ["note", "some\nlines"], ["gentleHint"], ["verdict"]],
      [["new", "example"], ["move", "c2-a2"], ["hint"], ["move", "a1-a3"], ["tap"], ["right"]],
      [["new", ".oo*"], ["move", "c1-a1"], ["hint"], ["safeLandings"]],
    ];
    for (const steps of scenes) {
      for (const step of steps) await player.run(...step);
      const settled = (drawing) => !drawing.lines.join().includes("Checking");
      await player.daemon.hears("view/didDraw", () => settled(player.drawn));
      const before = player.drawn;
      player.daemon.process.kill("SIGKILL");
      player = await Player.on(await store.editor({ args }), { resume: before.resume });
      await player.daemon.hears("view/didDraw", ({ lines }) => `${lines}` === `${before.lines}`);
      assert.deepEqual(player.drawn, before);
    }
  });
}

test("a note made under a held lock outlives its daemon, in the same game", async (t) => {
  const store = new Store(t);
  const first = await Player.on(await store.editor());
  await first.run("daily", "2026-12-25");
  const unlock = await store.lock();
  await first.run("note", "keep");
  first.daemon.process.kill("SIGKILL");
  await unlock();
  const { unsaved, ...state } = first.state;
  assert.match(unsaved, /locked/);
  await Player.on(await store.editor(), { resume: first.drawn.resume });
  assert.deepEqual(await store.script().call("game/open"), state);
});

test("a token that is of no use costs a warning, and play goes on", async (t) => {
  const { drawn } = await Player.start(t, { args: ["--no-save"] });
  for (const resume of ["", "[1]", drawn.resume.replaceAll(drawn.state.puzzle.code, "p1")]) {
    const player = await Player.start(t, { view: { resume } });
    assert.match((await player.daemon.hears("window/showMessage")).message, /brought back/);
    assert.match(player.text, /Worked example/);
  }
});

test("a rewind fails only if a jump overtakes it, and says why it has nothing to do", async (t) => {
  const daemon = await Daemon.editor(t);
  await daemon.call("game/new", { text: lostOnLargeBoard });
  const [{ error }] = await together(daemon, ["game/rewind"], ["game/undo"]);
  assert.deepEqual([error.code, /revision/.test(error.message)], [1006, false]);
  await daemon.call("game/redo");
  const [{ result }] = await together(
    daemon,
    ["game/rewind"],
    ["notes/toggleMark", { hole: "a1" }],
  );
  assert.deepEqual([result.history.length, result.notes.length], [0, 1]);
  await daemon.call("game/new", { text: "oo*\njumps: a1-c1" });
  assert.match((await daemon.refused(1004, "game/rewind")).message, /is won/);
});

test("--strict refuses a param that a method does not know", async (t) => {
  const daemon = await Daemon.editor(t, { args: ["--strict"], initialize: { rootUri: null } });
  assert.equal((await daemon.refused(-32602, "game/new", { nmae: "english" })).data.field, "nmae");
  await daemon.call("game/new", { name: "english", locale: "gu" });
});
