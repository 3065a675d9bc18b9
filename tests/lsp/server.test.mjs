import assert from "node:assert/strict";
import { test } from "node:test";
import { Daemon, endless } from "../support/daemon.mjs";
import { cases } from "../support/program.mjs";
import { at, example, File, range } from "./file.mjs";

const english = "--ooo--/--ooo--/ooooooo/ooo*ooo/ooooooo/--ooo--/--ooo--";
const coded = (code) => (diagnostic) => diagnostic.code === code;
const preferring = (...positionEncodings) => ({ capabilities: { general: { positionEncodings } } });

const anywhere = ["Show a hint", "Show a second solution"];

test("a winnable puzzle gets its solutions, difficulty and par", async (t) => {
  const file = await File.open(t, example);
  const [figures, ...others] = await file.diagnostics();
  assert.deepEqual(others, []);
  assert.equal(figures.severity, 3);
  assert.match(figures.message, /^2 solutions\. Difficulty [1-5] of 5\. Par 2 moves\. /);
  assert.equal(file.textIn(figures.range), "Worked example");
});

test("verdicts and counts are those of the labelled cases", async (t) => {
  const file = await File.open(t, "");
  for (const { text, verdict, solutions } of cases("small").slice(0, 60)) {
    file.change(text);
    const [{ code, message }] = await file.diagnostics();
    assert.equal(code === "won" ? "winnable" : code, verdict, text);
    const count = BigInt(solutions ?? 0).toLocaleString("en");
    if (code === "winnable") assert.match(message, new RegExp(`^${count} solutions?\\.`), text);
  }
});

test("a lost puzzle gets a warning on the peg concerned", async (t) => {
  const file = await File.open(t, "");
  for (const [text, where, reason] of [
    [
      "o o * . o",
      range(0, 8, 9),
      "The peg on e1 can never move or be jumped. The fewest pegs that can be left is 2.",
    ],
    [
      "* . o",
      range(0, 4, 5),
      "The last peg is on c1, and not on the diamond. The fewest pegs that can be left is 1. The last peg can end on c1.",
    ],
    [
      "* o o .\njumps: b1-d1",
      range(0, 6, 7),
      "The last peg is on d1, and not on the diamond. The fewest pegs that can be left is 1. The last peg can end on d1.",
    ],
    [
      "o o . *",
      range(0, 6, 7),
      "No jump can ever land on the diamond, d1. The fewest pegs that can be left is 1. The last peg can end on c1.",
    ],
  ]) {
    file.change(text);
    const message = `This puzzle cannot be won. ${reason}`;
    const warning = { range: where, severity: 2, code: "lost", source: "pegd", message };
    assert.deepEqual(await file.diagnostics(), [warning]);
  }
});

test("an error stands exactly on its fault, and silences the other features", async (t) => {
  const file = await File.open(t, example);
  for (const [text, where, code] of [
    ["o . .\r\n. q o", range(1, 2, 3), "bad-puzzle"],
    ["oo*\rjumps: a1-c1 c1-a1", range(1, 13, 18), "bad-puzzle"],
    ["\uFEFFoo*\u2028q", range(0, 5, 6), "bad-puzzle"],
    ["o".repeat(17), range(0, 16, 17), "past-limit"],
    ["", range(0, 0, 0), "bad-puzzle"],
  ]) {
    file.change(text);
    const [error] = await file.diagnostics();
    assert.deepEqual([error.range, error.severity, error.code], [where, 1, code]);
    assert.equal(await file.ask("hover", { position: at(0, 0) }), null);
    assert.equal(await file.actions(range(0, 0, 0)), null);
    assert.equal(await file.ask("formatting", { options: {} }), null);
  }
});

test("a large puzzle's verdict does not wait for its count", async (t) => {
  const file = await File.open(t, english);
  assert.equal((await file.diagnostics())[0].message, "This puzzle can be won.");
});

