// What earlier releases stored, each beside what that release's own daemon reported of it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./program.mjs";

export const fixture = (name) => join(root, "tests/fixtures/store", name);
export const reported = (name) => JSON.parse(readFileSync(fixture(`${name}.json`), "utf8"));

export const idsOf = async (daemon, params) =>
  (await daemon.call("game/list", params)).games.map(({ game }) => game);

/** Later releases may add fields. */
export function assertHasFields(actual, expected) {
  if (typeof expected !== "object") return assert.equal(actual, expected);
  if (Array.isArray(expected)) assert.equal(actual.length, expected.length);
  for (const [field, value] of Object.entries(expected)) assertHasFields(actual[field], value);
}

/** The notes after each step, until there is no other. */
async function stepsOf(daemon, method) {
  const steps = [];
  for (let state; (state = (await daemon.request(method)).result);) steps.push(state.notes);
  return steps;
}

/** It changes the game, so `daemon` should be one that saves nothing. */
export async function assertWhole(daemon, expected) {
  const variations = async () => (await daemon.call("game/variations")).variations;
  assertHasFields(await daemon.call("game/open", { game: expected.state.game }), expected.state);
  assertHasFields(await variations(), expected.variations);
  assert.deepEqual(
    (await daemon.call("game/export")).text.match(/^#.*/gm) ?? [],
    expected.comments,
  );
  assert.deepEqual(await stepsOf(daemon, "notes/redo"), expected.redone);
  assert.deepEqual(await stepsOf(daemon, "notes/undo"), expected.undone);
  await daemon.call("action/run", { id: "undropVariation" });
  assertHasFields(await variations(), expected.undropped);
}

export async function assertHasSixTablesFixture(store) {
  const { games, listed, best, dailies } = reported("six-tables");
  const script = store.script();
  assert.deepEqual((await idsOf(script)).sort(), listed.sort());
  for (const game of games) await assertWhole(script, game);
  const { puzzles } = await script.call("puzzle/list");
  const results = puzzles.filter((each) => each.best).map((each) => [each.name, each.best]);
  assert.deepEqual(Object.fromEntries(results), best);
  await script.end();
  assert.equal(store.sql("SELECT date FROM dailies"), dailies.join("\n"));
  assert.equal(store.sql("PRAGMA integrity_check"), "ok");
}
