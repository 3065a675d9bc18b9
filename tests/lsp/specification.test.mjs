// What the server sends is type-checked against the types that Microsoft publishes for LSP.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { root } from "../support/program.mjs";
import { at, example, File, range } from "./file.mjs";

/** The indexes of those `[type, value]` pairs whose value is not of the type, each with why. */
function misfits(pairs) {
  const name = join(root, "tests/lsp/messages.ts");
  const source = [
    ...pairs.map(([type, value], i) => `const m${i}: lsp.${type} = ${JSON.stringify(value)};`),
    'import type * as lsp from "vscode-languageserver-protocol";',
  ].join("\n");
  const options = { strict: true, skipLibCheck: true, types: [], lib: ["lib.es2020.d.ts"] };
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => (path === name ? source : ts.sys.readFile(path));
  const errors = ts.createProgram([name], options, host).getSemanticDiagnostics();
  return errors.map(({ file, start, messageText }) => ({
    index: file.getLineAndCharacterOfPosition(start).line,
    why: ts.flattenDiagnosticMessageText(messageText, "\n"),
  }));
}

async function transcript(t, capabilities) {
  const file = await File.open(t, `${example}jumps: c2-a2\n# end`, { capabilities });
  const { daemon } = file;
  const pairs = [
    ["InitializeResult", daemon.initialized],
    ["Hover", await file.ask("hover", { position: at(1, 0) })],
    ["CodeAction[]", await file.actions(range(1, 0, 1))],
    ["CompletionItem[]", await file.ask("completion", { position: at(4, 1) })],
    ["DocumentSymbol[]", await file.ask("documentSymbol")],
    ["TextEdit[]", await file.ask("formatting", { options: {} })],
    ["SemanticTokens", await file.ask("semanticTokens/full")],
  ];
  await file.choose("Show a hint", at(0, 0));
  for (const text of ["o.*", "oq*"]) {
    file.change(text);
    await file.diagnostics();
  }
  return [
    ...pairs,
    ["PublishDiagnosticsParams[]", daemon.heard("textDocument/publishDiagnostics")],
    ["ShowMessageParams", await daemon.hears("window/showMessage")],
  ];
}

test("every kind of message is as LSP 3.17 says", async (t) => {
  const versioned = { workspace: { workspaceEdit: { documentChanges: true } } };
  const wrong = [
    ["Diagnostic", { range: range(0, 0, 1), message: "", severity: 5 }],
    ["Hover", { contents: "", extra: true }],
  ];
  const found = misfits([
    ...wrong,
    ...(await transcript(t, {})),
    ...(await transcript(t, versioned)),
  ]);
  assert.deepEqual(found.slice(wrong.length), []);
  assert.deepEqual(
    found.map(({ index }) => index),
    [0, 1],
  );
});
