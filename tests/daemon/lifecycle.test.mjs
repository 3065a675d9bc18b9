import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Daemon, endless, framed, message } from "../support/daemon.mjs";
import { isolated, program, run, scratchFolder } from "../support/program.mjs";

const newGame = framed("lines", message(1, "game/new", { name: "example" }));
const shell = (script) =>
  spawnSync("bash", ["-c", script, program], { env: isolated(), encoding: "utf8", input: newGame });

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
    const editor = spawn("sleep", ["600"]);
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

test("stdin may be a pipe, a file or /dev/null, and stdout a file", () => {
  assert.match(shell('cat | "$0" | cat').stdout, /"name":"example"/);
  const [input, output] = ["in", "out"].map((name) => join(scratchFolder(), name));
  writeFileSync(input, Buffer.concat(Array(3000).fill(newGame)));
  assert.equal(run([], { stdio: [openSync(input), openSync(output, "w"), "inherit"] }).status, 0);
  assert.equal(readFileSync(output, "utf8").trim().split("\n").length, 3000);
  const { status, stdout } = run([], { stdio: ["ignore", "pipe", "pipe"] });
  assert.deepEqual([status, stdout], [0, ""]);
});

test("a closed stdin or stdout, or a full one, is reported", () => {
  for (const redirection of ["<&-", ">&-", ">/dev/full"]) {
    const { status, stderr } = shell(`"$0" ${redirection}`);
    assert.notEqual(status, 0, redirection);
    assert.match(stderr, /closed|No space/, redirection);
  }
});

test("on a terminal it says what it waits for, and leaves the terminal blocking", async () => {
  const command = `'${program}'; grep flags /proc/self/fdinfo/0`;
  const terminal = spawn("script", ["-qec", command, "/dev/null"], { env: isolated() });
  let screen = "";
  terminal.stdout.on("data", (bytes) => {
    screen += bytes;
    if (screen.includes('"result"')) terminal.stdin.end();
  });
  terminal.stdin.write(newGame);
  await once(terminal, "close");
  assert.match(screen, /waiting for JSON-RPC/);
  assert.equal(parseInt(/flags:\s*(\d+)/.exec(screen)[1], 8) & 0o4000, 0);
});

test("a pipe that it shares with the shell is left blocking", () => {
  const { stdout } = shell('cat | { "$0" >/dev/null; grep flags /proc/self/fdinfo/0; }');
  assert.equal(parseInt(/flags:\s*(\d+)/.exec(stdout)[1], 8) & 0o4000, 0);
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

test("the folders default to XDG's", () => {
  const home = scratchFolder();
  const unset = { PEGD_STATE_DIR: undefined, PEGD_CACHE_DIR: undefined };
  run(["--save"], { input: newGame, env: { ...unset, XDG_STATE_HOME: join(home, "xdg") } });
  run(["--save"], { input: newGame, env: { ...unset, XDG_STATE_HOME: undefined, HOME: home } });
  run(["--save", "--state-dir", join(home, "fl?g%")], { input: newGame });
  for (const folder of ["xdg/pegd", ".local/state/pegd", "fl?g%"]) {
    assert.ok(existsSync(join(home, folder, "games.db")), folder);
  }
});
