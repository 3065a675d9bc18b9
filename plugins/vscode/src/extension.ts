// Wires the parts together. Nothing here starts a daemon: the first request does.
import * as vscode from "vscode";
import { Runner, actions } from "./actions/runner";
import { Cursor } from "./cursor";
import { Daemon } from "./daemon/daemon";
import { Game } from "./game";
import { LanguageServer } from "./languageServer";
import { Panel } from "./panel/panel";
import { View, viewId } from "./panel/view";
import { report } from "./reporting";
import * as settings from "./settings";
import { say } from "./words";

let stopProcesses: (() => Promise<unknown>) | undefined;

function offerGame(context: vscode.ExtensionContext, log: vscode.OutputChannel): Daemon {
  const daemon = new Daemon(log);
  const game = new Game(daemon, context.workspaceState);
  const cursor = new Cursor(game);
  const view = new View(context.extensionUri);
  const fail = (error: unknown): void => report(panel, error);
  const panel = new Panel(view, daemon, game, cursor, fail);
  const runner = new Runner({ daemon, game, cursor, panel, log }, view, fail);

  view.onDidReceive((message) => {
    if (message.kind === "ready") runner.fillView();
    if (message.kind !== "action") return;
    const action = actions[message.action];
    if (action) void runner.run(action, message.argument);
  });
  daemon.onDidEnd(({ worthRestarting }) => {
    if (!worthRestarting) return fail(new Error(say("vscode.keepsStopping")));
    panel.backToGame();
    if (view.isVisible) runner.fillView();
  });

  for (const [name, action] of Object.entries(actions)) {
    if (action.internal) continue;
    const command = (argument: unknown) => runner.run(action, argument);
    context.subscriptions.push(vscode.commands.registerCommand(`pegd.${name}`, command));
  }
  context.subscriptions.push(
    vscode.window.registerWebviewViewProvider(viewId, view),
    settings.onChange(settings.daemonSettings, () => void daemon.renew()),
    settings.onChange(["charset"], () => panel.draw()),
  );
  return daemon;
}

function offerFiles(context: vscode.ExtensionContext, log: vscode.OutputChannel): LanguageServer {
  const server = new LanguageServer(log);
  context.subscriptions.push(
    vscode.workspace.onDidOpenTextDocument(() => server.startIfWanted()),
    settings.onChange([...settings.daemonSettings, "languageServer"], () => {
      void server.stop();
      void server.startIfWanted();
    }),
  );
  void server.startIfWanted();
  return server;
}

export function activate(context: vscode.ExtensionContext): void {
  const log = vscode.window.createOutputChannel(say("vscode.category"));
  const daemon = offerGame(context, log);
  const server = offerFiles(context, log);
  stopProcesses = () => Promise.all([daemon.retire(), server.stop()]).finally(() => log.dispose());
}

export function deactivate(): Promise<unknown> | undefined {
  return stopProcesses?.();
}
