// What is on show: the game, the page over it and a notice. A hidden view forgets them all.
import * as vscode from "vscode";
import { Refusal, Unanswered } from "../daemon/connection";
import type { Drawing, MessageEffect, PageEffect } from "../generated/protocol";
import { locale } from "../settings";
import { asPlainText, say } from "../words";
import type { View } from "./view";

async function offerHelp(text: string): Promise<void> {
  const [log, settings] = [say("vscode.showLog"), say("vscode.settings")];
  const chosen = await vscode.window.showErrorMessage(asPlainText(text), log, settings);
  if (chosen === log) await vscode.commands.executeCommand("pegd.showLog");
  if (chosen === settings) {
    await vscode.commands.executeCommand("workbench.action.openSettings", "@ext:pegd.pegd");
  }
}

export class Panel {
  page: PageEffect | undefined;
  private drawing: Drawing | undefined;
  private isPageSeen = false;
  private notice: MessageEffect = { kind: "message", text: "", level: "info" };

  constructor(private readonly view: View) {
    view.onDidReceive(({ kind }) => {
      if (kind === "pageSeen") this.isPageSeen = true;
      if (kind === "back") this.backToGame();
      if (kind === "closeNotice") this.tell("");
      if (kind !== "ready") return;
      if (this.drawing) this.draw(this.drawing);
      this.showPage(this.page);
      this.tell(this.notice.text, this.notice.level);
    });
  }

  draw(drawing: Drawing): void {
    const before = this.drawing ?? { ...drawing, unavailable: [] };
    this.drawing = drawing;
    this.view.post({ kind: "game", drawing, label: say("word.board"), locale: locale() });

    const hasMovedOn = drawing.game !== before.game || drawing.revision !== before.revision;
    if (hasMovedOn && this.page?.game) this.showPage(undefined);
    if (drawing.state.status === "won") {
      void vscode.commands.executeCommand("setContext", "pegd.hasWon", true); // For the walkthrough.
    }
    if (String(drawing.unavailable) !== String(before.unavailable)) {
      const cannot = new Set(drawing.unavailable);
      for (const id of new Set([...before.unavailable, ...cannot])) {
        // The key is negative, so that every command applies before the extension starts.
        void vscode.commands.executeCommand("setContext", `pegd.cannot.${id}`, cannot.has(id));
      }
    }
  }

  showPage(page: PageEffect | undefined): void {
    this.page = page;
    this.isPageSeen = false;
    this.view.post({
      kind: "page",
      page,
      backLabel: say("word.back"),
      rebindLabel: say("vscode.changeKeys"),
    });
  }

  /** The page on show, if the results that it lists have changed since it was made. */
  get stalePage(): PageEffect | undefined {
    const standings = this.page?.standings;
    return standings === undefined || standings === this.drawing?.standings ? undefined : this.page;
  }

  tell(text: string, level: MessageEffect["level"] = "info"): void {
    this.notice = { kind: "message", text, level };
    this.view.post({ ...this.notice, closeLabel: say("word.close") });
  }

  /** A refusal is part of the game, and stays in the view. Anything else is worth a notification. */
  report(error: unknown): void {
    if (error instanceof Unanswered) return;
    const text = error instanceof Error ? error.message : String(error);
    this.tell(text, "warning");
    if (!(error instanceof Refusal)) void offerHelp(text);
  }

  /** A page stays if it was still on its way when the key was pressed. */
  clearWhatWasSeen(): void {
    if (this.notice.text) this.tell("");
    if (this.page && this.isPageSeen) this.showPage(undefined);
  }

  backToGame(): void {
    this.isPageSeen = true;
    this.clearWhatWasSeen();
  }
}
