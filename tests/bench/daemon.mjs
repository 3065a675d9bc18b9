// The daemon's speed and memory as a client sees them. Prints its table in
// docs/internals/performance.md.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { cases, run, scratchFolder, seeded } from "../support/program.mjs";
import { slowDisk } from "../support/slow_disk.mjs";
import { figure, mb, median, ms, row, times } from "./figures.mjs";
import { Pipe, line, percentile, samples, timed } from "./pipe.mjs";

async function using(pipe, action) {
  const result = await action(pipe);
  await pipe.close();
  return result;
}

async function repeated(count, action) {
  const results = [];
  while (results.length < count) results.push(await action(results.length));
  return results;
}

async function withPacks() {
  const [none, many] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(many, "many.peg"), run(["generate", "bench", "--count", "10000"]).stdout);
  const start = (folder) =>
    using(new Pipe(["--packs-dir", folder]), (pipe) => (pipe.ask("game/new"), sinceSpawn(pipe)));
  const starts = await repeated(30, async () => [await start(none), await start(many)]);
  const [without, beside] = [0, 1].map((side) => median(starts.map((pair) => pair[side])));
  row("the same with 10,000 puzzles in a pack", ms(beside), times(beside, without, "none"), "1 ×");
  await using(new Pipe(["--packs-dir", many]), (pipe) => {
    const [first, second] = samples(2, () => pipe.ask("puzzle/list"));
    row("the first `puzzle/list` of those", ms(first), times(first, second, "the second"), "");
  });
}

const stepAt = (i) => (i % 2 === 0 ? ["game/move", { from: "c2", to: "a2" }] : ["game/undo"]);
const step = (pipe, i) => pipe.ask(...stepAt(i));
const sinceSpawn = (pipe) => performance.now() - pipe.spawnedAt;

/** In turns, since a round trip's time depends on which cores the two processes are on just then. */
function besideEmptyRequests(pipe, count, action) {
  const [work, empties] = [[], []];
  for (let i = 0; i < count; i++) {
    empties.push(timed(() => pipe.ask("aids/set")));
    work.push(timed(() => action(i)));
  }
  return { work, empty: median(empties) };
}

async function startUp() {
  const cat = await repeated(30, () =>
    using(new Pipe([], {}, "cat"), (pipe) => (pipe.write("\n"), pipe.readLine(), sinceSpawn(pipe))),
  );
  const first = await repeated(30, () =>
    using(new Pipe(), (pipe) => (pipe.ask("game/new"), sinceSpawn(pipe))),
  );
  row(
    "start to the first `game/new` reply, median",
    ms(median(first)),
    times(median(first), median(cat), "`cat`"),
    "10 ms",
  );
  await withPacks();

  const hints = await repeated(10, () =>
    using(new Pipe(), (pipe) => {
      pipe.ask("game/new", { name: "english" });
      assert.equal(pipe.call("game/hint").verdict, "winnable");
      return sinceSpawn(pipe);
    }),
  );
  row(
    "start to the first English hint, no cache, worst of 10",
    ms(Math.max(...hints)),
    times(Math.max(...hints), median(first), "the first reply"),
    "1 s",
  );
}

function play(pipe) {
  pipe.ask("game/new", { name: "example" });
  const moveAndRender = (i) => (
    pipe.write(line(...stepAt(i)) + line("game/render")),
    pipe.reply(),
    pipe.reply()
  );
  for (const [how, action] of [
    ["a move and its render, sent together", moveAndRender],
    ["the same, waiting for each reply", (i) => (step(pipe, i), pipe.ask("game/render"))],
  ]) {
    const { work, empty } = besideEmptyRequests(pipe, 5000, action);
    row(
      `${how}, median`,
      ms(median(work)),
      times(median(work), empty, "an empty request"),
      "0.2 ms",
    );
  }

  const small = cases("small");
  const { work: analyses, empty } = besideEmptyRequests(pipe, small.length * 5, (i) =>
    pipe.ask("position/analyze", { text: small[i % small.length].text }),
  );
  const p95 = percentile(analyses, 95);
  row(
    "small.jsonl, `position/analyze`, p95",
    ms(p95),
    times(p95, empty, "an empty request"),
    "5 ×",
  );
  row("the same, p99", ms(percentile(analyses, 99)), "", "1 ms");
  for (const { text } of small) {
    pipe.ask("game/new", { text });
    for (const method of ["game/hint", "game/render"]) pipe.ask(method);
  }
  row("peak memory after all that, and a hinted game of each", mb(pipe.peakMegabytes), "", "15 MB");
}

