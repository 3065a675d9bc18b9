// Clicking holes, dragging pegs, and sweeping over holes with a key held to mark or colour them.
import { gestures } from "../src/generated/actions";
import { board } from "./board";
import { element, holeAt } from "./dom";
import { run } from "./host";
import { noteDrop } from "./motion";

interface Drag {
  from: HTMLElement;
  /** The peg under the pointer, once that has left the hole. Until then it may be a click. */
  ghost?: HTMLElement;
}

let drag: Drag | undefined;
let sweep: { id: string; holes: Set<HTMLElement> } | undefined;

function sweepAction({ shiftKey, ctrlKey, metaKey, altKey }: MouseEvent): string | undefined {
  if (shiftKey) return gestures.shiftDrag;
  return ctrlKey || metaKey || altKey ? gestures.ctrlDrag : undefined;
}

function sweepOver(hole: HTMLElement | null | undefined): void {
  if (hole && sweep?.holes.add(hole)) hole.setAttribute("data-swept", "");
}

/** The nearest hole, unless the pointer is well clear of the board. */
function holeNear({ clientX, clientY }: PointerEvent): HTMLElement | undefined {
  let nearest: HTMLElement | undefined;
  let least = Infinity;
  for (const hole of board.querySelectorAll<HTMLElement>("[data-hole]")) {
    const { x, y, width, height } = hole.getBoundingClientRect();
    const distance = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
    if (distance < Math.min(least, 1.5 * width)) [nearest, least] = [hole, distance];
  }
  return nearest;
}

function endDrag(): void {
  drag?.ghost?.remove();
  drag?.from.removeAttribute("data-lifted");
  sweep?.holes.forEach((hole) => hole.removeAttribute("data-swept"));
  drag = sweep = undefined;
}

function followPointer(event: PointerEvent): void {
  // The button may have been let go outside the view.
  if (event.buttons === 0) endDrag();
  if (sweep) sweepOver(holeAt(document.elementFromPoint(event.clientX, event.clientY)));
  if (!drag || (!drag.ghost && holeNear(event) === drag.from)) return;
  if (!drag.ghost) {
    drag.ghost = element("span", "ghost peg picked", element("span", "glyph"));
    drag.from.setAttribute("data-lifted", "");
    drag.ghost.style.fontSize = getComputedStyle(board).fontSize;
    document.body.append(drag.ghost);
    run({ id: gestures.drag, hole: drag.from.dataset.hole });
  }
  drag.ghost.style.translate = `${event.clientX}px ${event.clientY}px`;
}

function letGo(event: PointerEvent): void {
  const swept = [...(sweep?.holes ?? [])].map(({ dataset }) => dataset.hole).join(" ");
  if (sweep && swept) run({ id: sweep.id, argument: swept });
  const to = drag?.ghost && holeNear(event);
  if (to && to !== drag?.from) {
    noteDrop(to.dataset.hole);
    run({ id: gestures.drop, hole: to.dataset.hole });
  }
  endDrag();
}

export function listenToMouse(): void {
  board.addEventListener("click", (event) => {
    const hole = holeAt(event.target)?.dataset.hole;
    if (hole && !sweepAction(event)) run({ id: gestures.click, hole });
  });
  board.addEventListener("pointerdown", (event) => {
    const [from, id] = [holeAt(event.target), sweepAction(event)];
    endDrag();
    noteDrop(undefined);
    if (event.button !== 0) return;
    if (id) sweep = { id, holes: new Set() };
    else if (from?.classList.contains("peg")) drag = { from };
    sweepOver(from);
  });
  document.addEventListener("pointermove", followPointer);
  document.addEventListener("pointerup", letGo);
  document.addEventListener("pointercancel", endDrag);
}
