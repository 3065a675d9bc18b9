// The game's board, as a grid whose holes can be clicked and focused. A redraw keeps each hole's
// element, so the keyboard, a screen reader and a drag all stay where they were.
import { gestures } from "../src/generated/actions";
import type { Drawing, Hole, Part, Spot } from "../src/generated/protocol";
import { byId, hasChanged, holeAt, setAttributes } from "./dom";
import { columnOf } from "./geometry";
import { run } from "./host";
import { animate } from "./motion";
import { Picture } from "./picture";

export const board = byId("board");

let picture: Picture | undefined;
let cursor: Hole | undefined;
let lastFocused: Hole | undefined;

const noteOn = ({ state }: Drawing, spot: Spot) =>
  state.notes.find(({ hole }) => hole === spot.hole);

function newGrid(drawing: Drawing, part: Part): Picture {
  const made = new Picture(board, drawing, part, drawing.holes);
  for (const row of board.querySelectorAll(".row")) row.role = "row";
  for (const [hole, cell] of made.cells) {
    setAttributes(cell, {
      role: "gridcell",
      "data-hole": hole,
      "aria-colindex": columnOf(hole) + 1,
    });
  }
  return made;
}

function describe(cell: HTMLElement, spot: Spot, drawing: Drawing): void {
  const note = noteOn(drawing, spot);
  setAttributes(cell, {
    "aria-label": spot.label ?? spot.hole,
    "aria-selected": String(drawing.state.selected === spot.hole),
    title: note?.text ?? "",
    tabindex: spot.hole === drawing.cursor ? 0 : -1,
    // VS Code hands this to the command that is chosen in the context menu.
    "data-vscode-context": JSON.stringify({ pegdHole: spot.hole, pegdHasNote: Boolean(note) }),
  });
}

export function drawBoard(drawing: Drawing, part: Part): void {
  const { grid, holes } = drawing.state.puzzle;
  if (hasChanged(board, [grid, holes]) || !picture) picture = newGrid(drawing, part);
  picture.paint(drawing, part, drawing.holes, (spot) => noteOn(drawing, spot)?.mark ?? "");
  for (const spot of drawing.holes) {
    const cell = picture.cells.get(spot.hole);
    if (cell) describe(cell, spot, drawing);
  }
  board.classList.toggle("is-won", drawing.state.status === "won");
  animate(picture, drawing.state);

  if (drawing.cursor === cursor) return;
  cursor = drawing.cursor;
  if (document.hasFocus() && byId("game").contains(document.activeElement)) focusCursor();
}

export function focusCursor(): void {
  lastFocused = cursor;
  if (cursor) picture?.cells.get(cursor)?.focus();
}

// A screen reader moves the focus by itself. The focus that follows a drawing, or comes back with
// the window, is not sent: keys that are still on their way may have moved the cursor since.
board.addEventListener("focusin", ({ target }) => {
  const hole = holeAt(target)?.dataset.hole;
  if (hole && hole !== lastFocused) run({ id: gestures.focus, hole: (lastFocused = hole) });
});