async function flood() {
  const pair = line("game/move", { from: "c2", to: "a2" }) + line("game/undo");
  const pipeThrough = (requests) =>
    using(new Pipe(), (pipe) => {
      pipe.ask("game/new", { name: "example" });
      const time = timed(() => {
        for (let sent = 0; sent < requests; sent += 500) {
          pipe.write(pair.repeat(250));
          for (let i = 0; i < 500; i++) pipe.readLine();
        }
      });
      return { time, peak: pipe.peakMegabytes };
    });
  const [usual, tenfold] = [await pipeThrough(10_000), await pipeThrough(100_000)];
  row(
    "100,000 piped requests",
    ms(tenfold.time),
    times(tenfold.time, usual.time, "10,000"),
    "10 ×",
  );
  row("their peak memory", mb(tenfold.peak), times(tenfold.peak, usual.peak, "10,000"), "flat");
}

function refusals(pipe) {
  pipe.ask("game/new", { name: "example" });
  const past = [
    line("game/new", { text: "o".repeat(10 << 20) }),
    line("game/new", { text: "o".repeat(1_000_000) }),
    line("game/new", { text: "o\n".repeat(300_000) }),
    line("notes/set", { hole: "a1", text: "x".repeat(1_000_000) }),
    `${"[".repeat(1_000_000)}\n`,
    `[${"1,".repeat(500_000)}1]\n`,
  ];
  const slowest = Math.max(
    ...past.map((text) =>
      timed(() => (pipe.write(text), assert.match(pipe.readLine(), /"code":1005/))),
    ),
  );
  row(
    "refusing 1 to 10 MB that is past a limit, slowest of 6 kinds",
    ms(slowest),
    `${mb(pipe.peakMegabytes)} at the peak`,
    "quick",
  );
}

const saverIn = (folder, env) => new Pipe(["--save"], { ...env, PEGD_STATE_DIR: folder });

const VISITS = 50;
const visitedPuzzles = (pipe) => pipe.call("puzzle/list").puzzles.slice(0, VISITS);

/** Each puzzle's game is among the oldest, under many that were only looked at. */
async function storeOf(count) {
  const folder = join(scratchFolder(), "state");
  await using(saverIn(folder), (pipe) => {
    const puzzles = visitedPuzzles(pipe);
    for (const { name } of puzzles)
      pipe.ask("notes/toggleMark", { hole: pipe.call("game/new", { name }).pegs[0] });
    for (let made = VISITS; made < count; made += VISITS) {
      pipe.write(puzzles.map(({ name }) => line("game/new", { name })).join(""));
      puzzles.forEach(() => pipe.reply());
    }
  });
  return folder;
}

const openAndList = (pipe) => timed(() => (pipe.ask("game/open"), pipe.ask("game/list")));

function resume(pipe, visit) {
  const { name } = visitedPuzzles(pipe)[visit];
  return timed(() => assert.match(pipe.ask("game/new", { name, resume: true }), /"mark"/));
}

/** A move, half a second after the last, and then a key while that is being saved. */
async function atPlayersPace(disk, env) {
  await using(saverIn(scratchFolder(), env), async (pipe) => {
    pipe.ask("view/open", {});
    const run = (id, argument) => pipe.write(line("action/run", { id, argument }));
    const drawing = () => assert.match(pipe.readLine(), /view\/didDraw/);
    const rounds = await repeated(20, async (i) => {
      await sleep(500);
      const drawn = timed(() => (i % 2 === 0 ? run("move", "c2-a2") : run("undo"), drawing()));
      const saved = drawn + timed(() => pipe.reply());
      run("mark");
      drawing();
      const key = timed(() => (run(i % 2 === 0 ? "right" : "left"), drawing()));
      pipe.reply();
      pipe.reply();
      return { drawn, saved, key };
    });
    const [drawn, saved, key] = ["drawn", "saved", "key"].map((part) =>
      median(rounds.map((round) => round[part])),
    );
    row(`a move at a player's pace, until it is drawn, ${disk}`, ms(drawn), "", "1 ms");
    row("the same, until it is saved", ms(saved), times(saved, drawn, "the drawing"), "");
    row("a key during that save, until it is drawn", ms(key), times(key, drawn, "the move"), "1 ×");
  });
}

