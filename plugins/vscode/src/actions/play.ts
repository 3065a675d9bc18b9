// Moving about the board, jumping, and taking jumps back.
import * as vscode from "vscode";
import { Refusal } from "../daemon/connection";
import type { Direction } from "../protocol";
import { say } from "../words";
import { type Action, type Actions, type Call, holeOf, textOf } from "./action";

/** Makes a jump, and takes the cursor along with the peg. */
async function jump(call: Call, method: "game/move" | "game/moveToward", params: object) {
  const { history } = await call.daemon.request(method, params);
  call.cursor.goTo(history.at(-1)?.to);
}

/** Makes the jumps of a text such as "c2-a2 a1-a3", as far as they are legal. */
async function jumpAsWritten(call: Call, text: string): Promise<void> {
  const pattern = /([a-z]\d+)[-\s]+([a-z]\d+)/gi;
  if (!/^[\s,]*$/.test(text.replace(pattern, ""))) throw new Refusal(say("vscode.movePrompt"));
  for (const [, from, to] of text.matchAll(pattern)) await jump(call, "game/move", { from, to });
}

const step = (direction: Direction): Action => ({ run: ({ cursor }) => cursor.step(direction) });

const jumpToward = (direction: Direction): Action => ({
  run: (call) => jump(call, "game/moveToward", { from: call.cursor.hole, direction }),
});

const throughHistory = (method: "game/undo" | "game/redo"): Action => ({
  run(call) {
    // What is no count goes to the daemon as it is, and is refused there.
    const text = textOf(call);
    return call.daemon.request(method, { count: Number(text) || text });
  },
});

export const playActions: Actions = {
  left: step("left"),
  down: step("down"),
  up: step("up"),
  right: step("right"),
  jumpLeft: jumpToward("left"),
  jumpDown: jumpToward("down"),
  jumpUp: jumpToward("up"),
  jumpRight: jumpToward("right"),
  undo: throughHistory("game/undo"),
  redo: throughHistory("game/redo"),
  restart: { run: ({ daemon }) => daemon.request("game/restart") },
  tap: { run: (call) => call.daemon.request("game/tap", { hole: holeOf(call) }) },
  drop: {
    run({ daemon, game }) {
      const hole = game.state?.selected;
      return hole && daemon.request("game/tap", { hole });
    },
  },
  move: {
    slow: "prompt",
    async run(call) {
      const text =
        textOf(call) ?? (await vscode.window.showInputBox({ prompt: say("vscode.movePrompt") }));
      if (text) await jumpAsWritten(call, text);
    },
  },

  goTo: { internal: true, anywhere: true, run: holeOf },
  beginDrag: {
    internal: true,
    run(call) {
      const hole = holeOf(call);
      return call.game.state?.selected === hole || call.daemon.request("game/tap", { hole });
    },
  },
  endDrag: { internal: true, run: (call) => jumpAsWritten(call, textOf(call) ?? "") },
};
