// Wires the parts together. Nothing here starts a daemon: the first request does.
import * as vscode from "vscode";
import { Commands } from "./commands";
import { Daemon } from "./daemon/daemon";
import { Session } from "./daemon/session";
import { LanguageServer } from "./languageServer";
import { Panel } from "./panel/panel";
import { View, viewId } from "./panel/view";
import * as settings from "./settings";
import { say } from "./words";

let stopProcesses: (() => Promise<unknown>) | undefined;

function offerGame(context: vscode.ExtensionContext, log: vscode.OutputChannel): Daemon {
  const daemon = new Daemon(log);
  const view = new View(context.extensionUri);
  const session = new Session(daemon, context.workspaceState, () => view.tokenBeforeReload());
  const panel = new Panel(view);
  const commands = new Commands(session, panel, view, log);
  const fail = (error: unknown) => panel.report(error);

  view.onDidReceive((message) => {
    if (message.kind === "key") void commands.execute(message.id);
    if (message.kind === "run") void commands.run(message.call);
    if (message.kind === "turn") commands.turnPage(message.call).catch(fail);
    if (message.kind === "ready") session.open().catch(fail);
  });
  daemon.onDidDraw((drawing) => {
    panel.draw(drawing);
    if (panel.stalePage) commands.turnPage(panel.stalePage.run).catch(fail);
  });
  daemon.onDidDraw(({ checked }) =>
    vscode.commands.executeCommand("setContext", "pegd.checked", checked.join()),
  );
  daemon.onDidEnd(({ worthRestarting }) => {
    if (!worthRestarting) return fail(new Error(say("vscode.keepsStopping")));
    panel.backToGame();
    if (view.isVisible) session.open().catch(fail);
  });

  context.subscriptions.push(
    ...commands.register(),
    vscode.window.registerWebviewViewProvider(viewId, view),
    settings.onChange(settings.daemonSettings, () => void daemon.renew()),
    settings.onChange(["charset"], () => void session.layOut().catch(fail)),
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
