// Generated from the daemon's `action/list` by scripts/generate.

interface Traits {
  keys?: string[];
  takes?: "text" | "file";
  anywhere?: true;
  takesKeys?: true;
  /** Default: `pegd.ID`. */
  commands?: string[];
}

export const actions: Record<string, Traits> = {
  tap: { keys: ["enter", "space"], takes: "text" },
  drop: { keys: ["escape"] },
  left: { keys: ["h", "left"] },
  down: { keys: ["j", "down"] },
  up: { keys: ["k", "up"] },
  right: { keys: ["l", "right"] },
  upLeft: { keys: ["i"] },
  downRight: { keys: ["o"] },
  jumpLeft: { keys: ["shift+h", "shift+left"] },
  jumpDown: { keys: ["shift+j", "shift+down"] },
  jumpUp: { keys: ["shift+k", "shift+up"] },
  jumpRight: { keys: ["shift+l", "shift+right"] },
  jumpUpLeft: { keys: ["shift+i"] },
  jumpDownRight: { keys: ["shift+o"] },
  move: { takes: "text", takesKeys: true },
  undo: { keys: ["ctrl+z", "u"], takes: "text", commands: ["pegd.undo", "pegd.button.undo"] },
  redo: {
    keys: ["ctrl+y", "ctrl+shift+z"],
    takes: "text",
    commands: ["pegd.redo", "pegd.button.redo"],
  },
  restart: { keys: ["shift+r"], commands: ["pegd.restart", "pegd.button.restart"] },
  goTo: { anywhere: true, commands: [] },
  pick: { commands: [] },
  land: { commands: [] },
  variations: { keys: ["b"], takesKeys: true },
  tried: { keys: ["shift+b"], commands: ["pegd.tried", "pegd.ticked.tried"] },
  goToVariation: { takes: "text", takesKeys: true },
  nameVariation: { takes: "text", takesKeys: true },
  dropVariation: { takes: "text", takesKeys: true },
  undropVariation: {},
  writeVariationName: { takes: "text", takesKeys: true, commands: [] },
  note: { keys: ["a"], takes: "text", takesKeys: true },
  mark: { keys: ["m"], takes: "text" },
  chooseMark: { keys: ["shift+m"], takes: "text", takesKeys: true },
  nextNote: { keys: ["]"] },
  previousNote: { keys: ["["] },
  clearNote: { keys: ["x"], takes: "text" },
  clearNotes: {},
  notesUndo: { keys: ["z"] },
  notesRedo: { keys: ["shift+z"] },
  writeNote: { takes: "text", takesKeys: true, commands: [] },
  writeMark: { takes: "text", takesKeys: true, commands: [] },
  hint: { keys: ["t"], commands: ["pegd.hint", "pegd.button.hint"] },
  gentleHint: { keys: ["shift+t"] },
  review: { keys: ["r"], takesKeys: true },
  rewind: { keys: ["shift+u"] },
  verdict: { keys: ["v"], commands: ["pegd.verdict", "pegd.ticked.verdict"] },
  safeLandings: { keys: ["shift+v"], commands: ["pegd.safeLandings", "pegd.ticked.safeLandings"] },
  guide: { keys: ["g"], takesKeys: true, commands: ["pegd.guide", "pegd.button.guide"] },
  describe: { keys: ["d"], takes: "text" },
  keys: { keys: ["shift+/"], takesKeys: true },
  cancel: { keys: ["c"], anywhere: true },
  next: { keys: ["n"] },
  library: { takesKeys: true },
  puzzles: {
    keys: ["p"],
    takes: "text",
    takesKeys: true,
    commands: ["pegd.puzzles", "pegd.button.puzzles"],
  },
  daily: { keys: ["shift+d"], takes: "text" },
  random: { takes: "text", takesKeys: true },
  new: { takes: "text", takesKeys: true },
  playFile: { takes: "file" },
  tutorial: { takesKeys: true },
  progress: { anywhere: true },
  share: { anywhere: true },
  export: { anywhere: true, takesKeys: true },
  afresh: {},
  play: {},
  games: { keys: ["s"], takes: "text", takesKeys: true },
  delete: { takes: "text", takesKeys: true },
  deleteSeveral: { takes: "text", takesKeys: true },
  undelete: { takes: "text", takesKeys: true },
  showLog: {},
};

export const gestures = {
  click: "tap",
  focus: "goTo",
  drag: "pick",
  drop: "land",
  interrupt: "cancel",
};

/** The keys that the view handles itself. */
export const ownKeys = [
  "enter",
  "space",
  "escape",
  "left",
  "down",
  "up",
  "right",
  "shift+left",
  "shift+down",
  "shift+up",
  "shift+right",
];
