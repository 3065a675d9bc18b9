// Clicking holes, and dragging pegs.
import { gestures } from "../src/generated/actions";
import { board } from "./board";
import { element, holeAt } from "./dom";
import { run } from "./host";

interface Drag {
  from: HTMLElement;
  /** The peg under the pointer, once that has left the hole. Until then it may be a click. */
  ghost?: HTMLElement;
}

let drag: Drag | undefined;

// A finger's events all go to the element that it first touched, so ask what is under it now.
const holeUnder = ({ clientX, clientY }: PointerEvent) =>
  holeAt(document.elementFromPoint(clientX, clientY));

function endDrag(): void {
  drag?.ghost?.remove();
  drag?.from.removeAttribute("data-lifted");
  drag = undefined;
}

function followPointer(event: PointerEvent): void {
  // The button may have been let go outside the view.
  if (event.buttons === 0) endDrag();
  if (!drag || (!drag.ghost && holeUnder(event) === drag.from)) return;
  if (!drag.ghost) {
    drag.ghost = element("span", "ghost selected", drag.from.textContent);
    drag.from.setAttribute("data-lifted", "");
    document.body.append(drag.ghost);
    run({ id: gestures.drag, hole: drag.from.dataset.hole });
  }
  drag.ghost.style.translate = `${event.clientX}px ${event.clientY}px`;
}

function letGo(event: PointerEvent): void {
  const to = holeUnder(event);
  if (drag?.ghost && to && to !== drag.from) run({ id: gestures.drop, hole: to.dataset.hole });
  endDrag();
}

export function listenToMouse(): void {
  board.addEventListener("click", ({ target }) => {
    const hole = holeAt(target)?.dataset.hole;
    if (hole) run({ id: gestures.click, hole });
  });
  board.addEventListener("pointerdown", ({ target, button }) => {
    const from = holeAt(target);
    endDrag();
    if (button === 0 && from?.classList.contains("has-peg")) drag = { from };
  });
  document.addEventListener("pointermove", followPointer);
  document.addEventListener("pointerup", letGo);
  document.addEventListener("pointercancel", endDrag);
}
