// Coming back to a puzzle, and taking back a slip.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Daemon, nameOf } from "../support/daemon.mjs";
import { Player } from "../support/player.mjs";
import { scratchFolder } from "../support/program.mjs";
import { Store } from "../support/store.mjs";

const labelsOf = async (player, id) =>
  (await player.gets("choose", id)).items.map(({ label }) => label);

for (const [how, args] of Object.entries({ saving: [], "saving nothing": ["--no-save"] })) {
  test(`every way to a puzzle gives its game as it was left, when ${how}`, async (t) => {
    const player = await Player.start(t, { args });
    const file = join(scratchFolder(), "mine.peg");
    writeFileSync(file, "title: Mine\no . .\n. o o\n. o *\njumps: c2-a2\n");
    const byLink = async () => {
      const { links } = await player.daemon.call("page/render", { page: "puzzles" });
      await player.daemon.call("action/run", links.find(({ run }) => run.argument === "hut-1").run);
    };
    const ways = [
      () => player.choose("puzzles", /^English board/),
      byLink,
      async () => (await player.run("new", "example"), player.run("next")),
      () => player.run("daily"),
      () => player.run("random", "3 a seed"),
      () => player.run("new", file),
      () => player.run("playFile", ".oo*"),
    ];
    for (const reach of ways) {
      await reach();
      await player.run("note", "remember");
      await player.run(
        "move",
        (await player.daemon.call("action/complete", { id: "move" })).arguments[0],
      );
      const left = player.state;
      await player.daemon.call("game/new", { code: left.puzzle.code });
      await player.run("new", "plus");
      await reach();
      assert.deepEqual(player.state, left);
      await player.run("new", "plus");
      await player.run("new", left.puzzle.code);
      assert.deepEqual(player.state, left);
    }
    writeFileSync(file, "title: Mine\no . .\n. o o\n. o *\njumps: b3-b1\n");
    await player.run("new", file);
    assert.deepEqual(player.state.history.map(nameOf), ["b3-b1"]);
  });
}

test("starting afresh keeps the notes, forgets the help, and is what is resumed", async (t) => {
  const player = await Player.start(t);
  for (const step of [["note", "keep"], ["hint"], ["move", "c2-a2"]]) await player.run(...step);
  const old = player.state;
  assert.match(await player.told("afresh"), /saved games/);
  await player.run("new", "plus");
  await player.run("new", "example");
  assert.deepEqual([player.state.history, player.state.notes], [[], old.notes]);
  await player.run("move", "c2-a2 a1-a3-c3");
  assert.equal((await player.daemon.call("player/progress")).unaided, 1);
  assert.equal((await player.daemon.call("game/open", { game: old.game })).history.length, 1);
});

test("a script gets a fresh game, unless it asks to resume", async (t) => {
  const daemon = await Daemon.script(t, { name: "example" }, { args: ["--save"] });
  const { game } = await daemon.play("c2-a2");
  assert.notEqual((await daemon.call("game/new", { name: "example" })).game, game);
  assert.equal((await daemon.call("game/new", { name: "example", resume: true })).game, game);
  const next = await daemon.call("game/next", { resume: true });
  assert.equal((await daemon.call("game/next", { game, resume: true })).game, next.game);
  assert.ok((await daemon.call("game/list")).games.every((each) => each.game !== next.game));
});

test("lists say where the player stands, and leave out what was only looked at", async (t) => {
  const player = await Player.start(t);
  await player.run("move", "c2-a2 a1-a3-c3");
  for (const name of ["plus", "arrow", "latin-cross"]) await player.run("new", name);
  await player.run("mark");
  const { items } = await player.gets("choose", "games");
  assert.deepEqual(
    items.map(({ label, current }) => [label, current]),
    [
      ["Latin cross", true],
      ["Worked example", undefined],
    ],
  );
  assert.match(items[0].detail, /6 pegs left · 0 jumps · 1 note .* current$/);
  assert.match(items[1].detail, /won · at par · 3 jumps/);

  const { puzzles } = await player.daemon.call("puzzle/list");
  const those = (field) => puzzles.filter((each) => each[field]).map(({ name }) => name);
  assert.deepEqual([those("underWay"), those("atPar")], [["latin-cross"], ["example"]]);
  const page = (await player.daemon.call("page/render", { page: "puzzles" })).lines.join("\n");
  assert.match(page, /Worked example.* · at par\n[^]*Latin cross.* · under way\n/);
});

test("variations are shown, named, entered at any jump, and shared", async (t) => {
  const store = new Store(t);
  const player = await Player.on(await store.editor(), { charset: "ascii" });
  for (const step of [["move", "c2-a2 a1-a3"], ["restart"], ["move", "b3-b1"]])
    await player.run(...step);
  const { then } = await player.gets("ask", "nameVariation", "1");
  await player.run(then, "2 left\u001b");
  const { lines, links } = await player.gets("page", "variations");
  assert.deepEqual(lines.slice(2), [
    "",
    " Start",
    " + 1. c2-a2 a1-a3 | open, with 2 pegs | Variation 1, 2 left? | name | drop",
    " ` 1. [b3-b1] | open, with 3 pegs | Variation 2 | name | drop",
  ]);
  await player.daemon.call("action/run", links.find(({ run }) => run.argument === "1 1").run);
  assert.deepEqual(
    [player.state.history, player.state.undone].map((line) => line.map(nameOf)),
    [["c2-a2"], ["a1-a3"]],
  );

  for (const id of ["restart", "tried"]) await player.run(id);
  assert.match(
    player.text,
    /2 {3}\. {3}o {3}o~\n 3 {3}\. {3}o~ {2}\*[^]*Tried from here: c2-a2 and b3-b1/,
  );
  await player.run("move", "b3-b1 a1-c1-c3");
  assert.equal((await player.daemon.call("player/progress")).unaided, 1);

  const ours = await player.daemon.call("game/variations");
  const other = await store.editor();
  await other.call("game/open");
  assert.deepEqual(await other.call("game/variations"), ours);
  await other.call("game/new", await other.call("game/export"));
  assert.deepEqual(await other.call("game/variations"), ours);
  assert.match(await player.told("dropVariation", "1"), /Dropped Variation 1.*Restore the dropped/);
  assert.match(await player.told("undropVariation"), /2 left/);
});

