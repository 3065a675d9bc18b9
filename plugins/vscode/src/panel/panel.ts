// Decides what the view shows: the game or a page, the cursor, a notice, and which buttons apply.
import * as vscode from "vscode";
import type { Cursor } from "../cursor";
import type { Daemon } from "../daemon/daemon";
import type { Game } from "../game";
import type { PageName, Pane, State } from "../protocol";
import * as settings from "../settings";
import { say } from "../words";
import type { Notice, Offer, Screen } from "./messages";
import type { View } from "./view";

/** What the player most likely wants next. */
const offersFor: Record<State["status"], string[]> = {
  playing: [],
  won: ["next", "puzzles", "share"],
  stuck: ["undo", "restart", "review"],
};

export class Panel {
  /** The page that covers the game. */
  page: Pane | undefined;

  private pagesAsked = 0;
  private notice: Notice = { text: "" };
  private columns: number | undefined;
  private isDrawing = false;
  private isStale = false;
  private readonly available = new Map<string, boolean>();

  constructor(
    private readonly view: View,
    private readonly daemon: Daemon,
    private readonly game: Game,
    private readonly cursor: Cursor,
    private readonly report: (error: unknown) => void,
  ) {
    cursor.onDidMove((hole) => view.post({ kind: "cursor", hole }));
    game.onDidChange(({ game, revision }) => {
      const about = this.page;
      if (about?.game && (about.game !== game || about.revision !== revision))
        this.page = undefined;
      this.draw();
    });
    view.onDidReceive((message) => {
      if (message.kind === "ready") view.post({ kind: "notice", notice: this.notice });
      if (message.kind !== "ready" && message.kind !== "resize") return;
      // The pane depends on the width in cells alone.
      if (message.kind === "resize" && message.columns === this.columns) return;
      this.columns = message.columns;
      this.draw();
    });
  }

  /** One render is under way at a time. Changes that come meanwhile get one more, together. */
  draw(): void {
    this.isStale = true;
    if (this.isDrawing) return;
    this.isDrawing = true;
    this.isStale = false;
    void this.drawNow()
      .catch(this.report)
      .finally(() => {
        this.isDrawing = false;
        if (this.isStale) this.draw();
      });
  }

  async openPage(name: PageName): Promise<void> {
    const ticket = ++this.pagesAsked;
    const page = await this.daemon.search("page/render", { page: name, ...this.window() });
    // A review can take a while, and the player may have gone on to something else.
    if (ticket !== this.pagesAsked) return;
    this.page = page;
    this.draw();
  }

  /** Takes away the page and the notice. */
  backToGame(): void {
    ++this.pagesAsked;
    if (this.notice.text) this.tell({ text: "" });
    if (!this.page) return;
    this.page = undefined;
    this.draw();
  }

  tell(notice: Notice): void {
    this.notice = notice;
    this.view.post({ kind: "notice", notice });
  }

  /** The browser wraps the text, since only it knows how wide Gujarati is. */
  private window(): object {
    return { width: this.columns, wrap: false, charset: settings.charset() };
  }

  private async drawNow(): Promise<void> {
    if (!this.game.state) return;
    const [pane, { actions }] = await Promise.all([
      this.daemon.request("game/render", { ...this.window(), spoken: true }),
      this.daemon.request("action/list"),
    ]);
    for (const { id, available } of actions) this.enable(id, available);
    if (!this.game.state) return;
    this.view.post({ kind: "cursor", hole: this.cursor.hole });
    this.view.post(this.screen(pane, this.game.state));
  }

  private screen(gamePane: Pane, state: State): Screen {
    const offers: Offer[] = this.page
      ? [{ action: "back", label: say("word.back") }]
      : offersFor[state.status].map((action) => ({ action, label: say(`action.${action}`) }));
    return {
      kind: this.page ? "page" : "game",
      pane: this.page ?? gamePane,
      state,
      offers,
      boardLabel: say("word.board"),
      locale: settings.locale(),
    };
  }

  /** The key is negative, so that every command is in the palette before the extension starts. */
  private enable(action: string, available: boolean): void {
    if (this.available.get(action) === available) return;
    this.available.set(action, available);
    void vscode.commands.executeCommand("setContext", `pegd.cannot.${action}`, !available);
  }
}
