import type * as vscode from "vscode";
import type { Cursor } from "../cursor";
import type { Daemon } from "../daemon/daemon";
import type { Game } from "../game";
import type { Panel } from "../panel/panel";
import type { Hole } from "../protocol";

/** The parts of the extension that actions work with. */
export interface Parts {
  daemon: Daemon;
  game: Game;
  cursor: Cursor;
  panel: Panel;
  log: vscode.OutputChannel;
}

export interface Call extends Parts {
  /** From a key binding's `args`, the webview, or the menu that the action was chosen in. */
  argument: unknown;
}

/** Something that the player can do. Each is the command `pegd.NAME`, unless it is internal. */
export interface Action {
  run(call: Call): unknown;
  /** It searches or prompts, so the actions after it do not wait for its end. */
  slow?: "search" | "prompt";
  /** It does not need a game to be under way. */
  withoutGame?: boolean;
  /** It leaves the view as it is, shown or not. */
  anywhere?: boolean;
  /** Only the webview asks for it. */
  internal?: boolean;
}

export type Actions = Record<string, Action>;

export function textOf({ argument }: Call): string | undefined {
  return typeof argument === "string" || typeof argument === "number" ? `${argument}` : undefined;
}

/** The hole that was named or right-clicked, or else the cursor's. The cursor goes to it. */
export function holeOf(call: Call): Hole {
  const clicked = (call.argument as { pegdHole?: Hole } | undefined)?.pegdHole;
  const hole = clicked ?? textOf(call)?.toLowerCase() ?? call.cursor.hole;
  call.cursor.goTo(hole);
  return hole;
}
