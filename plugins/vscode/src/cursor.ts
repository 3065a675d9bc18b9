// The hole that keys act on. It lives here, since a hidden view forgets everything.
import * as vscode from "vscode";
import type { Game } from "./game";
import type { Direction, Hole, State } from "./protocol";

const steps: Record<Direction, [down: number, right: number]> = {
  left: [0, -1],
  down: [1, 0],
  up: [-1, 0],
  right: [0, 1],
};

const rowOf = (hole: Hole): number => Number(hole.slice(1));
const columnOf = (hole: Hole): number => hole.charCodeAt(0);

/** The peg that is in play, or else the first. */
function home(state: State): Hole | undefined {
  return state.selected ?? state.history.at(-1)?.to ?? state.pegs[0];
}

export class Cursor {
  private readonly moves = new vscode.EventEmitter<Hole>();
  readonly onDidMove = this.moves.event;

  hole: Hole = "a1";
  private holes: Hole[] = [];
  private puzzle: string | undefined;

  constructor(game: Game) {
    game.onDidChange((state) => {
      if (state.puzzle.code === this.puzzle) return;
      this.puzzle = state.puzzle.code;
      this.holes = state.puzzle.holes;
      this.goTo(home(state));
    });
  }

  goTo(hole: Hole | undefined): void {
    if (hole && this.holes.includes(hole)) this.moves.fire((this.hole = hole));
  }

  /**
   * Goes to the next hole in line, across any gap. Where a column ends it goes on to the nearest
   * hole of the next row, so that every hole of any shape can be reached.
   */
  step(direction: Direction): void {
    const [vertical, horizontal] = steps[direction];
    const [best] = this.holes
      .map((hole) => {
        const down = rowOf(hole) - rowOf(this.hole);
        const right = columnOf(hole) - columnOf(this.hole);
        const ahead = down * vertical + right * horizontal;
        return { hole, ahead, aside: Math.abs(down * horizontal + right * vertical) };
      })
      .filter(({ ahead, aside }) => ahead > 0 && (aside === 0 || vertical !== 0))
      .sort(
        (a, b) => Math.sign(a.aside) - Math.sign(b.aside) || a.ahead - b.ahead || a.aside - b.aside,
      );
    this.goTo(best?.hole);
  }

  /** Goes on in reading order, or back, to the first hole that is wanted. */
  seek(order: "forward" | "back", isWanted: (hole: Hole) => boolean): void {
    const holes = order === "forward" ? this.holes : this.holes.toReversed();
    const next = holes.indexOf(this.hole) + 1;
    this.goTo([...holes.slice(next), ...holes.slice(0, next)].find(isWanted));
  }
}
