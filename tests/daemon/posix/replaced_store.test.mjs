// The store's file is copied, replaced, deleted and linked to, while daemons run.
import assert from "node:assert/strict";
import * as fs from "node:fs";
import { test } from "node:test";
import { Store } from "../../support/store.mjs";
import { assertHolds, assertSavingResumes, storeOf } from "../../support/store_checks.mjs";

const example = { name: "example" };

const swaps = { moved: fs.renameSync, copied: fs.copyFileSync };
const sequels = {
  "a change": async (daemon) => assert.equal((await daemon.play("c2-a2")).unsaved, undefined),
  "an exit": (daemon) => daemon.end(),
};
for (const [how, swap] of Object.entries(swaps)) {
  for (const [sequel, goOn] of Object.entries(sequels)) {
    test(`a backup ${how} over the store just after a reply survives ${sequel}`, async (t) => {
      const [store, backup] = [new Store(t), new Store(t)];
      const kept = (await backup.fill(...Array(60).fill(example))).map(({ game }) => game);
      const daemon = await store.editor();
      const { game } = await daemon.call("game/new", example);
      swap(backup.file, store.file);
      if (sequel === "a change") kept.push(game);
      await goOn(daemon);
      await daemon.end();
      await assertHolds(store, kept);
    });
  }
}

test("no new store is started in the empty file that cp has just made", async (t) => {
  const [store, backup] = [new Store(t), new Store(t)];
  const [{ game: kept }] = await backup.fill(example);
  const daemon = await store.editor();
  await daemon.call("view/open", {});
  const { game } = await daemon.call("game/state");
  const copy = fs.openSync(store.file, "w");
  const saved = daemon.play("c2-a2");
  await daemon.hears("view/didDraw", ({ revision }) => revision === 1);
  fs.writeSync(copy, fs.readFileSync(backup.file));
  fs.closeSync(copy);
  await saved;
  await daemon.end();
  await assertHolds(store, [kept, game]);
});

test("a store that is moved aside takes its games along", async (t) => {
  const store = new Store(t);
  const daemon = await store.editor();
  const { game } = await daemon.call("game/new", example);
  fs.renameSync(store.file, `${store.file}.old`);
  await daemon.end();
  await assertHolds(storeOf(t, `${store.file}.old`), [game]);
});

test("touching the store undoes nothing, and warns of nothing", async (t) => {
  const store = new Store(t);
  const daemon = await store.editor();
  const { game } = await daemon.call("game/new", example);
  await daemon.play("c2-a2");
  await daemon.call("game/close");
  fs.utimesSync(store.file, new Date(), new Date());
  assert.equal((await daemon.call("game/open", { game })).history.length, 1);
  assert.deepEqual(daemon.heard("window/showMessage"), []);
});

test("an open game follows a backup that has got further", async (t) => {
  const store = new Store(t);
  const [{ game }] = await store.fill(example);
  const backup = storeOf(t, store.file);
  const script = backup.script("--save");
  await script.call("game/open", { game });
  await script.play("c2-a2");
  await script.end();

  const daemon = await store.editor();
  await daemon.call("game/open", { game });
  fs.renameSync(backup.file, store.file);
  await daemon.hears("game/didChange", ({ history }) => history.length === 1);
});

test("a daemon that ends just after the store was replaced saves its game in the new one", async (t) => {
  const store = new Store(t);
  const [{ game }] = await store.fill(example);
  const backup = storeOf(t, store.file);
  const script = store.script("--save");
  await script.call("game/open", { game });
  await script.play("c2-a2");
  fs.renameSync(backup.file, store.file);
  await script.end();
  assert.equal((await store.script().call("game/open", { game })).history.length, 1);
});

test("the store may be a symbolic link", async (t) => {
  const [real, linked] = [new Store(t), new Store(t)];
  await real.fill(example);
  fs.mkdirSync(linked.folder);
  fs.symlinkSync(real.file, linked.file);
  const { game } = await (await linked.editor()).call("game/new", example);
  await assertHolds(real, [game]);
  assert.ok(fs.lstatSync(linked.file).isSymbolicLink());
});

test("if the folder is deleted under a daemon, the next change saves the game afresh", async (t) => {
  const store = new Store(t);
  const daemon = await store.editor();
  await daemon.call("game/new", example);
  fs.rmSync(store.folder, { recursive: true });
  await daemon.play("c2-a2");
  await assertSavingResumes(daemon, store);
});
