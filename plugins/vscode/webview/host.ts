// The way to the extension.
import type { RunParams } from "../src/generated/protocol";
import type { FromWebview } from "../src/panel/messages";

const api = acquireVsCodeApi();

export function send(message: FromWebview): void {
  api.postMessage(message);
}

export function run(call: RunParams): void {
  send({ kind: "run", call });
}
