import assert from "node:assert/strict";
import { readdirSync, watch } from "node:fs";
import { test } from "node:test";
import { Daemon, endless, framed, message } from "../support/daemon.mjs";
import { eventually, scratchFolder } from "../support/program.mjs";

const cancel = (daemon, id) => daemon.notify("$/cancelRequest", { id });

test("play and hints go on while searches fill the workers", async (t) => {
  const daemon = await Daemon.editor(t);
  const searches = Array.from({ length: 8 }, () => daemon.request("position/count", endless));
  await daemon.call("game/new", { name: "english" });
  await daemon.play("d2-d4");
  assert.equal((await daemon.call("game/hint", { timeLimitMs: 60_000 })).verdict, "winnable");
  cancel(daemon, searches.at(-1).id);
  assert.equal((await searches.at(-1)).error.code, -32800);
});

test("a script's replies keep their order, and its requests take effect without waiting", async (t) => {
  const daemon = await Daemon.script(t, { name: "example" });
  await daemon.call("initialize");
  const search = daemon.request("position/count", endless);
  const move = daemon.request("game/move", { from: "c2", to: "a2" });
  await daemon.hears("game/didChange", (state) => state.revision === 1);
  cancel(daemon, search.id);
  await move;
  assert.deepEqual(
    daemon.received.slice(-2).map((each) => each.id),
    [search.id, move.id],
  );
});

test("a search answers for the position as it was, and its hint is not shown on another", async (t) => {
  const daemon = await Daemon.editor(t);
  await daemon.call("game/new", { name: "english" });
  daemon.process.stdin.cork();
  const hint = daemon.call("game/hint", { timeLimitMs: 60_000 });
  const move = daemon.play("d2-d4");
  daemon.process.stdin.uncork();
  await move;
  assert.equal((await hint).jumps[0].to, "d4");
  assert.ok(!(await daemon.call("game/render")).spans.some((span) => span.style === "hint"));
});

test("at the end of its input, a script is answered in full", async (t) => {
  const daemon = new Daemon(t);
  const count = daemon.call("position/count", { ...endless, timeLimitMs: 700 });
  assert.equal(await daemon.end(), 0);
  assert.match((await count).reason, /timeLimitMs|--memory/);
});

test("a cancellation is noticed from behind full queues", async (t) => {
  const daemon = await Daemon.editor(t);
  for (let id = 0; id < 6000; id++) daemon.send(message(id, "position/count", endless));
  for (const id of [4000, 5000]) cancel(daemon, id);
  const answerTo = (id) => daemon.received.find((each) => each.id === id);
  assert.equal((await eventually(() => answerTo(4000))).error.code, -32800);

  for (let id = 0; id < 6000; id++) cancel(daemon, id);
  await daemon.call("game/new");
  const ids = daemon.received.map((each) => each.id).filter(Number.isInteger);
  assert.equal(ids.length, 6000);
  assert.equal(new Set(ids).size, 6000);
});

/** With these options the daemon logs that it has stopped reading. */
const talkative = { args: ["--log-level", "info"] };

/** Whether the daemon takes `chunk`, rather than saying that it takes no more. */
async function takes(daemon, chunk) {
  const isStuck = () => daemon.stderr.includes("Input is paused");
  let isTaken = false;
  daemon.process.stdin.write(chunk, () => (isTaken = true));
  await eventually(() => isTaken || isStuck());
  return !isStuck();
}

/** Writes requests until the daemon stops taking them, and gives how many that was. */
async function floodUntilStuck(daemon) {
  await daemon.call("aids/set"); // It has started.
  daemon.process.stdout.pause();
  const chunk = Buffer.concat(Array(1000).fill(framed(daemon.framing, message(1, "aids/set"))));
  for (let sent = 1000; sent < 1_000_000; sent += 1000) {
    if (!(await takes(daemon, chunk))) return sent;
  }
  assert.fail("the daemon took a million requests without its replies being read");
}

