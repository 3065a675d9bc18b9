import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { program, scratchFolder } from "../support/program.mjs";
import { HeldDisk } from "../support/slow_disk.mjs";
import { bodiesIn } from "../support/store.mjs";
import { plugin, startVim } from "./editor.mjs";

const puzzle = "title: Shared\no..\n.oo\n.o*\n";

/** The game as the player would export it to a file. */
async function exported(vim) {
  const file = join(vim.folder, "exported");
  rmSync(file, { force: true });
  vim.type(":Pegd export\r:silent write exported\r:bwipeout!\r");
  await vim.evaluate("0");
  return readFileSync(file, "utf8");
}

// Typed as keys, CTRL-R = runs an expression, and CTRL-U erases the line.
for (const text of ['hi\\u0012=writefile([1],"marker")', "hi\\u0015there"]) {
  test(`${text} stays text in the prompts of a note and of a name`, async (t) => {
    const files = { "shared.peg": `${puzzle}note: a1 $'${text}'\nvariation: c2-a2 ($'${text}')\n` };
    const vim = await startVim(t, { files });
    vim.type(":edit shared.peg\r:Pegd play\r");
    await vim.shows("Shared ·");
    const before = await exported(vim);
    assert.equal(before.split(text).length, 3, before);

    for (const [action, prompt] of [
      ["note a1", "The note on a1: hi"],
      ["name-variation 1", "A name for variation 1: hi"],
    ]) {
      vim.type(`:Pegd ${action}\r`);
      await vim.shows(prompt);
      vim.type("\r");
      assert.equal(await exported(vim), before);
    }
    assert.ok(!existsSync(join(vim.folder, "marker")));
  });
}

test("a pack's name and titles stay text in pages, pickers, completion and export", async (t) => {
  const title = (number) => `title: $'${number} %{1}|\\u0012=writefile([1],"marker")\\n\\u001b[2J'`;
  const files = { "a|\x12=1\n`b`.peg": `${title(1)}\noo*\n\n${title(2)}\n*oo.\n` };
  const vim = await startVim(t, { files, env: { PEGD_PACKS_DIR: "." } });
  vim.type(":Pegd new a-\t\t\r");
  await vim.shows("2 %{1}|");
  assert.match(await vim.evaluate("histget(':', -2)"), /^Pegd new a[^\p{Cc}|`]+\/2[^\p{Cc}|%]+$/u);
  for (const keys of [":Pegd library\r/`b`\r\r", ":Pegd puzzles\r"]) {
    vim.type(keys);
    const page = await vim.evaluate("join(getline(1, '$'))");
    assert.match(page, /`b`.*1 %\{1\}\|/);
    assert.doesNotMatch(page, /\p{Cc}/u);
  }
  vim.type("/1 %{\r\r:Pegd export\r");
  assert.equal(await vim.evaluate("getline(1)"), title(1));
  assert.match(await vim.evaluate("bufname()"), /^1[^\p{Cc}|%/]+\.peg$/u);
  assert.ok(!existsSync(join(vim.folder, "marker")));
});

const inLatin1 = { LC_ALL: "C", LANG: "C" };

test("under LANG=C, text is played, edited and exported whole", async (t) => {
  // The last byte of À and the "kb" after it are Vim's code for Backspace.
  const text = "ખ é Àkb 🙂\\u202e\\n";
  const files = { "shared.peg": `${puzzle}note: a1 $'${text}'\n` };
  const vim = await startVim(t, { files, env: inLatin1 });
  assert.equal(await vim.evaluate("&encoding"), "latin1");
  vim.type(":edit shared.peg\r:Pegd play\r:Pegd note a1\r ખૂંટી\r");
  vim.type(':execute "Pegd note b2 caf\\xe9"\r');
  const game = await exported(vim);
  assert.ok(game.includes(`note: a1 $'${text} ખૂંટી'`), game);
  assert.ok(game.includes("note: b2 café"), game);
});

test("an encoding that would damage text is refused", async (t) => {
  const vim = await startVim(t, { vimrc: ["set encoding=koi8-r"] });
  vim.type(":Pegd\r");
  await vim.shows("set encoding=utf-8");
  assert.deepEqual(await vim.evaluate("job_info()"), []);
});

for (const [moment, killAndAnswer] of Object.entries({
  async "before the answer"(vim, daemon) {
    process.kill(daemon, "SIGKILL");
    await vim.until(() => !existsSync(`/proc/${daemon}`), "the daemon's end");
    vim.type("mine\r");
  },
  async "with the answer unread"(vim, daemon) {
    process.kill(daemon, "SIGSTOP");
    vim.type("mine\r");
    await vim.evaluate("0");
    process.kill(daemon, "SIGKILL");
  },
})) {
  test(`an answer reaches what its prompt named if the daemon dies ${moment}`, async (t) => {
    const vim = await startVim(t);
    vim.type(":Pegd new english\r:Pegd move d2-d4\ru:Pegd move d6-d4\r");
    vim.type(":Pegd name-variation 2 other\r");
    await vim.shows("Variation 2, other");
    const running = "job_info()->filter({_, job -> job_status(job) == 'run'})[0]";
    for (const [action, prompt, outcome] of [
      ["note b5", "The note on b5:", "b5  mine"],
      ["name-variation 1", "A name for variation 1:", "Variation 1, mine"],
    ]) {
      const daemon = await vim.evaluate(`job_info(${running}).process`);
      vim.type(`:Pegd ${action}\r`);
      await vim.shows(prompt);
      await killAndAnswer(vim, daemon);
      await vim.shows(outcome);
      // Only a change that has been saved is sure to outlast the next death.
      await vim.until(() => bodiesIn(vim.stateFolder).includes('"text":"mine"'), "the save");
    }
    const lines = (await exported(vim)).match(/^.*(mine|other).*$/gm);
    assert.deepEqual(lines.sort(), [
      "note: b5 mine",
      "variation: d2-d4 (mine)",
      "variation: d6-d4 (other)",
    ]);
  });
}

test("keys typed after a jump or an answer are not held for the disk", async (t) => {
  // With no limit to the wait, keys that were held for the disk would never be taken.
  const from = scratchFolder();
  cpSync(plugin, from, { recursive: true });
  const source = join(from, "autoload/pegd/actions.vim");
  const [head, tail] = readFileSync(source, "utf8").split(/(?<=HOLD_KEYS_MS = )\d+/);
  assert.ok(tail, "the limit was not found");
  writeFileSync(source, `${head}60000${tail}`);

  const disk = new HeldDisk();
  const held = Object.entries(disk.env).map((entry) => entry.join("="));
  const vim = await startVim(t, { from, settings: { cmd: ["env", ...held, program] } });
  vim.type(":Pegd\r");
  await vim.shows("Pick a peg");
  disk.hold();
  try {
    vim.type(":Pegd move c2-a2\rk");
    await disk.stopped();
    vim.type("akept\rJ");
    await vim.shows("Last jump a1-a3");
    await vim.shows("a1  kept");
  } finally {
    disk.release();
  }
});
