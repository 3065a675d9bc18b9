// Draws what the extension sends, and forwards what the player does. It knows nothing of the game.
import type { ActionCall, PageEffect } from "../src/generated/protocol";
import type { ToWebview } from "../src/panel/messages";
import { board, focusCursor } from "./board";
import { byId, setAttributes, setText } from "./dom";
import { drawGame } from "./game";
import { run, send } from "./host";
import { confirmBindings, listenToKeyboard, reportFocus } from "./keyboard";
import { listenToMouse } from "./mouse";
import { drawPage, pageText } from "./page";
import { keepToken, keptToken } from "./token";

const game = byId("game");
const page = byId("page");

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

function showPage(shown: PageEffect): void {
  drawPage(shown, (call) =>
    call.id === shown.run.id ? send({ kind: "turn", call }) : follow(call),
  );
  byId("rebind").hidden = shown.run.id !== "keys";
  setPageShown(true);
  send({ kind: "pageSeen" });
}

window.addEventListener("message", ({ data: message }: MessageEvent<ToWebview>) => {
  switch (message.kind) {
    case "game":
      setAttributes(document.documentElement, { lang: message.locale });
      setAttributes(board, { "aria-label": message.label });
      keepToken(message.drawing.resume);
      drawGame(message.drawing, follow);
      return restoreFocus();
    case "page":
      setText(byId("back"), message.backLabel);
      setText(byId("rebind"), message.rebindLabel);
      return message.page ? showPage(message.page) : setPageShown(false);
    case "message":
      byId("notice").dataset.level = message.level;
      byId("close").title = byId("close").ariaLabel = message.closeLabel;
      return setText(byId("message"), message.text);
    case "takeFocus":
      return window.focus();
    case "ping":
      return send({ kind: "pong", serial: message.serial });
    case "bound":
      return confirmBindings(message.report);
  }
});
window.addEventListener("focus", restoreFocus);
byId("back").addEventListener("click", backToGame);
byId("close").addEventListener("click", closeNotice);
byId("rebind").addEventListener("click", () => send({ kind: "key", id: "changeKeys" }));

listenToKeyboard(() => !page.hidden, backToGame);
listenToMouse();
reportFocus();
// A view that was hidden has missed every message, so it asks.
send({ kind: "ready", resume: keptToken() });
