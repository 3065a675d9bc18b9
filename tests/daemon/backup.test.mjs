// Backups, and the ways out on which unsaved work must not be dropped.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { nameOf } from "../support/daemon.mjs";
import { eventually, run, scratchFolder } from "../support/program.mjs";
import { Store } from "../support/store.mjs";
import { savedNotes } from "../support/store_checks.mjs";

const example = { name: "example" };
const command = (store, ...args) => run([...args, "--state-dir", store.folder]);

test("a backup made during play restores what is missing, and takes nothing away", async (t) => {
  const store = new Store(t);
  const editor = await store.editor();
  const ids = {};
  for (const text of ["deleted", "edited", "played on"]) {
    ids[text] = (await editor.call("game/new", example)).game;
    await editor.call("notes/set", { hole: "a1", text });
  }
  const file = join(scratchFolder(), "my backup.db");
  assert.match(command(store, "backup", file).stdout, /^Backed up 3 games/);
  const bytes = readFileSync(file);

  await editor.call("notes/set", { game: ids.edited, hole: "a1", text: "later" });
  await editor.call("game/delete", { game: ids.deleted });
  const shown = await editor.play("c2-a2 a1-a3 a3-c3");
  assert.match(command(store, "restore", file).stdout, /^Restored 1 game\. 1 game has changed/);
  assert.equal(command(store, "restore", file).stdout, "Restored 0 games.\n");
  assert.deepEqual(await savedNotes(store), ["deleted", "edited", "later", "played on"]);
  assert.deepEqual(await editor.call("game/open"), shown);
  assert.deepEqual(readFileSync(file), bytes);

  const elsewhere = new Store(t);
  assert.equal(command(store, "backup", file).status, 0);
  assert.equal(JSON.parse(command(elsewhere, "restore", file, "--json").stdout).games, 4);
  assert.deepEqual(await elsewhere.script().call("game/open"), shown);
  assert.equal((await elsewhere.script().call("player/progress")).solved, 1);
});

test("a backup replaces no other file, and a bad one is named", async (t) => {
  const store = new Store(t);
  const folder = scratchFolder();
  const essay = join(folder, "essay.txt");
  writeFileSync(essay, "my essay ".repeat(100));
  const refusal = (...args) => {
    const { status, stderr } = command(store, ...args);
    assert.equal(status, 2, stderr);
    return stderr;
  };
  assert.match(refusal("backup", join(folder, "a.db")), /no saved game/);
  await store.fill(example);
  for (const file of [essay, folder, store.file])
    assert.match(refusal("backup", file), /left alone/);
  assert.match(refusal("backup", join(essay, "a.db")), /essay.txt cannot be used/);
  assert.match(refusal("restore", essay), /essay.txt is damaged, or is not/);
  assert.match(refusal("restore", join(folder, "none.db")), /no backup at/);
  assert.deepEqual(readdirSync(folder), ["essay.txt"]);
  assert.match(readFileSync(essay, "utf8"), /^my essay/);
});

for (const released of ["before", "after"]) {
  test(`closed games and a win outlast a lock that is released ${released} the exit`, async (t) => {
    const store = new Store(t);
    await store.fill(example);
    const daemon = await store.editor();
    const unlock = await store.lock();
    await daemon.call("game/new", { daily: "today" });
    await daemon.play((await daemon.call("position/solve")).jumps.map(nameOf).join(" "));
    await daemon.call("game/close");
    for (let i = 0; i < 260; i++) await daemon.call("game/new", { text: `oo*\nnote: a1 ${i}` });
    if (released === "before") await unlock();
    await daemon.end();
    if (released === "after") await unlock();

    assert.equal((await (await store.editor()).call("player/progress")).streak, 1);
    assert.equal((await savedNotes(store)).length, 260);
    await eventually(() => readdirSync(store.folder).every((name) => name.startsWith("games.db")));
  });
}
