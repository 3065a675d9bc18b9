import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { playInVim, userAt } from "../install/installed.mjs";
import { eventually, isolated, program, root, run, scratchFolder } from "../support/program.mjs";
import { plugin, startVim } from "./editor.mjs";

const daemons = "job_info()->filter({_, job -> job_status(job) == 'run'})";

test("actions, puzzles and jumps are completed, and mistakes are named", async (t) => {
  const vim = await startVim(t);
  for (const [typed, completed] of [
    [":Pegd ge", ":Pegd gentle-hint"],
    [":vertical Pegd new engl", ":vertical Pegd new english"],
    [":Pegd move c", ":Pegd move c2-a2"],
  ]) {
    vim.type(`${typed}\t`);
    await vim.shows(completed);
    vim.type("\x15\r");
  }
  for (const [line, answer] of [
    ["dance", "There is no :Pegd dance."],
    ["hint now", "takes no argument"],
    ["move sideways", ":Pegd move c2-a2"],
  ]) {
    vim.type(`:Pegd ${line}\r`);
    await vim.shows(answer);
  }
});

test("modifiers place the window, and q closes it", async (t) => {
  const vim = await startVim(t);
  vim.type("imy text\x1b:vertical Pegd\r");
  assert.equal(await vim.evaluate("winlayout()[0]"), "row");
  vim.type("q:tab Pegd\r");
  assert.equal(await vim.evaluate("tabpagenr('$')"), 2);
  vim.type("q:Pegd\r");
  assert.equal(await vim.evaluate("winlayout()[0]"), "col");
  vim.type(":only!\rq");
  await vim.shows("my text");
});

test("the game and a page are drawn again to fit the window", async (t) => {
  const vim = await startVim(t);
  const widest = () => vim.evaluate("getline(1, '$')->map({_, line -> strwidth(line)})->max()");
  vim.type(":Pegd\rjl");
  assert.ok((await widest()) > 40);
  vim.resize(40, 24);
  await vim.until(async () => (await widest()) <= 40, "a narrow game");
  await vim.cursorIsOn("b2");
  vim.type("go");
  vim.resize(80, 24);
  await vim.until(async () => (await widest()) > 40, "a wide page");
  assert.equal(await vim.evaluate("&filetype"), "pegd-page");
});

test("the game outlasts :edit, :bdelete, :bwipeout and a session", async (t) => {
  const vim = await startVim(t);
  vim.type(":Pegd\rjll:edit\rH");
  await vim.shows("Last jump c2-a2");
  vim.type(":bdelete\r:Pegd\rkJ");
  await vim.shows("Last jump a1-a3");
  vim.type(":mksession\r:bwipeout\r:source Session.vim\rL");
  await vim.shows("You won");
});

for (const flag of ["-R", "-M"]) {
  test(`a game is played and exported under vim ${flag}`, async (t) => {
    const vim = await startVim(t, { flags: [flag] });
    vim.type(":Pegd\rjllHgoqgy");
    await vim.shows("jumps: c2-a2");
  });
}

test("puzzle text has a file type, and a parser's grammar has none", async (t) => {
  const files = { "a.peg": "title: Mine\no o *\n", "b.peg": "Sum ← Term\n", "c.peg": "a = b 'c'" };
  const vim = await startVim(t, { files, vimrc: ["filetype plugin on", "syntax on"] });
  vim.type(":edit a.peg\r");
  const kind = "[&filetype, &commentstring, synIDattr(synID(2, 1, 0), 'name')]";
  assert.deepEqual(await vim.evaluate(kind), ["peg", "# %s", "pegPeg"]);
  for (const grammar of ["b.peg", "c.peg"]) {
    vim.type(`:edit ${grammar}\r`);
    assert.equal(await vim.evaluate("&filetype"), "");
  }
  vim.type(":Pegd export\r");
  assert.equal(await vim.evaluate("&filetype"), "peg");
});

test("an open page of progress follows another editor's win, and keeps its place", async (t) => {
  const env = { PEGD_STATE_DIR: scratchFolder() };
  const [vim, other] = [await startVim(t, { env }), await startVim(t, { env })];
  const page = () => vim.evaluate("getline(1, '$')");
  vim.type(":Pegd\rP3G");
  const before = await page();
  other.type(":Pegd move c2-a2 a1-a3-c3\r");
  await vim.until(async () => `${await page()}` !== `${before}`, "a new page");
  assert.deepEqual(await vim.evaluate("[&filetype, line('.')]"), ["pegd-page", 3]);
  const followed = await page();
  vim.type("qP");
  assert.deepEqual(await page(), followed);
});

