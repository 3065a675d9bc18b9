// The game: its board, the words beside it, and the buttons under those.
import type { Drawing, Part } from "../src/generated/protocol";
import { drawBoard } from "./board";
import { button, byId, hasChanged, setText } from "./dom";
import { type Follow, blockOf } from "./text";

const captions = byId("captions");
const offers = byId("offers");

let cursorShown = "";
let revisionShown = 0;

const isOfTitle = ({ kind, role }: Part) =>
  kind === "title" || role === "counts" || role === "pack";

/** Words that have not changed stay, so the browser need not set them again. */
function fill(target: HTMLElement, blocks: HTMLElement[], { links }: Drawing): boolean {
  const markup = blocks.map((block) => block.outerHTML);
  const isNew = hasChanged(target, [markup, links]);
  if (isNew) target.replaceChildren(...blocks);
  return isNew;
}

/** News is at the top of the words. If only the cursor has moved, its hole's note comes into sight. */
function drawWords(drawing: Drawing, follow: Follow): void {
  const parts = (drawing.parts ?? []).filter(({ kind }) => kind !== "board");
  const blocksOf = (some: Part[]) => some.map((part) => blockOf(drawing, part, follow));
  fill(byId("title"), blocksOf(parts.filter(isOfTitle)), drawing);
  const hasNews = fill(captions, blocksOf(parts.filter((part) => !isOfTitle(part))), drawing);

  const { cursor } = drawing;
  if (hasNews || cursor !== cursorShown) byId("words").scrollTop = 0;
  if (cursor !== cursorShown && drawing.revision === revisionShown)
    captions.querySelector(".notes li:has(.selected)")?.scrollIntoView({ block: "nearest" });
  revisionShown = drawing.revision;
  cursorShown = cursor;
}

export function drawGame(drawing: Drawing, follow: Follow): void {
  const board = (drawing.parts ?? []).find(({ kind }) => kind === "board");
  if (board) drawBoard(drawing, board);
  drawWords(drawing, follow);
  setText(byId("announcement"), drawing.announcement ?? "");

  // Buttons that have not changed stay, since one may have the focus.
  if (!hasChanged(offers, drawing.offers)) return;
  offers.replaceChildren(
    ...drawing.offers.map(({ label, run }) => button("offer", () => follow(run), label)),
  );
}
