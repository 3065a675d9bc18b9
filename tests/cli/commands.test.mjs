import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { endless } from "../support/daemon.mjs";
import { isolated, program, run, scratchFolder } from "../support/program.mjs";
import { Store } from "../support/store.mjs";

const outcome = (...args) => {
  const { status, stdout } = run(args);
  return [status, stdout];
};
const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

function fileWith(bytes) {
  const path = join(scratchFolder(), "puzzle.peg");
  writeFileSync(path, bytes);
  return path;
}

test("the exit status tells winnable, lost, bad input and unknown apart", () => {
  assert.deepEqual(outcome("solve", ".oo*"), [0, "winnable: b1-d1\n"]);
  assert.deepEqual(outcome("analyze", ".oo*"), [0, "winnable\n  b1-d1  winnable\n  c1-a1  lost\n"]);
  assert.deepEqual(outcome("count", "example"), [0, "2\n"]);
  assert.deepEqual(outcome("count", "oo.*"), [1, "0\n"]);
  assert.match(outcome("solve", "oo.*").join(), /^1,lost: \w/);
  assert.deepEqual(outcome("solve", "..*"), [2, ""]);
  assert.match(outcome("count", "--time-limit", "20", "--", endless.text).join(), /^3,unknown: \w/);
});

test("finishes, best and a distinct count say what they found, and what is not proven", () => {
  assert.deepEqual(outcome("finishes", ".oo*"), [0, "a1 d1\n"]);
  assert.deepEqual(outcome("finishes", "o.o*"), [1, "nowhere\n"]);
  assert.deepEqual(outcome("best", "oo.*o"), [0, "2 pegs: a1-c1\n"]);
  assert.deepEqual(outcome("solve", "--by-moves", "oo.o*"), [0, "winnable: a1-c1-e1\n"]);
  assert.deepEqual(outcome("count", "--distinct", "oo*/---/oo*"), [0, "1\n"]);
  const hurried = (command) => outcome(command, "--time-limit", "0", "wiegleb").join();
  assert.match(hurried("finishes"), /^3,unknown\n {2}undecided: .*e5.*--time-limit/);
  assert.match(hurried("best"), /^3,\d+ pegs: .*\n.*not proven the fewest/);
  const cramped = outcome("solve", "--fewest-moves", "--memory", "1M", "english").join();
  assert.match(cramped, /^3,winnable: .*\n {2}\d+ moves, not proven the fewest/);
});

test("a search that runs out of time names the setting that its caller has", () => {
  for (const words of [["count"], ["count", "--json"], ["count", "--locale", "gu"]]) {
    const { stdout } = run([...words, "--time-limit", "1", "--", endless.text]);
    assert.match(stdout, /--time-limit/);
    assert.doesNotMatch(stdout, /timeLimitMs/);
  }
  const params = JSON.stringify({ ...endless, timeLimitMs: 1 });
  assert.match(run(["call", "position/count", params]).stdout, /timeLimitMs/);
});

test("a closed pipe ends a command quietly", async () => {
  const searches = ["count", "--time-limit", "600000", "--", "example", endless.text];
  for (const args of [searches, ["solve", "--steps", "example"], ["call", "rpc.discover"]]) {
    const child = spawn(program, args, { env: isolated(), timeout: 60_000 });
    child.stdout.destroy();
    const [said, [status]] = await Promise.all([child.stderr.toArray(), once(child, "close")]);
    assert.deepEqual([said.join(""), status], ["", 141], args[0]);
  }
});

test("no command prints a character that a terminal would act on", () => {
  const text = "ક\x7f\u0085\u009b2J\u202e\u2028\u2066😀";
  const note = ["call", "--puzzle", "example", "notes/set", JSON.stringify({ hole: "a1", text })];
  const titled = fileWith(`title: ${text.replace(/[\u0085\u2028]/g, "")}\noo*\n`);
  const backup = join(scratchFolder(), text);
  const env = { PEGD_STATE_DIR: scratchFolder() };
  assert.equal(JSON.parse(run([...note, "--save"], { env }).stdout).notes[0].text, text);
  const lines = [
    note,
    ["show", titled],
    ["solve", text, "oo*"],
    ["generate", text],
    ["backup", backup],
  ];
  for (const args of lines.flatMap((line) => [line, [...line, "--json"]])) {
    const { stdout, stderr } = run(args, { env });
    assert.match(stdout + stderr, /ક/, args[0]);
    assert.doesNotMatch(stdout + stderr, /[\x7f-\x9f\u2028-\u202e\u2066]/, args[0]);
  }
});

test("a puzzle may be a file in any encoding, stdin, a name, a code, a date or the text", () => {
  const text = "o . .\r\n. o o\r\n. o *\r\n";
  const { code } = JSON.parse(run(["show", "--json", "example"]).stdout).puzzle;
  const ways = [
    fileWith(text),
    fileWith(Buffer.from(`\uFEFF${text}`, "utf16le")),
    "-",
    "EXAMPLE",
    code,
    "o../.oo/.o*",
  ];
  const shown = jsonLines(run(["show", "--json", ...ways, "2026-12-25"], { input: text }).stdout);
  assert.equal(shown.pop().puzzle.date, "2026-12-25");
  assert.deepEqual(
    shown.map((state) => state.puzzle.code),
    ways.map(() => code),
  );
});

