// The keys that any grid has. Letters are VS Code's key bindings, so that players can change them.
import { board, isCursor } from "./board";
import { holeAt } from "./dom";
import { act } from "./host";

const boardKeys: Record<string, string> = {
  Enter: "tap",
  " ": "tap",
  ArrowLeft: "left",
  ArrowDown: "down",
  ArrowUp: "up",
  ArrowRight: "right",
  "Shift+ArrowLeft": "jumpLeft",
  "Shift+ArrowDown": "jumpDown",
  "Shift+ArrowUp": "jumpUp",
  "Shift+ArrowRight": "jumpRight",
};

function actionFor(event: KeyboardEvent, showsPage: boolean): string | undefined {
  if (event.ctrlKey || event.altKey || event.metaKey) return undefined;
  if (event.key === "Escape") return showsPage ? "back" : "drop";
  if (showsPage || event.target instanceof HTMLButtonElement) return undefined;
  return boardKeys[(event.shiftKey ? "Shift+" : "") + event.key];
}

export function listenToKeyboard(showsPage: () => boolean): void {
  document.addEventListener("keydown", (event) => {
    const action = actionFor(event, showsPage());
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    act(action);
  });
  // A screen reader moves the focus by itself.
  board.addEventListener("focusin", ({ target }) => {
    const hole = holeAt(target)?.dataset.hole;
    if (hole && !isCursor(hole)) act("goTo", hole);
  });
}
