import assert from "node:assert/strict";
import { test as nodeTest } from "node:test";
import { endless } from "../support/daemon.mjs";
import { scratchFolder } from "../support/program.mjs";
import { personal, startVim as start } from "./editor.mjs";

/** Each test here runs twice: in a clean Vim, and under a heavy personal configuration. */
function test(name, body) {
  nodeTest(name, body);
  nodeTest(`personal: ${name}`, body);
}

const isPersonal = (t) => t.name.startsWith("personal: ");
const startVim = (t, options) => start(t, { vimrc: isPersonal(t) ? [personal] : [], ...options });

/** The text that has a highlight group, in reading order. */
const coloured = (vim, group) =>
  vim.evaluate(
    `prop_list(1, #{end_lnum: -1, types: ['${group}']})` +
      `->map({_, it -> getline(it.lnum)->strpart(it.col - 1, it.length)})`,
  );

test("the worked example is won by keys, all typed before the daemon starts", async (t) => {
  const vim = await startVim(t);
  vim.type(`:Pegd\rj2l\r2h${isPersonal(t) ? "\r" : " "}kJL`); // Space is the leader there.
  await vim.shows("You won");
  await vim.cursorIsOn("c3");
  vim.type("2u");
  await vim.shows("Last jump c2-a2");
  vim.type("2\x12");
  await vim.shows("You won");
});

test("the worked example is won by the mouse, with a double click", async (t) => {
  const vim = await startVim(t);
  vim.type(":Pegd\r");
  await vim.shows("Pick a peg");
  for (const place of ["c2", "a2", "a1", "a3", "a3", "c3"].map(vim.hole)) vim.click(place);
  await vim.shows("You won");
});

test("a click from another window plays, and one outside the game is Vim's", async (t) => {
  const vim = await startVim(t);
  vim.type("imy text\x1b:Pegd\r\x17p");
  await vim.shows("Pick a peg");
  vim.click(vim.hole("c2"));
  await vim.shows("Choose a dot for c2");
  vim.click(vim.find("text"));
  assert.deepEqual(await vim.evaluate("[getline('.'), col('.')]"), ["my text", 4]);
});

test("arrows, Escape and Vim's own motions work", async (t) => {
  const vim = await startVim(t);
  vim.type(":Pegd\r");
  vim.press("Down", "Right", "Right", "Enter");
  await vim.shows("Choose a dot for c2");
  vim.press("Escape");
  await vim.shows("Pick a peg");
  vim.type("/^ 3\r10|\r");
  await vim.shows("Choose a dot for b3");
  vim.type("/^ 2\r6|ll");
  vim.press("S-Left");
  await vim.shows("Last jump c2-a2");
  await vim.cursorIsOn("a2");
});

test("spans are coloured, and stay so under another colour scheme", async (t) => {
  const vim = await startVim(t, { settings: { charset: "ascii" } });
  vim.type(":Pegd\r:colorscheme desert\r");
  await vim.shows("Pick a peg");
  assert.deepEqual(await coloured(vim, "PegdPeg"), ["o", "o", "o", "o"]);
  assert.deepEqual(await coloured(vim, "PegdTarget"), ["*"]);
  assert.equal(await vim.evaluate("hlget('PegdPeg')[0].linksto"), "Identifier");
});

nodeTest("shades follow the scheme, yield to the user's, and hide their signs", async (t) => {
  const vim = await start(t, {
    vimrc: ["set t_Co=256 termguicolors", "highlight PegdBlock ctermbg=99"],
  });
  const colours = (group, what) =>
    vim.evaluate(
      `['cterm', 'gui']->map({_, it -> synIDattr(synIDtrans(hlID('${group}')), '${what}', it)})`,
    );
  const becomes = (group, what, expected) =>
    vim.until(async () => `${await colours(group, what)}` === `${expected}`, `${group}'s colour`);
  vim.type(":Pegd new lesson-3-purge\r");
  await vim.shows("░");
  assert.match((await coloured(vim, "PegdBlock")).join(""), /●.*●.*●/);
  assert.match((await coloured(vim, "PegdBoard")).join(""), /◇|◆/);
  for (const [normal, board] of [
    ["guifg=#ffffff guibg=#000000 ctermfg=231 ctermbg=16", ["234", "#1e1e1e"]],
    ["guifg=Black guibg=White ctermfg=16 ctermbg=231", ["254", "#e1e1e1"]],
  ]) {
    vim.type(`:highlight Normal ${normal}\r:doautocmd ColorScheme\r`);
    await becomes("PegdBoard", "bg", board);
    await becomes("PegdCatalystSign", "fg", await colours("PegdCatalyst", "bg"));
  }
  await becomes("PegdBlockSign", "fg", ["99", ""]);
  vim.type(":set notermguicolors t_Co=8\r");
  await vim.until(async () => (await colours("PegdCatalystSign", "fg"))[0] === "", "plain signs");
});

