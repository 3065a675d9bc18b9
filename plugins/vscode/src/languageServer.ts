// Runs a second daemon as the language server of .peg files, from when the first one is opened.
import * as vscode from "vscode";
import { LanguageClient, type Middleware } from "vscode-languageclient/node";
import * as settings from "./settings";
import { say } from "./words";

const languageId = "peg-solitaire";

const middleware: Middleware = {
  // An edit can reach the server ahead of the request, and VS Code would apply it to the answer a
  // second time. It asks again after a cancellation.
  async provideDocumentSemanticTokens(document, token, next) {
    const { version } = document;
    const tokens = await next(document, token);
    if (document.version !== version) throw new vscode.CancellationError();
    return tokens;
  },
};

class Client extends LanguageClient {
  constructor(outputChannel: vscode.OutputChannel) {
    const program = settings.program();
    // It plays no game, so it has none to save.
    const args = [...program.args.filter((arg) => !/^--(no-)?save$/.test(arg)), "--no-save"];
    const documentSelector = [{ language: languageId }];
    super(
      "pegd",
      say("vscode.category"),
      { ...program, args },
      { documentSelector, outputChannel, middleware },
    );
  }

  protected override getLocale(): string {
    return settings.locale();
  }
}

export class LanguageServer {
  private client: Client | undefined;
  private lastChange: Promise<void> = Promise.resolve();

  constructor(private readonly log: vscode.OutputChannel) {}

  startIfWanted(): Promise<void> {
    return this.inTurn(async () => {
      const hasFile = vscode.workspace.textDocuments.some((file) => file.languageId === languageId);
      if (this.client || !hasFile || !settings.wantsLanguageServer()) return;
      this.client = new Client(this.log);
      await this.client.start();
    });
  }

  stop(): Promise<void> {
    return this.inTurn(async () => {
      const client = this.client;
      this.client = undefined;
      if (client?.isRunning()) await client.dispose();
    });
  }

  /** The client cannot be stopped while it starts. It shows its own failures to the user. */
  private inTurn(change: () => Promise<void>): Promise<void> {
    const logFailure = (error: unknown) => this.log.appendLine(String(error));
    return (this.lastChange = this.lastChange.then(change).catch(logFailure));
  }
}
