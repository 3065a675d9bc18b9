// Files that are not puzzles, changes that cannot be read, and clients that can do little.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Daemon } from "../support/daemon.mjs";
import { File, at, example, range } from "./file.mjs";

const published = (file) =>
  file.daemon.hears("textDocument/publishDiagnostics", (p) => p.version === file.version);

test("a parser's grammar is left alone, and a puzzle with a slip is not", async (t) => {
  const file = await File.open(t, "");
  for (const grammar of [
    "package main\n\ntype Calc Peg {\n}\n\nExpr <- Sum !.\nSum <- Term ('+' Term)*\n",
    'start\n  = additive\n\nadditive\n  = left:term "+" right:additive { return left + right; }\n',
    "# A grammar\nnumber = [0-9]+\n",
  ]) {
    file.change(grammar);
    assert.deepEqual((await published(file)).diagnostics, [], grammar);
    assert.equal(await file.ask("semanticTokens/full"), null);
  }
  for (const slip of ["target = c3\n", "title = 'Mine'\no o *\no q .\n", "====\n"]) {
    file.change(slip);
    assert.equal((await file.diagnostics())[0].code, "bad-puzzle", slip);
  }
});

test("a change that is too large stops edits, until the next that is not", async (t) => {
  const file = await File.open(t, "oo*");
  const text = `oo*\n# "uri":"file:///other" ${"x".repeat(2 ** 20)}`;
  const textLast = () => file.change(text);
  const textFirst = () => {
    const params = {
      contentChanges: [{ text }],
      textDocument: { version: ++file.version, uri: file.uri },
    };
    file.daemon.send({ params, jsonrpc: "2.0", method: "textDocument/didChange" });
  };
  for (const send of [textLast, textFirst]) {
    send();
    assert.equal((await file.diagnostics())[0].code, "past-limit");
    assert.equal(await file.ask("formatting", { options: {} }), null);
    assert.equal(await file.actions(range(0, 0, 1)), null);
    file.change("oo*");
    assert.equal(await file.format(), "o o *\n");
  }
});

test("a file with a lone surrogate opens, with a diagnostic", async (t) => {
  const file = await File.open(t, "oo*\n# \ud800");
  assert.match((await file.diagnostics())[0].message, /not valid Unicode/);
  file.change("oo*");
  await file.diagnostics(({ code }) => code === "winnable");
});

test("tokens are in order and within their lines, whatever ends a line", async (t) => {
  for (const ending of ["\u2028", "\n", "\u0085", "\r"]) {
    const file = await File.open(t, `oo*${ending}${`# é🙂${ending}`.repeat(20_000)}`);
    const { data } = await file.ask("semanticTokens/full");
    assert.equal(data.length, 5 * 20_003);
    const isOneLine = !"\r\n".includes(ending);
    assert.deepEqual(data.slice(-5, -2), isOneLine ? [0, 6, 5] : [1, 0, 5]);
  }
});

test("a client without code action literals gets commands, which edit through it", async (t) => {
  const open = async (capabilities) =>
    new File(await Daemon.editor(t, { initialize: { capabilities } }), example);
  const file = await open({ workspace: { applyEdit: true } });
  const [{ title, ...command }] = await file.actions(range(2, 4, 4));
  assert.deepEqual([title, typeof command.command], ["Jump c2-a2", "string"]);
  await file.daemon.call("workspace/executeCommand", command);
  file.apply((await file.daemon.hears("workspace/applyEdit")).edit.changes[file.uri]);
  assert.equal(file.text, "title: Worked example\no . .\no . .\n. o *\n");
  await file.daemon.refused(1006, "workspace/executeCommand", command);

  const bare = await open({});
  assert.deepEqual(await bare.actions({ start: at(2, 4), end: at(2, 4) }), [
    { title: "Show a hint", command: "pegd.lsp.hint", arguments: [bare.uri] },
    { title: "Show a second solution", command: "pegd.lsp.secondSolution", arguments: [bare.uri] },
  ]);
});

test("a large count is grouped as the language does it", async (t) => {
  const pyramid = "--...--/--.o.--/..ooo../.oo@oo./ooooooo/--...--/--...--";
  for (const [locale, count] of Object.entries({ en: "5,071,224", gu: "50,71,224" })) {
    const file = await File.open(t, pyramid, { locale });
    await file.diagnostics(({ message }) => message.startsWith(`${count} `));
  }
});
