// What the extension and its webview say to each other.
import type { Hole, Pane, State } from "../protocol";

/** A button that runs an action. */
export interface Offer {
  action: string;
  label: string;
}

export interface Screen {
  kind: "game" | "page";
  pane: Pane;
  state: Pick<State, "pegs" | "selected" | "notes">;
  offers: Offer[];
  boardLabel: string;
  locale: string;
}

export interface Notice {
  text: string;
  isWarning?: boolean;
}

export type ToWebview =
  Screen | { kind: "cursor"; hole: Hole } | { kind: "notice"; notice: Notice };

export type FromWebview =
  | { kind: "ready" | "resize"; columns: number }
  | { kind: "focus"; hasFocus: boolean }
  | { kind: "action"; action: string; argument?: string };
