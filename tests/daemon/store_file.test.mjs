// The store is one whole file whenever no commit is under way.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Store } from "../support/store.mjs";
import { assertHolds, isIdle, storeOf } from "../support/store_checks.mjs";

const example = { name: "example" };

test("a copy that is made just after a reply has all that was acknowledged", async (t) => {
  const store = new Store(t);
  const daemon = await store.editor();
  const games = [];
  while (games.length < 5) {
    games.push((await daemon.call("game/new", example)).game);
    assert.ok(isIdle(store));
    await assertHolds(storeOf(t, store.file), games);
  }
});

test("it has five tables, each game once, and no view, trigger or log", async (t) => {
  const store = new Store(t);
  await store.fill({ text: "oo*\njumps: a1-c1" }, { name: "triangle-1" });
  assert.equal(
    store.sql("SELECT type, name FROM sqlite_master WHERE type <> 'index' ORDER BY name"),
    "table|dailies\ntable|endings\ntable|games\ntable|results\ntable|shown",
  );
  assert.equal(store.sql("PRAGMA journal_mode; PRAGMA user_version"), "delete\n2");
  assert.equal(store.sql("SELECT * FROM games").match(/a1-c1/g).length, 1);
});

test("daemons that save in bursts lose none of each other's games", async (t) => {
  const store = new Store(t);
  const daemons = [await store.editor(), await store.editor(), await store.editor()];
  const games = [];
  const playInBursts = async (daemon) => {
    for (let burst = 1; burst <= 12; burst++) {
      const replies = Array.from({ length: burst }, () => daemon.call("game/new", example));
      games.push(...(await Promise.all(replies)).map(({ game }) => game));
    }
    await daemon.end();
  };
  await Promise.all(daemons.map(playInBursts));
  assert.deepEqual(
    daemons.flatMap((daemon) => daemon.heard("window/showMessage")),
    [],
  );
  assert.deepEqual(store.sql("SELECT id FROM games").split("\n").sort(), games.sort());
});
