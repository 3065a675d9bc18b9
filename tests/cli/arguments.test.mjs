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
    ["solve --help", "solve -h", "--help solve", "solve --unknown --help"],
  ]) {
    const { status, stdout } = runLine(first);
    assert.ok(status < 2 && stdout !== "", first);
    for (const other of others) assert.equal(runLine(other).stdout, stdout, other);
  }
});

test("a command line that cannot be read is refused, with what is wrong", () => {
  const badSize = "--memory: must be a size of at least 1M, such as 256M or 2G";
  for (const [line, complaint] of [
    ["--memory", "--memory: 1 required SIZE missing"],
    ["--memory 2M --memory 3M", "--memory: At Most 1 required but received 2"],
    ...["1048575", "1.5G", "5z", "5GG", "G", "17E", "9".repeat(30)].map((size) => [
      `--memory ${size}`,
      badSize,
    ]),
    ["--log-level loud", "--log-level: loud not in {debug,info,warning,error,off}"],
    ["generate --pegs 1", "--pegs: Value 1 not in range 2 to 127"],
    ["generate --pegs 5x", "--pegs: Value 5x not in range 2 to 127"],
    ["generate a b c", "The following arguments were not expected: b c"],
    ["--json show example", "The following argument was not expected: --json"],
    ["show example --json=maybe", "Could not convert: --json = maybe"],
    ["call", "method is required"],
    ["call game/state --open --puzzle example", "--puzzle excludes --open"],
  ]) {
    const { status, stderr } = runLine(line);
    assert.deepEqual([status, stderr.split(/\r?\n/)[0]], [2, `pegd: ${complaint}`], line);
  }
});
