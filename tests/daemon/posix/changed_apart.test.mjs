// One game is changed by two daemons, one of which is held still meanwhile.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Store } from "../../support/store.mjs";
import { assertSavingResumes, savedNotes } from "../../support/store_checks.mjs";

const example = { name: "example" };

/** Two daemons change one game while the first cannot save. */
async function changeApart(t, ours, theirs) {
  const store = new Store(t);
  await store.fill(example);
  const [first, second] = [await store.editor(), await store.editor()];
  for (const daemon of [first, second]) await daemon.call("game/open");
  const unlock = await store.lock();
  assert.ok((await first.call(...ours)).unsaved);
  first.process.kill("SIGSTOP");
  await unlock();
  await second.call(...theirs);
  first.process.kill("SIGCONT");
  return [store, first, await assertSavingResumes(first, store, 2)];
}

test("changes made apart are joined if they can be", async (t) => {
  const jump = ["game/move", { from: "c2", to: "a2" }];
  const [, , state] = await changeApart(t, jump, ["notes/toggleMark", { hole: "a1" }]);
  assert.deepEqual([state.history.length, state.notes.length], [1, 1]);
});

test("changes made apart are kept as two games if they clash", async (t) => {
  const [ours, theirs] = [
    { from: "c2", to: "a2" },
    { from: "b3", to: "b1" },
  ];
  const [store, first, state] = await changeApart(t, ["game/move", ours], ["game/move", theirs]);
  assert.equal(state.history[0].from, "b3");
  const [, copy] = /"(\w+)"/.exec((await first.hears("window/showMessage")).message);
  await first.end();
  assert.equal((await store.script().call("game/open", { game: copy })).history[0].from, "c2");
});

test("a version that clashes is written, even if its daemon ends at once", async (t) => {
  const store = new Store(t);
  await store.fill(example);
  const [first, second] = [await store.editor(), await store.editor()];
  for (const daemon of [first, second]) await daemon.call("game/open");
  const unlock = await store.lock();
  await first.call("notes/set", { hole: "a1", text: "ours" });
  first.process.kill("SIGSTOP");
  await unlock();
  await second.call("notes/set", { hole: "a1", text: "theirs" });
  const ended = first.end();
  first.process.kill("SIGCONT");
  await ended;
  assert.deepEqual(await savedNotes(store), ["ours", "theirs"]);
});
