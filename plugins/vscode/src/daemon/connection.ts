// One daemon process, from its start to its end.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import * as vscode from "vscode";
import {
  type MessageConnection,
  ResponseError,
  createMessageConnection,
} from "vscode-jsonrpc/node";
import type { Drawing } from "../generated/protocol";
import * as settings from "../settings";
import { asPlainText, say } from "../words";
import { Progress, type ProgressValue } from "./progress";

/** The request cannot be granted. The message is a sentence for the player. */
export class Refusal extends Error {}

/** The request was cancelled, or its daemon ended. There is nothing to tell the player. */
export class Unanswered extends Error {}

/** The request's daemon is dying. Once it has `ended`, the next request starts another. */
export class Lost extends Unanswered {
  constructor(
    method: string,
    readonly ended: Promise<unknown>,
  ) {
    super(method);
  }
}

const requestCancelled = -32800;
const patienceMs = 1000;
/** The daemon's limit on a message, less room for the envelope. */
const mostBytes = 2 ** 20 - 100;

/** The daemon cannot tell which request such a message was, so it would never be answered. */
function checkReadable(params: object): void {
  if (Buffer.byteLength(JSON.stringify(params)) > mostBytes) {
    throw new Refusal(say("vscode.tooLarge"));
  }
  if (/\p{Surrogate}/u.test(Object.values(params).join())) {
    throw new Refusal(say("vscode.notUnicode"));
  }
}

export class Connection {
  readonly progress: Progress;
  /** Gives the cause, once the process has ended. */
  readonly ended: Promise<string>;

  private readonly child: ChildProcessWithoutNullStreams;
  private readonly rpc: MessageConnection;
  private isOpen = true;

  static async start(log: vscode.OutputChannel, onDraw: (drawing: Drawing) => void) {
    const program = settings.program();
    const connection = new Connection(program, log);
    connection.rpc.onNotification("view/didDraw", onDraw);
    try {
      await connection.initialize();
      return connection;
    } catch {
      connection.child.kill("SIGKILL");
      const cause = await connection.ended;
      const advice = settings.ownPath() && ` ${say("vscode.clearPath")}`;
      throw new Error(say("vscode.cannotStart", { path: program.command, cause }) + advice);
    }
  }

  private constructor({ command, args, options }: settings.Program, log: vscode.OutputChannel) {
    const hasLevel = args.some((arg) => arg.startsWith("--log-level"));
    this.child = spawn(command, hasLevel ? args : ["--log-level=info", ...args], options);
    this.rpc = createMessageConnection(this.child.stdout, this.child.stdin);
    this.progress = new Progress((token) =>
      this.notify("window/workDoneProgress/cancel", { token }),
    );

    let complaint: string | undefined;
    createInterface(this.child.stderr).on("line", (line) => {
      complaint ??= /^pegd: (.*)/.exec(line)?.[1];
      log.appendLine(line);
    });
    this.child.on("error", (error) => (complaint ??= error.message));
    this.rpc.onClose(() => this.close());
    this.ended = new Promise((resolve) => {
      this.child.on("close", (status, signal) => {
        const cause = complaint ?? signal ?? `exit status ${status}`;
        log.appendLine(`${command} has ended: ${cause}`);
        this.close();
        resolve(cause);
      });
    });

    this.rpc.onRequest("window/workDoneProgress/create", () => null);
    this.rpc.onUnhandledProgress(({ token, value }) =>
      this.progress.update(String(token), value as ProgressValue),
    );
    this.rpc.onNotification("window/showMessage", ({ message }: { message: string }) => {
      void vscode.window.showWarningMessage(asPlainText(message));
    });
    this.rpc.listen();
  }

  /** Requests take effect in the order of these calls. */
  async request<Result>(method: string, params: object): Promise<Result> {
    checkReadable(params);
    try {
      return await this.rpc.sendRequest(method, params);
    } catch (error) {
      // vscode-jsonrpc reports a broken pipe as a ResponseError of its own.
      if (!this.isOpen || !this.child.stdin.writable) throw new Lost(method, this.ended);
      const isRefusal = error instanceof ResponseError && error.code !== requestCancelled;
      throw isRefusal ? new Refusal(error.message) : new Unanswered(method);
    }
  }

  /** The end of its input ends the daemon, once it has saved. */
  async stop(): Promise<void> {
    this.child.stdin.end();
    const lastResort = setTimeout(() => this.child.kill("SIGKILL"), patienceMs);
    await this.ended;
    clearTimeout(lastResort);
  }

  private async initialize(): Promise<void> {
    // A program that is not pegd may never answer.
    const deadline = setTimeout(() => this.child.kill("SIGKILL"), 15 * patienceMs);
    try {
      await this.rpc.sendRequest("initialize", {
        processId: process.pid,
        clientInfo: { name: vscode.env.appName },
        locale: settings.locale(),
        capabilities: { window: { workDoneProgress: true } },
      });
    } finally {
      clearTimeout(deadline);
    }
    this.notify("initialized", {});
  }

  private notify(method: string, params: object): void {
    if (this.isOpen) this.rpc.sendNotification(method, params).catch(() => this.close());
  }

  private close(): void {
    this.isOpen = false;
    this.rpc.dispose();
    this.progress.clear();
  }
}
