// The game being played: the last State that the daemon sent, and the way back to it after a crash
// or a reload of the window.
import * as vscode from "vscode";
import { Refusal } from "./daemon/connection";
import type { Daemon } from "./daemon/daemon";
import type { Aids, Hole, Note, State, StateMethod } from "./protocol";

interface Bookmark extends Pick<State, "game" | "revision" | "selected" | "unsaved"> {
  /** The game as puzzle text, in case the store does not have it. */
  text?: string;
}

const noAids: Aids = { verdict: false, safeLandings: false };

export class Game {
  private readonly changes = new vscode.EventEmitter<State>();
  readonly onDidChange = this.changes.event;

  /** Absent until the daemon that is running has our game. */
  state: State | undefined;

  private bookmark: Bookmark | undefined;
  private aids: Aids;

  constructor(
    private readonly daemon: Daemon,
    private readonly memory: vscode.Memento,
  ) {
    this.bookmark = memory.get("bookmark");
    this.aids = memory.get("aids", noAids);
    daemon.onDidEnd(() => (this.state = undefined));
    daemon.onDidChange((state) => {
      if (state.game === this.state?.game) this.adopt(state);
    });
  }

  /** The game that this window had, or else the last played, or else the first puzzle. */
  async ensure(): Promise<State> {
    return this.state ?? (await this.reopen()) ?? this.switchTo("game/resume");
  }

  /** The last game played in any editor, unless ours would be lost by leaving it. */
  resume(): Promise<State> {
    return this.bookmark?.unsaved ? this.ensure() : this.switchTo("game/resume");
  }

  /** Sends a request whose result is the game to show from now on. */
  async switchTo(method: StateMethod, params?: object): Promise<State> {
    if (!this.state) await this.daemon.request("aids/set", this.aids);
    const state = await this.daemon.request(method, params);
    this.adopt(state);
    return state;
  }

  async delete(game: string): Promise<void> {
    await this.daemon.request("game/delete", { game });
    if (game === this.bookmark?.game) this.state = this.bookmark = undefined;
    await this.ensure();
  }

  /** Gives whether the aid is now on. */
  async toggle(aid: keyof Aids): Promise<boolean> {
    this.aids = await this.daemon.request("aids/set", { [aid]: !this.aids[aid] });
    void this.memory.update("aids", this.aids);
    return this.aids[aid];
  }

  noteOn(hole: Hole): Note | undefined {
    return this.state?.notes.find((note) => note.hole === hole);
  }

  private adopt(state: State): void {
    const before = this.bookmark;
    const { game, revision, selected, unsaved } = (this.state = state);
    const text = before?.game === game ? before.text : undefined;
    this.keep({ game, revision, selected, unsaved, text });
    if (!text || before?.revision !== revision) this.keepText(game);
    this.changes.fire(state);
  }

  private keepText(game: string): void {
    this.daemon.request("game/export", { game }).then(
      ({ text }) => {
        if (this.bookmark?.game === game) this.keep({ ...this.bookmark, text });
      },
      () => undefined, // The text that we have will have to do.
    );
  }

  private keep(bookmark: Bookmark): void {
    this.bookmark = bookmark;
    // A saved game that has gone by the next start was deleted, and its text must not revive it.
    const text = bookmark.unsaved ? bookmark.text : undefined;
    void this.memory.update("bookmark", { ...bookmark, text });
  }

  /** The saved game is better than our text, since it keeps its name and what it could redo. */
  private async reopen(): Promise<State | undefined> {
    if (!this.bookmark) return undefined;
    const { game, revision, selected, unsaved, text } = this.bookmark;
    const attempt = (method: StateMethod, params: object) =>
      this.switchTo(method, params).catch((error: unknown) => {
        if (error instanceof Refusal) return undefined;
        throw error;
      });

    const saved = unsaved ? undefined : await attempt("game/open", { game });
    const state = saved ?? (text ? await attempt("game/new", { text }) : undefined);
    const hasMovedOn = saved && saved.revision !== revision;
    if (!state || !selected || hasMovedOn) return state;
    return (await attempt("game/tap", { hole: selected })) ?? state;
  }
}
