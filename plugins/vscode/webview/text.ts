// Turns the parts of a pane that are words into elements, which the browser wraps.
import type { ActionCall, Part } from "../src/generated/protocol";
import { button, element } from "./dom";
import { type Pane, type Run, isWithin, runsOf, textAt } from "./pane";

export type Follow = (call: ActionCall) => void;

const linkAt = (pane: Pane, run: Run) => pane.links.find((link) => isWithin(run, link));

/** A browser would end a line at a dash, as in b3-b1. */
function unbrokenAtDashes(text: string): (Node | string)[] {
  const pieces = text.split(/\b(\w{1,4}-\w{1,5})\b/);
  return pieces.map((piece, index) => (index % 2 === 1 ? element("span", "name", piece) : piece));
}

/** A link may have any style, or none. */
function wordsOf(pane: Pane, runs: Run[], follow: Follow): HTMLElement[] {
  return runs.map((run) => {
    const [link, words] = [linkAt(pane, run), unbrokenAtDashes(textAt(pane, run))];
    if (link) return button(`run ${run.style}`, () => follow(link.run), ...words);
    const made = element(run.style === "key" ? "kbd" : "span", `run ${run.style}`, ...words);
    if (run.style === "block" || run.style === "catalyst") made.ariaHidden = "true";
    return made;
  });
}

/** A bar of progress, and the same in words. */
function progressOf(pane: Pane, runs: Run[], follow: Follow): HTMLElement[] {
  const end = runs.findLastIndex(({ style }) => ["bar", "aided", "track"].includes(style)) + 1;
  const pieces = runs.slice(0, end).flatMap((run) => {
    const piece = element("span", `run ${run.style}`);
    piece.style.flexGrow = String(run.end - run.start);
    return run.style ? piece : [];
  });
  return [element("span", "meter", ...pieces), ...wordsOf(pane, runs.slice(end), follow)];
}

/** Keys stand in a column of their own, and so do the ticks before links, and the links. */
function itemOf(pane: Pane, { role }: Part, runs: Run[], follow: Follow): HTMLElement {
  const cell = (start: number, end?: number, draw = wordsOf) =>
    element("span", "column", ...draw(pane, runs.slice(start, end), follow));
  const link = runs.findIndex((run) => linkAt(pane, run));
  const keys = runs.findLastIndex(({ style }) => style === "key") + 1;
  if (role === "keys") return element("li", "text", cell(0, keys), cell(keys));
  if (role === "tree") {
    const guide = runs[0]?.style === "rule" ? 1 : 0;
    return element("li", "text", cell(0, guide), cell(guide));
  }
  if (link < 0 || role === "notes") return element("li", "text", ...wordsOf(pane, runs, follow));
  const rest = cell(link + 1, undefined, role === "packs" ? progressOf : wordsOf);
  return element("li", "text choice", cell(0, link), cell(link, link + 1), rest);
}

export function blockOf(pane: Pane, part: Part, follow: Follow): HTMLElement {
  const { kind, role = "" } = part;
  const lines = part.places.map((place) => runsOf(pane, place));
  if (kind === "list") {
    return element("ul", role, ...lines.map((runs) => itemOf(pane, part, runs, follow)));
  }
  const tag = kind === "title" ? "h1" : kind === "heading" ? "h2" : "p";
  const draw = role === "packs" ? progressOf : wordsOf;
  const block = element(tag, `text ${role}`, ...draw(pane, lines.flat(), follow));
  // The daemon leaves an empty line where a new group starts.
  block.classList.toggle("apart", pane.lines[(part.places[0]?.line ?? 0) - 1] === "");
  return block;
}