test("typing never waits for a search, and an overtaken search says nothing", async (t) => {
  const file = await File.open(t, english);
  // Each of these would hold a worker for ten seconds or more, unless it is cancelled.
  for (let i = 0; i < 40; ++i) {
    file.change(i % 2 ? english : endless.text);
    assert.match((await file.ask("hover", { position: at(0, 3) })).contents.value, /^d1, peg/);
  }
  file.change("o".repeat(13) + "/" + "o".repeat(13));
  await file.diagnostics(coded("lost"));
  const versions = file.daemon.heard("textDocument/publishDiagnostics").map((p) => p.version);
  assert.deepEqual(
    versions,
    [...versions].sort((a, b) => a - b),
  );
  assert.equal(versions.at(-1), file.version);
});

test("an edit that leaves the position alone moves the diagnostics with the text", async (t) => {
  const file = await File.open(t, "o o * . o");
  await file.diagnostics();
  file.change("# a comment\n  o o * . o");
  assert.deepEqual((await file.diagnostics())[0].range, range(1, 10, 11));
});

test("hover gives a hole's name, its note as plain text, and its jumps", async (t) => {
  const file = await File.open(t, `${example}note: b3 [!] $'[keep](it)\\u001b'`);
  const hover = async (position) =>
    (await file.ask("hover", { position }))?.contents.value.split("\n\n")[0];
  const { contents, range: where } = await file.ask("hover", { position: at(3, 2) });
  assert.deepEqual([contents.kind, where], ["plaintext", range(3, 2, 3)]);
  assert.equal(await hover(at(3, 2)), "b3, peg, marked !\n[keep](it)?\nJump: b3-b1");
  assert.equal(await hover(at(2, 0)), "a2, empty\nJump: c2-a2");
  assert.equal(await hover(at(3, 4)), "c3, empty, diamond\nNo jump starts or lands here.");
  for (const nowhere of [at(0, 0), at(1, 1), at(1, 99), at(99, 0)]) {
    assert.equal(await hover(nowhere), undefined);
  }
  file.change(`${example}jumps: c2-a2`);
  assert.match(await hover(at(2, 0)), /^a2, peg \(after the jumps\)/);
});

test("the actions are those of the holes at the cursor", async (t) => {
  const file = await File.open(t, example);
  const onPeg = ["Jump c2-a2", ...anywhere];
  const changes = ["Remove the peg on c2", "Move the diamond to c2", "Add a note on c2"];
  for (const where of [range(2, 4, 4), range(2, 4, 5), range(2, 5, 5)]) {
    assert.deepEqual(await file.titles(where), [...onPeg, ...changes]);
  }
  assert.deepEqual(await file.titles(range(2, 4, 4), ["quickfix"]), onPeg);
  assert.deepEqual(await file.titles(range(2, 4, 4), ["refactor"]), changes);
  assert.deepEqual(await file.titles(range(2, 4, 4), ["source.fixAll"]), []);
  assert.deepEqual(await file.titles(range(0, 3, 3)), [...anywhere]);
  const everything = { start: at(0, 0), end: at(4, 0) };
  assert.deepEqual(await file.titles(everything), ["Jump c2-a2", "Jump b3-b1", ...anywhere]);
});

test("the worked example is won through code actions", async (t) => {
  const file = await File.open(t, example.replaceAll("\n", "\r\n"));
  await file.choose("Jump c2-a2", at(2, 4));
  assert.match((await file.diagnostics())[0].message, /^1 solution\./);
  await file.choose("Jump a1-a3", at(1, 0));
  await file.choose("Jump a3-c3", at(3, 0));
  assert.equal(file.text, "title: Worked example\r\n. . .\r\n. . .\r\n. . @\r\n");
  await file.diagnostics(coded("won"));
});

test("with a jumps header, the game is played on that line", async (t) => {
  const file = await File.open(t, "o../.oo/.o*\njumps:");
  await file.choose("Jump b3-b1", at(1, 6));
  assert.equal(await file.choose("Jump a1-c1", at(0, 0)), "o../.oo/.o*\njumps: b3-b1 a1-c1");
  const drawn = await file.choose("Draw the board as it is after the jumps", at(1, 0));
  assert.equal(drawn, "..o/..o/..*\n");
});

