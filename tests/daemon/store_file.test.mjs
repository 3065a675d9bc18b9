// The store's files are copied, replaced, deleted and linked to, while daemons run.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Daemon } from "../support/daemon.mjs";
import { eventually, scratchFolder, seeded } from "../support/program.mjs";
import { Store } from "../support/store.mjs";

const example = { name: "example" };

/** Root ignores permissions, unless it gives that power up. */
const unprivileged = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];

const logSize = (store) => fs.statSync(`${store.file}-wal`, { throwIfNoEntry: false })?.size ?? 0;
const isIdle = (store) => fs.readdirSync(store.folder).join() === "games.db";

async function savedGames(store) {
  const { games } = await store.script().call("game/list", { limit: 100 });
  return games.map(({ game }) => game);
}

async function assertHolds(store, games) {
  const saved = await savedGames(store);
  assert.deepEqual(
    games.filter((game) => !saved.includes(game)),
    [],
  );
  assert.equal(store.sql(".timeout 20000\nPRAGMA integrity_check;"), "ok");
}

/** A store that holds a copy of `file` and nothing else. */
function storeOf(t, file) {
  const store = new Store(t);
  fs.mkdirSync(store.folder);
  fs.copyFileSync(file, store.file);
  return store;
}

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

test("games open when no file can grow, for an editor and then for a script", async (t) => {
  const store = new Store(t);
  const [{ game }] = await store.fill(example);
  const wrapper = ["prlimit", "--fsize=0"];
  const daemon = await store.editor({ wrapper });
  assert.equal((await daemon.call("game/open")).game, game);
  assert.match((await daemon.play("c2-a2")).unsaved, /too large/);
  daemon.process.kill("SIGKILL");
  await daemon.exited;

  for (const suffix of ["-wal", "-shm"]) fs.writeFileSync(store.file + suffix, "");
  const script = new Daemon(t, { wrapper, env: { PEGD_STATE_DIR: store.folder } });
  assert.equal((await script.call("game/open")).game, game);
});

test("saving resumes when a read-only file is made writable", async (t) => {
  const store = new Store(t);
  const [{ game }] = await store.fill(example);
  fs.chmodSync(store.file, 0o400);
  const daemon = await store.editor({ wrapper: unprivileged });
  assert.equal((await daemon.call("game/open")).game, game);
  assert.match((await daemon.play("c2-a2")).unsaved, /games\.db is read-only/);
  assert.ok(isIdle(store));
  fs.chmodSync(store.file, 0o600);
  await daemon.hears("game/didChange", ({ revision, unsaved }) => revision === 1 && !unsaved);
});

test("a log and an index that were left read-only are mended", async (t) => {
  const store = new Store(t);
  await store.fill(example);
  fs.writeFileSync(`${store.file}-wal`, "", { mode: 0o400 });
  fs.writeFileSync(`${store.file}-shm`, Buffer.alloc(32768), { mode: 0o400 });
  const daemon = await store.editor({ wrapper: unprivileged });
  assert.equal((await daemon.call("game/new", example)).unsaved, undefined);
});

test("through a symbolic link, a script sees what is only in the log", async (t) => {
  const [real, linked] = [new Store(t), new Store(t)];
  await real.fill(example);
  fs.mkdirSync(linked.folder);
  fs.symlinkSync(real.file, linked.file);
  await moments.connected(await linked.editor(), real, (game) => assertHolds(linked, [game]));
  assert.ok(fs.lstatSync(linked.file).isSymbolicLink());
});

test("another program's database is not taken for a newer pegd's", async (t) => {
  const store = new Store(t);
  fs.mkdirSync(store.folder);
  store.sql("CREATE TABLE recipes (name); PRAGMA user_version = 5");
  for (const daemon of [store.script(), await store.editor()]) {
    assert.match((await daemon.refused(1007, "game/list")).message, /not a store of games/);
  }
});

/** The least that a time zone file can be: a header, one offset and its name (RFC 8536). */
function zoneFile(hours) {
  const bytes = Buffer.alloc(54);
  bytes.write("TZif");
  bytes.writeInt32BE(1, 36);
  bytes.writeInt32BE(4, 40);
  bytes.writeInt32BE(hours * 3600, 44);
  bytes.write("ZZZ", 50);
  return bytes;
}

test("today's puzzle follows a change of time zone", async (t) => {
  const zone = join(scratchFolder(), "localtime");
  const daemon = new Daemon(t, { env: { TZ: `:${zone}` } });
  for (const hours of [14, -12, 14]) {
    fs.writeFileSync(zone, zoneFile(hours));
    const today = () => new Date(Date.now() + hours * 3_600_000).toISOString().slice(0, 10);
    const before = today();
    const { date } = (await daemon.call("game/new", { daily: "today" })).puzzle;
    assert.ok([before, today()].includes(date), `${date} at ${hours}`);
  }
});
