// What only Windows has, driven from outside Wine.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, openSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { message } from "../support/daemon.mjs";
import { eventually, isolated, program, root, scratchFolder } from "../support/program.mjs";

const extension = join(root, "plugins/vscode");
const asWindowsPath = (path) => `Z:${path.replaceAll("/", "\\")}`;

/** Node for Windows cannot write to a Unix pipe, so it gets a file. */
function runWindowsNode(script) {
  const file = join(scratchFolder(), "output");
  const output = openSync(file, "w");
  spawnSync("wine", [join(root, ".tools/windows/node.exe"), script], {
    env: isolated({ PEGD_STATE_DIR: undefined, PEGD_CACHE_DIR: undefined }),
    stdio: ["ignore", output, output],
    timeout: 120_000,
  });
  return readFileSync(file, "utf8");
}

test("the extension finds pegd.exe, wins a game, and has it saved in %LOCALAPPDATA%", async () => {
  const folder = join(scratchFolder(), "મારું ફોલ્ડર");
  const data = join(folder, "data");
  cpSync(program, join(folder, "bin/pegd.exe"));
  await createRequire(`${extension}/`)("esbuild").build({
    entryPoints: [join(root, "tests/systems/extension.mjs")],
    outfile: join(folder, "extension.js"),
    bundle: true,
    platform: "node",
    alias: { vscode: join(root, "tests/systems/vscode.mjs") },
    nodePaths: [join(extension, "node_modules")],
    // Wine sets this afresh for each program that it starts from outside.
    banner: { js: `process.env.LOCALAPPDATA = ${JSON.stringify(asWindowsPath(data))};` },
  });

  const output = runWindowsNode(join(folder, "extension.js"));
  assert.match(output, /^\{/, output);
  const { platform, lines, logged } = JSON.parse(output);
  assert.equal(platform, "win32");
  assert.match(lines.join("\n"), /You won/);
  assert.match(logged.at(-1), /bin\\pegd\.exe has ended: exit status 0/);
  assert.ok(existsSync(join(data, "pegd/state/games.db")));
});

/** Wine makes a console of a terminal. */
async function daemonOnConsole(t) {
  const socket = join(scratchFolder(), "tmux");
  const tmux = (...args) =>
    execFileSync("tmux", ["-u", "-S", socket, ...args], { env: isolated(), encoding: "utf8" });
  const command = `trap : INT; wine '${program}'; echo "status $?"; sleep 60`;
  tmux("-f", "/dev/null", "new-session", "-d", "-x", "200", "sh", "-c", command);
  t.after(() => tmux("kill-server"));
  const shows = (text) => eventually(() => tmux("capture-pane", "-p").includes(text), text);
  await shows("waiting for JSON-RPC");
  // Wine takes the terminal over at the first read, and misreads what was typed before.
  const terminal = tmux("display", "-p", "#{pane_tty}").trim();
  await eventually(() => execFileSync("stty", ["-aF", terminal]).includes("-icanon"));
  tmux("send-keys", "-l", `${JSON.stringify(message(1, "ખૂંટીé"))}\r`);
  await shows('There is no method \\"ખૂંટીé');
  return { press: (key) => tmux("send-keys", key), shows };
}

for (const [key, status] of [
  ["C-d", 0],
  ["C-c", 130],
]) {
  test(`on a console, any script is read and printed, and ${key} ends it`, async (t) => {
    const { press, shows } = await daemonOnConsole(t);
    press(key);
    await shows(`status ${status}`);
  });
}