test("cleared notes come back, in another editor too, and the jumps stay", async (t) => {
  const store = new Store(t);
  const keys = [{ action: "notesUndo", keys: ["gu"] }];
  const player = await Player.on(await store.editor(), { keys });
  for (const step of [
    ["note", "a1 one"],
    ["mark", "b3"],
    ["move", "c2-a2"],
  ])
    await player.run(...step);
  const { notes, history } = player.state;
  assert.equal(
    await player.told("clearNote", "a1"),
    "Cleared the note on a1. Use gu to take that back.",
  );
  assert.match(await player.told("clearNotes"), /^Cleared 1 note\./);
  await player.run("notesUndo");
  const other = await store.editor();
  await other.call("game/open");
  const state = await other.call("notes/undo");
  assert.deepEqual([state.notes, state.history], [notes, history]);
});

test("a prompt keeps a note's line breaks, and another editor's change to it", async (t) => {
  const store = new Store(t);
  const player = await Player.on(await store.editor());
  const other = await store.editor();
  await other.call("game/open");
  await other.call("notes/set", { hole: "a1", text: "two\nlines" });
  const first = await player.gets("ask", "note");
  await player.run(first.then, `${first.value}!`);
  assert.deepEqual([first.value, player.state.notes[0].text], ["two↵lines", "two\nlines!"]);

  const { then } = await player.gets("ask", "note");
  await other.call("notes/set", { hole: "a1", text: "theirs" });
  const again = await player.gets("ask", then, "ours");
  assert.deepEqual([again.value, player.state.notes[0].text], ["theirs / ours", "theirs"]);
  await player.run(again.then, again.value);
  assert.equal(player.state.notes[0].text, "theirs / ours");
});

for (const [how, args] of Object.entries({ saved: [], unsaved: ["--no-save"] })) {
  test(`a deleted ${how} game is named, and comes back whole`, async (t) => {
    const player = await Player.start(t, { args });
    for (const step of [["move", "c2-a2"], ["undo"], ["move", "b3-b1"]]) await player.run(...step);
    const { state } = player;
    const [{ text }] = await player.choose("delete", /Worked example/);
    assert.equal(text, 'Deleted Worked example. Use "Restore a deleted game" to take that back.');
    await player.choose("undelete", /Worked example/);
    assert.deepEqual(player.state, state);
    assert.equal((await player.daemon.call("game/variations")).variations.length, 2);
    await player.daemon.refused(1003, "game/restore", { game: state.game });
  });
}

test("several games are ticked and deleted at once, or none is", async (t) => {
  const player = await Player.start(t);
  await player.run("move", "c2-a2 a1-a3-c3");
  for (const name of ["plus", "arrow"])
    await player.run("new", name).then(() => player.run("mark"));
  await player.daemon.refused(1003, "game/delete", { games: [player.state.game, "none"] });
  const { then, items, confirm } = await player.gets("choose", "deleteSeveral");
  assert.match(confirm, /^Delete the games/);
  const ticked = items.filter(({ label }) => /^(Every game|Plus)/.test(label));
  const [effect] = await player.run(then, ticked.map(({ argument }) => argument).join(" "));
  assert.match(effect.text, /^Deleted .* and /);
  assert.deepEqual(await labelsOf(player, "games"), ["Arrow"]);
  assert.deepEqual((await labelsOf(player, "undelete")).sort(), ["Plus", "Worked example"]);
});

test("a deleted game is kept for 30 days", async (t) => {
  const store = new Store(t);
  const [a, b, c] = (await store.fill(...Array(3).fill({ name: "example" }))).map(
    ({ game }) => game,
  );
  const daemon = store.script("--save");
  await daemon.call("game/delete", { games: [a, b] });
  store.sql(`UPDATE games SET deleted_at = deleted_at - 86400 * iif(id = '${a}', 31, 29)`);
  await daemon.refused(1003, "game/restore", { game: a });
  await daemon.call("game/delete", { game: c });
  await daemon.call("game/restore", { game: b });
  await daemon.end();
  assert.equal(store.sql(`SELECT count(*) FROM games WHERE id = '${a}'`), "0");
});

test("a game whose every note is full of control characters can be read back", async (t) => {
  const daemon = await Daemon.script(t, { text: Array(8).fill("o".repeat(16)).join("/") });
  const unprintable = [0, 0x1b, 0x1c, 0x7f, 0x85, 0x9f, 0x61c, 0x2028, 0x202e, 0x2069];
  const text = String.fromCodePoint(...unprintable).repeat(200);
  for (const hole of (await daemon.call("game/state")).pegs)
    daemon.notify("notes/set", { hole, text });
  const { notes } = await daemon.call("notes/list");
  assert.equal(notes.length, 128);
  assert.deepEqual((await daemon.call("game/new", await daemon.call("game/export"))).notes, notes);
});
