// A disk whose syncs are slow, or stop until the test lets them go on.
import { execFileSync } from "node:child_process";
import { rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eventually, root, scratchFolder } from "./program.mjs";

let library;

function preloaded() {
  if (!library) {
    library = join(scratchFolder(), "slow_disk.so");
    const source = join(root, "tests/support/slow_disk.c");
    execFileSync("cc", ["-shared", "-fPIC", "-Wall", "-Wextra", "-Werror", "-o", library, source]);
  }
  return { LD_PRELOAD: library, ASAN_OPTIONS: "verify_asan_link_order=0" };
}

/** The environment for a daemon whose every sync takes so long. */
export const slowDisk = (milliseconds) => ({ ...preloaded(), SYNC_DELAY_MS: `${milliseconds}` });

/** After `hold`, so many syncs pass, and the next waits for `release`. */
export class HeldDisk {
  #gate = join(scratchFolder(), "gate");

  constructor(passes = 0) {
    this.passes = passes;
    this.env = { ...preloaded(), SYNC_GATE: this.#gate, SYNC_PASSES: `${passes}` };
  }

  hold() {
    writeFileSync(this.#gate, "");
  }

  isSyncing() {
    return statSync(this.#gate).size > this.passes;
  }

  stopped() {
    return eventually(() => this.isSyncing(), "a sync");
  }

  release() {
    rmSync(this.#gate);
  }
}
