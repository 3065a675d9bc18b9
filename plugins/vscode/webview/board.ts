// The board, as a grid whose holes can be clicked and focused. A redraw keeps each hole's element,
// so the keyboard, a screen reader and a drag all stay where they were.
import { gestures } from "../src/generated/actions";
import type { BoardLines, Drawing, Hole, Spot } from "../src/generated/protocol";
import { byId, element, holeAt } from "./dom";
import { run } from "./host";
import { type Pane, cellsOf, lineNumbers, runsOf, wholeLine } from "./text";

export const board = byId("board");

let shape = "";
let cursor: Hole | undefined;
let lastFocused: Hole | undefined;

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

function fillHole(cell: HTMLElement, spot: Spot, drawing: Drawing): void {
  const { state } = drawing;
  const [glyph] = runsOf(drawing, spot);
  const note = state.notes.find((each) => each.hole === spot.hole);
  cell.firstElementChild?.replaceChildren(glyph?.text ?? "");
  cell.className = `hole ${glyph?.style ?? ""}`;
  cell.classList.toggle("has-peg", state.pegs.includes(spot.hole));
  cell.classList.toggle("has-note", note?.text !== undefined);
  cell.ariaLabel = spot.label ?? spot.hole;
  cell.ariaSelected = String(state.selected === spot.hole);
  cell.title = note?.text ?? "";
  cell.tabIndex = spot.hole === drawing.cursor ? 0 : -1;
  // VS Code hands this to the command that is chosen in the context menu.
  cell.dataset.vscodeContext = JSON.stringify({ pegdHole: spot.hole, pegdHasNote: Boolean(note) });
}

function fillRow(row: Element, line: number, drawing: Drawing): void {
  const spots = spotsOn(drawing, line);
  row.querySelectorAll(".filler").forEach((filler, index) => {
    const start = spots[index - 1]?.end ?? 0;
    const end = spots[index]?.start ?? wholeLine(drawing, line).end;
    filler.replaceChildren(...cellsOf(drawing, { line, start, end }));
  });
  for (const spot of spots) {
    const cell = cellOf(spot.hole);
    if (cell) fillHole(cell, spot, drawing);
  }
}

function cellOf(hole: Hole | undefined): HTMLElement | null {
  return board.querySelector(`[data-hole="${hole}"]`);
}

/** Gives the style sheet the board's size in cells. Its columns close up in a narrow view. */
function measure(target: HTMLElement, pane: Pane, { start, end }: BoardLines): void {
  const letters = /^ *a/.test(pane.lines[start] ?? "") ? start : end - 1;
  const [first, second] = pane.spans.filter((span) => span.line === letters);
  target.style.setProperty("--step", String(first && second ? second.start - first.start : 4));
  target.style.setProperty("--cells", String(wholeLine(pane, letters).end));
  target.style.setProperty("--lines", String(target.childElementCount));
}

/** A page's board, which is only to be looked at. */
export function figureOf(
  pane: Pane,
  { start, end }: BoardLines,
  heading: Node | string,
): HTMLElement {
  const rows = lineNumbers(start, end).map((line) => cellsOf(pane, wholeLine(pane, line)));
  const figure = element("div", "board", element("div", "row", heading));
  figure.append(...rows.map((cells) => element("div", "row", ...cells)));
  measure(figure, pane, { start, end });
  return figure;
}

export function drawBoard(drawing: Drawing): void {
  const { start, end } = drawing.board;
  const lines = lineNumbers(start, end);
  const newShape = drawing.holes.map(({ hole, line }) => `${hole}:${line - start}`).join();
  if (newShape !== shape) {
    shape = newShape;
    board.replaceChildren(...lines.map((line) => newRow(spotsOn(drawing, line))));
  }
  measure(board, drawing, drawing.board);
  [...board.children].forEach((row, index) => fillRow(row, start + index, drawing));

  if (drawing.cursor === cursor) return;
  cursor = drawing.cursor;
  if (document.hasFocus() && board.contains(document.activeElement)) focusCursor();
}

export function focusCursor(): void {
  cellOf((lastFocused = cursor))?.focus();
}

// A screen reader moves the focus by itself. The focus that follows a drawing, or comes back with
// the window, is not sent: keys that are still on their way may have moved the cursor since.
board.addEventListener("focusin", ({ target }) => {
  const hole = holeAt(target)?.dataset.hole;
  if (hole && hole !== lastFocused) run({ id: gestures.focus, hole: (lastFocused = hole) });
});