test("an author toggles pegs, moves the diamond and adds notes", async (t) => {
  const file = await File.open(t, "o . . *\n");
  assert.equal(await file.choose("Add a peg on b1", at(0, 2)), "o o . *\n");
  assert.equal(await file.choose("Move the diamond to c1", at(0, 4)), "o o * .\n");
  assert.equal(await file.choose("Add a note on a1", at(0, 0)), "o o * .\nnote: a1 [!]\n");
  assert.equal(await file.choose("Remove the peg on a1", at(0, 0)), ". o * .\nnote: a1 [!]\n");
});

test("edits carry the version for a client that checks it", async (t) => {
  const capabilities = { workspace: { workspaceEdit: { documentChanges: true } } };
  const file = await File.open(t, "", { capabilities });
  file.change("oo*");
  const [{ edit }] = await file.actions(range(0, 0, 0));
  assert.deepEqual(edit.documentChanges[0].textDocument, { uri: file.uri, version: 2 });
  assert.equal(await file.choose("Jump a1-c1", at(0, 0)), "..@");
});

test("a hint of three jumps is shown, and stays on its peg until the position changes", async (t) => {
  const file = await File.open(t, "o o . o . o . o *");
  const before = file.text;
  assert.equal(await file.choose("Show a hint", at(0, 0)), before);
  const { message } = await file.daemon.hears("window/showMessage");
  assert.match(message, /^Play a1-c1, c1-e1 and e1-g1\./);
  assert.doesNotMatch(message, /g1-i1/);

  file.change(`# thinking\n${before}`);
  const hint = (await file.diagnostics(coded("hint"))).find(coded("hint"));
  assert.deepEqual([hint.range, hint.severity, hint.message], [range(1, 0, 1), 4, message]);
  await file.choose("Jump a1-c1", at(1, 0));
  assert.deepEqual(
    (await file.diagnostics()).map((each) => each.code),
    ["winnable"],
  );
});

test("formatting writes the standard form, and keeps comments and notes", async (t) => {
  const file = await File.open(
    t,
    "# mine\nNote: B3   keep 🙂\nx../.xx/.x.\n# the goal\ntarget: c3",
  );
  const standard = "# mine\no . .\n. o o\n. o *\nnote: b3 keep 🙂\n# the goal\n";
  assert.equal(await file.format(), standard);
  assert.deepEqual(await file.ask("formatting", { options: {} }), []);
});

for (const [offered, chosen, column] of [
  [undefined, "utf-16", 7],
  [["utf-16", "utf-8"], "utf-16", 7],
  [["utf-32", "utf-8", "utf-16"], "utf-8", 17],
]) {
  test(`positions are in ${chosen} for a client that offers ${offered}`, async (t) => {
    const text = "# 🙂\nlegend: 🙂=peg\n🙂,ખાલી,🙂,ખૂંટી,હીરો\nnote: a1 ખૂંટી 🙂";
    const file = await File.open(t, text, offered && preferring(...offered));
    const { positionEncoding, semanticTokensProvider } = file.daemon.initialized.capabilities;
    assert.equal(positionEncoding, chosen);

    const { data } = await file.ask("semanticTokens/full");
    const tokens = [];
    for (let [line, start] = [0, 0]; data.length > 0;) {
      const [down, across, length, type] = data.splice(0, 5);
      [line, start] = [line + down, down > 0 ? across : start + across];
      const name = semanticTokensProvider.legend.tokenTypes[type];
      tokens.push(`${name} ${file.textIn(range(line, start, start + length))}`);
    }
    assert.deepEqual(tokens, [
      ...["comment # 🙂", "keyword legend:", "string 🙂=peg"],
      ...["number 🙂", "operator ખાલી", "number 🙂", "number ખૂંટી", "type હીરો"],
      ...["keyword note:", "string a1 ખૂંટી 🙂"],
    ]);

    const onC1 = at(2, column + 1);
    assert.match((await file.ask("hover", { position: onC1 })).contents.value, /^c1, peg/);
    assert.match(await file.choose("Jump c1-e1", onC1), /\n🙂,ખાલી,ખાલી,ખાલી,હીરા પર ખૂંટી\n/);

    file.change("legend: 🙂=peg\n🙂🙂ક");
    assert.equal(file.textIn((await file.diagnostics())[0].range), "ક");
  });
}

