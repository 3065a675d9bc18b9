// Times every action, method, language-server request and command, on a usual input and on one ten
// times the size. Prints the slowest of each kind, as in docs/internals/performance.md.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { run, scratchFolder, seeded } from "../support/program.mjs";
import { openrpc } from "../support/schema.mjs";
import { median, ms, row, times } from "./figures.mjs";
import { Pipe, line, timed } from "./pipe.mjs";

const SHOWN = Number(process.argv[2] ?? 3);
const packOf = (count) => run(["generate", "sweep", "--count", String(count)]).stdout;

/** A refusal is an answer too: some requests do not apply to the game at hand. */
function send(pipe, method, params) {
  pipe.write(line(method, params));
  while (!pipe.readLine().startsWith('{"jsonrpc":"2.0","id":1,'));
}

/** Searches run on other threads, so only the main thread's time can keep a key waiting. */
function mainThreadTime(pipe, work) {
  const before = pipe.cpuMilliseconds;
  work();
  // The kernel counts a thread's time only once that thread has gone to sleep.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
  return pipe.cpuMilliseconds - before;
}

/** Usually 100 saved games, a pack of 50 puzzles, and an English game with 20 lines and 3 notes. */
function playerAt(scale) {
  const packs = scratchFolder();
  writeFileSync(join(packs, "own.peg"), packOf(50 * scale));
  const pipe = new Pipe(["--save", "--packs-dir", packs]);
  const random = seeded(1);
  for (let seed = 0; seed < 100 * scale; seed++) {
    const [hole] = pipe.call("game/new", { seed: String(seed), difficulty: 2 }).pegs;
    pipe.ask("notes/toggleMark", { hole });
  }
  const { puzzle } = pipe.call("game/new", { name: "english" });
  for (const hole of puzzle.holes.slice(0, 3 * scale))
    pipe.ask("notes/set", { hole, text: "a few words about this hole" });
  for (let lines = 0; lines < 20 * scale; lines++) {
    pipe.ask("game/restart");
    for (let played = 0; played < 12; played++) {
      const { jumps } = pipe.call("game/legalMoves");
      if (jumps.length === 0) break;
      const { from, to } = jumps[random(jumps.length)];
      pipe.ask("game/move", { from, to });
    }
  }
  pipe.ask("view/open", {});
  return { pipe, text: pipe.call("game/export").text };
}

async function actionsAndMethods(scale) {
  const { pipe, text } = playerAt(scale);
  const inTheGame = (method, params) => {
    pipe.ask("game/new", { text });
    return mainThreadTime(pipe, () => send(pipe, method, params));
  };
  const found = [];
  for (const { id } of pipe.call("action/list").actions) {
    if (id !== "packsFolder") found.push(["action", id, inTheGame("action/run", { id })]);
  }
  const ownFile = (value) => (value === "backup.db" ? join(scratchFolder(), value) : value);
  for (const { name, examples, "x-direction": direction } of openrpc.methods) {
    if (direction || ["initialize", "shutdown", "exit"].includes(name)) continue;
    const params = examples[0].params.map((param) => [param.name, ownFile(param.value)]);
    // Without its example's puzzle, a question is about the game at hand.
    const asked = name.startsWith("position/") ? { timeLimitMs: 1000 } : Object.fromEntries(params);
    found.push(["method", name, inTheGame(name, asked)]);
  }
  await pipe.close();
  return found;
}

async function languageServer(scale) {
  const pipe = new Pipe(["--no-save"]);
  const text = packOf(50 * scale);
  const textDocument = { uri: "file:///own.peg" };
  const position = {
    line: text.split("\n").findIndex((each) => /^[-o.*@ ]+$/.test(each)),
    character: 0,
  };
  const range = { start: position, end: position };
  pipe.ask("initialize", { capabilities: { textDocument: {} } });
  const requests = {
    didOpen: { textDocument: { ...textDocument, languageId: "peg", version: 1, text } },
    didChange: {
      textDocument: { ...textDocument, version: 2 },
      contentChanges: [{ text: `${text}# a comment\n` }],
    },
    hover: { position },
    completion: { position },
    codeAction: { range, context: { diagnostics: [] } },
    formatting: { options: { tabSize: 2, insertSpaces: true } },
    documentSymbol: {},
    "semanticTokens/full": {},
    "semanticTokens/range": { range },
  };
  const found = Object.entries(requests).map(([name, params]) => [
    "language server",
    name,
    mainThreadTime(pipe, () => pipe.ask(`textDocument/${name}`, { textDocument, ...params })),
  ]);
  await pipe.close();
  return found;
}

function commands(scale) {
  const pack = join(scratchFolder(), "own.peg");
  writeFileSync(pack, packOf(50 * scale));
  const lines = [
    ...["solve", "analyze", "count", "finishes", "best", "hint", "review", "show"].map((name) => [
      name,
      pack,
    ]),
    ["list", "--packs-dir", join(pack, "..")],
    ["generate", "--count", String(50 * scale), "sweep"],
    ["packs"],
    ["help"],
  ];
  return lines.map((args) => [
    "command",
    args[0],
    median([1, 2, 3].map(() => timed(() => run(args)))),
  ]);
}

row("kind", "the slowest", "usual input", "ten times the size", "ratio");
console.log("|---|---|---|---|---|");
for (const sweep of [actionsAndMethods, languageServer, commands]) {
  const [usual, tenfold] = [await sweep(1), await sweep(10)];
  const rows = usual.map((found, index) => [...found, tenfold[index][2]]);
  for (const kind of new Set(rows.map(([each]) => each))) {
    const ofKind = rows.filter(([each]) => each === kind);
    ofKind.sort((a, b) => b[2] + b[3] - a[2] - a[3]);
    for (const [, name, small, large] of ofKind.slice(0, SHOWN))
      row(
        `${kind}, of ${ofKind.length}`,
        `\`${name}\``,
        ms(small),
        ms(large),
        times(large, small, "").trim(),
      );
  }
}
