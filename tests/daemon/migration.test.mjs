// What earlier releases stored opens whole.
import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  assertHasFields,
  assertHasSixTablesFixture,
  assertWhole,
  fixture,
  idsOf,
  reported,
} from "../support/fixtures.mjs";
import { Player } from "../support/player.mjs";
import { run, scratchFolder } from "../support/program.mjs";
import { Store } from "../support/store.mjs";
import { isIdle, storeOf } from "../support/store_checks.mjs";

const formatOf = (store) => store.sql("PRAGMA user_version; PRAGMA journal_mode");

async function migrate(store) {
  const daemon = store.script("--save");
  await daemon.call("game/list");
  await daemon.end();
}

for (const saving of ["--no-save", "--save"]) {
  test(`the first release's store opens whole, with ${saving}`, async (t) => {
    const { games, solved } = reported("version-1");
    const store = storeOf(t, fixture("version-1.db"));
    const daemon = store.script(saving);
    assert.deepEqual(
      await idsOf(daemon),
      games.map(({ game }) => game),
    );
    for (const state of games)
      assertHasFields(await daemon.call("game/open", { game: state.game }), state);
    assert.equal((await daemon.call("player/progress")).solved, solved);
  });
}

test("a script that saves nothing reads a store of six tables, and leaves it as it is", async (t) => {
  const store = storeOf(t, fixture("six-tables.db"));
  const before = store.snapshot();
  await assertHasSixTablesFixture(store);
  assert.deepEqual(store.snapshot(), before);
});

test("a store of six tables is converted whole, in its order, with its deleted games", async (t) => {
  const { listed, deleted } = reported("six-tables");
  const store = storeOf(t, fixture("six-tables.db"));
  store.sql("UPDATE deleted_games SET deleted_at = strftime('%s', 'now')");
  await migrate(store);
  assert.ok(isIdle(store));
  assert.equal(formatOf(store), "2\ndelete");
  assert.equal(store.sql("SELECT count(*) FROM sqlite_master WHERE type <> 'index'"), "5");
  await assertHasSixTablesFixture(store);

  const daemon = store.script("--save");
  assert.deepEqual(await idsOf(daemon), listed);
  assert.deepEqual(
    await idsOf(daemon, { deleted: true }),
    deleted.map(({ state }) => state.game),
  );
  for (const expected of deleted) {
    await daemon.call("game/restore", { game: expected.state.game });
    await assertWhole(store.script(), expected);
  }
});

test("a file that began a game before the migration still finds it", async (t) => {
  const daemon = storeOf(t, fixture("six-tables.db")).script("--save");
  const text = "oo.o./.oo../..*..\njumps: a1-c1\nnote: b2 [!] came with the file";
  assert.equal((await daemon.call("game/new", { text, resume: true })).history.length, 2);
});

test("daemons that start the migration at once convert the store once", async (t) => {
  const store = storeOf(t, fixture("six-tables.db"));
  await Promise.all([1, 2, 3].map(() => migrate(store)));
  assert.equal(formatOf(store), "2\ndelete");
  await assertHasSixTablesFixture(store);
});

test("a line that only the first release played, and a damaged game, are both kept", async (t) => {
  const store = storeOf(t, fixture("six-tables.db"));
  store.sql(`UPDATE games SET text = replace(text, 'd2-d4 f3-d3 e1-e3', 'f4-d4'), undone = 0
    WHERE name = 'english'; UPDATE games SET text = 'junk' WHERE name = 'example'`);
  const daemon = store.script("--save");
  await daemon.call("game/open");
  assert.equal((await daemon.call("game/variations")).variations.length, 3);
  assert.equal((await daemon.call("game/list")).games.filter((each) => each.damaged).length, 1);
  assert.equal(store.sql("SELECT count(*) FROM games WHERE body ->> 'text' = 'junk'"), "1");
});

test("an old backup is restored whole, and a backup of an old store is whole", async (t) => {
  const command = (store, ...args) => run([...args, "--state-dir", store.folder]).stdout;
  const store = new Store(t);
  const old = storeOf(t, fixture("six-tables-backup.db"));
  assert.match(command(store, "restore", old.file), /^Restored 11 games/);
  await assertHasSixTablesFixture(store);
  const file = join(scratchFolder(), "backup.db");
  assert.match(command(old, "backup", file), /^Backed up 11 games/);
  await assertHasSixTablesFixture(storeOf(t, file));
});

test("an older daemon's rescue file is taken into the new store", async (t) => {
  const store = storeOf(t, fixture("six-tables.db"));
  await migrate(store);
  copyFileSync(fixture("unsaved-1.db"), join(store.folder, "unsaved-1.db"));
  await migrate(store);
  assert.ok(isIdle(store));
  const script = store.script();
  for (const state of reported("unsaved-1").games)
    assertHasFields(await script.call("game/open", { game: state.game }), state);
  const { puzzles } = await script.call("puzzle/list");
  assert.ok(puzzles.find(({ name }) => name === "hut-1").solved);
});

test("an old resume token brings back its unsaved game, pick and aid", async (t) => {
  const { token, cursor, state, variations } = reported("resume-token");
  const store = storeOf(t, fixture("six-tables.db"));
  const player = await Player.on(await store.editor(), { resume: token });
  assertHasFields(player.drawn, { cursor, state, checked: ["verdict"] });
  assertHasFields((await player.daemon.call("game/variations")).variations, variations);
  assert.deepEqual((await store.script().call("game/open")).notes, state.notes);
});
