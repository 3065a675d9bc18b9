// What the extension and its webview say to each other.
import type { Drawing, MessageEffect, PageEffect, RunParams } from "../generated/protocol";

export type ToWebview =
  | { kind: "game"; drawing: Drawing; label: string; locale: string }
  | { kind: "page"; page: PageEffect | undefined; backLabel: string; rebindLabel: string }
  | (MessageEffect & { closeLabel: string })
  | { kind: "takeFocus" }
  /** Its `pong` shows that the webview has had every earlier message. */
  | { kind: "ping"; serial: number }
  /** The key bindings apply, as of that report of the focus. */
  | { kind: "bound"; report: number };

export type FromWebview =
  /** With the `resume` token that this window drew last, if it has drawn. */
  | { kind: "ready"; resume: string | undefined }
  | { kind: "pageSeen" | "back" | "closeNotice" }
  | { kind: "pong"; serial: number }
  | { kind: "focus"; hasFocus: boolean; report: number }
  | { kind: "key"; id: string }
  /** `turn` asks for another form of the page on show, which stays until that comes. */
  | { kind: "run" | "turn"; call: RunParams };
