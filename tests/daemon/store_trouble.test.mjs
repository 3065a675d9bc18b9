import assert from "node:assert/strict";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { eventually, isWindows } from "../support/program.mjs";
import { Store } from "../support/store.mjs";
import { assertPlaysUnsaved, assertSavingResumes } from "../support/store_checks.mjs";

const example = { name: "example" };

/** A daemon opens the file each time it tries to save, and Windows will not move it just then. */
const moveAside = (file) =>
  eventually(() => {
    try {
      renameSync(file, `${file}.old`);
      return true;
    } catch (error) {
      if (isWindows && error.code === "EBUSY") return false;
      throw error;
    }
  }, `the daemon to let go of ${file}`);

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
    await moveAside(store.file);
    await assertSavingResumes(daemon, store);
    assert.deepEqual(readFileSync(`${store.file}.old`), before);
  });
}

test("another process's lock does not stop play", async (t) => {
  const store = new Store(t);
  await store.fill(example);
  const unlock = await store.lock();
  const daemon = await store.editor();
  await assertPlaysUnsaved(daemon, store, /locked/);
  await unlock();
  await assertSavingResumes(daemon, store);
});

test("nor does a lock that shuts out readers too", async (t) => {
  const store = new Store(t);
  await store.fill(example);
  const unlock = await store.lock("EXCLUSIVE");
  const daemon = await store.editor();
  await assertPlaysUnsaved(daemon, store, /locked/);
  await unlock();
  await assertSavingResumes(daemon, store);
});

test("one bad game does not hide the others", async (t) => {
  const store = new Store(t);
  const damage = [
    "'junk?'",
    "'[1]'",
    "json_set(body, '$.variations', json('[{\"id\":1,\"jumps\":\"a1-c1\"}]'), '$.lastId', 1)",
    "json_set(body, '$.undone', 5)",
    "json_set(body, '$.puzzle.par', -4)",
  ];
  const [good, ...bad] = await store.fill(...Array(damage.length + 1).fill(example));
  bad.forEach(({ game }, i) =>
    store.sql(`UPDATE games SET body = ${damage[i]} WHERE id = '${game}'`),
  );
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

test("another program's database is not taken for a newer pegd's", async (t) => {
  const store = new Store(t);
  mkdirSync(store.folder);
  store.sql("CREATE TABLE recipes (name); PRAGMA user_version = 5");
  for (const daemon of [store.script(), await store.editor()]) {
    assert.match((await daemon.refused(1007, "game/list")).message, /not a store of games/);
  }
});
