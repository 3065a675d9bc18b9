// The keys that any grid has are the view's own. The rest are VS Code's key bindings, so that
// players can change them. Those apply only once the extension has heard of the focus, a round trip
// later, and until then the view runs their defaults itself.
import { actions, ownKeys } from "../src/generated/actions";
import { send } from "./host";

const keyNames: Record<string, string> = { " ": "space", "?": "/" };

let focusReports = 0;

export function reportFocus(): void {
  document.body.classList.remove("bound");
  send({ kind: "focus", hasFocus: document.hasFocus(), report: ++focusReports });
}

export function confirmBindings(report: number): void {
  document.body.classList.toggle("bound", report === focusReports && document.hasFocus());
}

/** As a key binding spells it. */
function nameOf({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  const name = keyNames[key] ?? key.replace("Arrow", "").toLowerCase();
  const parts = [(ctrlKey || metaKey) && "ctrl", shiftKey && "shift", altKey && "alt", name];
  return parts.filter(Boolean).join("+");
}

export function listenToKeyboard(showsPage: () => boolean, backToGame: () => void): void {
  window.addEventListener("focus", reportFocus);
  window.addEventListener("blur", reportFocus);
  // When a menu closes, VS Code gives the focus back to its frame around this document. The browser
  // may ignore a move of the focus during the event, so that comes just after it.
  // VS Code 1.80 deletes `frameElement`, so the bare name would throw there.
  const outer = window.frameElement?.ownerDocument;
  outer?.defaultView?.addEventListener("focus", () =>
    setTimeout(() => outer.hasFocus() && window.focus()),
  );
  document.addEventListener("keydown", (event) => {
    const key = nameOf(event);
    const id = Object.keys(actions).find((each) => actions[each]?.keys?.includes(key));
    const isOwn = ownKeys.includes(key);
    const scrollsPage = showsPage() && isOwn && key !== "escape";
    const isInWords = event.target instanceof Element && event.target.matches(".words, .text");
    const scrollsWords = isInWords && /^(up|down|space)$/.test(key);
    const pressesButton = event.target instanceof HTMLButtonElement && /^(enter|space)$/.test(key);
    const isBound = !isOwn && document.body.classList.contains("bound");
    if (!id || scrollsPage || scrollsWords || pressesButton || isBound) return;

    event.preventDefault();
    event.stopPropagation();
    if (key !== "escape" || !showsPage()) send({ kind: "key", id });
    if (key === "escape") backToGame();
  });
}
