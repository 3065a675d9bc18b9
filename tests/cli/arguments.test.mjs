// How a command line is read, whatever the command.
import assert from "node:assert/strict";
import { test } from "node:test";
import { run } from "../support/program.mjs";

const runLine = (line) => run(line.split(" "), { input: "" });

test("each way to write an argument means the same", () => {
  for (const [first, ...others] of [
    ["generate a --count 2", "generate --count=2 --seed a", "--strict generate --count 2 -- a"],
    ["generate --seed=-5", "generate -5", "generate --seed -5"],
    ["generate solve", "generate --seed solve"],
    ["show ---oo* --ascii", "show --ascii --ascii=yes -- ---oo*"],
    ["show example", "show example --ascii=false", "show --memory 2GiB example --no-save"],
    ["--help", "help"],
    [
      "count example",
      ...["9000", "9s", "1.5s", "2m", "800ms"].map((time) => `count example --time-limit ${time}`),
    ],
    ["solve --help", "solve -h", "--help solve", "help solve", "solve --unknown --help"],
  ]) {
    const { status, stdout } = runLine(first);
    assert.ok(status < 2 && stdout !== "", first);
    for (const other of others) assert.equal(runLine(other).stdout, stdout, other);
  }
});

test("a command line that cannot be read is refused, with what is wrong", () => {
  const badSize = "--memory must be a size of at least 1M, such as 256M or 2G.";
  const badTime = "--time-limit must be a time of under 24 days, such as 500ms, 30s or 2m.";
  for (const [line, complaint] of [
    ["--memory", "--memory needs a value: SIZE."],
    ["--memory 2M --memory 3M", "--memory can be given only once."],
    ...["1048575", "1.5G", "5z", "5GG", "G", "17E", "9".repeat(30)].map((size) => [
      `--memory ${size}`,
      badSize,
    ]),
    ...["1.5", "s", "2d", "1e3", "1.2.3s", "999h"].map((time) => [
      `solve example --time-limit ${time}`,
      badTime,
    ]),
    ["--log-level loud", "--log-level must be debug, info, warning, error or off."],
    ["generate --pegs 1", "--pegs must be a whole number from 2 to 127."],
    ["generate --pegs 5x", "--pegs must be a whole number from 2 to 127."],
    ["generate a b c", '"b" is one argument too many.'],
    ["solve example --fewest", "There is no option --fewest here. The nearest is --fewest-moves."],
    ["slove example", 'There is no command "slove". The nearest is solve.'],
    ["help slove", 'There is no command "slove". The nearest is solve.'],
    ["show example --json=maybe", "--json takes no value but yes or no."],
    ["call", "The argument method is missing."],
    ["call game/state --open --puzzle example", "--puzzle cannot be given with --open."],
    ["call game/state --open --empty d1", "--empty, --target and --after need --puzzle."],
  ]) {
    const { status, stderr } = runLine(line);
    assert.deepEqual([status, stderr.split(/\r?\n/)[0]], [2, `pegd: ${complaint}`], line);
  }
});
