// The jumps that the daemon points out, as arrows for the layer above the pegs.
import type { Part } from "../src/generated/protocol";
import { shape } from "./dom";
import type { Geometry } from "./geometry";

// From (0, 0) to (2, 0). They arch, so that the peg which they pass over can still be seen.
const bold =
  "M.1-.12Q.88-.8 1.62-.34L1.7-.48 1.96-.04 1.45-.05 1.53-.19Q.9-.55.18-.02A.06.06 0 0 1 .1-.12z";
const slim = "M.2-.17Q.92-.72 1.6-.31L1.66-.4 1.84-.11 1.5-.15 1.56-.24Q.92-.62.23-.13z";

export function arrowsOf({ holes }: Geometry, arrows: Part["arrows"] = []): SVGElement[] {
  const jumps = arrows.flatMap((arrow) => {
    const [from, to] = [holes.get(arrow.from), holes.get(arrow.to)];
    return from && to ? { kind: arrow.kind, from, dx: to.x - from.x, dy: to.y - from.y } : [];
  });
  // The first arches upwards. All bend to the same hand, so a jump back does not hide the jump out.
  const hand = (jumps[0]?.dx ?? 0) < 0 ? -1 : 1;
  return jumps.reverse().map(({ kind, from, dx, dy }) => {
    const matrix = [dx / 2, dy / 2, (-hand * dy) / 2, (hand * dx) / 2, from.x, from.y];
    return shape(`jump ${kind}`, {
      d: kind === "later" ? slim : bold,
      transform: `matrix(${matrix.join()})`,
    });
  });
}
