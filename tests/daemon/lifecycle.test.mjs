import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Daemon, endless, framed, message } from "../support/daemon.mjs";
import { run, scratchFolder } from "../support/program.mjs";

const newGame = framed("lines", message(1, "game/new", { name: "example" }));

test("with headers, initialize comes first and only exit follows shutdown", async (t) => {
  const daemon = new Daemon(t, { framing: "headers", args: ["serve", "--stdio"] });
  await daemon.refused(-32002, "game/new");
  daemon.notify("game/new");
  await daemon.refused(-32602, "initialize", { locale: 7 });
  await daemon.call("initialize", { processId: null, capabilities: [] });
  await daemon.refused(-32600, "initialize", {});
  await daemon.refused(1003, "game/state");
  assert.equal(await daemon.call("shutdown"), null);
  await daemon.refused(-32600, "game/new");
  daemon.notify("exit");
  assert.equal(await daemon.exited, 0);
});

test("exit without shutdown gives status 1", async (t) => {
  const daemon = await Daemon.editor(t);
  daemon.notify("exit");
  assert.equal(await daemon.exited, 1);
});

test("an unknown request is refused, and an unknown notification ignored", async (t) => {
  const daemon = await Daemon.editor(t);
  daemon.notify("$/setTrace", { value: "off" });
  daemon.notify("$/cancelRequest", { id: "nobody" });
  daemon.notify("$/cancelRequest");
  await daemon.refused(-32601, "$/nothing");
  assert.match((await daemon.refused(-32601, "game/fly")).message, /game\/fly/);
  assert.equal(daemon.received.length, 3);
});

test("a script hears notifications only once it has initialized", async (t) => {
  const daemon = await Daemon.script(t, { name: "example" });
  await daemon.play("c2-a2");
  assert.deepEqual(daemon.heard("game/didChange"), []);
  await daemon.call("initialize");
  const state = await daemon.play("a1-a3");
  assert.deepEqual(daemon.heard("game/didChange"), [state]);
});

const partings = {
  "closes the input": (daemon) => daemon.process.stdin.end(),
  "closes the output": (daemon) => daemon.process.stdout.destroy(),
};
for (const [parting, part] of Object.entries(partings)) {
  test(`the daemon ends in mid-search when the editor ${parting}`, async (t) => {
    const daemon = await Daemon.editor(t);
    daemon.request("position/count", endless);
    await daemon.call("game/new");
    part(daemon);
    assert.equal(await daemon.exited, 0);
  });
}

for (const how of ["flag", "initialize"]) {
  test(`the daemon ends with the editor's process, named by ${how}`, async (t) => {
    const editor = spawn(process.execPath, ["--eval", "setTimeout(() => {}, 600_000)"]);
    t.after(() => editor.kill());
    const named = {
      flag: { args: [`--clientProcessId=${editor.pid}`] },
      initialize: { initialize: { processId: editor.pid } },
    };
    const daemon = await Daemon.editor(t, named[how]);
    const search = daemon.request("position/count", endless);
    editor.kill();
    assert.equal((await search).error.code, -32800);
    assert.equal(await daemon.exited, 0);
  });
}

test("stdin may be a file or nothing, and stdout a file", () => {
  const [input, output] = ["in", "out"].map((name) => join(scratchFolder(), name));
  writeFileSync(input, Buffer.concat(Array(3000).fill(newGame)));
  const files = [openSync(input), openSync(output, "w")];
  assert.equal(run([], { stdio: [...files, "inherit"] }).status, 0);
  for (const file of files) closeSync(file);
  assert.equal(readFileSync(output, "utf8").trim().split("\n").length, 3000);
  const { status, stdout } = run([], { stdio: ["ignore", "pipe", "pipe"] });
  assert.deepEqual([status, stdout], [0, ""]);
});

test("the log goes to stderr or a file, never to stdout", () => {
  const input = framed("lines", message(1, "initialize", { clientInfo: { name: "a\x1b[31mb" } }));
  const { stdout, stderr } = run(["--log-level", "info"], { input });
  assert.ok(JSON.parse(stdout).result);
  assert.match(stderr, /serves a\?\[31mb/);

  const file = join(scratchFolder(), "log");
  assert.equal(run(["--log-level", "info", "--log-file", file], { input }).stderr, "");
  assert.match(readFileSync(file, "utf8"), /serves/);
});

test("bytes pass as they are, and names of files may be in any script", async (t) => {
  const folder = join(scratchFolder(), "ખૂંટી é 🙂");
  mkdirSync(folder);
  const [puzzle, log] = ["કોયડો.peg", "નોંધ.log"].map((name) => join(folder, name));
  writeFileSync(puzzle, "title: ખૂંટી\r\noo*\r\n");
  assert.equal(run(["solve", puzzle]).stdout, "winnable: a1-c1\n");

  const env = { PEGD_STATE_DIR: join(folder, "રમત"), HOME: folder, USERPROFILE: folder };
  const daemon = new Daemon(t, { args: ["--save", "--log-file", log], env });
  for (const argument of [puzzle, join("~", "કોયડો.peg")]) {
    await daemon.call("game/new", { name: "example" });
    daemon.send("\x1a"); // In text mode, Windows would end the input here.
    await daemon.call("action/run", { id: "new", argument });
    assert.equal((await daemon.call("game/state")).puzzle.title, "ખૂંટી");
  }
  await daemon.end();
  assert.ok(daemon.texts.every((text) => text.endsWith("}")));
  assert.ok(existsSync(log) && existsSync(join(env.PEGD_STATE_DIR, "games.db")));
});
