// What lies under the pegs: the board in its own shape, its labels, the shading and the diamonds.
import type { Spot } from "../src/generated/protocol";
import { element, layer, place, shape } from "./dom";
import type { Geometry, Point } from "./geometry";

const distance = (from: Point, to: Point) => Math.hypot(to.x - from.x, to.y - from.y);
const touch = (from: Point, to: Point) => distance(from, to) < 1.01;

/** Lines that join each point to its neighbours. A thick round pen makes one slab of them. */
function skeletonOf(points: Point[]): string {
  // Without its diagonals, a square of four points would have a pinhole in the middle.
  const crossSquare = (from: Point, to: Point) =>
    distance(from, to) < 1.5 &&
    points.filter((corner) => touch(corner, from) && touch(corner, to)).length === 2;
  const joins = points.flatMap((from, index) =>
    points
      .slice(index)
      .filter((to) => touch(from, to) || crossSquare(from, to))
      .map((to) => `M${from.x} ${from.y}L${to.x} ${to.y}`),
  );
  return joins.join("");
}

export function surfaceOf(geometry: Geometry): Element[] {
  const d = skeletonOf([...geometry.holes.values()]);
  const slab = layer("surface", geometry);
  slab.append(
    ...["shadow", "side", "rim", "face"].map((name) => shape(name, { d })),
    shape("sheen", { d, stroke: "url(#sheen)" }),
  );
  const labels = geometry.labels.map((label) =>
    Object.assign(place(element("span", "axis", element("small", "", label.text)), label), {
      ariaHidden: "true",
    }),
  );
  return [slab, ...labels];
}

export function inlaysOf(geometry: Geometry, spots: Spot[]): SVGElement[] {
  const having = (role: NonNullable<Spot["roles"]>[number]) =>
    spots.flatMap(({ hole, roles }) => (roles?.includes(role) && geometry.holes.get(hole)) || []);
  const shaded = ["block", "catalyst", "red", "yellow", "green", "blue"] as const;
  const shades = shaded.flatMap((role) => {
    const d = skeletonOf(having(role));
    return d ? [shape(`shade-edge ${role}`, { d }), shape(`shade ${role}`, { d })] : [];
  });
  const diamonds = having("diamond").map(({ x, y }) =>
    shape("inlay", { d: `M${x} ${y - 0.52}l.52 .52-.52 .52-.52-.52z` }),
  );
  return [...shades, ...diamonds];
}
