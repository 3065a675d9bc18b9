// One rule finds a game: a puzzle is its starting position.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { lineOf } from "../support/daemon.mjs";
import { Player } from "../support/player.mjs";
import { scratchFolder } from "../support/program.mjs";
import { Store } from "../support/store.mjs";

const board = "oo.o./.oo../..*..";

async function jumpOnce(player) {
  const { arguments: jumps } = await player.daemon.call("action/complete", { id: "move" });
  await player.run("move", jumps[0]);
  return player.state;
}

const win = async (player) =>
  player.run("move", lineOf((await player.daemon.call("position/solve")).jumps));

async function solved({ daemon }) {
  const { puzzles } = await daemon.call("puzzle/list");
  return puzzles.filter((each) => each.solved).map(({ name }) => name);
}

const savedGames = async (player) => (await player.gets("choose", "games")).items;

for (const [how, args] of Object.entries({ saving: [], "saving nothing": ["--no-save"] })) {
  test(`a pack, a code, a file and a new title reach one game, when ${how}`, async (t) => {
    const packs = join(scratchFolder(), "packs");
    mkdirSync(packs);
    writeFileSync(join(packs, "mine.peg"), `# First\ntitle: One\nauthor: Ann\n${board}`);
    const player = await Player.start(t, { args, env: { PEGD_PACKS_DIR: packs } });
    await player.run("new", "mine/one");
    const { game, history, puzzle } = await jumpOnce(player);
    const exported = (await player.daemon.call("game/export")).text;
    const reaches = async (title, ...call) => {
      await player.run("new", "plus");
      await player.run(...call);
      const { state } = player;
      assert.deepEqual([state.game, state.history, state.puzzle.title], [game, history, title]);
    };
    await reaches("One", "new", puzzle.code);
    await reaches("One", "new", board);
    await reaches("One", "playFile", exported);
    await reaches("Two", "playFile", `# Second\ntitle: Two\nauthor: Bob\n${board}`);
    assert.equal(player.state.puzzle.author, "Bob");
    await player.run("mark", "a1");
    await player.run("mark", "a1");

    await player.choose("games", /^One/);
    assert.equal((await player.daemon.call("game/export")).text, exported);
    assert.equal((await savedGames(player)).length, 1);
  });
}

test("the title by which the player came outlasts the daemon, and is not stored", async (t) => {
  const store = new Store(t);
  const first = await Player.on(await store.editor());
  await first.run("new", "english");
  await jumpOnce(first);
  await first.run("new", "english-d4-d4");
  await jumpOnce(first);
  const second = await Player.on(await store.editor(), { resume: first.drawn.resume });
  assert.deepEqual([second.state.puzzle.name, second.state.history.length], ["english-d4-d4", 2]);
  assert.equal((await store.script().call("game/open")).puzzle.name, "english");
});

test("a file's notes are added to the game, but never over the player's own", async (t) => {
  const player = await Player.start(t);
  await player.run("playFile", `${board}\nnote: a1 theirs`);
  for (const step of [
    ["note", "b1 mine"],
    ["clearNote", "a1"],
  ])
    await player.run(...step);
  const { game } = player.state;
  await player.run("playFile", `${board}\nnote: a1 theirs\nnote: b1 theirs\nnote: c1 new`);
  assert.deepEqual(
    [player.state.game, player.state.notes.map(({ text }) => text)],
    [game, ["mine", "new"]],
  );
});

test("a file with jumps finds the game that it began, under any title", async (t) => {
  const player = await Player.start(t);
  await player.run("playFile", `title: One\n${board}\njumps: a1-c1`);
  const { game } = await jumpOnce(player);
  await player.run("playFile", `title: Two\n${board}\njumps: a1-c1`);
  assert.deepEqual([player.state.game, player.state.history.length], [game, 2]);
});

test("a code opens the game as it was left, and never a daily that is still to come", async (t) => {
  const player = await Player.start(t);
  await player.run("daily");
  const today = Date.parse(player.state.puzzle.date);
  for (const days of [1, 2]) {
    const date = new Date(today + days * 86_400_000).toISOString().slice(0, 10);
    const { code } = (await player.daemon.call("game/new", { daily: date })).puzzle;
    assert.notEqual((await player.daemon.call("game/new", { code })).puzzle.date, date);
    await player.run("daily", date);
    const { game } = await jumpOnce(player);
    await player.run("new", code);
    assert.equal(player.state.game, game);
    assert.notEqual(player.state.puzzle.date, date);
  }
  await player.run("new", "hill-2");
  const left = await jumpOnce(player);
  await player.run("new", left.puzzle.code);
  assert.deepEqual(player.state, left);
});

test("a lesson has its own game and its own tick", async (t) => {
  for (const [won, other, ticked] of [
    ["english", "lesson-english", ["english", "english-d4-d4"]],
    ["lesson-english", "english", ["lesson-english"]],
  ]) {
    const player = await Player.start(t);
    await player.run("new", won);
    await win(player);
    assert.deepEqual(await solved(player), ticked);
    await player.run("new", other);
    assert.deepEqual(player.state.history, []);
  }
});

test("today's daily counts when it is won from its export, and can be shared after Restart", async (t) => {
  const player = await Player.start(t);
  await player.run("daily");
  const { date } = player.state.puzzle;
  const { text } = await player.daemon.call("game/export");
  const shares = async () =>
    assert.match((await player.run("shareResult"))[0].text, new RegExp(`${date}: won .* 1 day`));

  await player.run("playFile", text);
  await win(player);
  assert.equal((await player.daemon.call("player/progress")).streak, 1);
  await shares();
  await player.run("restart");
  await shares();
  await player.run("daily");
  assert.equal(player.state.status, "playing");
  await shares();
});

test("starting afresh in an unplayed game makes no other, but forgets its help", async (t) => {
  const player = await Player.start(t);
  const { game } = player.state;
  for (let round = 0; round < 3; round++) {
    await player.run("hint");
    assert.match(await player.told("afresh"), /already a fresh start/);
  }
  assert.equal(player.state.game, game);
  assert.match(await player.told("games"), /no saved game/);
  await win(player);
  assert.equal((await player.daemon.call("player/progress")).unaided, 1);
});

test("trying a puzzle again keeps its notes", async (t) => {
  const player = await Player.start(t);
  await player.run("new", "hut-1");
  for (const step of [["note", "keep"], ["hint"]]) await player.run(...step);
  await win(player);
  const { notes } = player.state;
  await player.run("next");
  const { links } = await player.gets("page", "progress");
  await player.daemon.call("action/run", links.find(({ run }) => run.id === "retry").run);
  assert.deepEqual([player.state.history, player.state.notes], [[], notes]);
});

test("the player is told when a variation makes room, and can restore it", async (t) => {
  const player = await Player.start(t);
  const lines = Array(1000).fill("variation: c2-a2").join("\n");
  await player.run("playFile", `o../.oo/.o*\n${lines}`);
  assert.match((await player.daemon.play("b3-b1")).warnings[0], /variation 2 was dropped/);
  assert.match(player.text, /variation 2 was dropped/);
  await player.run("undo");
  assert.doesNotMatch(player.text, /dropped/);
  assert.match(await player.told("undropVariation"), /^Restored/);
});
