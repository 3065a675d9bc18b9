import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";

const puzzle = "title: Shared\no..\n.oo\n.o*\n";

async function playFile({ code, server }, name, text) {
  await code.begin("oo*");
  await code.openFile(server.write(name, text));
  await code.action("Play this puzzle");
  await code.shows("Shared");
  await code.command("View: Close All Editors");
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
};