nodeTest("a pane drawn a few lines at a time is the same as one drawn afresh", async (t) => {
  const vim = await start(t);
  const pane = () => vim.evaluate("[getline(1, '$'), prop_list(1, #{end_lnum: -1})]");
  vim.type(":Pegd new lesson-3-purge\r:Pegd new example\rjll\rHm");
  await vim.shows("●!");
  const drawn = await pane();
  vim.type(":edit\r");
  assert.deepEqual(await pane(), drawn);
});

test("a prompt takes keys typed ahead, and tells Escape from an empty answer", async (t) => {
  const vim = await startVim(t);
  vim.type(':Pegd\rakeep ખૂંટી | "x"\r');
  await vim.until(() => /a1.*keep .*\| "x"/.test(vim.screen().split("\n", 22).join("\n")), "note");
  vim.type("a\x15one\x16\ntwo\ra more\ra\x15\x1b");
  vim.type("gy");
  assert.match(await vim.evaluate("join(getline(1, '$'))"), /one\\ntwo more/);
  vim.type(":quit!\r");
  await vim.shows("two more");
  vim.type("a\x15\r");
  await vim.hides("two more");
});

test("a page's links are followed by keys and by the mouse", async (t) => {
  const vim = await startVim(t);
  vim.type(":Pegd\rgi");
  await vim.hides("Pick a peg");
  vim.type("\t\r");
  await vim.shows("Pick a peg");
  await vim.hides("Worked example");
  vim.type("gi");
  await vim.shows("Worked example");
  vim.click(vim.find("Worked example"));
  await vim.shows("Pick a peg");
  await vim.shows("Worked example");
  vim.type("goqjllH");
  await vim.shows("Last jump c2-a2");
});

test("the picker is searched, and opens at the current puzzle", async (t) => {
  const vim = await startVim(t);
  vim.type(":Pegd\rgp");
  assert.ok((await vim.evaluate("line('$')")) > 250);
  vim.type("/English board\r\r");
  await vim.shows("32 pegs");
  vim.type("gp");
  assert.match(await vim.evaluate("getline('.')"), /English board/);
  vim.press("Escape");
  await vim.shows("32 pegs");
});

test("a code is copied, and an exported game is played again", async (t) => {
  const vim = await startVim(t);
  vim.type(":Pegd move c2-a2\rgs");
  await vim.shows("p14bnfq9084");
  assert.equal(await vim.evaluate("getreg()"), "p14bnfq9084");
  vim.type("gy");
  assert.match(await vim.evaluate("bufname()"), /\.peg$/);
  vim.type(":Pegd new english\r\x17p:Pegd play\r");
  await vim.shows("Last jump c2-a2");
});

test("a range and a file are played, and too much text is refused", async (t) => {
  const vim = await startVim(t, { files: { "mine.peg": "title: From a file\no o *\n" } });
  vim.type("iprose\rtitle: From a range\ro o *\rprose\x1bzn:2,3Pegd play\rL");
  await vim.shows("You won");
  vim.type(":Pegd new mine.peg\r");
  await vim.shows("From a file");
  vim.type("\x17p:call setline(1, repeat('o', 1100000))\r:Pegd play\r");
  await vim.shows("at most 1 MiB");
  vim.type(`\x17p:call setline(1, "o\\xed\\xa0\\x80")\r:1Pegd play\r`);
  await vim.shows("UTF-8");
  vim.type("L");
  await vim.shows("You won");
});

test("a slow search shows progress, lets play go on, and is cancelled", async (t) => {
  const vim = await startVim(t);
  const popups = () => vim.evaluate("popup_list()->map({_, id -> getbufline(winbufnr(id), 1)})");
  vim.type(`:Pegd new ${endless.text}\r:Pegd move c5-a5\rr`);
  await vim.shows("Reviewing the game");
  vim.type("k");
  await vim.cursorIsOn("a4");
  vim.type("\x03");
  await vim.hides("Reviewing the game");
  assert.deepEqual(await popups(), []);
  assert.equal(await vim.evaluate("&filetype"), "pegd");
});

test("a puzzle comes back as it was left, and so does a deleted game", async (t) => {
  const vim = await startVim(t);
  vim.type(":Pegd move c2-a2\r:Pegd new english\rm");
  await vim.shows("●!");
  vim.type("gp/Worked example\r\r");
  await vim.shows("Last jump c2-a2");
  vim.type(":Pegd delete\r\r");
  await vim.shows("Deleted Worked example");
  await vim.shows("●!");
  vim.type(":Pegd undelete\r\r");
  await vim.shows("Last jump c2-a2");
});

