// A page: words and links, with its figures side by side.
import type { PageEffect, Part } from "../src/generated/protocol";
import { byId, element, hasChanged } from "./dom";
import { textAt } from "./pane";
import { Picture } from "./picture";
import { type Follow, blockOf } from "./text";

export const pageText = byId("text");

function figureOf(page: PageEffect, part: Part, caption?: HTMLElement): HTMLElement {
  const spots = part.holes ?? [];
  // A number follows its hole, before the next one.
  const weights = new Map(
    page.spans
      .filter(({ style }) => style === "weight")
      .map((span) => [
        spots.findLast(({ line, end }) => line === span.line && end <= span.start),
        textAt(page, span),
      ]),
  );
  const board = element("div", "board");
  new Picture(board, page, part, spots).paint(page, part, spots, (spot) => weights.get(spot) ?? "");
  board.role = "img";
  board.ariaLabel = spots.map(({ hole, label }) => label ?? hole).join("; ");
  return element("figure", "", element("figcaption", "", caption ?? ""), board);
}

export function drawPage(page: PageEffect, follow: Follow): void {
  const blocks: HTMLElement[] = [];
  page.parts.forEach((part, index) => {
    if (part.role === "caption") return;
    if (part.kind !== "figure") return void blocks.push(blockOf(page, part, follow));
    const before = page.parts[index - 1];
    const caption = before?.role === "caption" ? blockOf(page, before, follow) : undefined;
    if (blocks.at(-1)?.className !== "figures") blocks.push(element("div", "figures"));
    const row = blocks.at(-1);
    row?.append(figureOf(page, part, caption));
    row?.style.setProperty("--count", String(row.childElementCount));
  });

  // The same page with newer results keeps the reader's place.
  const isAnother = hasChanged(pageText, page.run) || byId("page").hidden;
  const links = () => [...pageText.querySelectorAll("button")];
  const focused = links().findIndex((link) => link === document.activeElement);
  const { scrollTop } = pageText;
  pageText.replaceChildren(element("article", "", ...blocks));
  byId("page").hidden = false;
  pageText.scrollTop = isAnother ? 0 : scrollTop;
  if (!isAnother) links()[focused]?.focus({ preventScroll: true });
}
