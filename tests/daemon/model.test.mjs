// Random requests, played against the daemon and against a model that shares no code with it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { nameOf } from "../support/daemon.mjs";
import { cases, seeded } from "../support/program.mjs";
import { Store } from "../support/store.mjs";

const holeAt = (row, column) => String.fromCharCode(97 + column) + (row + 1);
const placeOf = (hole) => [Number(hole.slice(1)) - 1, hole.charCodeAt(0) - 97];
const refusal = (code, reason) => ({ code, reason });

class Model {
  history = [];
  undone = [];
  notes = {};
  revision = 0;
  selected = undefined;

  constructor(text) {
    const cells = text
      .split("/")
      .flatMap((row, r) => [...row].map((symbol, c) => [holeAt(r, c), symbol]));
    const where = (symbols) =>
      cells.filter(([, symbol]) => symbols.includes(symbol)).map(([hole]) => hole);
    [this.holes, this.start, [this.target]] = ["o.*@", "o@", "*@"].map(where);
  }

  get pegs() {
    const pegs = new Set(this.start);
    for (const { from, over, to } of this.history) {
      pegs.delete(from);
      pegs.delete(over);
      pegs.add(to);
    }
    return this.holes.filter((hole) => pegs.has(hole));
  }

  /** The jump, or the reason that there is none. */
  judge(from, to, pegs = this.pegs) {
    if (!this.holes.includes(from) || !this.holes.includes(to)) return "no-such-hole";
    if (!pegs.includes(from)) return "no-peg";
    const [[r1, c1], [r2, c2]] = [from, to].map(placeOf);
    if (r1 !== r2 && c1 !== c2) return "diagonal";
    if (Math.abs(r1 - r2) + Math.abs(c1 - c2) !== 2) return "wrong-distance";
    const over = holeAt((r1 + r2) / 2, (c1 + c2) / 2);
    if (!pegs.includes(over)) return "nothing-to-jump";
    return pegs.includes(to) ? "occupied" : { from, over, to };
  }

  get jumps() {
    const pegs = this.pegs;
    return pegs
      .flatMap((from) => this.holes.map((to) => this.judge(from, to, pegs)))
      .filter((jump) => jump.over);
  }

  get state() {
    const { pegs, history, undone, revision, selected } = this;
    const won = pegs.length === 1 && pegs[0] === (this.target ?? pegs[0]);
    const status = won ? "won" : this.jumps.length > 0 ? "playing" : "stuck";
    const notes = this.holes
      .filter((hole) => this.notes[hole])
      .map((hole) => ({ hole, text: this.notes[hole] }));
    return { pegs, history, undone, revision, selected, status, notes, jumpsLeft: pegs.length - 1 };
  }

  setLine(line, played) {
    [this.history, this.undone] = [line.slice(0, played), line.slice(played)];
    this.selected = undefined;
    this.revision++;
  }

  "game/move"({ from, to }) {
    const jump = this.judge(from, to);
    if (!jump.over) return refusal(1001, jump);
    this.setLine([...this.history, jump], Infinity);
  }

  "game/tap"({ hole }) {
    if (!this.holes.includes(hole)) return refusal(1001, "no-such-hole");
    if (this.judge(this.selected, hole).over)
      return this["game/move"]({ from: this.selected, to: hole });
    this.selected = this.pegs.includes(hole) && hole !== this.selected ? hole : undefined;
  }

  "game/undo"({ count }) {
    if (this.history.length === 0) return refusal(1004);
    this.setLine([...this.history, ...this.undone], Math.max(this.history.length - count, 0));
  }

  "game/redo"({ count }) {
    if (this.undone.length === 0) return refusal(1004);
    this.setLine([...this.history, ...this.undone], this.history.length + count);
  }

  "game/restart"() {
    this["game/undo"]({ count: Infinity });
    this.selected = undefined;
  }

  "notes/set"({ hole, text }) {
    if (!this.holes.includes(hole)) return refusal(1001, "no-such-hole");
    if ((this.notes[hole] ?? "") !== text) this.revision++;
    this.notes[hole] = text;
  }
}

function randomRequest(model, random) {
  const any = (list) => list[random(list.length)];
  const hole = () => (random(8) === 0 ? holeAt(random(7), random(7)) : any(model.holes));
  const legal = any(model.jumps) ?? { from: hole(), to: hole() };
  return any([
    ["game/move", legal],
    ["game/move", legal],
    ["game/move", { from: any(model.pegs), to: hole() }],
    ["game/tap", { hole: model.selected ? legal.to : legal.from }],
    ["game/tap", { hole: hole() }],
    any([
      ...["game/undo", "game/redo", "game/redo"].map((name) => [name, { count: 1 + random(3) }]),
      ["game/restart", {}],
    ]),
    ["notes/set", { hole: hole(), text: any(["", "one", " [two]\n"]) }],
  ]);
}

test("the daemon plays as the model does, across games, hints and restarts of the process", async (t) => {
  const random = seeded(8);
  const store = new Store(t);
  const boards = cases("small");
  const games = [];
  let daemon = store.script("--save");

  for (let step = 0; step < 3000; step++) {
    if (step % 100 === 0) {
      const { text } = boards[random(boards.length)];
      games.unshift({
        game: (await daemon.call("game/new", { text })).game,
        model: new Model(text),
      });
    }
    if (random(300) === 0) {
      await daemon.end();
      daemon = store.script("--save");
      for (const { model } of games) model.selected = undefined;
    }
    const { game, model } = games[random(Math.min(games.length, 3))];
    if (random(10) === 0)
      await daemon.call(["game/hint", "game/render", "game/review"][random(3)], { game });

    const [method, params] = randomRequest(model, random);
    const stale = random(20) === 0;
    const onBoard = [params.from, params.to, params.hole].every(
      (hole) => !hole || model.holes.includes(hole),
    );
    const revision = stale && onBoard ? model.revision + 1 : model.revision;
    const expected = revision === model.revision ? model[method](params) : refusal(1006);
    const { error } = await daemon.request(method, { ...params, game, revision });
    const context = `step ${step}: ${method} ${JSON.stringify(params)}`;
    assert.deepEqual(error && refusal(error.code, error.data?.reason), expected, context);

    const [state, { jumps }] = await Promise.all(
      ["game/state", "game/legalMoves"].map((m) => daemon.call(m, { game })),
    );
    for (const [field, value] of Object.entries(model.state))
      assert.deepEqual(state[field], value, `${context}: ${field}`);
    assert.deepEqual(jumps.map(nameOf), model.jumps.map(nameOf), context);
  }
});
