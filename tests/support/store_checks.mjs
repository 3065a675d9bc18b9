// What a store holds, and what a daemon says while it cannot save.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readdirSync } from "node:fs";
import { Store } from "./store.mjs";

export const isIdle = (store) => readdirSync(store.folder).join() === "games.db";

async function savedGames(store) {
  const { games } = await store.script().call("game/list", { limit: 100 });
  return games.map(({ game }) => game);
}

export async function assertHolds(store, games) {
  const saved = await savedGames(store);
  assert.deepEqual(
    games.filter((game) => !saved.includes(game)),
    [],
  );
  assert.equal(store.sql(".timeout 20000\nPRAGMA integrity_check;"), "ok");
}

/** A store that holds a copy of `file` and nothing else. */
export function storeOf(t, file) {
  const store = new Store(t);
  mkdirSync(store.folder);
  copyFileSync(file, store.file);
  return store;
}

/** Play goes on, and both the State and the pane say why it is not being saved. */
export async function assertPlaysUnsaved(daemon, store, cause) {
  await daemon.call("game/new", { name: "example" });
  const { unsaved, history } = await daemon.play("c2-a2");
  assert.equal(history.length, 1);
  assert.match(unsaved, cause);
  assert.ok(unsaved.includes(store.file), unsaved);
  assert.match((await daemon.call("game/render")).lines.join("\n"), /Not being saved/);
}

/** With no further request, the game reaches the store and the client is told. */
export async function assertSavingResumes(daemon, store, revision = 1) {
  const state = await daemon.hears("game/didChange", (s) => s.revision === revision && !s.unsaved);
  assert.deepEqual(await store.script().call("game/open", { game: state.game }), state);
  return state;
}

/** The text of each saved game's first note. */
export async function savedNotes(store) {
  const script = store.script();
  const { games } = await script.call("game/list", { limit: 1000 });
  const states = await Promise.all(games.map(({ game }) => script.call("game/state", { game })));
  return states.flatMap(({ notes }) => notes[0]?.text ?? []).sort();
}
