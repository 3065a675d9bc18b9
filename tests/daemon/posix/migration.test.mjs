// A migration that is killed halfway, or that meets an earlier release's daemon.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { assertHasSixTablesFixture, fixture } from "../../support/fixtures.mjs";
import { eventually } from "../../support/program.mjs";
import { HeldDisk } from "../../support/slow_disk.mjs";
import { storeOf } from "../../support/store_checks.mjs";

test("a kill at any sync of the migration loses nothing", async (t) => {
  let kills = 0;
  for (let isDone = false; !isDone; kills++) {
    const store = storeOf(t, fixture("six-tables.db"));
    const disk = new HeldDisk(kills);
    disk.hold();
    const daemon = store.script("--save", disk.env);
    daemon.request("game/list").then(
      () => (isDone = true),
      () => {},
    );
    await eventually(() => isDone || disk.isSyncing());
    daemon.process.kill("SIGKILL");
    await daemon.exited;
    await store.script("--save").call("game/list");
    assert.equal(store.sql("PRAGMA user_version"), "2");
    await assertHasSixTablesFixture(store);
  }
  assert.ok(kills > 5);
});

test("while a program keeps the old log open, the store is converted and used", async (t) => {
  const store = storeOf(t, fixture("six-tables.db"));
  const other = spawn("sqlite3", [store.file]);
  t.after(() => other.kill());
  other.stdin.write("SELECT count(*) FROM games;\n");
  await once(other.stdout, "data");

  const [first, second] = [await store.editor(), await store.editor()];
  for (const daemon of [first, second]) await daemon.call("game/open");
  // An earlier release refuses any format above its own.
  assert.equal(store.sql("PRAGMA user_version; PRAGMA journal_mode"), "2\nwal");
  const { revision } = await first.call("game/undo");
  await second.hears("game/didChange", (state) => state.revision === revision);

  other.stdin.end();
  await once(other, "close");
  await Promise.all([first.end(), second.end()]);
  await store.script("--save").call("game/list");
  assert.equal(store.sql("PRAGMA journal_mode"), "delete");
});
