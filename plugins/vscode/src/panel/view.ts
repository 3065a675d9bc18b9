// The webview in the panel, as a place to send messages to. VS Code throws its document away
// whenever it is hidden, and messages with it.
import { setTimeout as sleep } from "node:timers/promises";
import * as vscode from "vscode";
import { htmlFor } from "./html";
import type { FromWebview, ToWebview } from "./messages";

export const viewId = "pegd.board";

/** VS Code focuses a webview twice: when it is asked to, and again 50 ms later. */
const secondFocusMs = 60;
/** A webview that has been hidden meanwhile never answers. */
const longestPingMs = 1000;

export class View implements vscode.WebviewViewProvider {
  private readonly messages = new vscode.EventEmitter<FromWebview>();
  readonly onDidReceive = this.messages.event;

  hasFocus = false;
  private firstFocus: Thenable<unknown> | undefined;
  private secondFocus: Promise<void> | undefined;
  private pings = 0;
  private view: vscode.WebviewView | undefined;
  private readonly firstToken = new Promise<string | undefined>((resolve) => {
    this.onDidReceive((message) => message.kind === "ready" && resolve(message.resume));
  });

  constructor(private readonly extension: vscode.Uri) {}

  get isVisible(): boolean {
    return this.view?.visible ?? false;
  }

  resolveWebviewView(view: vscode.WebviewView): void {
    const folder = vscode.Uri.joinPath(this.extension, "webview");
    this.view = view;
    view.webview.options = {
      enableScripts: true,
      enableForms: false,
      localResourceRoots: [folder],
    };
    view.webview.onDidReceiveMessage((message: FromWebview) => {
      if (message.kind !== "focus") return this.messages.fire(message);
      const confirm = () => this.post({ kind: "bound", report: message.report });
      this.noteFocus(message.hasFocus).then(confirm);
    });
    view.onDidChangeVisibility(() => this.noteFocus(this.hasFocus && view.visible));
    view.onDidDispose(() => {
      if (this.view !== view) return;
      this.view = undefined;
      this.noteFocus(false);
    });
    const workspace = vscode.workspace.workspaceFile ?? vscode.workspace.workspaceFolders?.[0]?.uri;
    view.webview.html = htmlFor(
      (name) => view.webview.asWebviewUri(vscode.Uri.joinPath(folder, name)).toString(),
      workspace?.toString(),
    );
  }

  post(message: ToWebview): void {
    void this.view?.webview.postMessage(message);
  }

  /** Only the webview has storage that is one window's own, so it has to be shown to be asked. */
  tokenBeforeReload(): Promise<string | undefined> {
    const options = { preserveFocus: true };
    if (!this.isVisible) void vscode.commands.executeCommand(`${viewId}.focus`, options);
    return this.firstToken;
  }

  /** Shows the view, and gives it the keyboard. */
  reveal(): void {
    if (this.isVisible && this.hasFocus) return;
    this.firstFocus = vscode.commands.executeCommand(`${viewId}.focus`);
    // Just after a prompt, VS Code now and then leaves the focus on the frame around the document.
    this.post({ kind: "takeFocus" });
    this.expectSecondFocus();
  }

  /** Waits until no focus is on its way here, to take the keyboard from a prompt or an editor. */
  async settled(): Promise<void> {
    // A menu that has just closed gives the focus back, and the view may not have said so yet.
    if (this.isVisible && !this.hasFocus) this.expectSecondFocus();
    await this.secondFocus;
  }

  /** A busy VS Code is late with the first focus, so the time is counted from there. */
  private expectSecondFocus(): void {
    this.secondFocus = Promise.resolve(this.firstFocus)
      .then(() => sleep(secondFocusMs))
      .then(() => this.ping());
  }

  /** Ends when the webview has had every message that was sent before. */
  private async ping(): Promise<void> {
    const serial = ++this.pings;
    let listener: vscode.Disposable | undefined;
    const pong = new Promise<void>((resolve) => {
      listener = this.onDidReceive((reply) => {
        if (reply.kind === "pong" && reply.serial === serial) resolve();
      });
    });
    this.post({ kind: "ping", serial });
    await Promise.race([pong, sleep(longestPingMs)]);
    listener?.dispose();
  }

  /** For the key bindings. VS Code's own `focusedView` is not set while a webview has the focus. */
  private noteFocus(hasFocus: boolean): Thenable<unknown> {
    if (hasFocus && !this.hasFocus) this.expectSecondFocus();
    this.hasFocus = hasFocus;
    return vscode.commands.executeCommand("setContext", "pegd.focused", hasFocus);
  }
}
