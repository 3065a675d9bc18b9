// The program under test, and places for it to keep its files.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const program = resolve(process.env.PEGD ?? join(root, "build/pegd"));
export const isWindows = process.platform === "win32";
export const isSlowToStart = isWindows || program.includes("build-asan");

let scratch;

/** A new folder, which is removed when the tests end. */
export function scratchFolder() {
  if (!scratch) {
    // On Windows every path has to be converted, so every test there is also a test of that.
    scratch = mkdtempSync(join(tmpdir(), isWindows ? "pegd-test-ખ🙂-" : "pegd-test-"));
    process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
  }
  return mkdtempSync(join(scratch, "t"));
}

/** An environment that cannot reach the user's own games. */
export function isolated(extra = {}) {
  const home = scratchFolder();
  const folders = {
    PEGD_STATE_DIR: join(home, "state"),
    PEGD_CACHE_DIR: join(home, "cache"),
    PEGD_PACKS_DIR: join(home, "packs"),
  };
  return { ...process.env, LC_ALL: "C.UTF-8", ...folders, ...extra };
}

/** Runs the program to its end. */
export function run(args, { env, ...options } = {}) {
  const limits = { timeout: 120_000, maxBuffer: 2 ** 28 };
  return spawnSync(program, args, { encoding: "utf8", env: isolated(env), ...limits, ...options });
}

/** Waits for `probe` to give something truthy. The limit only keeps a fault from hanging. */
export async function eventually(probe, what = probe.toString()) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; await sleep(10)) {
    const found = await probe();
    if (found) return found;
  }
  throw new Error(`gave up waiting for ${what}`);
}

/** The labelled positions of tests/cases/NAME.jsonl. */
export function cases(name) {
  const text = readFileSync(join(root, "tests/cases", `${name}.jsonl`), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Numbers from 0 up to a bound, the same for the same seed (Park and Miller's generator). */
export function seeded(seed) {
  let state = seed;
  return (bound) => (state = (state * 48271) % 2147483647) % bound;
}
