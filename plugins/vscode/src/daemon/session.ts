// This window's view in the daemon. It is opened before anything else is asked, and opened again
// in each new daemon from the last `resume` token.
import type * as vscode from "vscode";
import { gestures } from "../generated/actions";
import type { Effect, RunParams } from "../generated/protocol";
import * as settings from "../settings";
import { Refusal } from "./connection";
import type { Daemon } from "./daemon";

export class Session {
  private opened: Promise<void> | undefined;
  private columns: number | undefined;

  constructor(
    private readonly daemon: Daemon,
    private readonly memory: vscode.Memento,
  ) {
    daemon.onDidDraw(({ resume }) => void memory.update("resume", resume));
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

  async layOut(columns = this.columns): Promise<void> {
    this.columns = columns;
    await this.opened?.then(
      () => this.sendLayout(),
      () => undefined, // Whoever opened it reports that.
    );
  }

  /** The browser wraps the text, since only it knows how wide Gujarati is. */
  private sendLayout(resume?: string): Promise<unknown> {
    const charset = settings.charset();
    return this.daemon.open({ width: this.columns, wrap: false, spoken: true, charset, resume });
  }

  private async resume(): Promise<void> {
    const token = this.memory.get<string>("resume");
    await this.sendLayout(token).catch((error: unknown) => {
      // The token may be too long to send.
      if (error instanceof Refusal) return this.sendLayout();
      throw error;
    });
    if (!token) for (const call of callsForBookmark(this.memory)) await this.daemon.run(call);
  }
}

/** Version 0.1.0 kept a bookmark and the aids in place of a token. These bring them back. */
function callsForBookmark(memory: vscode.Memento): RunParams[] {
  const bookmark = memory.get<{ game: string; text?: string; selected?: string }>("bookmark");
  if (!bookmark) return [];
  const { game, text, selected } = bookmark;
  const aids = Object.entries(memory.get<Record<string, boolean>>("aids", {}));
  return [
    text ? { id: "playFile", argument: text } : { id: "games", argument: game },
    ...(text && selected ? [{ id: gestures.drag, hole: selected }] : []),
    ...aids.filter(([, isOn]) => isOn).map(([id]) => ({ id })),
  ];
}
