// The part of schemas/openrpc.json that the extension uses.

export type Hole = string;
export type Direction = "left" | "down" | "up" | "right";
export type PageName = "guide" | "review" | "lessons" | "puzzles";

export interface Note {
  hole: Hole;
  mark?: string;
  text?: string;
}

export interface State {
  game: string;
  revision: number;
  puzzle: { holes: Hole[]; code: string };
  pegs: Hole[];
  status: "playing" | "won" | "stuck";
  history: { from: Hole; to: Hole }[];
  selected?: Hole;
  notes: Note[];
  unsaved?: string;
}

export interface Aids {
  verdict: boolean;
  safeLandings: boolean;
}

/** A stretch of one line of a pane, in UTF-16 units. */
export interface Place {
  line: number;
  start: number;
  end: number;
}

/** The game's pane, or a page. */
export interface Pane {
  game?: string;
  revision?: number;
  lines: string[];
  board?: { start: number; end: number };
  spans: (Place & { style: string })[];
  holes: (Place & { hole: Hole; label?: string })[];
  links: (Place & { method: StateMethod; params: object })[];
  announcement?: string;
}

export interface ListedPuzzle {
  name: string;
  title: string;
  packTitle: string;
  summary: string;
  solved: boolean;
}

export interface ListedGame {
  game: string;
  title: string;
  summary: string;
  difficulty?: number;
  playedAt?: number;
}

/** The methods that answer with a State. */
export type StateMethod =
  | `game/${"new" | "next" | "open" | "resume" | "tap" | "move" | "moveToward"}`
  | `game/${"undo" | "redo" | "restart" | "rewind"}`
  | `notes/${"set" | "toggleMark" | "clear"}`;

export interface Results extends Record<StateMethod, State> {
  "action/list": { actions: { id: string; available: boolean }[] };
  "aids/set": Aids;
  "game/delete": object;
  "game/describe": { text: string };
  "game/export": { text: string };
  "game/hint": object;
  "game/list": { games: ListedGame[]; next?: number };
  "game/render": Pane;
  "page/render": Pane;
  "player/progress": { text: string };
  "puzzle/list": { puzzles: ListedPuzzle[] };
}

export type Method = keyof Results;

export interface ProgressValue {
  kind: "begin" | "report" | "end";
  title?: string;
  percentage?: number;
}