test("many puzzles are answered in order, and a bad one does not stop the rest", () => {
  const bad = fileWith("oo.\no?*\n");
  const puzzles = ["english", bad, "oo.*", ...Array(40).fill("example")];
  const { status, stdout, stderr } = run(["solve", "--json", ...puzzles]);
  const results = jsonLines(stdout);
  assert.deepEqual(
    results.map((each) => each.input),
    puzzles,
  );
  assert.deepEqual(
    results.slice(0, 3).map((each) => each.verdict ?? each.error.code),
    ["winnable", 1002, "lost"],
  );
  assert.ok(stderr.startsWith(`pegd: ${bad}:2:2: `), stderr);
  assert.equal(status, 2);
  assert.equal(run(["solve", "example", "oo.*"]).status, 1);
});

test("bad arguments are refused with their cause", () => {
  const causes = [
    [["solve", "missing.peg"], /missing.peg: .*No such file/],
    [["solve", scratchFolder()], /Is a directory/],
    [["solve", fileWith(`${"\n".repeat(700_000)}oo*`)], /at most 1048576 bytes/],
    [["solve", "englsh"], /english/],
    [["solve", "a\x1b[2J"], /a\?\[2J/],
    [["solve"], /puzzles/],
    [["generate", "--difficulty", "9"], /--difficulty/],
    [["call", "game/state", "{"], /not valid JSON/],
    [["call", "game/fly"], /no method/],
    ...["lots", "0", "-1G", "99999999999T"].map((size) => [[`--memory=${size}`], /--memory/]),
    [["--save", "--no-save"], /cannot be given with/],
    [["--log-file", join(fileWith(""), "log")], /log/],
    [["fly"], /fly/],
  ];
  for (const [args, cause] of causes) {
    const { status, stderr } = run(args, { input: "" });
    assert.equal(status, 2, args.join(" "));
    assert.match(stderr, cause);
  }
});

test("--steps draws the board after each jump", () => {
  const lines = run(["solve", "--steps", "--ascii", "oo*"]).stdout.split("\n");
  const letters = "     a   b   c";
  assert.deepEqual(lines.slice(1), [
    "",
    letters,
    " 1   o   o   *",
    "",
    "1. a1-c1",
    letters,
    " 1   .   .   @",
    "",
  ]);
});

test("what generate and show print can be read back", () => {
  const { code, text } = JSON.parse(
    run(["generate", "--json", "--seed", "a", "--difficulty", "4"]).stdout,
  );
  const printed = [
    text,
    run(["generate", "a", "--difficulty", "4"]).stdout,
    run(["show", code]).stdout,
  ];
  for (const input of printed) {
    assert.equal(JSON.parse(run(["show", "--json", "-"], { input }).stdout).puzzle.code, code);
  }
});

test("call reaches any method, on a new puzzle or the saved game", async (t) => {
  assert.equal(JSON.parse(run(["call", "--puzzle", ".oo*", "game/hint"]).stdout).peg, "b1");
  assert.equal(run(["call", "position/solve", "-"], { input: '{"text":"oo.*"}' }).status, 1);

  const store = new Store(t);
  await store.fill({ name: "example" });
  const move = [
    "call",
    "--state-dir",
    store.folder,
    "--open",
    "game/move",
    '{"from":"c2","to":"a2"}',
  ];
  assert.deepEqual(
    [[], ["--save"], []].map((flags) => run([...move, ...flags]).status),
    [0, 0, 2],
  );
});

test("the language follows LANG or --locale", () => {
  assert.match(
    run(["show", "example"], { env: { LC_ALL: "", LC_MESSAGES: "", LANG: "gu_IN.UTF-8" } }).stdout,
    /ખૂંટી/,
  );
  assert.match(run(["solve", "--locale", "gu", "example"]).stdout, /જીતી/);
});

test("--empty, --target and --after change the puzzle of every command", () => {
  assert.deepEqual(outcome("solve", "oooo", "--empty", "b1"), [0, "winnable: d1-b1 a1-c1\n"]);
  assert.match(outcome("solve", "oooo", "--empty", "b1", "--target", "a1").join(), /^1,lost/);
  assert.deepEqual(outcome("count", "example", "--after", "c2-a2"), [0, "1\n"]);
  assert.deepEqual(outcome("count", ".oo*", "--target", "any"), [0, "2\n"]);
  const shown = (...words) =>
    JSON.parse(run(["show", "--json", "english", ...words]).stdout).puzzle;
  assert.equal(shown("--empty", "d1").title, "English board, from d1");
  assert.equal(shown("--empty", "d1", "--target", "d7").name, "english-d1-d7");
  const called = run(["call", "game/state", "--puzzle", "example", "--after", "c2-a2 a1-a3"]);
  assert.equal(JSON.parse(called.stdout).history.length, 2);
  assert.match(run(["solve", "english", "--empty", "a1"]).stderr, /no hole at a1/);
});

test("list, hint, review and packs answer in words and in JSON", () => {
  assert.match(
    outcome("list", "boards").join(),
    /^0,Classic boards \(boards\)\n {2}english +English/,
  );
  assert.equal(jsonLines(run(["list", "--json"]).stdout)[0].name, "example");
  for (const words of [
    ["list", "nothing"],
    ["solve", "nothing"],
  ])
    assert.match(run(words).stderr, /pegd list/);
  assert.match(outcome("hint", "example", "--after", "c2-a2").join(), /^0,Play a1-a3 and a3-c3\./);
  assert.match(outcome("review", ".oo*", "--after", "c1-a1").join(), /^1,Jump 1, c1-a1, lost/);
  const [lost] = jsonLines(run(["hint", "--json", "oo.*-o"]).stdout);
  assert.deepEqual([lost.verdict, lost.cause, lost.holes], ["lost", "stranded", ["f1"]]);

  const folder = join(scratchFolder(), "not", "yet");
  assert.deepEqual(outcome("packs", "--packs-dir", folder), [0, `${folder}\n`]);
  assert.ok(statSync(folder).isDirectory());
});
