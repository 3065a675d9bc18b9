// This window's view in the daemon. It is opened before anything else is asked, and opened again
// in each new daemon from the last `resume` token.
import type * as vscode from "vscode";
import type { Effect, RunParams } from "../generated/protocol";
import { defaultKeys } from "../keys";
import * as settings from "../settings";
import { Refusal } from "./connection";
import type { Daemon } from "./daemon";
import { clearOldState, readOldState } from "./migration";

/** The token that any window on this workspace had last. A new window starts from it. */
const latestKey = "latestView";

export class Session {
  private opened: Promise<void> | undefined;
  private token: string | undefined;

  constructor(
    private readonly daemon: Daemon,
    private readonly memory: vscode.Memento,
    private readonly tokenBeforeReload: () => Promise<string | undefined>,
  ) {
    daemon.onDidDraw(({ resume }) => void memory.update(latestKey, (this.token = resume)));
    daemon.onDidEnd(() => (this.opened = undefined));
  }

  open(): Promise<void> {
    return (this.opened ??= this.resume().catch((error: unknown) => {
      this.opened = undefined;
      throw error;
    }));
  }

  /** Actions take effect in the order of these calls. None waits for the one before. */
  async run(call: RunParams): Promise<Effect[]> {
    await this.open();
    return (await this.daemon.run(call)).effects;
  }

  async layOut(): Promise<void> {
    await this.opened?.then(
      () => this.sendLayout(),
      () => undefined, // Whoever opened it reports that.
    );
  }

  /** The browser wraps the text, since only it knows how wide Gujarati is. */
  private sendLayout(resume?: string): Promise<unknown> {
    const charset = settings.charset();
    return this.daemon.open({ wrap: false, spoken: true, charset, keys: defaultKeys, resume });
  }

  private async resume(): Promise<void> {
    const old = readOldState(this.memory);
    this.token ??= old.token ?? (await this.tokenBeforeReload()) ?? this.memory.get(latestKey);
    await this.sendLayout(this.token).catch((error: unknown) => {
      // The token may be too long to send.
      if (error instanceof Refusal) return this.sendLayout();
      throw error;
    });
    clearOldState(this.memory); // First, so that a call which is refused is not tried for ever.
    for (const call of old.calls) await this.daemon.run(call);
  }
}
