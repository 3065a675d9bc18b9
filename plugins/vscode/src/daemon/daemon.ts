// The daemon as the rest of the extension sees it: started when it is needed, and again if it dies.
import * as vscode from "vscode";
import type { Drawing, Layout, RunParams, RunResult } from "../generated/protocol";
import { Connection, Unanswered } from "./connection";

const mostRestarts = 3;
const restartWindowMs = 60_000;

export class Daemon {
  private readonly drawings = new vscode.EventEmitter<Drawing>();
  private readonly ends = new vscode.EventEmitter<{ worthRestarting: boolean }>();
  readonly onDidDraw = this.drawings.event;
  /** The process is gone, and with it what it held. The next request starts another. */
  readonly onDidEnd = this.ends.event;

  private connection: Promise<Connection> | undefined;
  private deaths: number[] = [];
  private isRetired = false;

  constructor(private readonly log: vscode.OutputChannel) {}

  async open(layout: Layout): Promise<unknown> {
    return (await this.connect()).request("view/open", layout);
  }

  async run(call: RunParams): Promise<RunResult> {
    const connection = await this.connect();
    const workDoneToken = connection.progress.newToken();
    return connection.request("action/run", { ...call, workDoneToken });
  }

  /** Ends the process, so that the next one starts with the settings as they now are. */
  renew(): Promise<void> {
    const stopped = this.stop();
    this.deaths = [];
    this.ends.fire({ worthRestarting: true });
    return stopped;
  }

  retire(): Promise<void> {
    this.isRetired = true;
    return this.stop();
  }

  /** Lets go of the process at once, so that its end does not count as a death. */
  private async stop(): Promise<void> {
    const old = this.connection?.catch(() => undefined);
    this.connection = undefined;
    await (await old)?.stop();
  }

  private connect(): Promise<Connection> {
    if (this.isRetired) throw new Unanswered("The extension is being shut down.");
    if (this.connection) return this.connection;

    const isCurrent = () => this.connection === started;
    const started = Connection.start(this.log, (drawing) => {
      if (isCurrent()) this.drawings.fire(drawing);
    });
    started.then(
      async ({ ended }) => {
        await ended;
        if (isCurrent()) this.noteDeath();
      },
      () => {
        if (isCurrent()) this.connection = undefined;
      },
    );
    return (this.connection = started);
  }

  private noteDeath(): void {
    this.connection = undefined;
    const now = Date.now();
    this.deaths = [...this.deaths.filter((time) => now - time < restartWindowMs), now];
    const worthRestarting = this.deaths.length <= mostRestarts;
    if (!worthRestarting) this.deaths = [];
    this.ends.fire({ worthRestarting });
  }
}
