import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { nameOf } from "../support/daemon.mjs";
import { isSlowToStart, seeded } from "../support/program.mjs";
import { Store } from "../support/store.mjs";

const example = { name: "example" };
const solution = "c2-a2 a1-a3 a3-c3";

test("a game comes back with its jumps, its redo history and its notes", async (t) => {
  const store = new Store(t);
  const first = await store.editor();
  await first.refused(1003, "game/open");
  await first.call("game/resume");
  await first.play("c2-a2 a1-a3");
  await first.call("notes/set", {
    hole: "b3",
    mark: "'",
    text: "'); DROP TABLE games; --\n\0ખૂંટી ",
  });
  const before = await first.call("game/undo");
  await first.call("game/tap", { hole: "a1" });
  await first.end();

  assert.deepEqual(await (await store.editor()).call("game/resume"), before);
});

test("games are listed in pages, the last played first, and can be deleted", async (t) => {
  const store = new Store(t);
  const [a, b, c] = (await store.fill(example, example, example)).map((state) => state.game);
  const daemon = await store.editor();
  await daemon.call("game/open", { game: a });
  const first = await daemon.call("game/list", { limit: 2 });
  const second = await daemon.call("game/list", { limit: 2, cursor: first.next });
  assert.deepEqual(
    [first, second].map((page) => page.games.map(({ game }) => game)),
    [[a, c], [b]],
  );
  assert.equal(second.next, undefined);

  await daemon.call("game/delete", { game: a });
  await daemon.refused(1003, "game/delete", { game: a });
  await daemon.refused(1003, "game/open", { game: a });
  assert.equal((await daemon.call("game/open")).game, c);
});

test("without --save, a script can open a saved game but leaves no trace", async (t) => {
  const store = new Store(t);
  const early = store.script();
  await early.call("game/new");
  await early.call("game/list");
  await (await store.editor({ args: ["--no-save"] })).call("game/resume");
  assert.ok(!existsSync(store.folder));

  const [{ game }] = await store.fill(example);
  const before = store.snapshot();
  const script = store.script();
  assert.equal((await script.call("game/open")).game, game);
  assert.equal((await script.play(solution)).unsaved, undefined);
  await script.refused(1007, "game/delete", { game });
  await script.end();
  assert.deepEqual(store.snapshot(), before);
});

test("a script with --save drives the game that an editor shows, and drops its pick", async (t) => {
  const store = new Store(t);
  const editor = await store.editor();
  await editor.call("game/new", example);
  await editor.call("game/tap", { hole: "b3" });
  const script = store.script("--save");
  await script.call("game/open");
  const state = await script.play("c2-a2");
  assert.deepEqual(await editor.hears("game/didChange", ({ revision }) => revision === 1), state);
  await editor.refused(1006, "game/undo", { revision: 0 });
  await editor.refused(1001, "game/move", { from: "c2", to: "a2" });
});

test("changes from two daemons at once are all kept", async (t) => {
  const store = new Store(t);
  const [{ game, puzzle }] = await store.fill({ text: "oooooooo/oooooooo/oooooooo/ooooooo." });
  const daemons = [store.script("--save"), store.script("--save")];
  const rounds = 5;
  const writes = Array.from({ length: rounds }, (_, round) =>
    puzzle.holes.map((hole, i) =>
      daemons[i % 2].call("notes/set", { game, hole, text: `${round}` }),
    ),
  );
  await Promise.all(writes.flat());
  const jumps = await Promise.all(
    daemons.map((d) => d.request("game/move", { game, from: "f4", to: "h4" })),
  );
  assert.deepEqual(jumps.map(({ error }) => error?.code).sort(), [1001, undefined]);
  await Promise.all(daemons.map((daemon) => daemon.end()));

  const { notes, history } = await store.script().call("game/open");
  assert.deepEqual(
    notes.map((note) => note.text),
    Array(32).fill(`${rounds - 1}`),
  );
  assert.equal(history.length, 1);
});

test("eight writers lose nothing, whether they are scripts or editors", async (t) => {
  const store = new Store(t);
  const [{ game, puzzle }] = await store.fill({ text: "oooooooo/oooooooo/oooooooo/ooooooo." });
  const writers = [0, 1, 2, 3].map(() => store.script("--save"));
  while (writers.length < 8) writers.push(await store.editor());
  for (const editor of writers.slice(6)) await editor.call("view/open", {});
  const write = async (daemon, seat) => {
    for (const text of ["first", "last"]) {
      for (const hole of puzzle.holes.filter((_, i) => i % 8 === seat))
        assert.equal((await daemon.call("notes/set", { game, hole, text })).unsaved, undefined);
    }
  };
  await Promise.all(writers.map(write));
  const { notes } = await store.script().call("game/open", { game });
  assert.deepEqual(
    notes.map(({ text }) => text),
    Array(32).fill("last"),
  );
  assert.equal(store.sql("SELECT count(*) FROM games"), "1");
});

