// The store is one whole file whenever nobody is writing to it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually, seeded } from "../support/program.mjs";
import { Store } from "../support/store.mjs";
import { assertHolds, isIdle, logSize, storeOf } from "../support/store_checks.mjs";

const example = { name: "example" };

test("an idle store is whole in its one file", async (t) => {
  const store = new Store(t);
  const daemon = await store.editor();
  const games = [];
  while (games.length < 20) games.push((await daemon.call("game/new", example)).game);
  await eventually(() => isIdle(store));
  await assertHolds(storeOf(t, store.file), games);
});

test("it is whole even if another program stays connected", async (t) => {
  const store = new Store(t);
  await store.fill(example);
  const other = spawn("sqlite3", [store.file]);
  t.after(() => other.kill());
  other.stdin.write("SELECT count(*) FROM games;\n");
  await once(other.stdout, "data");
  const { game } = await (await store.editor()).call("game/new", example);
  await eventually(() => logSize(store) === 0);
  await assertHolds(storeOf(t, store.file), [game]);
});

test("daemons that keep connecting and letting go lose none of each other's games", async (t) => {
  const store = new Store(t);
  const daemons = [await store.editor(), await store.editor(), await store.editor()];
  const random = seeded(13);
  const games = [];
  const playInBursts = async (daemon) => {
    for (let burst = 0; burst < 12; burst++) {
      for (let left = random(30); left >= 0; left--) {
        games.push((await daemon.call("game/new", example)).game);
      }
      await sleep(random(500));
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
