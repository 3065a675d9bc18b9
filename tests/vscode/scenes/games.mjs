import assert from "node:assert/strict";
import { boards } from "../workbench.mjs";

const link = (code, name) => code.view.locator("#page").getByRole("button", { name }).first();

export const games = {
  async "a puzzle comes back as it was left, and starting afresh keeps its notes"({ code }) {
    await code.begin("example");
    await code.press("m");
    await code.hasMark("a1", "!");
    await code.click("c2 a2");
    await code.reach("english");
    await code.press("p");
    await code.choose("Find a puzzle", "Worked example");
    await code.hasBoard(boards.afterFirstJump);
    await code.action("Start afresh");
    await code.hasBoard(boards.example);
    await code.hasMark("a1", "!");
  },

  async "each jump of a variation is a link, and a variation is named"({ code }) {
    await code.begin("example");
    await code.click("c2 a2 a1 a3 a3 c3");
    await code.shows("You won");
    await code.press("u u u");
    await code.hasBoard(boards.example);
    await code.click("b3 b1");
    await code.shows("Last jump b3-b1");
    await code.press("b");
    await link(code, "a1-a3").click();
    await code.shows("Last jump a1-a3");
    await code.press("b");
    await link(code, "name").click();
    await code.answer("A name for variation 1", "<b>the win</b>");
    await code.fromPalette("Peg Solitaire: Variations");
    await link(code, "<b>the win</b>").click();
    await code.shows("You won");
  },

  async "a cleared note is taken back, and keeps its line break when edited"({ code, server, t }) {
    await code.begin("example");
    const script = server.script(t);
    await script.call("game/open");
    await script.call("notes/set", { hole: "a1", text: "one\ntwo" });
    await code.shows("a1  one");
    await code.press("x");
    await code.shows("Cleared the note on a1.");
    await code.press("z");
    await code.shows("a1  one");
    await code.press("a");
    await code.promptHasKeyboard();
    assert.equal(await code.input.inputValue(), "one↵two");
    await code.answer("The note on a1", "one↵two more");
    await code.shows("two more");
    assert.equal((await script.call("game/state")).notes[0].text, "one\ntwo more");
  },

  async "a deleted game is named, and can be restored"({ code }) {
    await code.begin("example");
    await code.click("c2 a2");
    await code.action("Delete a saved game");
    await code.choose("Delete a saved game", "Worked example");
    await code.shows("Deleted Worked example.");
    await code.hasBoard("●");
    await code.action("Restore a deleted game");
    await code.choose("Restore a deleted game", "Worked example");
    await code.hasBoard(boards.afterFirstJump);
  },
};
