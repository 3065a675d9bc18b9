// A real Vim in tmux, with the plugin, driven by keys and the mouse.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eventually, isolated, program, root, scratchFolder } from "../support/program.mjs";

export const plugin = join(root, "plugins/vim");

export const personal = `source ${join(root, "tests/neovim/support/personal.vim")}`;

/** Starts Vim in a new folder. It ends with the test, which fails if Vim reported an error. */
export async function startVim(t, given = {}) {
  const { settings, vimrc = [], flags = [], files, env, from = plugin } = given;
  const folder = scratchFolder();
  const config = JSON.stringify({ cmd: program, ...settings });
  const lines = [
    "set nocompatible noswapfile viminfo= mouse=a ttymouse=sgr ttimeout ttimeoutlen=10",
    `set runtimepath^=${from}`,
    // Or opening a folder writes netrw's history into the first folder of that path.
    "let g:netrw_dirhistmax = 0",
    `let g:pegd = json_decode('${config}')`,
    ...vimrc,
  ];
  for (const [name, text] of Object.entries({ vimrc: lines.join("\n"), ...files })) {
    writeFileSync(join(folder, name), text);
  }
  const options = { cwd: folder, env: isolated({ HOME: folder, ...env }), encoding: "utf8" };
  const tmux = (...args) =>
    execFileSync("tmux", ["-u", "-S", "socket", "-f", "/dev/null", ...args], options);
  const screen = () => tmux("capture-pane", "-p");
  const until = (probe, what) =>
    eventually(probe, what).catch((error) => {
      throw new Error(`${error.message}\n${screen()}`);
    });

  const vim = {
    folder,
    stateFolder: options.env.PEGD_STATE_DIR,
    screen,
    until,
    /** Types it all at once, so that every key but the first is typed ahead. */
    type: (text) => tmux("send-keys", "-l", "--", text),
    press: (...keys) => tmux("send-keys", ...keys),
    shows: (text) => until(() => screen().includes(text), text),
    hides: (text) => until(() => !screen().includes(text), `no ${text}`),
    resize: (columns, rows) => tmux("resize-window", "-x", `${columns}`, "-y", `${rows}`),
    click: ({ column, row }) => vim.type(`\x1b[<0;${column};${row}M\x1b[<0;${column};${row}m`),

    async evaluate(expression) {
      const file = join(folder, "value");
      rmSync(file, { force: true });
      vim.type(`:call writefile([json_encode(${expression})], '${file}')\r`);
      await until(() => existsSync(file) && readFileSync(file, "utf8").endsWith("\n"), expression);
      return JSON.parse(readFileSync(file, "utf8"));
    },

    /** Where some text starts on the screen, from 1. */
    find(text) {
      const rows = screen().split("\n");
      const row = rows.findIndex((line) => line.includes(text));
      assert.ok(row >= 0, `${text} is not on the screen`);
      return { column: rows[row].indexOf(text) + 1, row: row + 1 };
    },

    /** Where a hole is on the screen, going by the board's labels. */
    hole([letter, number]) {
      const rows = screen().split("\n");
      // A triangular board has its letters below, and each row two cells right of the next.
      const foot = rows.findIndex((line) => /\ba\/ +b\//.test(line));
      if (foot >= 0) {
        const up = parseInt(rows[foot - 1]) - Number(number) + 1;
        const row = rows.findIndex((line) => line.trimStart().startsWith(`${number} `));
        return { column: rows[foot].indexOf(letter) + 2 * up + 1, row: row + 1 };
      }
      const top = rows.findIndex((line) => /\ba +b +c\b/.test(line));
      if (top < 0) return {};
      const left = rows[top].search(/\ba +b +c\b/);
      const margin = (line) => line.slice(Math.max(left - 5, 0), left); // Not Vim's own numbers
      const label = new RegExp(`\\b${number}\\b`);
      const row = rows.findIndex((line, at) => at > top && label.test(margin(line)));
      return { column: rows[top].indexOf(letter, left) + 1, row: row + 1 };
    },

    cursorIsOn: (hole) =>
      until(() => {
        const { column, row } = vim.hole(hole);
        return tmux("display", "-p", "#{cursor_x} #{cursor_y}") === `${column - 1} ${row - 1}\n`;
      }, `the cursor on ${hole}`),
  };

  tmux("new-session", "-d", "-x", "80", "-y", "24", "vim", "-u", "vimrc", ...flags);
  t.after(async () => {
    try {
      assert.doesNotMatch(await vim.evaluate("execute('messages')"), /\b[EW]\d+:/);
    } finally {
      tmux("kill-server");
    }
  });
  await vim.shows("~");
  return vim;
}
