// The daemon as the rest of the extension sees it: started when it is needed, and again if it dies.
import * as vscode from "vscode";
import type { Method, Results, State } from "../protocol";
import { Connection, Unanswered } from "./connection";

const mostRestarts = 3;
const restartWindowMs = 60_000;

export class Daemon {
  private readonly changes = new vscode.EventEmitter<State>();
  private readonly ends = new vscode.EventEmitter<{ worthRestarting: boolean }>();
  readonly onDidChange = this.changes.event;
  /** The process is gone, and with it what it held. The next request starts another. */
  readonly onDidEnd = this.ends.event;

  private connection: Promise<Connection> | undefined;
  private deaths: number[] = [];
  private isRetired = false;

  constructor(private readonly log: vscode.OutputChannel) {}

  async request<M extends Method>(method: M, params?: object): Promise<Results[M]> {
    return (await this.connect()).request(method, params);
  }

  /** A request that may take long, so it shows progress and can be cancelled. */
  async search<M extends Method>(method: M, params?: object): Promise<Results[M]> {
    const connection = await this.connect();
    return connection.request(method, { ...params, workDoneToken: connection.progress.newToken() });
  }

  async cancelSearches(): Promise<void> {
    (await this.running())?.progress.cancelAll();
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
    const old = this.running();
    this.connection = undefined;
    await (await old)?.stop();
  }

  private async running(): Promise<Connection | undefined> {
    return this.connection?.catch(() => undefined);
  }

  private connect(): Promise<Connection> {
    if (this.isRetired) throw new Unanswered("The extension is being shut down.");
    if (this.connection) return this.connection;

    const isCurrent = () => this.connection === started;
    const started = Connection.start(this.log, (state) => {
      if (isCurrent()) this.changes.fire(state);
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
