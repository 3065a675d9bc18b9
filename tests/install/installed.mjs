// What an installed pegd must do, however it got there.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isolated, root, scratchFolder } from "../support/program.mjs";

const win = ["c2-a2", "a1-a3", "a3-c3"];

/** Runs a command away from the checkout. */
export const output = (command, args, options) =>
  execFileSync(command, args, {
    encoding: "utf8",
    cwd: scratchFolder(),
    timeout: 120_000,
    stdio: "pipe",
    ...options,
  });

/** A user who has nothing but `home`. */
export function userAt(home, extra) {
  const variables = Object.entries(isolated()).filter(([name]) => !name.startsWith("XDG_"));
  return { ...Object.fromEntries(variables), HOME: home, ...extra };
}

/** Plays over a pipe. `emulator` runs another system's program. */
export function checkProgram(program, emulator = []) {
  const requests = [
    ["game/new", { name: "example" }],
    ...win.map((jump) => ["game/move", { from: jump.slice(0, 2), to: jump.slice(3) }]),
  ].map(([method, params], id) => `${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
  const [command, ...args] = [...emulator, program, "--save"];
  const replies = output(command, args, { input: requests.join(""), env: isolated() });
  const { status, unsaved } = JSON.parse(replies.trim().split("\n").pop()).result;
  assert.deepEqual([status, unsaved], ["won", undefined]);

  assert.ok(!readFileSync(program).includes(root), "the program names the checkout");
  if (!program.endsWith(".exe")) {
    assert.doesNotMatch(output("readelf", ["--dynamic", program]), /NEEDED/);
  }
}

export function checkNotices(file, runtime) {
  const [, ...parts] = readFileSync(file, "utf8").split(/^==== (.*) ====$/m);
  const libraries = "Asio fmt nlohmann/json spdlog SQLite utf8proc xxHash GCC".split(" ");
  for (const library of [...libraries, runtime]) {
    const title = parts.findIndex((part, at) => at % 2 === 0 && part.startsWith(library));
    assert.ok(title >= 0, library);
    assert.match(parts[title + 1], /Copyright/, library);
  }
}

/** Wins in a Neovim that has been told nothing but what `env` and its init.lua say. */
export function playInNeovim(env, nvim = "nvim") {
  const script = join(scratchFolder(), "play.lua");
  writeFileSync(
    script,
    `vim.cmd("edit x.peg")
    assert(vim.bo.filetype == "peg", "no file type")
    vim.cmd("help pegd | helpclose")
    vim.cmd("Pegd new example")
    vim.cmd("Pegd move ${win.join(" ")}")
    assert(vim.wait(30000, function() return vim.fn.search("You won") > 0 end), "no win")
    vim.cmd("qall!")`,
  );
  output(nvim, ["--headless", "-n", "-c", `luafile ${script}`, "-c", "cquit"], { env });
}

export function playInVim(env, vimrc) {
  const folder = scratchFolder();
  const script = [
    "help pegd | helpclose",
    "Pegd new example",
    `Pegd move ${win.join(" ")}`,
    "for _ in range(exists(':Pegd') ? 3000 : 0) | if !search('You won') | sleep 10m | endif | endfor",
    "call writefile([v:errmsg] + getline(1, '$'), 'screen')",
    "qall!",
  ];
  writeFileSync(join(folder, "vimrc"), vimrc);
  writeFileSync(join(folder, "play.vim"), script.join("\n"));
  output("vim", ["-N", "-n", "--not-a-term", "-u", "vimrc", "-S", "play.vim"], {
    env,
    cwd: folder,
  });
  assert.match(readFileSync(join(folder, "screen"), "utf8"), /^\n[^]*You won/);
}