test("keys are added and removed, and the leader is left alone", async (t) => {
  const keys = { "?": "undo", E: "move c2-a2", "<c-R>": false };
  const vim = await startVim(t, { settings: { keys }, vimrc: ["let mapleader = ' '"] });
  vim.type(":Pegd\rE");
  await vim.shows("Last jump c2-a2");
  vim.type("?");
  await vim.hides("Last jump");
  assert.deepEqual(await vim.evaluate("[maparg('<C-r>'), maparg('<Space>')]"), ["", ""]);
  vim.type("g?");
  await vim.until(() => /\? +u +Undo/.test(vim.screen()), "the new key on the page of keys");
});

test("the locale is passed on, and a bad setting is named", async (t) => {
  const vim = await startVim(t, { settings: { locale: "gu", keys: 7 } });
  vim.type(":Pegd\r");
  assert.match(await vim.evaluate("join(getline(1, '$'))"), /\p{Script=Gujarati}/u);
  assert.match(await vim.evaluate("execute('messages')"), /g:pegd\.keys cannot be 7/);
});

test("Gujarati leaves no debris after pages, pickers and messages", async (t) => {
  const vim = await startVim(t, { settings: { locale: "gu" } });
  for (const keys of [":Pegd\r", "g?", "q", "gp", "q", "jllH", "a\x15\r", "gd", "uul"]) {
    vim.type(keys);
    const isClean = async () => {
      const lines = await vim.evaluate("getline('w0', '$')");
      return vim
        .screen()
        .split("\n", 21)
        .every((row, at) => {
          const line = (lines[at] ?? "").trimEnd();
          return row === line || (row.length > 70 && line.startsWith(row)); // Cut at the edge
        });
    };
    await vim.until(isClean, `a clean screen after ${keys}`);
  }
});

test("a mark of disputed width leaves the columns in line", async (t) => {
  const vim = await startVim(t);
  for (const mark of ["🗝", "☰"]) {
    vim.type(`:Pegd mark a2 ${mark}\rll`);
    await vim.shows(mark);
    await vim.cursorIsOn("c2");
    const { row, column } = vim.hole("c2");
    const [board] = vim.screen().split("\n")[row - 1].split("│");
    assert.equal([...board.trimEnd()].length, column);
  }
});

test("after a crash an unsaved game comes back, with its cursor and pick", async (t) => {
  const vim = await startVim(t, { env: { PEGD_STATE_DIR: "/dev/null/nowhere" } });
  const pids = () => vim.evaluate(`${daemons}->map({_, job -> job_info(job).process})`);
  vim.type(":Pegd move c2-a2\rk\rj");
  await vim.cursorIsOn("a2");
  await vim.shows("Choose a dot for a1");
  const [first] = await pids();
  process.kill(first, "SIGKILL");
  await vim.until(async () => (await pids()).some((pid) => pid !== first), "a new daemon");
  vim.type("j\r");
  await vim.shows("Last jump a1-a3");
});

test("a daemon that keeps stopping is given up, and a missing one is named", async (t) => {
  const cmd = ["sh", "-c", "echo >>starts; echo out of pegs >&2; exit 1"];
  const vim = await startVim(t, { settings: { cmd } });
  vim.type(":Pegd\r");
  await vim.shows("The daemon keeps stopping (out of pegs)");
  vim.type(":let g:pegd.cmd = 'no-such-pegd'\r:Pegd\r");
  await vim.shows("g:pegd.cmd names no-such-pegd");
  assert.equal(readFileSync(join(vim.folder, "starts"), "utf8"), "\n".repeat(4));
});

test("a jump made just before Vim exits is saved", async () => {
  const env = isolated();
  const script = [`let g:pegd = #{cmd: '${program}'}`, "Pegd", "normal jllH", "qa"];
  const args = ["--clean", "-es", "--cmd", `set rtp^=${plugin} | runtime plugin/pegd.vim`];
  execFileSync("vim", [...args, ...script.flatMap((line) => ["-c", line])], { env });
  const saved = () => run(["call", "game/list", "--save"], { env }).stdout;
  await eventually(() => saved().includes("3 pegs left"));
});

