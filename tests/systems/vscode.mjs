// As much of VS Code as the extension's connection uses, with no setting changed.
export { Emitter as EventEmitter } from "vscode-jsonrpc/node";

export const env = { appName: "No editor", language: "en" };
export const workspace = { getConfiguration: () => ({ get: (_, fallback) => fallback }) };
export const window = {};
export const ProgressLocation = {};
