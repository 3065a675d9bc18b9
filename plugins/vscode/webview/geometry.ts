// Where a board's holes and labels stand. The unit is the distance between two neighbours.
import type { Hole, Part, Spot } from "../src/generated/protocol";
import { type Pane, isWithin, textAt } from "./pane";

export interface Point {
  x: number;
  y: number;
}

export interface Geometry {
  holes: Map<Hole, Point>;
  labels: (Point & { text: string })[];
  rowHeight: number;
  width: number;
  height: number;
}

/** From the outermost holes to their labels, and to the edge of a side that has no labels. */
const toLabel = 0.98;
const margin = 0.85;
const labelMargin = toLabel + 0.34;

export const columnOf = (hole: Hole): number => hole.charCodeAt(0) - "a".charCodeAt(0);

export function geometryOf(pane: Pane, part: Part, spots: Spot[]): Geometry {
  const { step = 4, letters } = part;
  const lines = part.places.map(({ line }) => line).filter((line) => line !== letters);
  // A wide mark shifts the offsets after it, so only a row's first hole is placed by its offset.
  const across = spots.map((spot) => {
    const first = spots.find(({ line }) => line === spot.line) ?? spot;
    return first.start / step + columnOf(spot.hole) - columnOf(first.hole);
  });
  const left = Math.min(...across);
  const isSlanted = letters !== part.places[0]?.line;
  const rowHeight = isSlanted ? Math.sqrt(3) / 2 : 1;
  const top = isSlanted ? margin : labelMargin;
  const xOf = (columns: number) => labelMargin + columns - left;
  const yOf = (line: number) => top + lines.indexOf(line) * rowHeight;
  const bottom = top + (lines.length - 1) * rowHeight;

  const holes = new Map(
    spots.map(({ hole, line }, index) => [hole, { x: xOf(across[index] ?? 0), y: yOf(line) }]),
  );
  const labels = pane.spans
    .filter((span) => span.style === "label" && part.places.some((each) => isWithin(span, each)))
    .map((span) => {
      const text = textAt(pane, span);
      if (span.line === letters) {
        return { text, x: xOf(span.start / step), y: isSlanted ? bottom + 1.04 : top - toLabel };
      }
      // On a slant, a row's number stands beside its first hole.
      const first = isSlanted && across[spots.findIndex(({ line }) => line === span.line)];
      return { text, x: xOf(first || left) - toLabel, y: yOf(span.line) };
    });
  const width = xOf(Math.max(...across)) + margin;
  return { holes, labels, rowHeight, width, height: bottom + (isSlanted ? labelMargin : margin) };
}
