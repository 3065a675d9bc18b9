// Writes each fuzzer's first inputs, and a dictionary, into the folder that it is given.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cases, root, run } from "../support/program.mjs";

const folder = process.argv[2];
const { methods } = JSON.parse(readFileSync(join(root, "schemas/openrpc.json"), "utf8"));

function write(target, inputs) {
  mkdirSync(join(folder, target), { recursive: true });
  inputs.forEach((input, i) => writeFileSync(join(folder, target, `${i}`), input));
}

const line = (method, params) => `${JSON.stringify({ jsonrpc: "2.0", id: 1, method, params })}\n`;
const requests = methods.map(({ name, examples: [example] }) => {
  const params = Object.fromEntries(example.params.map(({ name, value }) => [name, value]));
  const before = (example["x-before"] ?? []).map((step) => line(step.method, step.params));
  return [line("initialize", {}), ...before, line(name, params)].join("");
});
const boards = ["small", "large"]
  .flatMap((name) => cases(name).slice(0, 15))
  .map((each) => each.text)
  .concat("grid: triangular\n*/oo/ooo", "  *\n o o\no o o", "oo**oo");
const shown = run(["show", "--json", "--", ...boards])
  .stdout.trim()
  .split("\n");

write("dispatcher", [...requests, `[${line("game/hint").trim()},1]`]);
write("framing", [
  "\uFEFF{}\r\n\n[]",
  "Content-Length: 2\r\n\r\n{}content-length:0\nContent-Type: a\n\n",
  "Content-Length: 2000000\r\n\r\n{}",
]);
write(
  "share_code",
  shown.map((state) => JSON.parse(state).puzzle.code),
);
write("puzzle_text", [
  ...boards,
  run(["show", "english"]).stdout,
  run(["show", "triangle"]).stdout,
  '# a comment\ntitle: "A\\n"\no . .\n. o o\n. o .\ntarget: c3\nnote: b3 [!] ખૂંટી\njumps: c2-a2\n',
  "legend: x=peg o=empty\n```\n  a b c\n1 x x o\n```\n",
  ',a,b,c\n1,peg,ખૂંટી,"empty, diamond"\n',
  "| a | b | c |\n|---|---|---|\n| ● | ● | ◇ |\n",
  "3x1:PPH",
  "author: A\n# one\ntitle: B\noo*\n\ntitle: C\nsource: D\n*oo\n",
  ...cases("inputs").map(({ file }) => readFileSync(join(root, "tests/cases/inputs", file))),
  Buffer.from("\uFEFFoo*\r\n", "utf16le"),
]);

const words = methods.flatMap(({ name, params }) => [
  name,
  ...params.map((p) => p.name ?? p.$ref.split("/").pop()),
]);
writeFileSync(
  join(folder, "words.dict"),
  [...new Set(words)].map((word) => `"${word}"\n`).join(""),
);
