import assert from "node:assert/strict";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "../../support/program.mjs";

const puzzle = "title: Shared\no..\n.oo\n.o*\n";

async function playFile({ code, server }, name, text) {
  await code.begin("oo*");
  await code.openFile(server.write(name, text));
  await code.action("Play this puzzle");
  await code.shows("Shared");
  await code.closeEditors();
}

async function promptOpens(code, prompt) {
  await code.page.locator(".quick-input-message", { hasText: prompt }).waitFor();
  await code.promptHasKeyboard();
}

async function askForNote(code, hole) {
  await code.contextMenu(hole, "Write a note");
  await promptOpens(code, `The note on ${hole}`);
}

async function askForFirstName(code) {
  await code.fromPalette("Peg Solitaire: Variations");
  await code.view.locator("#text").getByText("name", { exact: true }).first().click();
  await promptOpens(code, "A name for variation 1");
}

export const prompts = {
  async "control characters stay text in the prompts of a note and of a name"({ code, server, t }) {
    const text = 'hi\\u0012=writefile([1],"marker")\\u0015\\nthere';
    const headers = `note: a1 $'${text}'\nvariation: c2-a2 ($'${text}')\n`;
    await playFile({ code, server }, "shared.peg", puzzle + headers);
    const script = server.script(t);
    await script.call("game/open");
    const before = (await script.call("game/export")).text;
    assert.equal(before.split(text).length, 3, before);

    for (const ask of [() => askForNote(code, "a1"), () => askForFirstName(code)]) {
      await ask();
      assert.equal(await code.input.inputValue(), 'hi␒=writefile([1],"marker")␕↵there');
      await code.press("Enter");
      await code.input.waitFor({ state: "hidden" });
    }
    // Actions take effect in order, so both answers have been taken once this one has.
    await code.action("Describe this hole");
    await code.shows("There is a peg on a1");
    await script.call("game/open");
    assert.equal((await script.call("game/export")).text, before);
    assert.ok(!existsSync(join(server.workspace, "marker")));
  },

  async "a pack's name and titles stay text in the picker and in an export's name"({
    code,
    server,
    t,
  }) {
    const markup = "$(zap) [go](command:x) <b>";
    const packs = server.env.PEGD_PACKS_DIR;
    mkdirSync(packs, { recursive: true });
    t.after(() => rmSync(packs, { recursive: true }));
    writeFileSync(join(packs, `${markup}.peg`), `title: ../Odd ${markup}\n*oo..\n`);
    await code.begin("example");
    await code.action("Find a puzzle");
    await code.promptHasKeyboard();
    await code.input.fill("../Odd");
    const list = code.page.locator(".quick-input-list");
    await code.rows.filter({ hasText: "../Odd" }).waitFor();
    await list.filter({ hasText: /zap[^]*zap/ }).waitFor();
    assert.equal(await list.locator('.codicon-zap, b, a[href^="command"]').count(), 0);
    await code.press("Enter");
    await code.shows(`../Odd ${markup}`);
    await code.action("Export this game");
    await code.page.locator(".tab", { hasText: "odd-zap-go-command-x-b.peg" }).waitFor();
    await code.page.locator(".monaco-editor.focused").waitFor();
    await code.discardEditor();
  },

  async "an answer reaches what its prompt named, though the daemon dies"({ code, server, t }) {
    const daemon = () => server.daemons().find(({ servesFiles }) => !servesFiles)?.pid;
    await code.begin("english");
    await code.click("d2 d4");
    await code.shows("Last jump d2-d4");
    await code.press("u");
    await code.click("d6 d4");
    await code.shows("Last jump d6-d4");
    await server.hasSaved("d6-d4");

    await askForNote(code, "b5");
    const first = daemon();
    process.kill(first, "SIGKILL");
    const second = await eventually(() => daemon() !== first && daemon());
    await code.answer("The note on b5", "mine");
    await code.shows("b5  mine");
    await server.hasSaved("mine");

    // This one dies with the answer unread.
    await askForFirstName(code);
    process.kill(second, "SIGSTOP");
    await code.answer("A name for variation 1", "mine");
    await code.input.waitFor({ state: "hidden" });
    process.kill(second, "SIGKILL");
    await code.shows("Variation 1, mine");
    await server.hasSaved('"name":"mine"');

    const script = server.script(t);
    await script.call("game/open");
    const lines = (await script.call("game/export")).text.match(/^.*mine.*$/gm);
    assert.deepEqual(lines.sort(), ["note: b5 mine", "variation: d2-d4 (mine)"]);
  },
};
