// Turns commands, keys and gestures into `action/run`, and carries out the effects.
import * as vscode from "vscode";
import { Lost } from "./daemon/connection";
import type { Session } from "./daemon/session";
import { openDocument, openFolder } from "./documents";
import { actions, gestures } from "./generated/actions";
import type { Effect, RunParams } from "./generated/protocol";
import { KeyGate } from "./keyGate";
import type { Panel } from "./panel/panel";
import type { View } from "./panel/view";
import { ask, choose } from "./prompts";

/**
 * VS Code holds back the first use of each command for a round trip, to activate its extension, and
 * later keys would overtake it. So each is run once at the start, with nothing to do.
 */
function registerCommand(name: string, run: (given: unknown) => unknown): vscode.Disposable {
  const warmUp = Symbol();
  const command = vscode.commands.registerCommand(name, (given) => given === warmUp || run(given));
  void vscode.commands.executeCommand(name, warmUp);
  return command;
}

/** The file's text as it is in the editor, saved or not. */
async function textOfFile(given: unknown): Promise<string | undefined> {
  if (given instanceof vscode.Uri)
    return (await vscode.workspace.openTextDocument(given)).getText();
  return vscode.window.activeTextEditor?.document.getText();
}

const hasPrompt = (effects: Effect[]) => effects.some((effect) => "then" in effect);

function localFolder(): string | undefined {
  return vscode.workspace.workspaceFolders?.find(({ uri }) => uri.scheme === "file")?.uri.fsPath;
}

export class Commands {
  private readonly gate = new KeyGate();
  /** The commands that are about VS Code, and not the game. */
  private readonly own: Record<string, () => unknown> = {
    showLog: () => this.log.show(),
    changeKeys: () =>
      vscode.commands.executeCommand("workbench.action.openGlobalKeybindings", "@ext:pegd.pegd"),
  };

  constructor(
    private readonly session: Session,
    private readonly panel: Panel,
    private readonly view: View,
    private readonly log: vscode.OutputChannel,
  ) {}

  register(): vscode.Disposable[] {
    return Object.entries(actions).flatMap(([id, { commands = [`pegd.${id}`] }]) =>
      commands.map((name) => registerCommand(name, (given) => this.execute(id, given))),
    );
  }

  /** `given` is a key binding's `args`, or what the menu was opened on. */
  async execute(id: string, given?: unknown): Promise<unknown> {
    if (this.own[id]) return this.own[id]();
    return this.gate.admit(() => this.runWith(id, given));
  }

  private async runWith(id: string, given: unknown): Promise<void> {
    const { takes } = actions[id] ?? {};
    const isText = takes && (typeof given === "string" || typeof given === "number");
    const text = isText ? String(given) : undefined;
    return this.run({
      id,
      argument: takes === "file" ? await textOfFile(given) : text,
      hole: (given as { pegdHole?: string } | undefined)?.pegdHole,
    });
  }

  /** Settles when the action and its prompts have ended. A failure has been reported by then. */
  async run(call: RunParams): Promise<void> {
    const { anywhere, takesKeys } = actions[call.id] ?? {};
    // The player is back at the board, whatever prompt has been left open.
    if (call.id === gestures.click) this.gate.open();
    const hadFocus = this.view.hasFocus;
    if (!anywhere) this.panel.clearWhatWasSeen();
    if (!anywhere && !takesKeys) this.view.reveal();
    try {
      const effects = await this.send(call);
      // Any sooner, and the view would take the keyboard from a prompt. A player who has left the
      // view during a search is not called back.
      const hasNotice = effects.some((effect) => effect.kind === "message");
      if (anywhere ? hasNotice : takesKeys && !hadFocus && !hasPrompt(effects)) this.backToView();
    } catch (error) {
      this.panel.report(error);
      if (!anywhere) this.view.reveal();
    }
  }

  /** A reply waits for the disk, so the player may be at another prompt by now. */
  private backToView(): void {
    if (!this.gate.isPromptOpen) this.view.reveal();
  }

  /** Replaces the page on show, unless the player has left it meanwhile. */
  async turnPage(call: RunParams): Promise<void> {
    const { page } = this.panel;
    const effects = await this.session.run(call);
    if (this.panel.page === page) for (const effect of effects) await this.carryOut(effect);
  }

  /** What was typed into a prompt is not lost with its daemon: the next one gets it. */
  private async send(call: RunParams, { isTyped = false } = {}): Promise<Effect[]> {
    const run = () => this.session.run({ ...call, folder: localFolder() });
    const answer = run().catch((error: unknown) => {
      if (isTyped && error instanceof Lost) return error.ended.then(run);
      throw error;
    });
    if (actions[call.id]?.takesKeys) this.gate.holdUntil(answer.then(hasPrompt));
    const effects = await answer;
    for (const effect of effects) await this.carryOut(effect);
    return effects;
  }

  private async carryOut(effect: Effect): Promise<unknown> {
    switch (effect.kind) {
      case "message":
        return this.panel.tell(effect.text, effect.level);
      case "page":
        return this.panel.showPage(effect);
      case "copy":
        return vscode.env.clipboard.writeText(effect.text);
      case "document":
        return this.view.settled().then(() => openDocument(effect, localFolder()));
      case "folder":
        return this.view.settled().then(() => openFolder(effect));
      case "ask":
      case "choose": {
        const isTyped = effect.kind === "ask";
        const prompt = this.view.settled().then(() => (isTyped ? ask(effect) : choose(effect)));
        const argument = await this.gate.shutDuring(prompt);
        this.backToView();
        return argument !== undefined && this.send({ id: effect.then, argument }, { isTyped });
      }
    }
  }
}