for (const [place, folder, daemon] of [
  ["a checkout", "plugins/vim", "build"],
  ["a prefix", "share/vim/vimfiles/pack/pegd/start/pegd", "bin"],
]) {
  test(`the daemon is found in ${place}, through a link to the plugin`, async (t) => {
    const top = scratchFolder();
    cpSync(plugin, join(top, folder), { recursive: true });
    symlinkSync(join(top, folder), join(top, "link"));
    mkdirSync(join(top, daemon));
    symlinkSync(program, join(top, daemon, "pegd"));
    const vim = await startVim(t, { from: join(top, "link"), vimrc: ["unlet g:pegd"] });
    vim.type(":let $PATH = ''\r:Pegd\r");
    await vim.shows("Pick a peg");
  });
}

/** No Vim for Windows is at hand, so a copy of the plugin is only told that it runs there. */
function pretendWindows(copy) {
  const source = join(copy, "autoload/pegd/daemon.vim");
  writeFileSync(source, readFileSync(source, "utf8").replaceAll("has('win32')", "true"));
}

for (const [folder, daemon, settings] of [
  ["C:\\pegd\\plugins\\vim", "C:/pegd/build-windows/pegd.exe", {}],
  ["C:\\pegd\\share\\vim\\vimfiles\\pack\\pegd\\start\\pegd", "C:/pegd/bin/pegd.exe", {}],
  ["elsewhere", "path/pegd.exe", {}],
  ["elsewhere", "own.exe", { cmd: "~\\own.exe" }],
]) {
  test(`on Windows the daemon is found as ${daemon}`, () => {
    const top = scratchFolder();
    cpSync(plugin, join(top, folder), { recursive: true });
    symlinkSync(join(top, folder), join(top, "link"));
    pretendWindows(join(top, "link"));
    mkdirSync(dirname(join(top, daemon)), { recursive: true });
    symlinkSync(program, join(top, daemon));
    const vimrc = `set rtp^=${top}/link | let [$PATH, g:pegd] = ['${top}/path', ${JSON.stringify(settings)}]`;
    playInVim(userAt(top), vimrc);
  });
}

for (const [system, name, path, settings] of [
  ["Linux", "pegd", ".::bin:", { cmd: [] }],
  ["Linux, with a bare cmd", "pegd", ".:", { cmd: "pegd" }],
  ["Windows", "pegd.exe", ".;;bin;", { cmd: [] }],
]) {
  test(`a program in the current folder is never started on ${system}`, async (t) => {
    const top = scratchFolder();
    cpSync(plugin, join(top, "plugin"), { recursive: true });
    if (system === "Windows") pretendWindows(join(top, "plugin"));
    symlinkSync(program, join(top, name));
    const vim = await startVim(t, { from: join(top, "plugin"), settings });
    mkdirSync(join(vim.folder, "bin"));
    for (const folder of [vim.folder, join(vim.folder, "bin")]) {
      writeFileSync(join(folder, name), "#!/bin/sh\n: >marker\n", { mode: 0o755 });
    }
    vim.type(`:let $PATH = '${path}${top}'\r:Pegd\r`);
    await vim.shows("Pick a peg");
    assert.ok(!existsSync(join(vim.folder, "marker")));
  });
}

test("every style of span has a highlight", async (t) => {
  const schema = JSON.parse(readFileSync(join(root, "schemas/openrpc.json"), "utf8"));
  const vim = await startVim(t);
  vim.type(":Pegd\r");
  const styles = await vim.evaluate("keys(g:pegd#highlights#spans)");
  assert.deepEqual(styles.sort(), schema.components.schemas.Style.enum.sort());
});

test("the help's tags are current", () => {
  const copy = scratchFolder();
  cpSync(join(plugin, "doc/pegd.txt"), join(copy, "pegd.txt"));
  execFileSync("vim", ["--clean", "-es", "-c", `helptags ${copy}`, "-c", "q"]);
  const tags = (folder) => readFileSync(join(folder, "tags"), "utf8");
  assert.equal(tags(join(plugin, "doc")), tags(copy));
});

test("Neovim does not load it", () => {
  const report = "call writefile([exists(':Pegd') .. v:errmsg], 'loaded')";
  const args = ["--clean", "--headless", "--cmd", `set rtp^=${plugin}`, "-c", report, "-c", "q"];
  const cwd = scratchFolder();
  execFileSync("nvim", args, { cwd });
  assert.equal(readFileSync(join(cwd, "loaded"), "utf8"), "0\n");
});
