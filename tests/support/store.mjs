// A state folder for daemons to share, and ways to meddle with it from outside.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Daemon } from "./daemon.mjs";
import { scratchFolder } from "./program.mjs";

export function sqlIn(folder, statements) {
  const { stdout, stderr } = spawnSync("sqlite3", [join(folder, "games.db")], {
    // A daemon takes the whole file while it commits.
    input: `.timeout 20000\n${statements}`,
    encoding: "utf8",
  });
  assert.equal(stderr, "");
  return stdout.trim().replaceAll("\r", "");
}

/** The saved games of a state folder, as the text of their JSON. */
export const bodiesIn = (folder) =>
  sqlIn(folder, "SELECT body FROM games WHERE deleted_at IS NULL");

export class Store {
  folder = join(scratchFolder(), "state");
  file = join(this.folder, "games.db");

  constructor(t) {
    this.t = t;
  }

  editor(options = {}) {
    return Daemon.editor(this.t, {
      ...options,
      env: { ...options.env, PEGD_STATE_DIR: this.folder },
    });
  }

  script(option, env) {
    const args = option ? [option] : [];
    return new Daemon(this.t, { args, env: { ...env, PEGD_STATE_DIR: this.folder } });
  }

  /** Saves a game of each source, and gives their States once the daemon has ended. */
  async fill(...sources) {
    const daemon = this.script("--save");
    const states = await Promise.all(sources.map((source) => daemon.call("game/new", source)));
    await daemon.end();
    return states;
  }

  sql(statements) {
    return sqlIn(this.folder, statements);
  }

  /** Holds the write lock in another process, until the function that it gives is called. */
  async lock(mode = "IMMEDIATE") {
    const holder = spawn("sqlite3", [this.file]);
    this.t.after(() => holder.kill());
    holder.stdin.write(`.timeout 20000\nBEGIN ${mode}; SELECT 'locked';\n`);
    await once(holder.stdout, "data");
    return async () => {
      holder.stdin.end();
      await once(holder, "close");
    };
  }

  /** Every file in the folder, with its bytes. */
  snapshot() {
    return readdirSync(this.folder).map((name) => [name, readFileSync(join(this.folder, name))]);
  }
}
