import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { eventually } from "../../support/program.mjs";
import { boards } from "../workbench.mjs";

const editorText = (code, text) =>
  code.page.locator(".editor-instance .view-lines", { hasText: text });

const savedText = (path) => eventually(() => existsSync(path) && readFileSync(path, "utf8"));

async function closeSaved(code) {
  await code.page.locator(".tab.dirty").waitFor({ state: "detached" });
  await code.closeEditors();
}

/**
 * Listens to what the workbench and its extensions say, for the length of the test `t`. Gives a
 * function that waits until a pattern matches that.
 */
async function overhear(t, page) {
  const listener = await page.context().newCDPSession(page);
  t.after(() => listener.detach());
  let said = "";
  for (const event of ["Network.webSocketFrameSent", "Network.webSocketFrameReceived"]) {
    listener.on(event, ({ response }) => {
      said += Buffer.from(response.payloadData, "base64").toString("latin1");
    });
  }
  await listener.send("Network.enable");
  return (pattern) => eventually(() => pattern.test(said), `VS Code to say ${pattern}`);
}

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
    await code.discardEditor();
  },

  async "a file that is no puzzle says where, and the game stays"({ code, server }) {
    await code.begin("example");
    await code.openFile(server.write("broken.peg", "oo*\nooq\n"));
    await code.page.locator(".squiggly-error").waitFor();
    await code.action("Play this puzzle");
    await code.shows("Line 2, column 3");
    await code.hasBoard(boards.example);
    await code.closeEditors();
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
      await code.closeEditors();
    }
  },

  async "an indented board is as it was typed"({ code, server }) {
    const path = server.write("typed.peg", "");
    await code.openFile(path);
    await code.page.locator(".monaco-editor.focused").waitFor();
    await code.page.keyboard.type("  o\no o *\n  o");
    await code.press("Control+s");
    assert.equal(await savedText(path), "  o\no o *\n  o");
    await closeSaved(code);
  },

  async "a parser's grammar is not flagged"({ code, server }) {
    await code.openFile(server.write("sums.peg", "Sum Term\n"));
    await code.page.locator(".squiggly-error").waitFor();
    await code.press("Control+a");
    await code.page.keyboard.insertText("Sum <- Term ('+' Term)*\n");
    await code.page.locator("[class*=squiggly]").waitFor({ state: "detached" });
    await code.discardEditor();
  },

  async "text that is replaced quickly gets no invalid semantic tokens"({ t, code, server }) {
    const hears = await overhear(t, code.page);
    const asksForTokensOf = (text) => hears(RegExp(`${text}[^]*provideDocumentSemanticTokens`));
    const paste = async (text) => {
      await code.page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await code.press("Control+a Control+v");
    };
    await code.openFile(server.write("quick.peg", "o o * . o\n"));
    await code.page.locator(".squiggly-warning").waitFor();
    // VS Code asks for no more tokens until it has the last. The server answers in order.
    await asksForTokensOf("o o \\* \\. o");
    await code.page.locator(".monaco-editor.focused").waitFor();
    await code.press("Control+.");
    const actions = code.page.locator(".action-widget", { hasText: "Jump a1-c1" });
    await actions.waitFor();
    await code.press("Escape");
    await actions.waitFor({ state: "detached" });
    await code.page.locator(".monaco-editor.focused").waitFor();

    // The first text fills the stopped server's pipe, so the second overtakes the request for tokens.
    const { pid } = server.daemons().find((daemon) => daemon.servesFiles);
    process.kill(pid, "SIGSTOP");
    try {
      await paste(`# filling ${"x".repeat(500_000)}`);
      await asksForTokensOf("# filling");
      await paste("title: Another\n\no o *\n");
      await hears(/title: Another/);
      await code.begin("example"); // The extension has then had all that was sent before.
    } finally {
      process.kill(pid, "SIGCONT");
    }
    // The extension withholds the stale answer, and VS Code asks again.
    await asksForTokensOf('title: Another[^]*"name": ?"Canceled"');
    await code.page.locator(".squiggly-info").waitFor();
    assert.deepEqual(
      code.logged.filter((line) => /semantic token/i.test(line)),
      [],
    );
    await code.discardEditor();
  },

  async "an exported game opens as puzzle text, under a plain name that is free"({ code, server }) {
    const taken = server.write("example.peg", "oo*\n");
    await code.begin("example");
    await code.click("c2 a2");
    await code.action("Export this game");
    await editorText(code, /jumps:\sc2-a2/).waitFor();
    await code.page.locator(".monaco-editor.focused").waitFor();
    await code.press("Control+s");
    assert.match(await savedText(join(server.workspace, "example-2.peg")), /jumps: c2-a2/);
    assert.equal(await savedText(taken), "oo*\n");
    await closeSaved(code);
  },
};
