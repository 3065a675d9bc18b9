// Generated from schemas/openrpc.json by scripts/generate.
export type Layout = {
  encoding?: "utf-8" | "utf-16";
  charset?: "unicode" | "ascii";
  width?: number;
  height?: number;
  ambiguousWidth?: number;
  wrap?: boolean;
  spoken?: boolean;
  pageWidth?: number;
  keys?: Binding[];
  footer?: boolean;
  parts?: boolean;
  resume?: string;
  locale?: string;
};
export type Binding = { action: string; keys: string[] };
export type Drawing = {
  game: string;
  revision: number;
  lines: string[];
  board: BoardLines;
  spans: Span[];
  holes: Spot[];
  links: Link[];
  shades: Shade[];
  standings: number;
  cursor: Hole;
  resume: string;
  state: State;
  offers: Offer[];
  unavailable: string[];
  checked: string[];
  parts?: Part[];
  footer?: number;
  announcement?: string;
  done?: Token;
};
export type BoardLines = { end: number; start: number };
export type Span = { end: number; line: number; start: number; style: Style };
export type Style =
  | "title"
  | "heading"
  | "muted"
  | "label"
  | "peg"
  | "empty"
  | "target"
  | "targetPeg"
  | "selected"
  | "landing"
  | "safe"
  | "unsafe"
  | "lastFrom"
  | "lastTo"
  | "hint"
  | "mark"
  | "prompt"
  | "won"
  | "lost"
  | "warning"
  | "key"
  | "link"
  | "arrow"
  | "block"
  | "catalyst"
  | "weight"
  | "rule"
  | "bar"
  | "aided"
  | "track"
  | "red"
  | "yellow"
  | "green"
  | "blue";
export type Spot = {
  end: number;
  hole: Hole;
  label?: string;
  line: number;
  roles?: Role[];
  start: number;
};
export type Hole = string;
export type Role =
  | "peg"
  | "diamond"
  | "picked"
  | "landing"
  | "safe"
  | "unsafe"
  | "lastFrom"
  | "lastOver"
  | "lastTo"
  | "hinted"
  | "blamed"
  | "block"
  | "catalyst"
  | "tried"
  | "noted"
  | "red"
  | "yellow"
  | "green"
  | "blue";
export type Link = { end: number; line: number; run: ActionCall; start: number };
export type ActionCall = { argument?: string; game?: string; id: string; revision?: number };
export type Shade = {
  end: number;
  line: number;
  start: number;
  style: "board" | "block" | "catalyst" | "red" | "yellow" | "green" | "blue";
};
export type State = {
  game: string;
  history: Jump[];
  jumpNote?: string;
  jumpsLeft: number;
  moves: number;
  notes: Note[];
  pegs: Hole[];
  puzzle: Puzzle;
  revision: number;
  selected?: Hole;
  status: Status;
  undone: Jump[];
  unsaved?: string;
  warnings?: Warnings;
};
export type Jump = { from: Hole; over: Hole; to: Hole };
export type Note = {
  color?: "red" | "yellow" | "green" | "blue";
  hole: Hole;
  mark?: string;
  text?: string;
};
export type Puzzle = {
  author?: string;
  code: string;
  columns: number;
  date?: string;
  description?: string;
  difficulty?: number;
  grid: "square" | "triangular";
  holes: Hole[];
  name?: string;
  par?: number;
  rows: number;
  source?: string;
  start: Hole[];
  target?: Hole;
  targets: Hole[];
  title: string;
};
export type Status = "playing" | "won" | "stuck";
export type Warnings = string[];
export type Offer = { label: string; run: ActionCall };
export type Part = {
  arrows?: Arrow[];
  holes?: Spot[];
  kind: "title" | "heading" | "paragraph" | "list" | "board" | "figure";
  letters?: number;
  places: Place[];
  role?:
    | "counts"
    | "pack"
    | "instruction"
    | "verdict"
    | "warning"
    | "coach"
    | "legend"
    | "detail"
    | "notes"
    | "caption"
    | "keys"
    | "packs"
    | "note"
    | "description"
    | "tree";
  step?: number;
  width?: number;
};
export type Arrow = { from: Hole; kind: "next" | "later" | "losing"; over: Hole; to: Hole };
export type Place = { end: number; line: number; start: number };
export type Token = string | number;
export type RunParams = {
  id: string;
  argument?: string;
  hole?: HoleName;
  at?: Point;
  selection?: Selection;
  count?: number;
  game?: string;
  revision?: number;
  folder?: string;
  timeLimitMs?: number;
  workDoneToken?: Token;
  locale?: string;
};
export type HoleName = string;
export type Point = { cell: number; line: number };
export type Selection = { block?: boolean; end: Point; start: Point };
export type RunResult = { effects: Effect[] };
export type Effect =
  | MessageEffect
  | AskEffect
  | ChooseEffect
  | CopyEffect
  | DocumentEffect
  | FolderEffect
  | PageEffect;
export type MessageEffect = {
  example?: string;
  kind: "message";
  level: "info" | "warning";
  text: string;
};
export type AskEffect = { kind: "ask"; prompt: string; then: string; value?: string };
export type ChooseEffect = {
  confirm?: string;
  items: Choice[];
  kind: "choose";
  then: string;
  title: string;
};
export type Choice = {
  argument: string;
  checked?: boolean;
  current?: boolean;
  detail?: string;
  group?: string;
  label: string;
};
export type CopyEffect = { kind: "copy"; text: string };
export type DocumentEffect = { kind: "document"; name: string; text: string };
export type FolderEffect = { kind: "folder"; path: string };
export type PageEffect = {
  board?: BoardLines;
  game?: string;
  holes: Spot[];
  kind: "page";
  lines: string[];
  links: Link[];
  parts: Part[];
  revision?: number;
  run: ActionCall;
  shades: Shade[];
  spans: Span[];
  standings?: number;
};
export type ActionList = { actions: Action[] };
export type Action = {
  anywhere?: boolean;
  argument?: { isFile?: boolean; usage: string };
  available: boolean;
  checked?: boolean;
  gesture?: "click" | "focus" | "drag" | "drop" | "interrupt" | "shiftDrag" | "ctrlDrag";
  group: "play" | "variations" | "notes" | "coach" | "puzzles" | "games";
  icon?: string;
  id: string;
  keys: { vim: string[]; vscode: string[] };
  label: string;
  menu?: "toolbar" | "more" | "hole";
  name?: string;
  palette?: "always" | "never";
  summary: string;
  takesKeys?: boolean;
  takesSelection?: boolean;
};
