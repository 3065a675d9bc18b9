import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { Store } from "../support/store.mjs";

const example = { name: "example" };

/** Root ignores permissions, unless it gives that power up. */
const unprivileged = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];

/** Play goes on, and both the State and the pane say why it is not being saved. */
async function assertPlaysUnsaved(daemon, store, cause) {
  await daemon.call("game/new", example);
  const { unsaved, history } = await daemon.play("c2-a2");
  assert.equal(history.length, 1);
  assert.match(unsaved, cause);
  assert.ok(unsaved.includes(store.file), unsaved);
  assert.match((await daemon.call("game/render")).lines.join("\n"), /Not being saved/);
}

/** With no further request, the game reaches the store and the client is told. */
async function assertSavingResumes(daemon, store, revision = 1) {
  const state = await daemon.hears("game/didChange", (s) => s.revision === revision && !s.unsaved);
  assert.deepEqual(await store.script().call("game/open", { game: state.game }), state);
  return state;
}

const spoilers = {
  "a damaged file": [/damaged/, (store) => writeFileSync(store.file, "not a store ".repeat(500))],
  "a truncated file": [
    /damaged/,
    (store) => writeFileSync(store.file, readFileSync(store.file).subarray(0, 5000)),
  ],
  "another program's database": [/not a store/, (store) => store.sql("PRAGMA application_id = 7")],
  "a store from a newer version": [/newer/, (store) => store.sql("PRAGMA user_version = 99")],
};
for (const [trouble, [cause, spoil]] of Object.entries(spoilers)) {
  test(`${trouble} is named and left alone, and saving resumes once it is moved aside`, async (t) => {
    const store = new Store(t);
    await store.fill(example);
    spoil(store);
    const before = readFileSync(store.file);
    const daemon = await store.editor();
    for (const method of ["game/list", "game/open", "player/progress"]) {
      assert.match((await daemon.refused(1007, method)).message, cause);
    }
    await store.script().refused(1007, "game/list");
    await assertPlaysUnsaved(daemon, store, cause);
    renameSync(store.file, `${store.file}.old`);
    await assertSavingResumes(daemon, store);
    assert.deepEqual(readFileSync(`${store.file}.old`), before);
  });
}

test("a read-only store can still be read, and saving resumes when it can be written", async (t) => {
  const store = new Store(t);
  const [{ game }] = await store.fill(example);
  chmodSync(store.folder, 0o500);
  const daemon = await store.editor({ wrapper: unprivileged });
  assert.equal((await daemon.call("game/open")).game, game);
  await assertPlaysUnsaved(daemon, store, /read-only/);
  chmodSync(store.folder, 0o700);
  await assertSavingResumes(daemon, store);
});

test("a read-only folder with no store yet is named", async (t) => {
  const store = new Store(t);
  mkdirSync(store.folder, 0o500);
  await assertPlaysUnsaved(await store.editor({ wrapper: unprivileged }), store, /read-only/);
});

test("when the file cannot grow, a win is kept until it can", async (t) => {
  const store = new Store(t);
  const daemon = await store.editor();
  await daemon.call("game/new", example);
  const limitFiles = (bytes) =>
    execFileSync("prlimit", [`--pid=${daemon.process.pid}`, `--fsize=${bytes}:`]);
  limitFiles(4096);
  await assertPlaysUnsaved(daemon, store, /too large/);
  await daemon.play("a1-a3 a3-c3");
  limitFiles("unlimited");
  await assertSavingResumes(daemon, store, 3);
  assert.equal((await store.script().call("player/progress")).solved, 1);
});

test("another process's lock does not stop play", async (t) => {
  const store = new Store(t);
  await store.fill(example);
  const unlock = await store.lock();
  const daemon = await store.editor();
  await assertPlaysUnsaved(daemon, store, /locked/);
  await unlock();
  await assertSavingResumes(daemon, store);
});

/** Two daemons change one game while the first cannot save. */
async function changeApart(t, ours, theirs) {
  const store = new Store(t);
  await store.fill(example);
  const [first, second] = [await store.editor(), await store.editor()];
  for (const daemon of [first, second]) await daemon.call("game/open");
  const unlock = await store.lock();
  assert.ok((await first.call(...ours)).unsaved);
  first.process.kill("SIGSTOP");
  await unlock();
  await second.call(...theirs);
  first.process.kill("SIGCONT");
  return [store, first, await assertSavingResumes(first, store, 2)];
}

test("changes made apart are joined if they can be", async (t) => {
  const jump = ["game/move", { from: "c2", to: "a2" }];
  const [, , state] = await changeApart(t, jump, ["notes/toggleMark", { hole: "a1" }]);
  assert.deepEqual([state.history.length, state.notes.length], [1, 1]);
});

test("changes made apart are kept as two games if they clash", async (t) => {
  const [ours, theirs] = [
    { from: "c2", to: "a2" },
    { from: "b3", to: "b1" },
  ];
  const [store, first, state] = await changeApart(t, ["game/move", ours], ["game/move", theirs]);
  assert.equal(state.history[0].from, "b3");
  const [, copy] = /"(\w+)"/.exec((await first.hears("window/showMessage")).message);
  await first.end();
  assert.equal((await store.script().call("game/open", { game: copy })).history[0].from, "c2");
});

test("one bad game does not hide the others", async (t) => {
  const store = new Store(t);
  const damage = [
    "text = 'junk?'",
    "text = text || 'jumps: a1-c1'",
    "text = 'oo*'",
    "undone = 5",
    "par = -4",
  ];
  const [good, ...bad] = await store.fill(...Array(damage.length + 1).fill(example));
  bad.forEach(({ game }, i) => store.sql(`UPDATE games SET ${damage[i]} WHERE id = '${game}'`));
  const daemon = await store.editor();
  const { games } = await daemon.call("game/list");
  assert.deepEqual(
    games.filter((each) => !each.damaged).map(({ game }) => game),
    [good.game],
  );
  for (const { game } of bad) {
    assert.ok((await daemon.refused(1007, "game/open", { game })).message.includes(game));
  }
  assert.equal((await daemon.call("game/open")).game, good.game);
  await daemon.hears("window/showMessage");
  await daemon.call("game/delete", { game: bad[0].game });
});

test("if the folder is deleted under a daemon, the next change saves the game afresh", async (t) => {
  const store = new Store(t);
  const daemon = await store.editor();
  await daemon.call("game/new", example);
  rmSync(store.folder, { recursive: true });
  await daemon.play("c2-a2");
  await assertSavingResumes(daemon, store);
});
