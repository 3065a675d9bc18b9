// Marks and notes on holes.
import * as vscode from "vscode";
import { Refusal } from "../daemon/connection";
import { asPlainText, say } from "../words";
import { type Action, type Actions, holeOf } from "./action";

const edit = (part: "text" | "mark", promptId: string): Action => ({
  slow: "prompt",
  async run(call) {
    const hole = holeOf(call);
    // The prompt may outlive the game that it was opened on.
    const game = call.game.state?.game;
    let value = call.game.noteOn(hole)?.[part];
    let prompt = say(promptId, { hole });
    // What the daemon refuses comes back in the box, so that nothing typed is lost.
    for (;;) {
      value = await vscode.window.showInputBox({ prompt, value, ignoreFocusOut: true });
      if (value === undefined) return;
      try {
        return await call.daemon.request("notes/set", { game, hole, [part]: value });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        prompt = asPlainText(error.message);
      }
    }
  },
});

const seek = (order: "forward" | "back"): Action => ({
  run({ cursor, game, panel }) {
    if (game.state?.notes.length === 0) panel.tell({ text: say("vscode.noNotes") });
    cursor.seek(order, (hole) => game.noteOn(hole) !== undefined);
  },
});

export const noteActions: Actions = {
  note: edit("text", "vscode.notePrompt"),
  chooseMark: edit("mark", "vscode.markPrompt"),
  mark: { run: (call) => call.daemon.request("notes/toggleMark", { hole: holeOf(call) }) },
  nextNote: seek("forward"),
  previousNote: seek("back"),
  clearNote: { run: (call) => call.daemon.request("notes/clear", { hole: holeOf(call) }) },
  clearNotes: { run: ({ daemon }) => daemon.request("notes/clear") },
};
