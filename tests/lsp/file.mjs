// A .peg file as an editor holds it, open in the real daemon.
import { Daemon } from "../support/daemon.mjs";

export const example = "title: Worked example\no . .\n. o o\n. o *\n";
export const at = (line, character) => ({ line, character });
export const range = (line, start, end) => ({ start: at(line, start), end: at(line, end) });

export class File {
  version = 1;

  /** In a daemon of its own. `initialize` has that request's params. */
  static async open(t, text, initialize = {}) {
    const textDocument = { codeAction: { codeActionLiteralSupport: {} } };
    const capabilities = { textDocument, ...initialize.capabilities };
    return new File(await Daemon.editor(t, { initialize: { ...initialize, capabilities } }), text);
  }

  constructor(daemon, text, uri = "file:///puzzle.peg") {
    Object.assign(this, { daemon, text, uri });
    const textDocument = { uri, languageId: "peg", version: this.version, text };
    daemon.notify("textDocument/didOpen", { textDocument });
  }

  change(text) {
    this.text = text;
    this.daemon.notify("textDocument/didChange", {
      textDocument: { uri: this.uri, version: ++this.version },
      contentChanges: [{ text }],
    });
  }

  ask(feature, params) {
    const textDocument = { uri: this.uri };
    return this.daemon.call(`textDocument/${feature}`, { textDocument, ...params });
  }

  /** The diagnostics of this version, once there is one that `accept` takes. */
  async diagnostics(accept = () => true) {
    const published = await this.daemon.hears(
      "textDocument/publishDiagnostics",
      (p) => p.uri === this.uri && p.version === this.version && p.diagnostics.some(accept),
    );
    return published.diagnostics;
  }

  actions(where, only) {
    return this.ask("codeAction", { range: where, context: { diagnostics: [], only } });
  }

  async titles(where, only) {
    return (await this.actions(where, only)).map((action) => action.title);
  }

  /** Does what an editor does when the action is chosen at the cursor. */
  async choose(title, cursor) {
    const actions = await this.actions({ start: cursor, end: cursor });
    const { edit, command } = actions.find((action) => action.title === title);
    if (edit) this.apply(edit.changes?.[this.uri] ?? edit.documentChanges[0].edits);
    if (command) {
      const params = { command: command.command, arguments: command.arguments };
      await this.daemon.call("workspace/executeCommand", params);
    }
    return this.text;
  }

  async format() {
    this.apply(await this.ask("formatting", { options: { tabSize: 4, insertSpaces: true } }));
    return this.text;
  }

  apply(edits) {
    const spliced = (text, { range: { start, end }, newText }) =>
      text.slice(0, this.#offset(start)) + newText + text.slice(this.#offset(end));
    this.change(edits.reduceRight(spliced, this.text));
  }

  textIn({ start, end }) {
    return this.text.slice(this.#offset(start), this.#offset(end));
  }

  #offset({ line, character }) {
    const lines = this.text.split(/(?<=\n|\r(?!\n))/);
    const inBytes = this.daemon.initialized.capabilities.positionEncoding === "utf-8";
    const bytes = Buffer.from(lines[line] ?? "").subarray(0, character);
    return lines.slice(0, line).join("").length + (inBytes ? bytes.toString().length : character);
  }
}