test("daemons that all create the store at once all save", async (t) => {
  const store = new Store(t);
  const states = await Promise.all(Array.from({ length: 6 }, () => store.fill(example)));
  const { games } = await store.script().call("game/list");
  assert.deepEqual(games.map(({ game }) => game).sort(), states.map(([{ game }]) => game).sort());
});

test("kill -9 at a random moment loses nothing that was acknowledged", async (t) => {
  const store = new Store(t);
  const [{ game }] = await store.fill(example);
  const random = seeded(5);
  // Each change is known from its revision, so a half-made one would show.
  const changes = [
    () => ["game/move", { from: "c2", to: "a2" }],
    (revision) => ["notes/set", { hole: "a1", text: `${revision}`.padEnd(1500, "x") }],
    () => ["game/undo", {}],
  ];
  let acknowledged = 0;
  let cutShort = 0;
  for (let kills = 0; kills < (isSlowToStart ? 30 : 150); kills++) {
    const daemon = store.script("--save");
    const { revision, history, notes } = await daemon.call("game/open", { game });
    assert.ok(revision >= acknowledged, `${revision} < ${acknowledged}`);
    assert.equal(history.length, revision % 3 === 0 ? 0 : 1);
    if (revision > 1) assert.equal(parseInt(notes[0].text), revision - 1 - ((revision + 1) % 3));

    const replies = [];
    const sendBurst = () => {
      for (let left = random(20); left >= 0; left--) {
        const number = revision + replies.length;
        replies.push(daemon.call(...changes[number % 3](number)));
      }
    };
    // A burst shares a commit, and the kill falls somewhere in that of the last burst.
    for (let bursts = random(3); bursts > 0; bursts--) await (sendBurst(), replies.at(-1));
    sendBurst();
    const outcome = Promise.allSettled(replies);
    await sleep(random(5));
    daemon.process.kill("SIGKILL");
    const states = (await outcome).flatMap((reply) => reply.value ?? []);
    assert.ok(states.every((state) => state.unsaved === undefined));
    acknowledged = states.at(-1)?.revision ?? revision;
    if (states.length < replies.length) cutShort++;
    await daemon.exited;
  }
  assert.ok(acknowledged > 0 && cutShort > 0);
  assert.equal(store.sql("PRAGMA integrity_check"), "ok");
});

test("wins count by pack, with or without help, against par, and for the daily streak", async (t) => {
  const store = new Store(t);
  const daemon = await store.editor();
  const win = async (source) => {
    await daemon.call("game/new", source);
    await daemon.play(
      (await daemon.call("position/solve", { fewestMoves: true })).jumps.map(nameOf).join(" "),
    );
  };
  const tally = async () => {
    const { solved, unaided, atPar, streak, packs } = await store.script().call("player/progress");
    // On some days the daily puzzle is in one of the packs too.
    assert.deepEqual(
      [packs[0].solved, packs.reduce((sum, pack) => sum + pack.solved, 0)],
      [1, solved],
    );
    return [solved, unaided, atPar, streak];
  };
  await daemon.call("game/new");
  await daemon.call("game/hint");
  await daemon.play(solution);
  assert.deepEqual(await tally(), [1, 0, 1, 0]);
  await win({ text: "o../.oo/.o*" });
  assert.deepEqual(await tally(), [1, 1, 1, 0]);

  const { date } = (await daemon.call("game/new", { daily: "today" })).puzzle;
  const daysAgo = (days) =>
    new Date(Date.parse(date) - days * 86_400_000).toISOString().slice(0, 10);
  for (const days of [1, 0, -1]) await win({ daily: daysAgo(days) });
  assert.equal((await tally()).at(-1), 1);
  store.sql(`INSERT INTO dailies VALUES ('${daysAgo(1)}')`);
  assert.equal((await tally()).at(-1), 2);

  const [first, second, third] = (await daemon.call("puzzle/list")).puzzles;
  assert.deepEqual(
    [first.solved, first.best, second.solved],
    [true, { moves: 2, unaided: true }, false],
  );
  assert.equal((await daemon.call("game/new")).puzzle.name, second.name);
  assert.equal((await daemon.call("game/next")).puzzle.name, third.name);
});
