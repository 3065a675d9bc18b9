// The way to the extension.
import type { FromWebview } from "../src/panel/messages";

const api = acquireVsCodeApi();

export function send(message: FromWebview): void {
  api.postMessage(message);
}

export function act(action: string, argument?: string): void {
  send({ kind: "action", action, argument });
}