test("each link on a line of the variations is reached by Tab and by the mouse", async (t) => {
  const vim = await startVim(t);
  const openPage = () => (vim.type("gb"), vim.shows("Variation 1"));
  vim.type(":Pegd move c2-a2 a1-a3 a3-c3\r3u:Pegd move b3-b1\r");
  await openPage();
  for (const word of ["c2-a2", "a1-a3", "a3-c3", "Variation", "name", "drop"]) {
    vim.type("\t");
    assert.equal(await vim.evaluate("expand('<cWORD>')"), word);
  }
  vim.press("l", "l", "BTab", "BTab", "BTab", "BTab", "e", "Enter");
  await vim.shows("Last jump a1-a3");

  await openPage();
  const { column, row } = vim.find("a3-c3");
  vim.click({ column: column + 6, row });
  await vim.shows("You won");
  await openPage();
  vim.click(vim.find("name"));
  await vim.shows("A name for variation 1");
  vim.type("the win\rgb");
  await vim.until(() => /Variation 1, the win · name/.test(vim.screen()), "the name on the page");
});

test("a cleared note is taken back, and keeps its line break when edited", async (t) => {
  const vim = await startVim(t);
  vim.type(":Pegd\raone\x16\ntwo\rx");
  await vim.shows("Use gu to take that back");
  vim.type("gua");
  await vim.shows("one↵two");
  vim.type(" more\rgy");
  assert.match(await vim.evaluate("join(getline(1, '$'))"), /one\\ntwo more/);
});

test("a slow review appears, though an arrow was pressed meanwhile", async (t) => {
  const vim = await startVim(t);
  vim.type(":Pegd new english\r:Pegd move d2-d4 f3-d3\r");
  await vim.cursorIsOn("d3");
  const daemon = await vim.evaluate("job_info(job_info()[0]).process");
  process.kill(daemon, "SIGSTOP");
  try {
    vim.press("r", "Right");
    assert.equal(await vim.evaluate("&filetype"), "pegd");
  } finally {
    process.kill(daemon, "SIGCONT");
  }
  await vim.shows("Review");
  vim.type("q");
  await vim.cursorIsOn("e3");
});

test("the board stays put in a narrow window", async (t) => {
  const vim = await startVim(t);
  vim.type(":set sidescrolloff=8\r:vertical Pegd new wiegleb\r\x17p\x17p4j9l");
  await vim.cursorIsOn("i5");
  assert.equal(await vim.evaluate("winsaveview().leftcol"), 0);
  vim.type(":only\rq");
  assert.ok((await vim.evaluate("&sidescrolloff")) >= 8);
});

test("a session brings the game back, in a new Vim or during play", async (t) => {
  const env = { PEGD_STATE_DIR: scratchFolder() };
  const first = await startVim(t, { env });
  first.type(":Pegd move c2-a2\r:mksession game.vim\rg?:mksession page.vim\rq");
  await first.evaluate("0");
  for (const name of ["game.vim", "page.vim"]) {
    for (const vim of [await startVim(t, { env }), first]) {
      vim.type(`:silent! set nowinfixbuf\r:source ${first.folder}/${name}\r`);
      assert.equal(await vim.evaluate("&filetype"), "pegd");
      await vim.shows("Last jump c2-a2");
    }
  }
  first.type(":Pegd tap a1\rJ");
  await first.shows("Last jump a1-a3");
});

test("a long message is shown whole, and swallows no key", async (t) => {
  const vim = await startVim(t);
  vim.resize(40, 24);
  vim.type(":Pegd move c2-a2 a1-a3\r2u:Pegd move b3-b1\r");
  for (const [keys, text] of [
    [":Pegd drop-variation 1\r", "Dropped"],
    ["gd", "There is a peg on b1"],
    [":Pegd delete\r\r", "Deleted"],
  ]) {
    vim.type(keys);
    await vim.shows(text);
    assert.doesNotMatch(vim.screen(), /Press ENTER/);
  }
  vim.type("\r");
  await vim.shows("[●]");
});

test("a Visual selection is marked or coloured in one step, and a jump gets a note", async (t) => {
  const vim = await startVim(t);
  vim.type(":Pegd\rVm");
  await vim.shows("●!  ○!  ○!");
  vim.type("gu");
  await vim.hides("●!");
  vim.press("C-v", "j", "j", "c");
  await vim.shows("R○");
  assert.equal(vim.screen().match(/R[●○]/g).length, 2);
  vim.type(":Pegd move c2-a2\rAto the side\r");
  await vim.shows("c2-a2  to the side");
});
