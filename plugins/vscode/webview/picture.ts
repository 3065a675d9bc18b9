// A board as it is painted, for the game and for a page's figures. From the bottom up, it has the
// surface, the inlays, the holes with their pegs, and the arrows.
import type { Hole, Part, Spot } from "../src/generated/protocol";
import { arrowsOf } from "./arrows";
import { element, hasChanged, layer, place } from "./dom";
import { type Geometry, geometryOf } from "./geometry";
import { type Pane, textAt } from "./pane";
import { inlaysOf, surfaceOf } from "./surface";

export class Picture {
  readonly cells = new Map<Hole, HTMLElement>();
  readonly geometry: Geometry;
  private readonly inlays: SVGElement;
  private readonly arrows: SVGElement;

  constructor(
    readonly root: HTMLElement,
    pane: Pane,
    part: Part,
    spots: Spot[],
  ) {
    const geometry = (this.geometry = geometryOf(pane, part, spots));
    const rows = new Map(spots.map(({ line }) => [line, element("div", "row")]));
    for (const { hole, line } of spots) {
      const cell = element("span", "hole", element("span", "glyph"), element("span", "badge"));
      this.cells.set(hole, place(cell, geometry.holes.get(hole)));
      rows.get(line)?.append(cell);
    }
    this.inlays = layer("inlays", geometry);
    this.arrows = layer("arrows", geometry);
    root.replaceChildren(...surfaceOf(geometry), this.inlays, ...rows.values(), this.arrows);
    root.style.setProperty("--across", String(geometry.width));
    root.style.setProperty("--down", String(geometry.height));
    root.style.setProperty("--row", String(geometry.rowHeight));
  }

  /** Touches only what has changed, since the browser paints again whatever is touched. */
  paint(pane: Pane, part: Part, spots: Spot[], badgeOf: (spot: Spot) => string): void {
    for (const spot of spots) {
      const cell = this.cells.get(spot.hole);
      const [glyph, badge] = [textAt(pane, spot), badgeOf(spot)];
      if (!cell || !hasChanged(cell, [spot.roles, glyph, badge])) continue;
      cell.className = ["hole", ...(spot.roles ?? [])].join(" ");
      cell.firstElementChild?.replaceChildren(glyph);
      cell.lastElementChild?.setAttribute("data-text", badge);
    }
    for (const [target, shapes] of [
      [this.inlays, inlaysOf(this.geometry, spots)],
      [this.arrows, arrowsOf(this.geometry, part.arrows)],
    ] as const) {
      const markup = shapes.map((each) => each.outerHTML);
      if (hasChanged(target, markup)) target.replaceChildren(...shapes);
    }
  }
}
