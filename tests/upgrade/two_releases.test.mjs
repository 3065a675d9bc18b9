// A player's editors upgrade at different times, so the last release and this one share a store.
import assert from "node:assert/strict";
import { test } from "node:test";
import { lineOf } from "../support/daemon.mjs";
import { seeded } from "../support/program.mjs";
import { Store } from "../support/store.mjs";

const square = { text: "title: Square\nooooo/ooooo/oo.oo/ooooo/ooooo" };
const released = { released: true };

const listed = async (daemon, params) =>
  (await daemon.call("game/list", params)).games.map(({ game }) => game);

/** From each variation's jumps to its name. */
async function treeOf(daemon, game) {
  const { variations } = await daemon.call("game/variations", { game });
  return Object.fromEntries(variations.map(({ jumps, name = "" }) => [lineOf(jumps), name]));
}

/** The new State and its puzzle may have more fields. */
function assertSameGame(current, old) {
  for (const field of Object.keys(old)) {
    if (field === "puzzle") assertSameGame(current.puzzle, old.puzzle);
    else assert.deepEqual(current[field], old[field], field);
  }
}

/** Lets a daemon work, and ends it. */
async function sitting(store, options, work) {
  const daemon = await store.editor(options);
  const result = await work(daemon);
  assert.deepEqual(daemon.heard("window/showMessage"), []);
  await daemon.end();
  return result;
}

async function nameCurrent(daemon, name) {
  const { variations } = await daemon.call("game/variations");
  const { variation } = variations.find(({ current }) => current);
  await daemon.call("game/nameVariation", { variation, name });
}

const explored = { "a3-c3 b1-b3": "left", "c1-c3 a2-c2": "ખૂંટી (top)" };

/** A game with all that the release does not know of. It ends with one jump to redo. */
async function explore(daemon) {
  await daemon.call("game/new", square);
  for (const [jumps, name] of Object.entries(explored)) {
    await daemon.call("game/restart");
    await daemon.play(jumps);
    await nameCurrent(daemon, name);
  }
  await daemon.call("notes/set", { hole: "a1", text: "first" });
  await daemon.call("notes/set", { hole: "a1", mark: "?", text: "two\nlines" });
  return daemon.call("game/undo");
}

test("a store that the release wrote opens whole, and its games are resumed", async (t) => {
  const store = new Store(t);
  const sources = [{ name: "example" }, square, { daily: "today" }, { name: "hut-1" }];
  const [states, progress] = await sitting(store, released, async (old) => {
    const [won, noted, daily, untouched] = sources;
    await old.call("game/new", won);
    const made = [await old.play("c2-a2 a1-a3 a3-c3")];
    await old.call("game/new", noted);
    await old.play("a3-c3 b1-b3");
    await old.call("notes/set", { hole: "e5", mark: "'", text: "two\nlines ખૂંટી" });
    made.push(await old.call("game/undo"));
    await old.call("game/new", daily);
    made.push(await old.play(lineOf((await old.call("position/solve")).jumps)));
    made.push(await old.call("game/new", untouched));
    return [made, await old.call("player/progress")];
  });

  for (const saving of ["--no-save", "--save"]) {
    const daemon = store.script(saving);
    assert.deepEqual(await listed(daemon), states.map(({ game }) => game).reverse());
    for (const state of states)
      assertSameGame(await daemon.call("game/open", { game: state.game }), state);
    for (const [i, source] of sources.slice(0, 3).entries())
      assertSameGame(await daemon.call("game/new", { ...source, resume: true }), states[i]);
    assert.deepEqual(await treeOf(daemon, states[1].game), { "a3-c3 b1-b3": "" });
    const { solved, unaided, streak } = await daemon.call("player/progress");
    assert.deepEqual([solved, unaided, streak], [progress.solved, progress.unaided, 1]);
    await daemon.end();
  }
});

test("in turns, neither loses the other's jumps, variations, names or notes", async (t) => {
  const store = new Store(t);
  const left = await sitting(store, {}, explore);
  const { game } = left;

  const [played, own] = await sitting(store, released, async (old) => {
    assert.deepEqual(await listed(old), [game]);
    assertSameGame(left, await old.call("game/open"));
    await old.call("notes/set", { hole: "e5", text: "from the release" });
    await old.call("game/restart");
    const state = await old.play("e3-c3 d1-d3");
    await old.call("game/new", { name: "example" });
    return [state, await old.play("c2-a2 a1-a3 a3-c3")];
  });
  assert.equal(played.unsaved, undefined);

  const last = await sitting(store, {}, async (daemon) => {
    assert.deepEqual(await listed(daemon), [own.game, game]);
    assert.deepEqual(await listed(daemon, { deleted: true }), []);
    assert.equal((await daemon.call("player/progress")).solved, 1);
    assertSameGame(await daemon.call("game/new", { ...square, resume: true }), played);
    assert.deepEqual(await treeOf(daemon, game), { ...explored, "e3-c3 d1-d3": "" });
    return daemon.play("b2-d2");
  });
  assert.deepEqual(
    last.notes.map(({ text }) => text),
    ["two\nlines", "from the release"],
  );
  assertSameGame(last, await sitting(store, released, (old) => old.call("game/open")));
});

