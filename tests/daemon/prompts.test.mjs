// Prompts: what they show is only text, and an answer goes to what the prompt named.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Player } from "../support/player.mjs";
import { seeded } from "../support/program.mjs";
import { Store } from "../support/store.mjs";

const namesOf = async ({ daemon }) =>
  (await daemon.call("game/variations")).variations.map(({ name }) => name);

test("a prompt's value has no control character, and its signs turn back", async (t) => {
  const player = await Player.start(t, { args: ["--no-save"] });
  await player.run("move", "c2-a2");
  const pieces = [
    ..."\0\t\n\r\x12\x15\x1b\x7f\x80\x9b\u2028\u202e ↵␒␡‹›aખ",
    "‹U+0080›",
    "‹U+2039›",
  ];
  const random = seeded(22);
  for (let round = 0; round < 150; round++) {
    const text = Array.from({ length: 1 + random(6) }, () => pieces[random(pieces.length)]).join(
      "",
    );
    if (/^[\s\x85]*$/u.test(text)) continue; // That is no note.
    await player.daemon.call("notes/set", { hole: "a1", text });
    const { revision } = await player.daemon.call("game/nameVariation", {
      variation: 1,
      name: text,
    });
    for (const opener of [["note", "a1"], ["nameVariation"]]) {
      const { then, value } = await player.gets("ask", ...opener);
      assert.doesNotMatch(value, /[\p{Cc}\u2028\u202e]/u);
      await player.run(then, value);
      assert.equal(player.state.revision, revision);
    }
    for (const opener of [["note", "a1"], ["nameVariation"]]) {
      const { then, value } = await player.gets("ask", ...opener);
      await player.run(then, `(${value})`);
    }
    assert.equal(player.state.notes[0].text, `(${text})`);
    assert.deepEqual(await namesOf(player), [`(${text})`]);
  }
});

for (const [how, args] of Object.entries({ saved: [], unsaved: ["--no-save"] })) {
  test(`an answer about a ${how} game goes where the prompt said, in a new daemon`, async (t) => {
    const store = new Store(t);
    let player = await Player.on(await store.editor({ args }));
    const answerAfterDeath = async (opener, answer) => {
      const { then, value = "" } = await player.gets("ask", ...opener);
      await player.run("goTo", undefined, { hole: "c3" });
      player.daemon.process.kill("SIGKILL");
      player = await Player.on(await store.editor({ args }), { resume: player.drawn.resume });
      await player.run(then, value + answer);
    };
    for (const step of [["note", "b3 two\nlines"], ["move", "c2-a2"], ["undo"], ["move", "b3-b1"]])
      await player.run(...step);
    await answerAfterDeath(["nameVariation", "1"], "first");
    assert.deepEqual(await namesOf(player), ["first", undefined]);
    await answerAfterDeath(["note", "b3"], "!");
    assert.deepEqual(player.state.notes, [{ hole: "b3", text: "two\nlines!" }]);
  });
}

test("an answer whose prompt is not known is asked for again, and writes nothing", async (t) => {
  const player = await Player.start(t);
  await player.run("move", "c2-a2");
  for (const id of ["writeNote", "writeVariationName"]) {
    assert.equal((await player.gets("ask", id, "typed")).value, "typed");
  }
  assert.deepEqual([player.state.notes, await namesOf(player)], [[], [undefined]]);
});
