// A commit is stopped at each of its syncs in turn, to see what waits for it and what it leaves.
import assert from "node:assert/strict";
import { copyFileSync, existsSync } from "node:fs";
import { test } from "node:test";
import { Player } from "../../support/player.mjs";
import { eventually } from "../../support/program.mjs";
import { HeldDisk } from "../../support/slow_disk.mjs";
import { Store } from "../../support/store.mjs";
import { assertHolds, storeOf } from "../../support/store_checks.mjs";

// The journal, its folder, the journal's header, the database, and the folder again.
for (const passes of [0, 1, 2, 3, 4]) {
  test(`keys and drawing go on, and replies wait, at sync ${passes + 1} of a commit`, async (t) => {
    const store = new Store(t);
    await store.fill({ text: "title: Earlier\n.oo*\nnote: a1 kept" }, { name: "example" });
    const disk = new HeldDisk(passes);
    const player = await Player.on(await store.editor({ env: disk.env }));
    const changes = [];
    const change = async (isDrawn, ...call) => {
      changes.push(player.run(...call).then(() => assert.ok(released, "a reply came unsynced")));
      await eventually(() => isDrawn(player.state));
    };
    let released = false;
    disk.hold();
    await change(({ history }) => history.length === 1, "move", "c2-a2");
    await disk.stopped();

    await player.run("right");
    assert.equal(player.drawn.cursor, "b2");
    await change(({ status }) => status === "won", "move", "a1-a3-c3", { workDoneToken: "keys" });
    assert.equal(player.drawn.done, "keys");
    assert.equal((await player.gets("choose", "games")).items.length, 2);
    await change(({ puzzle }) => puzzle.name === "lesson-count-jumps", "next");
    await change(({ notes }) => notes[0]?.text === "kept", "new", ".oo*");

    released = true;
    disk.release();
    await Promise.all(changes);
    assert.equal((await storeOf(t, store.file).script().call("player/progress")).solved, 1);
  });

  for (const swaps of [false, true]) {
    const then = swaps ? "an older copy that is put back opens" : "the store opens whole";
    test(`after a kill at sync ${passes + 1} of a commit, ${then}`, async (t) => {
      const store = new Store(t);
      const [{ game }] = await store.fill({ name: "example" });
      const older = storeOf(t, store.file);
      const later = await store.fill(...Array(40).fill({ name: "english" }));
      const disk = new HeldDisk(passes);
      const daemon = await store.editor({ env: disk.env });
      disk.hold();
      daemon.request("notes/set", { game, hole: "a1", text: "x".repeat(2000) });
      await disk.stopped();
      daemon.process.kill("SIGKILL");
      await daemon.exited;
      assert.equal(existsSync(`${store.file}-journal`), passes < 4);

      if (swaps) copyFileSync(older.file, store.file);
      await assertHolds(store, [game, ...(swaps ? [] : later.map((each) => each.game))]);
      const { notes } = await store.script().call("game/open", { game });
      assert.equal(notes.length, passes === 4 && !swaps ? 1 : 0);
    });
  }
}

test("a burst of piped changes shares a few commits", async (t) => {
  const store = new Store(t);
  await store.fill({ name: "example" });
  // SQLite counts commits in the file's header.
  const commits = () => store.snapshot()[0][1].readUInt32BE(24);
  const before = commits();
  const script = store.script("--save");
  await script.call("game/open");
  await Promise.all(
    Array.from({ length: 300 }, () => script.call("notes/toggleMark", { hole: "a1" })),
  );
  assert.ok(commits() - before < 100);
});
