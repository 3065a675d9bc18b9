// Motion, from comparing a state with the one before. The board already shows the new state when it
// starts, so nothing waits for it, and the next change simply cuts it short.
import type { Hole, State } from "../src/generated/protocol";
import { element, place } from "./dom";
import type { Picture } from "./picture";

const slide = { duration: 150, easing: "ease-out" };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let shown: State | undefined;
let dropped: Hole | undefined;
let running: (Animation | undefined)[] = [];

/** A peg that was dragged to its hole must not travel there again. */
export function noteDrop(hole: Hole | undefined): void {
  dropped = hole;
}

/** The peg that moved, if one jump was made or taken back. */
function tripBetween(before: State, after: State): { from: Hole; to: Hole } | undefined {
  const gained = after.history.length - before.history.length;
  const undone = before.history.at(-1);
  if (gained === 1) return after.history.at(-1);
  return gained === -1 && undone ? { from: undone.to, to: undone.from } : undefined;
}

function movePeg(picture: Picture, hole: Hole, isGone: boolean, origin?: Hole) {
  const peg = picture.cells.get(hole)?.firstElementChild;
  const [from, to] = [origin, hole].map((each) => each && picture.geometry.holes.get(each));
  if (from && to) {
    const translate = [`${from.x - to.x}em ${from.y - to.y}em`, "0 0"];
    return peg?.animate({ translate, scale: [1, 1.2, 1], zIndex: [2, 2] }, slide);
  }
  const direction = isGone ? "reverse" : "normal";
  return peg?.animate({ opacity: [0, 1], scale: [0.6, 1] }, { ...slide, direction });
}

/** Small diamonds burst from a peg. */
function celebrate(picture: Picture, hole: Hole): Animation[] {
  const count = 14;
  return Array.from({ length: count }, (_, index) => {
    const spark = place(element("span", "spark"), picture.geometry.holes.get(hole));
    const [angle, reach] = [(2 * Math.PI * index) / count, index % 2 ? 1.1 : 1.7];
    const translate = ["0 0", `${Math.cos(angle) * reach}em ${Math.sin(angle) * reach}em`];
    picture.root.append(spark);
    const flight = spark.animate(
      { translate, opacity: [1, 1, 1, 0] },
      { delay: slide.duration, duration: 800, easing: "cubic-bezier(0.2, 0.8, 0.4, 1)" },
    );
    flight.onfinish = flight.oncancel = () => spark.remove();
    return flight;
  });
}

export function animate(picture: Picture, after: State): void {
  const before = shown;
  shown = after;
  if (before?.game === after.game && String(before.pegs) === String(after.pegs)) return;
  for (const animation of running) animation?.cancel();
  const wasDropped = dropped;
  [running, dropped] = [[], undefined];
  // VS Code sets this class for `workbench.reduceMotion`.
  const isStill = reducedMotion.matches || document.body.matches(".vscode-reduce-motion");
  if (before?.game !== after.game || isStill) return;

  const gone = before.pegs.filter((hole) => !after.pegs.includes(hole));
  const come = after.pegs.filter((hole) => !before.pegs.includes(hole) && hole !== wasDropped);
  const trip = tripBetween(before, after);
  running = [
    ...gone.filter((hole) => hole !== trip?.from).map((hole) => movePeg(picture, hole, true)),
    ...come.map((hole) => movePeg(picture, hole, false, hole === trip?.to ? trip.from : undefined)),
  ];
  const last = after.history.at(-1);
  if (after.status === "won" && last) running.push(...celebrate(picture, last.to));
}
