// Turns the lines and spans of a pane into elements.
import type { ActionCall, Drawing, Span } from "../src/generated/protocol";
import { button, element } from "./dom";

/** What the game and a page have in common. */
export type Pane = Pick<Drawing, "lines" | "spans" | "holes" | "links">;
type Place = Omit<Span, "style">;

interface Run {
  text: string;
  style: string;
}

const graphemes = new Intl.Segmenter();

/** The stretch, cut wherever its style changes. */
export function runsOf(pane: Pane, { line, start, end }: Place): Run[] {
  const runs: Run[] = [];
  let at = start;
  const addUpTo = (limit: number, style: string) => {
    if (limit > at) runs.push({ text: pane.lines[line]?.slice(at, limit) ?? "", style });
    at = Math.max(at, limit);
  };
  for (const span of pane.spans.filter((each) => each.line === line)) {
    addUpTo(Math.min(span.start, end), "");
    addUpTo(Math.min(span.end, end), span.style);
  }
  addUpTo(end, "");
  return runs;
}

export function wholeLine(pane: Pane, line: number): Place {
  return { line, start: 0, end: pane.lines[line]?.length ?? 0 };
}

/** The numbers from `start` up to `end`. */
export function lineNumbers(start: number, end: number): number[] {
  return Array.from({ length: end - start }, (_, index) => start + index);
}

/** Part of the board. Each symbol gets one cell, even if it has to come from another font. */
export function cellsOf(pane: Pane, place: Place): HTMLElement[] {
  return runsOf(pane, place).flatMap(({ text, style }) =>
    [...graphemes.segment(text)].map(({ segment }) => element("span", `cell ${style}`, segment)),
  );
}

/** A browser would end a line at the dash in a name such as b3-b1. */
function keepNamesWhole(text: string): (Node | string)[] {
  const parts = text.split(/\b([a-z]\d\d?-[a-z]\d\d?)\b/);
  return parts.map((part, index) => (index % 2 === 1 ? element("span", "name", part) : part));
}

function wordsOf({ text, style }: Run): HTMLElement {
  const words = element("span", style, ...keepNamesWhole(text));
  if (style === "title" || style === "heading") {
    words.role = "heading";
    words.ariaLevel = style === "title" ? "1" : "2";
  }
  return words;
}

/** A line of words, which the browser may wrap. A link may have any style, or none. */
export function paragraphOf(
  pane: Pane,
  line: number,
  follow: (call: ActionCall) => void,
): HTMLElement {
  const whole = wholeLine(pane, line);
  const indent = Math.max(pane.lines[line]?.search(/\S/) ?? 0, 0);
  const paragraph = element("div", whole.end === 0 ? "gap" : "paragraph");
  paragraph.style.setProperty("--indent", String(indent));

  let start = indent;
  for (const link of pane.links.filter((each) => each.line === line)) {
    paragraph.append(...runsOf(pane, { line, start, end: link.start }).map(wordsOf));
    for (const { text, style } of runsOf(pane, link))
      paragraph.append(button(`link ${style}`, () => follow(link.run), ...keepNamesWhole(text)));
    start = link.end;
  }
  paragraph.append(...runsOf(pane, { ...whole, start }).map(wordsOf));
  return paragraph;
}
