// Square boards with one diamond, beside the last release: the same replies, and how soon they come.
import assert from "node:assert/strict";
import { join } from "node:path";
import { cases, root } from "../support/program.mjs";
import { median, ms, row, times } from "./figures.mjs";
import { Pipe, timed } from "./pipe.mjs";

const released = join(root, ".cache/released/build-O2/pegd");
const rounds = 5;

/** What differs by chance, what has been added since, and which of several true reasons is given. */
const unshared = new Set(["game", "grid", "targets", "reason"]);
const shared = (reply) =>
  JSON.parse(reply, (key, value) => (unshared.has(key) ? undefined : value));

const onCases = (name, method) => cases(name).map(({ text }) => [method, { text }]);
const numbered = (count, make) => Array.from({ length: count }, (_, i) => make(i));

// A search that is cut into turns by the clock may find another win, so only verdicts are compared.
const verdictOf = (reply) => JSON.parse(reply).result.verdict;

const workloads = [
  ["small.jsonl, `position/analyze`", onCases("small", "position/analyze"), shared],
  ["small.jsonl, `position/solve`", onCases("small", "position/solve"), shared],
  ["small.jsonl, `game/new`", onCases("small", "game/new"), shared],
  [
    "500 seeds",
    numbered(500, (i) => ["game/new", { seed: `${i}`, difficulty: 1 + (i % 5) }]),
    shared,
  ],
  ["english.jsonl, `position/analyze`", onCases("english", "position/analyze"), shared],
  ["one-vacancy.jsonl, `position/solve`", onCases("one-vacancy", "position/solve"), verdictOf],
  ["the English count", [["position/count", { name: "english" }]], shared],
];

async function runOn(program, requests) {
  const pipe = new Pipe([], {}, program);
  pipe.ask("aids/set");
  let replies;
  const time = timed(() => (replies = requests.map((request) => pipe.ask(...request))));
  await pipe.close();
  return { time, replies };
}

row("work", "measured", "beside", "replies");
console.log("|---|---|---|---|");
for (const [work, requests, essence] of workloads) {
  const [ours, theirs] = [[], []];
  // In turns, so that a slow spell of the machine falls on both alike.
  for (let round = 0; round < rounds; round++) {
    const [now, before] = [await runOn(undefined, requests), await runOn(released, requests)];
    assert.deepEqual(now.replies.map(essence), before.replies.map(essence), work);
    ours.push(now.time);
    theirs.push(before.time);
  }
  const same = essence === verdictOf ? "the same verdicts" : "the same";
  row(work, ms(median(ours)), times(median(ours), median(theirs), "the release"), same);
}

// The release refuses these, so its count is the yardstick.
const problems = cases("classic-moves").filter(({ board }) => board === "english");
const count = [["position/count", { name: "english" }]];
const before = [];
for (let round = 0; round < 3; round++) before.push((await runOn(released, count)).time);
const { time, replies } = await runOn(
  undefined,
  problems.map(({ text }) => ["position/solve", { text, fewestMoves: true }]),
);
assert.deepEqual(
  replies.map((reply) => JSON.parse(reply).result.moves),
  problems.map(({ moves }) => moves),
);
const yardstick = times(time, median(before), "the release's count");
row("fewest moves of the 21 English problems", ms(time), yardstick, "as labelled");
