// Draws what the extension sends, and forwards what the player does. It holds nothing of the game.
import type { ActionCall, Drawing, PageEffect } from "../src/generated/protocol";
import type { ToWebview } from "../src/panel/messages";
import { board, drawBoard, focusCursor } from "./board";
import { button, byId, element, setText } from "./dom";
import { run, send } from "./host";
import { confirmBindings, listenToKeyboard, reportFocus } from "./keyboard";
import { listenToMouse } from "./mouse";
import { cellsOf, lineNumbers, paragraphOf, wholeLine } from "./text";

const game = byId("game");
const page = byId("page");
const notice = byId("notice");

let offersShown = "";
let columnsSent = 0;

/** Takes the focus only from nowhere: never from the editor, or from a button that is still there. */
function restoreFocus(): void {
  const focused = document.activeElement;
  const isAdrift = focused === document.body || focused?.closest("[hidden]");
  if (!document.hasFocus() || !isAdrift) return;
  if (page.hidden) focusCursor();
  else page.focus();
}

function setPageShown(isShown: boolean): void {
  game.hidden = isShown;
  page.hidden = !isShown;
  restoreFocus();
}

/** It does not wait for the extension, since the next key is meant for the board. */
function backToGame(): void {
  send({ kind: "back" });
  setPageShown(false);
  focusCursor();
}

function follow(call: ActionCall): void {
  backToGame();
  run(call);
}

function drawGame(drawing: Drawing): void {
  const paragraphs = (start: number, end: number) =>
    lineNumbers(start, end).map((line) => paragraphOf(drawing, line, follow));
  byId("title").replaceChildren(...paragraphs(0, drawing.board.start));
  drawBoard(drawing);
  byId("captions").replaceChildren(...paragraphs(drawing.board.end, drawing.lines.length));
  setText(byId("announcement"), drawing.announcement ?? "");

  // Buttons that have not changed stay, since one may have the focus.
  if (offersShown !== JSON.stringify(drawing.offers)) {
    offersShown = JSON.stringify(drawing.offers);
    const offers = drawing.offers.map(({ label, run }) =>
      button("offer", label, () => follow(run)),
    );
    byId("offers").replaceChildren(...offers);
  }
  restoreFocus();
}

function drawPage(pane: PageEffect, backLabel: string): void {
  const { start, end } = pane.board ?? { start: 0, end: 0 };
  const lineAt = (line: number) =>
    line >= start && line < end
      ? element("div", "row", ...cellsOf(pane, wholeLine(pane, line)))
      : paragraphOf(pane, line, follow);
  const back = element("nav", "", button("offer", backLabel, backToGame));
  page.replaceChildren(back, ...lineNumbers(0, pane.lines.length).map(lineAt));
  setPageShown(true);
  page.scrollTop = 0;
  send({ kind: "pageSeen" });
}

/** The pane depends only on how many cells of the editor's font fit across the view. */
function reportWidth(): void {
  const cell = byId("ruler").getBoundingClientRect().width;
  const columns = Math.max(Math.floor(document.documentElement.clientWidth / (cell || 1)), 1);
  if (columns !== columnsSent) send({ kind: "resize", columns: (columnsSent = columns) });
}

window.addEventListener("message", ({ data: message }: MessageEvent<ToWebview>) => {
  switch (message.kind) {
    case "game":
      document.documentElement.lang = message.locale;
      board.ariaLabel = message.label;
      return drawGame(message.drawing);
    case "page":
      return message.page ? drawPage(message.page, message.backLabel) : setPageShown(false);
    case "message":
      notice.className = message.level;
      return setText(notice, message.text);
    case "bound":
      return confirmBindings(message.report);
  }
});
window.addEventListener("focus", restoreFocus);

const sizes = new ResizeObserver(reportWidth);
sizes.observe(document.documentElement);
sizes.observe(byId("ruler"));

listenToKeyboard(() => !page.hidden, backToGame);
listenToMouse();
reportFocus();
reportWidth();
// A view that was hidden has missed every message, so it asks.
send({ kind: "ready" });
