// The store's files are copied, replaced, deleted and linked to, while daemons run.
import assert from "node:assert/strict";
import * as fs from "node:fs";
import { test } from "node:test";
import { eventually } from "../../support/program.mjs";
import { Store } from "../../support/store.mjs";
import {
  assertHolds,
  assertSavingResumes,
  isIdle,
  logSize,
  storeOf,
} from "../../support/store_checks.mjs";

const example = { name: "example" };

/** Saves a game, and stops the daemon while that is only in the log. */
async function stopConnected(daemon, store) {
  return eventually(async () => {
    daemon.process.kill("SIGCONT");
    const { game } = await daemon.call("game/new", example);
    daemon.process.kill("SIGSTOP");
    return logSize(store) > 0 && game;
  });
}

/** Runs `meddle` at a given point in the daemon's life, with the id of a game that it saved. */
const moments = {
  async connected(daemon, store, meddle) {
    try {
      await meddle(await stopConnected(daemon, store));
    } finally {
      daemon.process.kill("SIGCONT");
    }
  },
  async idle(daemon, store, meddle) {
    const { game } = await daemon.call("game/new", example);
    await eventually(() => isIdle(store));
    await meddle(game);
  },
};

const swaps = { moved: fs.renameSync, copied: fs.copyFileSync };
const sequels = {
  "a change": async (daemon) => assert.equal((await daemon.play("c2-a2")).unsaved, undefined),
  "an exit": (daemon) => daemon.end(),
};
for (const [moment, at] of Object.entries(moments)) {
  for (const [how, swap] of Object.entries(swaps)) {
    for (const [sequel, goOn] of Object.entries(sequels)) {
      test(`a backup ${how} over a store that is ${moment} survives ${sequel}`, async (t) => {
        const [store, backup] = [new Store(t), new Store(t)];
        const kept = (await backup.fill(...Array(60).fill(example))).map(({ game }) => game);
        const daemon = await store.editor();
        let going;
        await at(daemon, store, (game) => {
          swap(backup.file, store.file);
          if (sequel === "a change") kept.push(game);
          going = goOn(daemon);
        });
        await going;
        await daemon.end();
        await assertHolds(store, kept);
      });
    }
  }

  test(`a store that is moved aside while ${moment} takes its games along`, async (t) => {
    const store = new Store(t);
    const daemon = await store.editor();
    let saved;
    await at(daemon, store, (game) => {
      saved = game;
      fs.renameSync(store.file, `${store.file}.old`);
    });
    await daemon.end();
    await assertHolds(storeOf(t, `${store.file}.old`), [saved]);
  });
}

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

for (const suffixes of [["-wal"], ["-shm"], ["-wal", "-shm"]]) {
  test(`deleting ${suffixes.join(" and ")} under a daemon loses nothing`, async (t) => {
    const store = new Store(t);
    const daemon = await store.editor();
    const games = [];
    await moments.connected(daemon, store, (game) => {
      games.push(game);
      for (const suffix of suffixes) fs.rmSync(store.file + suffix);
    });
    games.push((await daemon.call("game/new", example)).game);
    await assertHolds(store, games);
  });
}

test("a log that was deleted is not copied over what a second daemon has saved since", async (t) => {
  const store = new Store(t);
  const games = (await store.fill(example)).map(({ game }) => game);
  const daemon = await store.editor();
  await moments.connected(daemon, store, async (game) => {
    for (const suffix of ["-wal", "-shm"]) fs.rmSync(store.file + suffix);
    games.push(game, ...(await store.fill(...Array(30).fill(example))).map((each) => each.game));
  });
  await daemon.play("c2-a2");
  await daemon.end();
  await assertHolds(store, games);
});

test("another program's checkpoints are not mistaken for a replacement", async (t) => {
  const store = new Store(t);
  const daemon = await store.editor();
  const games = [];
  for (const mode of ["PASSIVE", "PASSIVE", "FULL", "RESTART", "TRUNCATE", "TRUNCATE"]) {
    await moments.connected(daemon, store, async (game) => {
      store.sql(`PRAGMA wal_checkpoint(${mode})`);
      // This one is only in the log, and the stopped daemon could not save it again.
      games.push(game, (await store.script("--save").call("game/new", example)).game);
    });
  }
  await daemon.end();
  await assertHolds(store, games);
});

test("nor does a checkpoint hide a replacement that follows it", async (t) => {
  const [store, backup] = [new Store(t), new Store(t)];
  const kept = (await backup.fill(...Array(60).fill(example))).map(({ game }) => game);
  const daemon = await store.editor();
  await moments.connected(daemon, store, async () => {
    store.sql("PRAGMA wal_checkpoint(TRUNCATE); UPDATE games SET aided = 1");
    const modified = (file) => fs.statSync(file, { bigint: true }).mtimeNs;
    await eventually(() => {
      fs.copyFileSync(backup.file, store.file);
      return modified(store.file) > modified(`${store.file}-wal`);
    });
  });
  await daemon.end();
  await assertHolds(store, kept);
});

test("through a symbolic link, a script sees what is only in the log", async (t) => {
  const [real, linked] = [new Store(t), new Store(t)];
  await real.fill(example);
  fs.mkdirSync(linked.folder);
  fs.symlinkSync(real.file, linked.file);
  await moments.connected(await linked.editor(), real, (game) => assertHolds(linked, [game]));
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