test("the release sees no triangle and no pattern, and the order of play holds", async (t) => {
  const store = new Store(t);
  const [old, daemon] = [await store.editor(released), await store.editor()];
  const triangle = await daemon.call("game/new", { text: "grid: triangular\n*/oo/ooo" });
  const pattern = await daemon.call("game/new", { text: "oo**oo" });
  const won = await daemon.play("a1-c1 f1-d1");
  assert.deepEqual(await listed(old), []);
  await old.refused(1003, "game/open", { game: triangle.game });
  await old.refused(1003, "game/delete", { game: pattern.game });
  const { message } = await old.refused(1002, "game/new", { code: triangle.puzzle.code });
  assert.match(message, /later pegd/);
  assert.equal((await old.call("player/progress")).solved, 0);

  const { game } = await old.call("game/new", square);
  assert.deepEqual(await listed(daemon), [game, pattern.game, triangle.game]);
  await daemon.call("game/open", { game: triangle.game });
  assert.deepEqual(await listed(daemon), [triangle.game, game, pattern.game]);
  assert.equal((await old.play("a3-c3")).unsaved, undefined);
  assert.deepEqual(await listed(daemon), [game, triangle.game, pattern.game]);
  assert.deepEqual([await listed(old), old.heard("window/showMessage")], [[game], []]);
  assert.deepEqual(await store.script().call("game/open", { game: pattern.game }), won);
});

test("taking back a change to the notes never drops one of the release's for good", async (t) => {
  const store = new Store(t);
  await sitting(store, {}, explore);
  const { notes } = await sitting(store, released, async (old) => {
    await old.call("game/open");
    return old.call("notes/set", { hole: "e5", text: "from the release" });
  });
  const daemon = await store.editor();
  await daemon.call("game/open");
  assert.notDeepEqual((await daemon.call("notes/undo")).notes, notes);
  assert.deepEqual((await daemon.call("notes/redo")).notes, notes);
});

test("a game that either deletes is gone for both, and is restored whole", async (t) => {
  for (const deleter of [released, {}]) {
    const store = new Store(t);
    const left = await sitting(store, {}, explore);
    const { game } = left;
    await sitting(store, deleter, (daemon) => daemon.call("game/delete", { game }));
    const [old, daemon] = [await store.editor(released), await store.editor()];
    assert.deepEqual([await listed(old), await listed(daemon)], [[], []]);
    assert.deepEqual(await listed(daemon, { deleted: true }), [game]);

    await daemon.call("game/restore", { game });
    assert.deepEqual(await treeOf(daemon, game), explored);
    const { history, undone, notes } = await old.call("game/open", { game });
    assert.deepEqual([history, undone, notes], [left.history, left.undone, left.notes]);
  }
});

test("a deleted game that the release plays on comes back with its variations", async (t) => {
  const store = new Store(t);
  const { game } = await sitting(store, {}, explore);
  const old = await store.editor(released);
  await old.call("game/open");
  await sitting(store, {}, (daemon) => daemon.call("game/delete", { game }));
  await old.play("e2-c2");

  const daemon = await store.editor();
  assert.deepEqual(await listed(daemon), [game]);
  assert.deepEqual(await listed(daemon, { deleted: true }), []);
  assert.deepEqual(await treeOf(daemon, game), { ...explored, "c1-c3 e2-c2": "" });
});

test("at the same time, each hears the other, and all their changes are kept", async (t) => {
  const store = new Store(t);
  const [old, daemon] = [await store.editor(released), await store.editor()];
  const { game, puzzle } = await explore(daemon);
  await old.call("game/open");
  for (const [player, watcher, jump] of [
    [old, daemon, "e2-c2"],
    [daemon, old, "d4-d2"],
  ]) {
    const { revision, history } = await player.play(jump);
    const heard = await watcher.hears("game/didChange", (state) => state.revision === revision);
    assert.deepEqual(heard.history, history);
  }

  const writers = [old, daemon];
  const writes = puzzle.holes.map((hole, i) =>
    writers[i % 2].call("notes/set", { hole, text: hole }),
  );
  await Promise.all([...writes, nameCurrent(daemon, "together")]);
  await Promise.all(writers.map((writer) => writer.end()));

  const reader = store.script();
  assert.deepEqual(await listed(reader), [game]);
  assert.deepEqual(await treeOf(reader, game), { ...explored, "c1-c3 e2-c2 d4-d2": "together" });
  const { notes } = await reader.call("game/open");
  assert.deepEqual(notes.map(({ text }) => text).sort(), [...puzzle.holes].sort());
});

test("in random play by both, every line that this release has played on is kept", async (t) => {
  const store = new Store(t);
  const [old, daemon] = [await store.editor(released), await store.editor()];
  let state = await explore(daemon);
  await old.call("game/open");
  const random = seeded(13);
  const lines = [];
  for (let step = 0; step < 120; step++) {
    const [player, other] = random(2) ? [old, daemon] : [daemon, old];
    const { history } = state;
    const { jumps } = await player.call("game/legalMoves");
    const goesBack = history.length > 0 && (jumps.length === 0 || random(4) === 0);
    state = await (goesBack
      ? player.call("game/undo", { count: 1 + random(history.length) })
      : player.play(lineOf([jumps[random(jumps.length)]])));
    const seen = await other.call("game/state");
    assert.deepEqual([seen.history, seen.undone], [state.history, state.undone]);
    // The release replaces a line of its own, as it always did.
    if (player === daemon) lines.push(lineOf(history), lineOf(state.history));
  }
  await Promise.all([old.end(), daemon.end()]);

  const tree = await treeOf(store.script(), state.game);
  const isKept = (line) => Object.keys(tree).some((kept) => kept.startsWith(line));
  assert.deepEqual(
    lines.filter((line) => !isKept(line)),
    [],
  );
  assert.deepEqual(Object.values(tree).filter(Boolean).sort(), Object.values(explored));
  assert.equal(store.sql("PRAGMA integrity_check"), "ok");
});
