// Two daemons play through random trouble. Whatever they acknowledged must be in the store at the
// end: in its game, or in a copy of it where two versions had to be kept.
import assert from "node:assert/strict";
import { copyFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { lineOf } from "../support/daemon.mjs";
import { isWindows, run, scratchFolder, seeded } from "../support/program.mjs";
import { Store } from "../support/store.mjs";

const rows = "ooooooo/ooooooo/ooooooo/ooo.ooo/ooooooo/ooooooo/ooooooo";

/** A fact is a line that was played or a note that was written. No later change undoes one. */
const lineFact = ({ puzzle }, jumps) => `${puzzle.title}: ${lineOf(jumps)}`;
const noteFact = ({ puzzle }, { hole, text }) => `${puzzle.title}: ${hole} ${text}`;

async function factsIn(store) {
  const daemon = store.script("--save");
  const facts = new Set();
  for (const { game } of (await daemon.call("game/list", { limit: 100 })).games) {
    const state = await daemon.call("game/open", { game });
    for (const note of state.notes) facts.add(noteFact(state, note));
    for (const { jumps } of (await daemon.call("game/variations")).variations)
      jumps.forEach((_, last) => facts.add(lineFact(state, jumps.slice(0, last + 1))));
  }
  await daemon.end();
  return facts;
}

class Model {
  /** The facts that the store must have. */
  owed = [];
  /** Each has a daemon, and the facts that it took while it could not save. */
  seats = [];
  notesWritten = 0;
  /** Set while another process holds the store's lock. */
  release;

  constructor(store, games, random) {
    Object.assign(this, { store, games, random });
    this.seats = [this.newSeat(), this.newSeat()];
  }

  newSeat() {
    return { daemon: this.store.script("--save"), unsaved: [] };
  }

  any(choices) {
    return choices[this.random(choices.length)];
  }

  acknowledge(seat, state, fact) {
    seat.unsaved.push({ game: state.game, fact });
    if (state.unsaved) return;
    const saved = seat.unsaved.filter(({ game }) => game === state.game);
    this.owed.push(...saved.map((each) => each.fact));
    seat.unsaved = seat.unsaved.filter((each) => !saved.includes(each));
  }

  async jump(seat) {
    const { game } = this.any(this.games);
    const { history } = await seat.daemon.call("game/state", { game });
    const { jumps } = await seat.daemon.call("game/legalMoves", { game });
    const goesBack = jumps.length === 0 || (history.length > 0 && this.random(4) === 0);
    const { from, to } = goesBack ? {} : this.any(jumps);
    const { result, error } = await (goesBack
      ? seat.daemon.request("game/undo", { game })
      : seat.daemon.request("game/move", { game, from, to }));
    // The other daemon may have just saved what it could not before.
    if (error) assert.equal(error.code, 1001);
    else if (!goesBack) this.acknowledge(seat, result, lineFact(result, result.history));
  }

  async note(seat) {
    const { game, puzzle } = this.any(this.games);
    const note = { hole: puzzle.holes[this.notesWritten], text: `note ${++this.notesWritten}` };
    const state = await seat.daemon.call("notes/set", { game, ...note });
    this.acknowledge(seat, state, noteFact(state, note));
  }

  async lock() {
    if (this.release) await this.unlock();
    else this.release = await this.store.lock();
  }

  async unlock() {
    await this.release?.();
    this.release = undefined;
  }

  async exit(seat) {
    assert.equal(await seat.daemon.end(), 0);
    this.owed.push(...seat.unsaved.map(({ fact }) => fact));
    Object.assign(seat, this.newSeat());
  }

  async kill(seat) {
    seat.daemon.process.kill("SIGKILL");
    await seat.daemon.exited;
    Object.assign(seat, this.newSeat());
  }

  command(name, file) {
    const { status, stderr } = run([name, file], { env: { PEGD_STATE_DIR: this.store.folder } });
    assert.equal(status, 0, stderr);
    return file;
  }

  backUp() {
    return this.command("backup", join(scratchFolder(), "backup.db"));
  }

  async swap(putInPlace) {
    await this.unlock();
    putInPlace(this.backUp(), this.store.file);
  }

  mv() {
    return this.swap(renameSync);
  }

  cp() {
    return this.swap(copyFileSync);
  }

  /** Restoring only adds, so the backup may be an old one. */
  async restore() {
    await this.unlock();
    this.command("restore", this.oldBackup ?? this.backUp());
    this.oldBackup = this.backUp();
  }
}

// Windows lets nobody replace a file that is open, as it is whenever a daemon looks for changes.
const swaps = isWindows ? {} : { mv: 1, cp: 1 };
const weights = { jump: 12, note: 6, lock: 2, exit: 2, kill: 1, ...swaps, restore: 1 };
const steps = Object.entries(weights).flatMap(([step, weight]) => Array(weight).fill(step));

// Most of the time is spent waiting for locks, so the seeds run side by side.
describe(
  "nothing acknowledged is lost to locks, swaps, kills and exits",
  { concurrency: 4 },
  () => {
    for (const seed of [1, 2, 3, 4]) {
      test(`seed ${seed}`, async (t) => {
        const store = new Store(t);
        const games = await store.fill(
          ...["A", "B"].map((name) => ({ text: `title: ${name}\n${rows}` })),
        );
        const model = new Model(store, games, seeded(seed));
        const taken = [];
        while (taken.length < 80) {
          taken.push(model.any(steps));
          await model[taken.at(-1)](model.any(model.seats));
        }
        await model.unlock();
        for (const seat of model.seats) await model.exit(seat);

        const facts = await factsIn(store);
        assert.ok(model.owed.length > 20);
        const lost = model.owed.filter((fact) => !facts.has(fact));
        assert.deepEqual(lost, [], `${lost.join("; ")}, after ${taken.join(" ")}`);
        for (const { daemon } of model.seats) await daemon.end();
        assert.equal(store.sql("PRAGMA integrity_check"), "ok");
      });
    }
  },
);
