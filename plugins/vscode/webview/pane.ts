// Reads a pane. What a thing is comes from its part, role or style, and never from its text.
import type { Drawing, Part, Span } from "../src/generated/protocol";

/** What the game and a page have in common. */
export type Pane = Pick<Drawing, "lines" | "spans" | "links" | "parts">;
export type Place = Part["places"][number];

export interface Run extends Place {
  style: Span["style"] | "";
}

export const textAt = (pane: Pane, { line, start, end }: Place): string =>
  pane.lines[line]?.slice(start, end) ?? "";

export const isWithin = (inner: Place, outer: Place): boolean =>
  inner.line === outer.line && inner.start >= outer.start && inner.end <= outer.end;

/** The stretch, cut wherever its style changes or a link starts or ends. */
export function runsOf(pane: Pane, { line, start, end }: Place): Run[] {
  const spans = pane.spans.filter((span) => span.line === line);
  const edges = [...spans, ...pane.links.filter((link) => link.line === line)]
    .flatMap((each) => [each.start, each.end])
    .filter((edge) => edge > start && edge < end);
  const cuts = [...new Set([start, ...edges])].sort((a, b) => a - b);
  return cuts.map((cut, index) => {
    const place = { line, start: cut, end: cuts[index + 1] ?? end };
    return { ...place, style: spans.find((span) => isWithin(place, span))?.style ?? "" };
  });
}
