// `cmake --install` into a home folder, and the docs' recipes for the editors, as they are written.
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { program, root, scratchFolder } from "../support/program.mjs";
import { checkProgram, output, playInNeovim, playInVim, userAt } from "./installed.mjs";

const home = scratchFolder();
const prefix = join(home, ".local");
output("cmake", ["--install", dirname(program), "--prefix", prefix]);

/** The first block of code after those words. */
function recipe(page, words) {
  const text = readFileSync(join(root, "docs", page), "utf8");
  return /```\w+\n([^]*?)```/.exec(text.split(words)[1])[1];
}

function withInitLua(env, text) {
  const config = scratchFolder();
  mkdirSync(join(config, "nvim"));
  writeFileSync(join(config, "nvim/init.lua"), text);
  return { ...env, XDG_CONFIG_HOME: config };
}

test("the installed program plays, and has its manual, schema and completions", () => {
  checkProgram(join(prefix, "bin/pegd"));
  assert.match(output("man", ["-M", join(prefix, "share/man"), "pegd"]), /peg solitaire/);
  for (const file of [
    "pegd/openrpc.json",
    "bash-completion/completions/pegd",
    "zsh/site-functions/_pegd",
  ]) {
    assert.ok(existsSync(join(prefix, "share", file)), file);
  }
});

test("Neovim finds the installed plugin by itself", () => playInNeovim(userAt(home)));

test("Vim plays by its recipe", () =>
  playInVim(userAt(home), recipe("neovim.md", "`'packpath'` in your vimrc")));

test("lazy.nvim hides the installed plugin, and its recipe brings it back", () => {
  // A stand-in for what lazy.nvim does to the paths, and for how it loads a plugin.
  const lazy = (specs) => `
    vim.o.packpath, vim.o.runtimepath = vim.env.VIMRUNTIME, vim.env.VIMRUNTIME
    vim.o.loadplugins = false
    for _, spec in ipairs({ ${specs} }) do
      vim.opt.runtimepath:prepend(vim.fn.expand(spec.dir))
      vim.cmd("runtime! plugin/pegd.lua ftdetect/peg.lua")
    end`;
  assert.throws(() => playInNeovim(withInitLua(userAt(home), lazy(""))), /no file type|No help/i);
  const spec = recipe("neovim.md", "### lazy.nvim, with pegd installed");
  playInNeovim(withInitLua(userAt(home), lazy(spec)));
});

const currentNeovim = join(root, ".tools/editors/bin/nvim");
const skip = !existsSync(currentNeovim) && "it needs the current Neovim";

test("vim.pack plays by its recipe", { skip }, () => {
  const origin = scratchFolder();
  cpSync(join(root, "plugins/neovim"), join(origin, "plugins/neovim"), { recursive: true });
  const env = userAt(scratchFolder(), { PATH: `${prefix}/bin:${process.env.PATH}` });
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.org"];
  for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Add the plugin"]]) {
    output("git", args, { cwd: origin, env });
  }
  const init = recipe("neovim.md", "### vim.pack").replace("URL", `file://${origin}`);
  playInNeovim(withInitLua(env, init), currentNeovim);
});