test("words are in the client's language", async (t) => {
  const file = await File.open(t, example, { locale: "gu-IN" });
  assert.match((await file.diagnostics())[0].message, /^2 ઉકેલો\./);
  assert.equal((await file.titles(range(2, 4, 4)))[0], "કૂદકો c2-a2");
});

test("files are kept apart, and a closed one is forgotten", async (t) => {
  const first = await File.open(t, english);
  const second = new File(first.daemon, "o.*", "untitled:2");
  const { daemon, uri } = first;
  daemon.notify("textDocument/didClose", { textDocument: { uri } });
  await second.diagnostics(coded("lost"));
  const published = daemon.heard("textDocument/publishDiagnostics").filter((p) => p.uri === uri);
  assert.deepEqual(published.at(-1), { uri, diagnostics: [] });
  await daemon.refused(1003, "game/state");
});

test("a question that arrives after its file has closed gets an empty answer", async (t) => {
  const file = await File.open(t, example);
  const params = { position: at(1, 0), range: range(1, 0, 1), context: { diagnostics: [] } };
  const features = ["hover", "codeAction", "completion", "formatting", "documentSymbol"];
  features.push("semanticTokens/full", "semanticTokens/range");
  for (const feature of features) assert.notEqual(await file.ask(feature, params), null, feature);
  file.daemon.notify("textDocument/didClose", { textDocument: { uri: file.uri } });
  for (const feature of features) assert.equal(await file.ask(feature, params), null, feature);
});

test("a command that cannot be run says why", async (t) => {
  const { daemon, uri } = await File.open(t, "oq*");
  const refused = (code, command, args) =>
    daemon.refused(code, "workspace/executeCommand", { command, arguments: args });
  assert.match((await refused(1002, "pegd.lsp.hint", [uri])).message, /"q"/);
  assert.match((await refused(-32602, "pegd.lsp.hint", [])).message, /arguments/);
  assert.match((await refused(-32602, "pegd.other", [uri])).message, /pegd\.lsp\.hint/);
});

test("one file too many is refused with a message", async (t) => {
  const daemon = await Daemon.editor(t);
  const files = Array.from({ length: 257 }, (_, i) => new File(daemon, "oo*", `untitled:${i}`));
  assert.match((await daemon.hears("window/showMessage")).message, /At most 256/);
  await files[255].diagnostics(coded("winnable"));
});

test("a triangle is offered its header, and is then counted and played on six ways", async (t) => {
  const file = await File.open(t, "* - - - -\no o - - -\no o o - -\no o o o -\no o o o o\n");
  assert.deepEqual(
    (await file.diagnostics(coded("lost"))).map(({ code }) => code),
    ["no-grid", "lost"],
  );
  assert.match(await file.choose("Make the grid triangular", at(0, 0)), /^grid: triangular\n\* - /);
  const [figures, ...others] = await file.diagnostics(({ message }) => /solutions/.test(message));
  assert.deepEqual(others, []);
  assert.match(figures.message, /^6,816 solutions\..* Par 10 moves\. /);
  assert.match(await file.choose("Jump c3-a1", at(3, 4)), /\n@ - - - -\no \. - - -\no o \. - -\n/);
});

test("a pattern's diamonds are added and removed, and a miss is explained", async (t) => {
  const file = await File.open(t, "* o o . @");
  assert.equal(await file.choose("Jump b1-d1", at(0, 2)), "* . . o @");
  const [lost] = await file.diagnostics(coded("lost"));
  assert.match(lost.message, /no peg is on a1/);
  assert.ok(!(await file.titles(range(0, 6, 6))).includes("Add a diamond on d1"));
  file.change("* o o . @");
  assert.equal(await file.choose("Add a diamond on d1", at(0, 6)), "* o o * @");
  assert.equal(await file.choose("Remove the diamond on a1", at(0, 0)), ". o o * @");
});
