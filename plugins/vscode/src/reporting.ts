// Tells the player what went wrong.
import * as vscode from "vscode";
import { Refusal, Unanswered } from "./daemon/connection";
import type { Panel } from "./panel/panel";
import { asPlainText, say } from "./words";

async function offerHelp(text: string): Promise<void> {
  const [log, settings] = [say("vscode.showLog"), say("vscode.settings")];
  const chosen = await vscode.window.showErrorMessage(asPlainText(text), log, settings);
  if (chosen === log) await vscode.commands.executeCommand("pegd.showLog");
  if (chosen === settings) {
    await vscode.commands.executeCommand("workbench.action.openSettings", "@ext:pegd.pegd");
  }
}

/** A refusal is part of the game, and stays in the view. Anything else is worth a notification. */
export function report(panel: Panel, error: unknown): void {
  if (error instanceof Unanswered) return;
  const text = error instanceof Error ? error.message : String(error);
  panel.tell({ text, isWarning: true });
  if (!(error instanceof Refusal)) void offerHelp(text);
}
