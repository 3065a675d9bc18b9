// Draws what the extension sends, and forwards what the player does. It holds nothing of the game.
import type { Offer, Screen, ToWebview } from "../src/panel/messages";
import { drawBoard, focusCursor, moveCursor } from "./board";
import { button, byId, element, setText } from "./dom";
import { act, send } from "./host";
import { listenToKeyboard } from "./keyboard";
import { listenToMouse } from "./mouse";
import { cellsOf, lineNumbers, paragraphOf, wholeLine } from "./text";

const game = byId("game");
const page = byId("page");
const notice = byId("notice");

const contents = new Map<HTMLElement, string>();

/** Leaves what has not changed alone, since it may hold the focus, a selection or a scroll. */
function refill(target: HTMLElement, basis: unknown, children: () => HTMLElement[]): void {
  const key = JSON.stringify(basis);
  if (contents.get(target) === key) return;
  contents.set(target, key);
  target.replaceChildren(...children());
  target.scrollTop = 0;
}

function buttonsFor(offers: Offer[]): HTMLElement[] {
  return offers.map(({ action, label }) => button("offer", label, () => act(action)));
}

function drawGame(screen: Screen): void {
  const { pane, offers } = screen;
  const { start, end } = pane.board ?? { start: 0, end: 0 };
  const paragraphs = (lines: number[]) => lines.map((line) => paragraphOf(pane, line));
  byId("title").replaceChildren(...paragraphs(lineNumbers(0, start)));
  drawBoard(screen, start, end);
  byId("captions").replaceChildren(...paragraphs(lineNumbers(end, pane.lines.length)));
  refill(byId("offers"), offers, () => buttonsFor(offers));
  setText(byId("announcement"), pane.announcement ?? "");
}

function drawPage({ pane, offers }: Screen): void {
  const { start, end } = pane.board ?? { start: 0, end: 0 };
  const lineAt = (line: number) =>
    line >= start && line < end
      ? element("div", "row", ...cellsOf(pane, wholeLine(pane, line)))
      : paragraphOf(pane, line);
  refill(page, [pane, offers], () => [
    element("nav", "", ...buttonsFor(offers)),
    ...lineNumbers(0, pane.lines.length).map(lineAt),
  ]);
}

/** Takes the focus only from nowhere: never from the editor, or from a button that is still there. */
function restoreFocus(): void {
  const focused = document.activeElement;
  const isAdrift = focused === document.body || focused?.closest("[hidden]");
  if (!document.hasFocus() || !isAdrift) return;
  if (page.hidden) focusCursor();
  else page.focus();
}

function show(screen: Screen): void {
  document.documentElement.lang = screen.locale;
  game.hidden = screen.kind !== "game";
  page.hidden = screen.kind !== "page";
  (screen.kind === "game" ? drawGame : drawPage)(screen);
  restoreFocus();
}

/** How many cells of the editor's font fit across the view. */
function columns(): number {
  const cell = byId("ruler").getBoundingClientRect().width;
  return Math.max(Math.floor(document.documentElement.clientWidth / (cell || 1)), 1);
}

window.addEventListener("message", ({ data: message }: MessageEvent<ToWebview>) => {
  if (message.kind === "game" || message.kind === "page") show(message);
  if (message.kind === "cursor") moveCursor(message.hole);
  if (message.kind === "notice") {
    setText(notice, message.notice.text);
    notice.className = message.notice.isWarning ? "warning" : "";
  }
});

function reportFocus(): void {
  send({ kind: "focus", hasFocus: document.hasFocus() });
  restoreFocus();
}
window.addEventListener("focus", reportFocus);
window.addEventListener("blur", reportFocus);

const sizes = new ResizeObserver(() => send({ kind: "resize", columns: columns() }));
sizes.observe(document.documentElement);
sizes.observe(byId("ruler"));

listenToKeyboard(() => !page.hidden);
listenToMouse();
reportFocus();
// A view that was hidden has missed every message, so it asks.
send({ kind: "ready", columns: columns() });
