// The board, as a grid whose holes can be clicked and focused. A redraw keeps each hole's element,
// so the keyboard, a screen reader and a drag all stay where they were.
import type { Screen } from "../src/panel/messages";
import type { Hole, Pane } from "../src/protocol";
import { byId, element } from "./dom";
import { cellsOf, lineNumbers, runsOf, wholeLine } from "./text";

type Spot = Pane["holes"][number];

export const board = byId("board");

let shape = "";
let cursor: Hole | undefined;

const spotsOn = (pane: Pane, line: number) => pane.holes.filter((spot) => spot.line === line);

/** What stands between two holes. The holes' labels say the same in words. */
function newFiller(): HTMLElement {
  return Object.assign(element("span", "filler"), { ariaHidden: "true" });
}

function newRow(spots: Spot[]): HTMLElement {
  const row = element("div", "row", newFiller());
  row.role = spots.length > 0 ? "row" : "presentation";
  for (const { hole } of spots) {
    const cell = element("span", "", element("span", "glyph"));
    cell.dataset.hole = hole;
    cell.role = "gridcell";
    cell.ariaColIndex = String(hole.charCodeAt(0) - "a".charCodeAt(0) + 1);
    row.append(cell, newFiller());
  }
  return row;
}

function fillHole(cell: HTMLElement, spot: Spot, { pane, state }: Screen): void {
  const [run] = runsOf(pane, spot);
  const note = state.notes.find((each) => each.hole === spot.hole);
  cell.firstElementChild?.replaceChildren(run?.text ?? "");
  cell.className = `hole ${run?.style ?? ""}`;
  cell.classList.toggle("has-peg", state.pegs.includes(spot.hole));
  cell.classList.toggle("has-note", note?.text !== undefined);
  cell.ariaLabel = spot.label ?? spot.hole;
  cell.ariaSelected = String(state.selected === spot.hole);
  cell.title = note?.text ?? "";
  cell.tabIndex = spot.hole === cursor ? 0 : -1;
  // VS Code hands this to the command that is chosen in the context menu.
  cell.dataset.vscodeContext = JSON.stringify({ pegdHole: spot.hole, pegdHasNote: Boolean(note) });
}

function fillRow(row: Element, line: number, screen: Screen): void {
  const { pane } = screen;
  const spots = spotsOn(pane, line);
  row.querySelectorAll(".filler").forEach((filler, index) => {
    const start = spots[index - 1]?.end ?? 0;
    const end = spots[index]?.start ?? wholeLine(pane, line).end;
    filler.replaceChildren(...cellsOf(pane, { line, start, end }));
  });
  for (const spot of spots) {
    const cell = cellOf(spot.hole);
    if (cell) fillHole(cell, spot, screen);
  }
}

function cellOf(hole: Hole | undefined): HTMLElement | null {
  return board.querySelector(`[data-hole="${hole}"]`);
}

/** The cells from one column's letter to the next. They close up in a narrow view. */
function columnStep(pane: Pane, letters: number): number {
  const [first, second] = pane.spans.filter((span) => span.line === letters);
  return first && second ? second.start - first.start : 4;
}

export function drawBoard(screen: Screen, start: number, end: number): void {
  const lines = lineNumbers(start, end);
  const newShape = screen.pane.holes.map(({ hole, line }) => `${hole}:${line - start}`).join();
  if (newShape !== shape) {
    shape = newShape;
    board.replaceChildren(...lines.map((line) => newRow(spotsOn(screen.pane, line))));
    board.style.setProperty("--lines", String(lines.length));
  }
  board.style.setProperty("--step", String(columnStep(screen.pane, start)));
  board.ariaLabel = screen.boardLabel;
  [...board.children].forEach((row, index) => fillRow(row, start + index, screen));
}

export function moveCursor(hole: Hole): void {
  if (hole === cursor) return;
  const hadFocus = board.contains(document.activeElement);
  cellOf(cursor)?.setAttribute("tabindex", "-1");
  cellOf((cursor = hole))?.setAttribute("tabindex", "0");
  if (hadFocus && document.hasFocus()) focusCursor();
}

export function focusCursor(): void {
  cellOf(cursor)?.focus();
}

export const isCursor = (hole: Hole): boolean => hole === cursor;
