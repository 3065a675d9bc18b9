// Real editors with no plugin, set up by the very lines that the manual gives.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { eventually, isolated, program, root, scratchFolder } from "../support/program.mjs";
import { example } from "./file.mjs";

function fromManual(language) {
  const manual = readFileSync(join(root, "docs/language-server.md"), "utf8");
  return manual.split(`\`\`\`${language}\n`)[1].split("```")[0];
}

/** A home folder with `files` in it, and an environment in which `pegd` is the one under test. */
function homeWith(files) {
  const home = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  }
  const env = isolated({
    HOME: home,
    XDG_CONFIG_HOME: join(home, ".config"),
    XDG_CACHE_HOME: join(home, ".cache"),
    PATH: dirname(program) + delimiter + process.env.PATH,
    PUZZLE: "example.peg",
  });
  return { cwd: home, env, encoding: "utf8", timeout: 120_000 };
}

test("Emacs wins the worked example through Eglot's code actions", () => {
  const home = homeWith({ "init.el": fromManual("elisp"), "example.peg": example });
  const script = join(root, "tests/lsp/play.el");
  const args = ["--batch", "-f", "package-initialize", "-l", "./init.el", "-l", script];
  const { error, status, stdout, stderr } = spawnSync("emacs", args, home);
  assert.ifError(error);
  assert.equal(status, 0, stderr);

  const steps = stdout.trim().split("\n").map((line) => JSON.parse(line));
  const [figures, afterHint, hint, ...rest] = steps;
  const board = (rows, more = "") => `title: Worked example\n${rows.replaceAll("/", "\n")}\n${more}`;
  const note = "note: a3 [!]\n";
  assert.match(figures, /2 solutions/);
  assert.equal(afterHint, example);
  assert.match(hint, /Play \w\d-\w\d, \w\d-\w\d and \w\d-c3/);
  assert.match(stderr, /Server reports.*Play /);
  assert.match(rest.pop(), /This puzzle is won/);
  assert.deepEqual(rest, [
    board("o o ./. . o/. . *"),
    board("o . ./. o o/. o *", note),
    board("o . ./o . ./. o *", note),
    board(". . ./. . ./o o *", note),
    board(". . ./. . ./. . @", note),
  ]);
});

test("Helix shows a diagnostic, a hover and a hint, and makes a jump", async (t) => {
  const home = homeWith({
    ".config/helix/languages.toml": fromManual("toml"),
    "example.peg": "● ● ◇ ○ ●\n",
  });
  const tmux = (...args) => execFileSync("tmux", ["-u", "-S", "socket", "-f", "/dev/null", ...args], home);
  const shows = (text) =>
    eventually(() => tmux("capture-pane", "-p").includes(text), text).catch((error) => {
      throw new Error(`${error.message}\n${tmux("capture-pane", "-p")}`);
    });
  const choose = async (title, ...keys) => {
    tmux("send-keys", "Space", "a");
    await shows(title);
    tmux("send-keys", ...keys, "Enter");
  };
  tmux("new-session", "-d", "-x", "140", "-y", "30", "hx", "example.peg:1:9");
  t.after(() => tmux("kill-server"));

  await shows("The peg on e1 can never move or be jumped.");
  await choose("Remove the peg on e1", "Down");
  await shows("● ● ◇ ○ ○");
  tmux("send-keys", "g", "h");
  await choose("Show a hint", "Down");
  await shows("Play a1-c1.");
  tmux("send-keys", "Space", "k");
  await shows("Jump: a1-c1");
  await choose("Jump a1-c1");
  await shows("○ ○ ◆ ○ ○");
});