async function pipedChanges() {
  const changes = Array.from({ length: 1000 }, (_, i) => line(...stepAt(i))).join("");
  const input = line("game/new", { name: "example" }) + changes;
  const pipeThrough = (option) => timed(() => assert.equal(run([option], { input }).status, 0));
  const rounds = await repeated(9, () => ["--save", "--no-save"].map(pipeThrough));
  const [saved, unsaved] = [0, 1].map((side) => median(rounds.map((pair) => pair[side])));
  row("1,000 piped changes with `--save`", ms(saved), times(saved, unsaved, "without"), "");
}

/** Random games from the start fill the tree. The timed jumps then branch near the end of one. */
async function playInFullTree(pipe, board, source) {
  const limit = 1000;
  const random = seeded(13);
  const anyJump = (player) => {
    const { jumps } = player.call("game/legalMoves");
    return jumps.map(({ from, to }) => ({ from, to }))[random(jumps.length)];
  };
  const game = await using(new Pipe(), (filler) => {
    filler.ask("game/new", source);
    for (let played = 0; played < limit; played++) {
      filler.ask("game/restart");
      for (let jump; (jump = anyJump(filler));) filler.ask("game/move", jump);
    }
    return filler.call("game/export");
  });
  pipe.ask("game/new", game);
  const moves = Array.from({ length: 300 }, () => {
    const jump = anyJump(pipe) ?? (pipe.ask("game/undo", { count: 8 }), anyJump(pipe));
    return timed(() => assert.doesNotMatch(pipe.ask("game/move", jump), /"unsaved"/));
  });
  const lengths = pipe.call("game/variations").variations.map(({ jumps }) => jumps.length);
  assert.equal(lengths.length, limit);
  const tree = `1,000 lines of about ${median(lengths)} jumps`;
  row(`a saved move in a full game, ${board}, median`, ms(median(moves)), tree, "5 ms");
}

async function saving() {
  const [small, large] = [await storeOf(1000), await storeOf(10_000)];
  for (const [work, action] of [
    ["opening the last game and listing a page", openAndList],
    ["finding and resuming a puzzle's game", resume],
  ]) {
    const visit = (folder, number) =>
      using(saverIn(folder), (pipe) => (pipe.ask("aids/set"), action(pipe, number)));
    // In turns, so that a slow spell of the machine falls on both alike.
    const visits = await repeated(VISITS, async (i) => [
      await visit(small, i),
      await visit(large, i),
    ]);
    const [thousand, tenThousand] = [0, 1].map((store) =>
      median(visits.map((pair) => pair[store])),
    );
    row(`${work}, of 10,000`, ms(tenThousand), times(tenThousand, thousand, "1,000 games"), "1 ×");
  }

  const [player, watcher] = [saverIn(large), saverIn(large)];
  const largest = `${"oooooooooooooooo/".repeat(7)}oooooooo.ooooooo`;
  await playInFullTree(player, "English board", { name: "english" });
  await playInFullTree(player, "128 holes", { text: largest });
  player.ask("game/new", { name: "example" });
  const { work, empty } = besideEmptyRequests(player, 500, (i) => step(player, i));
  const saved = median(work);
  row("saved moves back to back, median", ms(saved), times(saved, empty, "an empty request"), "");

  for (const method of ["initialize", "game/open"]) watcher.ask(method);
  const delays = samples(20, (i) => (step(player, i), watcher.readLine()));
  row(
    "a jump until another daemon announces it, worst of 20",
    ms(Math.max(...delays)),
    "",
    "500 ms",
  );

  const before = watcher.cpuMilliseconds;
  await sleep(3000);
  row(
    "CPU while idle, with a shared game open",
    `${figure((watcher.cpuMilliseconds - before) / 30)}%`,
    "",
    "unnoticeable",
  );
  await Promise.all([player.close(), watcher.close()]);
}

row("work", "measured", "beside", "target");
console.log("|---|---|---|---|");
await startUp();
await using(new Pipe(), play);
await flood();
await using(new Pipe(), refusals);
await saving();
await pipedChanges();
await atPlayersPace("on this disk");
await atPlayersPace("at 50 ms a sync", slowDisk(50));
