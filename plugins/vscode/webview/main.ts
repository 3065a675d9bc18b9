// Draws what the extension sends, and forwards what the player does. It knows nothing of the game.
import type { ActionCall, Drawing, PageEffect } from "../src/generated/protocol";
import type { ToWebview } from "../src/panel/messages";
import { board, drawBoard, figureOf, focusCursor } from "./board";
import { button, byId, setText } from "./dom";
import { run, send } from "./host";
import { confirmBindings, listenToKeyboard, reportFocus } from "./keyboard";
import { listenToMouse } from "./mouse";
import { lineNumbers, paragraphOf } from "./text";
import { keepToken, keptToken } from "./token";

const game = byId("game");
const page = byId("page");
const pageText = byId("text");
const captions = byId("captions");

let offersShown = "";
let cursorShown = "";
let columnsSent = 0;

/** Takes the focus only from nowhere: never from the editor, or from a button that is still there. */
function restoreFocus(): void {
  const focused = document.activeElement;
  const isAdrift = focused === document.body || focused?.closest("[hidden]");
  if (!document.hasFocus() || !isAdrift) return;
  if (page.hidden) focusCursor();
  else pageText.focus();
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

function closeNotice(): void {
  send({ kind: "closeNotice" });
  byId("close").blur();
  restoreFocus();
}

/** News is at the top of the words. If only the cursor has moved, its hole's note comes into sight. */
function drawCaptions(paragraphs: HTMLElement[], cursor: string): void {
  const before = captions.textContent;
  captions.replaceChildren(...paragraphs);
  const note = paragraphs.find((each) => each.querySelector(".label")?.textContent === cursor);
  note?.classList.add("current");

  const hasNews = captions.textContent !== before;
  if (hasNews || cursor !== cursorShown) byId("words").scrollTop = 0;
  if (!hasNews && cursor !== cursorShown) note?.scrollIntoView({ block: "nearest" });
  cursorShown = cursor;
}

function drawGame(drawing: Drawing): void {
  const paragraphs = (start: number, end: number) =>
    lineNumbers(start, end).map((line) => paragraphOf(drawing, line, follow));
  byId("title").replaceChildren(...paragraphs(0, drawing.board.start));
  drawBoard(drawing);
  drawCaptions(paragraphs(drawing.board.end, drawing.lines.length), drawing.cursor);
  setText(byId("announcement"), drawing.announcement ?? "");

  // Buttons that have not changed stay, since one may have the focus.
  if (offersShown !== JSON.stringify(drawing.offers)) {
    offersShown = JSON.stringify(drawing.offers);
    const offers = drawing.offers.map(({ label, run }) =>
      button("offer", () => follow(run), label),
    );
    byId("offers").replaceChildren(...offers);
  }
  restoreFocus();
}

function drawPage(pane: PageEffect, backLabel: string): void {
  const paragraphs = lineNumbers(0, pane.lines.length).map((line) =>
    paragraphOf(pane, line, follow),
  );
  byId("figure").replaceChildren();
  if (pane.board) {
    // The line above a board is its heading, and goes wherever the board does.
    const { start, end } = pane.board;
    const [heading = ""] = paragraphs.splice(start - 1, end - start + 1);
    byId("figure").append(figureOf(pane, pane.board, heading));
  }
  pageText.replaceChildren(...paragraphs);
  setText(byId("back"), backLabel);
  setPageShown(true);
  pageText.scrollTop = 0;
  send({ kind: "pageSeen" });
}

/** The pane depends only on how many cells that are easy to read fit across the board's room. */
function reportWidth(): void {
  const cellPixels = 6.5;
  const columns = Math.max(Math.floor(byId("ruler").clientWidth / cellPixels), 1);
  if (columns !== columnsSent) send({ kind: "resize", columns: (columnsSent = columns) });
}

window.addEventListener("message", ({ data: message }: MessageEvent<ToWebview>) => {
  switch (message.kind) {
    case "game":
      document.documentElement.lang = message.locale;
      board.ariaLabel = message.label;
      keepToken(message.drawing.resume);
      return drawGame(message.drawing);
    case "page":
      return message.page ? drawPage(message.page, message.backLabel) : setPageShown(false);
    case "message":
      byId("notice").dataset.level = message.level;
      byId("close").title = byId("close").ariaLabel = message.closeLabel;
      return setText(byId("message"), message.text);
    case "takeFocus":
      return window.focus();
    case "bound":
      return confirmBindings(message.report);
  }
});
window.addEventListener("focus", restoreFocus);
byId("back").addEventListener("click", backToGame);
byId("close").addEventListener("click", closeNotice);
new ResizeObserver(reportWidth).observe(byId("ruler"));

listenToKeyboard(() => !page.hidden, backToGame);
listenToMouse();
reportFocus();
reportWidth();
// A view that was hidden has missed every message, so it asks.
send({ kind: "ready", resume: keptToken() });
