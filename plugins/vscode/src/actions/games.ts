// Starting and sharing games.
import { randomUUID } from "node:crypto";
import * as vscode from "vscode";
import { Refusal } from "../daemon/connection";
import { languageId } from "../languageServer";
import { say } from "../words";
import { type Action, type Actions, type Call, textOf } from "./action";

/** An action that starts a game from a Source, unless the player backs out of giving one. */
const starting = (sourceOf: (call: Call) => Promise<object | undefined> | object): Action => ({
  withoutGame: true,
  async run(call) {
    const source = await sourceOf(call);
    if (source) await call.game.switchTo("game/new", source);
  },
});

async function typedPuzzle(call: Call): Promise<object | undefined> {
  const options = { prompt: say("vscode.newPrompt"), placeHolder: "english" };
  const typed = textOf(call) ?? (await vscode.window.showInputBox(options));
  if (typed === undefined) return undefined;
  return typed ? { typed } : {};
}

async function randomPuzzle(call: Call): Promise<object | undefined> {
  const levels = [1, 2, 3, 4, 5].map((level) => ({ level, label: say("vscode.level", { level }) }));
  const level =
    textOf(call) ??
    (await vscode.window.showQuickPick(levels, { title: say("vscode.random") }))?.level;
  return level ? { seed: randomUUID(), difficulty: Number(level) } : undefined;
}

/** The file's text as it is in the editor, saved or not. */
async function puzzleInFile({ argument }: Call): Promise<object> {
  const file =
    argument instanceof vscode.Uri
      ? await vscode.workspace.openTextDocument(argument)
      : vscode.window.activeTextEditor?.document;
  if (!file) throw new Refusal(say("vscode.noFile"));
  return { text: file.getText() };
}

export const gameActions: Actions = {
  play: { withoutGame: true, run: ({ game }) => game.resume() },
  playFile: starting(puzzleInFile),
  daily: starting((call) => ({ daily: textOf(call) ?? "today" })),
  new: { ...starting(typedPuzzle), slow: "prompt" },
  random: { ...starting(randomPuzzle), slow: "prompt" },
  next: { run: ({ game }) => game.switchTo("game/next") },
  progress: {
    run: async ({ daemon, panel }) => panel.tell(await daemon.request("player/progress")),
  },
  share: {
    async run({ game, panel }) {
      const { code } = (await game.ensure()).puzzle;
      await vscode.env.clipboard.writeText(code);
      panel.tell({ text: `${say("word.copied")}: ${code}` });
    },
  },
  export: {
    anywhere: true,
    async run({ daemon }) {
      const { text: content } = await daemon.request("game/export");
      const file = await vscode.workspace.openTextDocument({ language: languageId, content });
      await vscode.window.showTextDocument(file);
    },
  },
};
