// The modes of files and folders, and limits on their size.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Daemon } from "../../support/daemon.mjs";
import { eventually, run, scratchFolder } from "../../support/program.mjs";
import { Store } from "../../support/store.mjs";
import { assertPlaysUnsaved, assertSavingResumes, isIdle } from "../../support/store_checks.mjs";

const example = { name: "example" };

/** Root ignores permissions, unless it gives that power up. */
const unprivileged = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];

test("every file and folder that it makes is for its user alone", async (t) => {
  const home = scratchFolder();
  const env = { HOME: home };
  for (const name of ["PEGD_STATE_DIR", "PEGD_CACHE_DIR", "XDG_STATE_HOME", "XDG_CACHE_HOME"]) {
    env[name] = undefined;
  }
  const daemon = await Daemon.editor(t, { env });
  await daemon.call("game/new", { text: "ooooooo/ooooooo/ooooooo/oo.oooo" });
  const cache = join(home, ".cache/pegd");
  await eventually(() => existsSync(cache) && readdirSync(cache)[0]?.endsWith(".table"));
  await daemon.end();
  run(["backup", join(home, "backup.db")], { env });

  const made = (folder) =>
    readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const path = join(folder, entry.name);
      assert.equal(statSync(path).mode & 0o777, entry.isDirectory() ? 0o700 : 0o600, path);
      return entry.isDirectory() ? made(path) : [entry.name.split(".").at(-1)];
    });
  assert.deepEqual(made(home).sort(), ["db", "db", "table"]);
});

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

test("games open when no file can grow, for an editor and then for a script", async (t) => {
  const store = new Store(t);
  const [{ game }] = await store.fill(example);
  const wrapper = ["prlimit", "--fsize=0"];
  const daemon = await store.editor({ wrapper });
  assert.equal((await daemon.call("game/open")).game, game);
  assert.match((await daemon.play("c2-a2")).unsaved, /too large/);
  daemon.process.kill("SIGKILL");
  await daemon.exited;

  const script = new Daemon(t, { wrapper, env: { PEGD_STATE_DIR: store.folder } });
  assert.equal((await script.call("game/open")).game, game);
});

test("saving resumes when a read-only file is made writable", async (t) => {
  const store = new Store(t);
  const [{ game }] = await store.fill(example);
  chmodSync(store.file, 0o400);
  const daemon = await store.editor({ wrapper: unprivileged });
  assert.equal((await daemon.call("game/open")).game, game);
  assert.match((await daemon.play("c2-a2")).unsaved, /games\.db is read-only/);
  assert.ok(isIdle(store));
  chmodSync(store.file, 0o600);
  await daemon.hears("game/didChange", ({ revision, unsaved }) => revision === 1 && !unsaved);
});