test("a client that stops reading is made to wait, and loses nothing", async (t) => {
  const daemon = new Daemon(t, talkative);
  const sent = await floodUntilStuck(daemon);
  daemon.process.stdout.resume();
  assert.equal(await daemon.end(), 0);
  assert.equal(daemon.received.length, 1 + sent);
});

test("a burst of changes to a large game is told in few notifications, ending with the last", async (t) => {
  const daemon = await Daemon.editor(t);
  const { puzzle } = await daemon.call("game/new", { name: "wiegleb" });
  for (const hole of puzzle.holes) await daemon.call("notes/set", { hole, text: "x".repeat(2000) });
  const told = daemon.heard("game/didChange").length;
  daemon.send(Array(999).fill(message(undefined, "game/tap", { hole: "e3" })));
  await daemon.hears("game/didChange", () => daemon.heard("game/didChange").length > told);
  await daemon.play("e3-e5");
  await daemon.hears("game/didChange", (state) => state.history.length === 1);
  assert.ok(daemon.heard("game/didChange").length - told < 200);
});

test("daemons that want one table build it once", async (t) => {
  const cache = scratchFolder();
  const written = new Set();
  const watcher = watch(cache, (_, name) => name?.endsWith(".partial") && written.add(name));
  t.after(() => watcher.close());
  const text = "oooooo/oooooo/oo*ooo/oooooo/oooooo";
  const options = { env: { PEGD_CACHE_DIR: cache } };
  const daemons = await Promise.all([1, 2, 3].map(() => Daemon.editor(t, options)));
  await Promise.all(daemons.map((daemon) => daemon.call("game/new", { text })));
  await eventually(() =>
    readdirSync(cache)
      .join()
      .match(/^[^,]*\.table$/),
  );
  await Promise.all(daemons.map((daemon) => daemon.call("position/analyze")));
  assert.equal(written.size, 1);
});

test("a closed pipe is noticed while the queues are full", async (t) => {
  const daemon = await Daemon.editor(t, talkative);
  await floodUntilStuck(daemon);
  daemon.process.stdin.destroy();
  await eventually(() => daemon.process.exitCode !== null);
});

test("a request's progress begins and ends before its reply, and can be cancelled", async (t) => {
  const daemon = await Daemon.editor(t);
  const search = daemon.request("position/count", { ...endless, workDoneToken: 0 });
  await daemon.hears("$/progress", ({ token, value }) => token === 0 && value.kind === "begin");
  daemon.notify("window/workDoneProgress/cancel", { token: 0 });
  assert.equal((await search).error.code, -32800);
  assert.deepEqual(daemon.received.at(-2).params, { token: 0, value: { kind: "end" } });
});

test("progress that nobody asked for needs a token that the client has accepted", async (t) => {
  const initialize = { capabilities: { window: { workDoneProgress: true } } };
  const [willing, plain] = [await Daemon.editor(t, { initialize }), await Daemon.editor(t)];
  for (const daemon of [willing, plain]) await daemon.call("game/new", { name: "english" });
  const { token } = await willing.hears("window/workDoneProgress/create");
  await willing.hears("$/progress", ({ value }) => value.kind === "begin");
  willing.notify("window/workDoneProgress/cancel", { token });
  await willing.hears("$/progress", ({ value }) => value.kind === "end");
  assert.ok(willing.heard("$/progress").every((progress) => progress.token === token));
  assert.deepEqual(
    new Set(plain.received.map((each) => each.method)),
    new Set([undefined, "game/didChange"]),
  );
});

test("an aid's verdict on a large board arrives by itself", async (t) => {
  const daemon = await Daemon.editor(t);
  await daemon.call("aids/set", { verdict: true });
  await daemon.call("game/new", { name: "fireplace" });
  await daemon.hears("game/didChange", () => daemon.heard("game/didChange").length === 2);
  assert.match((await daemon.call("game/render")).lines.join("\n"), /You can still win/);
});
