// What a Unix shell can do to a program: redirections, terminals, signals and its environment.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Daemon, framed, message } from "../../support/daemon.mjs";
import { isolated, program, run, scratchFolder } from "../../support/program.mjs";

const newGame = framed("lines", message(1, "game/new", { name: "example" }));
const shell = (script) =>
  spawnSync("bash", ["-c", script, program], { env: isolated(), encoding: "utf8", input: newGame });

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

test("pipes that it shares stay blocking, even while it runs", () => {
  // The input stays open until the reply has come, and both streams have been looked at.
  const script = `
    coproc { exec "$0"; }
    cat >&"\${COPROC[1]}"
    head -n 1 <&"\${COPROC[0]}"
    grep -h flags "/proc/$COPROC_PID"/fdinfo/[01]
    exit`;
  const [reply, ...flags] = shell(script).stdout.trim().split("\n");
  assert.match(reply, /"name":"example"/);
  const nonBlocking = 0o4000;
  assert.deepEqual(
    flags.map((line) => parseInt(line.split(":")[1], 8) & nonBlocking),
    [0, 0],
  );
});

test("a hang-up ends it, unless it runs under nohup", async (t) => {
  const plain = await Daemon.script(t, { name: "example" });
  const kept = await Daemon.script(t, { name: "example" }, { wrapper: ["nohup"] });
  for (const daemon of [kept, plain]) daemon.process.kill("SIGHUP");
  assert.equal(await plain.exited, 129);
  await kept.play("c2-a2");
  assert.equal(await kept.end(), 0);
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

/** The least that a time zone file can be: a header, one offset and its name (RFC 8536). */
function zoneFile(hours) {
  const bytes = Buffer.alloc(54);
  bytes.write("TZif");
  bytes.writeInt32BE(1, 36);
  bytes.writeInt32BE(4, 40);
  bytes.writeInt32BE(hours * 3600, 44);
  bytes.write("ZZZ", 50);
  return bytes;
}

test("today's puzzle follows a change of time zone", async (t) => {
  const zone = join(scratchFolder(), "localtime");
  const daemon = new Daemon(t, { env: { TZ: `:${zone}` } });
  for (const hours of [14, -12, 14]) {
    writeFileSync(zone, zoneFile(hours));
    const today = () => new Date(Date.now() + hours * 3_600_000).toISOString().slice(0, 10);
    const before = today();
    const { date } = (await daemon.call("game/new", { daily: "today" })).puzzle;
    assert.ok([before, today()].includes(date), `${date} at ${hours}`);
  }
});
