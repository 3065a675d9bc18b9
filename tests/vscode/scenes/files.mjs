import assert from "node:assert/strict";
import { boards } from "../workbench.mjs";

const editorText = (code, text) =>
  code.page.locator(".editor-instance .view-lines", { hasText: text });

export const files = {
  async "a .peg file gets diagnostics and jumps, and can be played"({ code, server }) {
    await code.openFile(server.write("mine.peg", "o o * . o\n"));
    await code.page.locator(".squiggly-warning").waitFor();
    await code.press("Control+End Backspace Backspace Backspace Home");
    await code.page.locator(".squiggly-info").waitFor();
    await code.press("Control+.");
    await code.page.locator(".action-widget", { hasText: "Jump a1-c1" }).waitFor();
    await code.press("Enter");
    await editorText(code, /\.\s\.\s@/).waitFor();
    await code.press("Control+z");
    await editorText(code, /o\so\s\*/).waitFor();

    await code.page.getByRole("button", { name: "Play this puzzle" }).first().click();
    await code.hasBoard("●●◇○");
    assert.equal(server.daemons().filter((daemon) => daemon.servesFiles).length, 1);
    await code.command("View: Revert and Close Editor");
  },

  async "a file that is no puzzle says where, and the game stays"({ code, server }) {
    await code.begin("example");
    await code.openFile(server.write("broken.peg", "oo*\nooq\n"));
    await code.page.locator(".squiggly-error").waitFor();
    await code.action("Play this puzzle");
    await code.shows("Line 2, column 3");
    await code.hasBoard(boards.example);
    await code.command("View: Close All Editors");
  },

  async "a file that cannot be sent says why, and play goes on"({ code, server }) {
    for (const [name, bytes, why] of [
      ["large.peg", "oo*\n".repeat(2 ** 18 + 1), "The text is longer than 1 MiB."],
      ["lone.peg", Buffer.from("\ufefftitle: \ud800\noo*\n", "utf16le"), "not valid Unicode"],
    ]) {
      await code.begin("example");
      await code.openFile(server.write(name, bytes));
      await code.action("Play this puzzle");
      await code.shows(why);
      await code.click("c2 a2");
      await code.hasBoard(boards.afterFirstJump);
      await code.command("View: Close All Editors");
    }
  },

  async "an exported game opens as puzzle text"({ code }) {
    await code.begin("example");
    await code.click("c2 a2");
    await code.action("Export this game");
    await editorText(code, /jumps:\sc2-a2/).waitFor();
    await code.command("View: Revert and Close Editor");
  },
};
