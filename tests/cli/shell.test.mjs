// What needs Unix: terminals, devices, the man page, and completion in the real shells.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, openSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { eventually, isolated, program, root, run, scratchFolder } from "../support/program.mjs";

const packaging = join(root, "scripts/packaging");
const optionsIn = (text) => [...new Set(text.match(/--[A-Za-z-]+/g))].sort();

const help = run(["--help"]).stdout;
const common = optionsIn(help);
const commands = [...help.matchAll(/^ {2}([a-z]+) {2}/gm)].map(([, name]) => name);
/** Each command's own options. */
const optionsOf = Object.fromEntries(
  commands.map((command) => [
    command,
    optionsIn(run([command, "--help"]).stdout).filter((option) => !common.includes(option)),
  ]),
);

test("a terminal gets progress, and colour unless NO_COLOR is set", () => {
  const onTerminal = (env) =>
    spawnSync("script", ["-qec", `'${program}' solve example`, "/dev/null"], {
      env: isolated({ TERM: "xterm", NO_COLOR: "", ...env }),
      encoding: "utf8",
    }).stdout;
  assert.ok(onTerminal({}).includes("Solving... 0%"));
  assert.ok(onTerminal({}).includes("\x1b[1;32mwinnable"));
  assert.ok(!onTerminal({ NO_COLOR: "1" }).includes("\x1b[1"));
  assert.equal(run(["solve", "example"]).stderr, "");
});

test("a full disk and an endless file are refused with their cause", () => {
  const full = run(["show", "example"], { stdio: ["ignore", openSync("/dev/full", "w")] });
  assert.match(`${full.status} ${full.stderr}`, /^2 .*cannot write the output: No space/);
  const endless = run(["solve", "/dev/zero"]);
  assert.match(`${endless.status} ${endless.stderr}`, /^2 .*at most 4194304 bytes/);
});

test("the man page gives each command exactly the options that it takes", () => {
  const manual = readFileSync(join(packaging, "pegd.1.in"), "utf8").replaceAll("\\-", "-");
  const entries = (title) =>
    manual
      .split(/^\.SH /m)
      .find((section) => section.startsWith(`${title}\n`))
      .split("\n.TP\n")
      .slice(1)
      .map((entry) => entry.split("\n"));
  assert.ok(optionsOf.solve.includes("--steps"));
  assert.deepEqual(
    entries("COMMANDS")
      .map(([tag]) => tag.split(" ")[1])
      .sort(),
    [...commands].sort(),
  );
  assert.deepEqual(
    optionsIn(
      entries("OPTIONS")
        .map(([tag]) => tag)
        .join(),
    ),
    common,
  );

  // An entry begins "For solve and show." or "For all but serve."
  for (const command of commands) {
    const given = entries("OPTIONS OF THE COMMANDS").filter(
      ([, scope]) => scope.split(/\W/).includes(command) !== scope.startsWith("For all but"),
    );
    assert.deepEqual(optionsIn(given.map(([tag]) => tag).join()), optionsOf[command], command);
  }
});

test("--complete offers every command, and exactly the options that it takes", () => {
  const offered = (...words) =>
    run(["--complete", ...words])
      .stdout.trim()
      .split("\n")
      .slice(1);
  assert.deepEqual(offered(""), commands);
  assert.deepEqual(offered("-").sort(), common);
  for (const command of commands) {
    assert.deepEqual(offered(command, "--").sort(), [...common, ...optionsOf[command]].sort());
  }
});

/** What is typed, with Tab at the end, and the words that the shell then makes of the line. */
const lines = [
  ["sol", "solve"],
  ["--log-file x --me", "--log-file|x|--memory"],
  ["--state-dir solve cou", "--state-dir|solve|count"],
  ["count --ste", "count|--ste"],
  ["solve --steps example engli", "solve|--steps|example|english"],
  ["solve -- tod", "solve|--|today"],
  ["--log-level wa", "--log-level|warning"],
  ["--log-level=wa", "--log-level=warning"],
  ["--memory=2G show --locale g", "--memory=2G|show|--locale|gu"],
  ["call --open position/cou", "call|--open|position/count"],
  ["call --puzzle engli\t game/hi", "call|--puzzle|english|game/hint"],
  ["call game/hint game/hi", "call|game/hint|game/hi"],
  ["call game/didCh", "call|game/didCh"],
  ["show my", "show|my $puzzle.peg"],
  ["show my\\ ", "show|my $puzzle.peg"],
  ["restore 'my ", "restore|my $puzzle.peg"],
  ["show ~/old\tb", "show|HOME/old games/best.peg"],
  ["--cache-dir ol\tmo\tx", "--cache-dir|old games/more/x"],
  ["--cache-dir my", "--cache-dir|my"],
];

const shells = {
  bash: [["bash", "--norc"], `source '${packaging}/pegd.bash'`],
  zsh: [["zsh", "-f"], "fpath=(~/functions $fpath); autoload compinit; compinit -u -D"],
};

for (const [name, [command, setup]] of Object.entries(shells)) {
  test(`${name} completes what fits, quoted, and leaves no file behind`, async (t) => {
    const [home, outside] = [scratchFolder(), scratchFolder()];
    mkdirSync(join(home, "old games/more"), { recursive: true });
    for (const file of ["my $puzzle.peg", "old games/best.peg"])
      writeFileSync(join(home, file), "");
    cpSync(join(packaging, "pegd.zsh"), join(home, "functions/_pegd"));
    const before = readdirSync(home);

    const log = join(outside, "log");
    writeFileSync(log, "");
    const PATH = `${dirname(program)}:${process.env.PATH}`;
    const options = { cwd: home, env: isolated({ HOME: home, HISTFILE: "/dev/null", PATH }) };
    const tmux = (...args) =>
      execFileSync("tmux", ["-S", join(outside, "socket"), "-f", "/dev/null", ...args], options);
    tmux("new-session", "-d", ...command);
    t.after(() => tmux("kill-server"));

    // Ctrl-A and "words" turn the completed line into one that only notes its words.
    const keys = [
      `${setup}; set -o emacs; words() { local IFS='|'; shift; echo "$*" >>'${log}'; }`,
      ...lines.map(([typed]) => `pegd ${typed}${typed.endsWith("\tx") ? "" : "\t"}\x01words `),
    ];
    const noted = () => readFileSync(log, "utf8").replaceAll(home, "HOME").split("\n").slice(0, -1);
    tmux("send-keys", "-l", `${keys.join("\r")}\r`);
    await eventually(() => noted().length >= lines.length).catch(() => {});
    assert.deepEqual(
      noted(),
      lines.map(([, words]) => words),
      `${tmux("capture-pane", "-p")}`,
    );
    assert.deepEqual(readdirSync(home), before);
  });
}
