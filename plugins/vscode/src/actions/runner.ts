// Runs actions in the order in which they were asked for. Commands, keys, buttons and the webview
// all end up here, so a fast typist's next key finds the cursor where the last one left it.
import type { View } from "../panel/view";
import type { Action, Actions, Parts } from "./action";
import { coachActions } from "./coach";
import { gameActions } from "./games";
import { noteActions } from "./notes";
import { pickerActions } from "./pickers";
import { playActions } from "./play";
import { workbenchActions } from "./workbench";

export const actions: Actions = {
  ...playActions,
  ...coachActions,
  ...noteActions,
  ...gameActions,
  ...pickerActions,
  ...workbenchActions,
};

export class Runner {
  private lastTurn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly parts: Parts,
    private readonly view: View,
    private readonly report: (error: unknown) => void,
  ) {}

  /** Settles when the action has ended. A failure has been reported by then. */
  run(action: Action, argument?: unknown): Promise<void> {
    const begun = this.lastTurn.then(() => this.prepare(action));
    const ended = begun
      .then(() => action.run({ ...this.parts, argument }))
      .catch(this.report)
      .then(() => {
        // Any sooner, and the view would take the keyboard from the prompt.
        if (action.slow === "prompt") this.view.reveal();
      });
    this.lastTurn = action.slow ? begun.catch(() => undefined) : ended;
    return ended;
  }

  /** Brings a game into the view, if it has none. */
  fillView(): void {
    void this.run({ anywhere: true, run: () => undefined });
  }

  private async prepare(action: Action): Promise<void> {
    if (!action.anywhere) {
      this.parts.panel.backToGame();
      if (action.slow !== "prompt") this.view.reveal();
    }
    if (!action.withoutGame) await this.parts.game.ensure();
  }
}
