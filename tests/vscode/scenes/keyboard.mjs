// The keyboard is where the player expects it, around menus, pickers and prompts.
import assert from "node:assert/strict";
import { slowMs } from "../link.mjs";
import { boards } from "../workbench.mjs";

/** Runs in the view. Makes the window's functions with these names take effect `ms` late. */
function delayCalls(_body, { names, ms }) {
  const own = Object.fromEntries(names.map((name) => [name, globalThis[name]]));
  for (const [name, call] of Object.entries(own))
    globalThis[name] = (...args) => setTimeout(() => call(...args), ms);
  return {
    end() {
      Object.assign(globalThis, own);
      return new Promise((resolve) => setTimeout(resolve, ms));
    },
  };
}

/** On a desktop the view is a process of its own, which can fall behind VS Code's. */
async function promptWhileViewLags(code, names, ask) {
  const lag = await code.view.locator("body").evaluateHandle(delayCalls, { names, ms: slowMs });
  await ask();
  await code.input.waitFor();
  await lag.evaluate((each) => each.end());
}

export const keyboard = {
  async "the board has the keyboard again after the page of keys, and after a menu"({
    code,
    server,
  }) {
    await code.begin("example");
    await code.press("Shift+?");
    for (const key of ["←", "Enter", "Ctrl+Z"])
      await code.view.locator("kbd").getByText(key, { exact: true }).first().waitFor();
    await code.press("Escape ArrowRight");
    await code.hasFocusOn("b1");

    await code.button("(Views and )?More Actions").click();
    await code.page.getByRole("menuitem", { name: "Review" }).waitFor();
    await code.press("Escape");
    // VS Code 1.80 hides its frame from the view, which so cannot take the focus back from it.
    if (server.isOldest) await code.click("b1");
    await code.hasBindings();
    await code.press("ArrowRight j");
    await code.hasFocusOn("c2");
  },

  async "the page of keys leads to their editor"({ code }) {
    await code.begin("example");
    await code.press("Shift+?");
    await code.view.getByRole("button", { name: "Change the keys" }).click();
    await code.page.locator(".keybindings-editor", { hasText: "Peg Solitaire" }).waitFor();
    await code.closeEditors();
  },

  async "a title bar's button and the wrong slant name their keys"({ code }) {
    await code.begin("triangle");
    assert.match(await code.button("Hint").getAttribute("aria-label"), /^Hint \(T\)/);
    await code.click("c3");
    await code.press("Shift+ArrowUp");
    await code.shows("Shift+I makes the jump c3-a1");
  },

  async "what is typed for a prompt before it opens is not played"({ code, link }) {
    await code.begin("example");
    await code.click("c2 a2");
    await code.hasBoard(boards.afterFirstJump);
    await code.hasBindings();
    link.latencyMs = slowMs;
    await link.holdDuring(() => code.press("a u n m"));
    await code.answer("The note on a2", "mine");
    await code.shows("a2  mine");
    await code.hasBoard(boards.afterFirstJump);
    assert.equal(await code.view.locator('.hole [data-text]:not([data-text=""])').count(), 0);
  },

  async "a slow view does not take the keyboard from the next prompt"({ code, link }) {
    await code.begin("example");
    await code.page.locator(".part.sidebar .monaco-list").first().focus();
    await code.view.locator("body:not(.bound)").waitFor();
    await promptWhileViewLags(code, ["postMessage"], () =>
      link.holdDuring(async () => {
        await code.action("Describe this hole");
        await code.action("Write a note");
      }),
    );
    await code.answer("The note on a1", "mine");
    await code.shows("a1  mine");
  },

  async "a menu that closes does not take the keyboard from the prompt that it opened"({ code }) {
    await code.begin("example");
    await promptWhileViewLags(code, ["postMessage", "focus"], () =>
      code.contextMenu("b2", "Write a note"),
    );
    await code.answer("The note on b2", "mine");
    await code.shows("b2  mine");
  },

  async "a key that arrives together with a prompt's answer is played"({ code, link }) {
    await code.begin("example");
    await code.action("Type a jump");
    await code.promptHasKeyboard();
    await link.holdDuring(async () => {
      await code.answer("Write a jump", "c2-a2 a1-a3");
      await code.action("Undo");
    });
    await code.hasBoard(boards.afterFirstJump);
  },

  async "the picker of a file's puzzles waits, though the view was hidden"({ code, server }) {
    await code.begin("example");
    await code.openFile(server.write("two.peg", "title: First\noo*\n\ntitle: Second\n*oo\n"));
    await code.command("View: Toggle Problems");
    const frame = code.page.locator("iframe.webview.ready");
    await frame.waitFor({ state: "hidden" });
    await code.page.getByRole("button", { name: "Play this puzzle" }).first().click();
    await code.rows.filter({ hasText: "Second" }).waitFor();
    await code.promptHasKeyboard();
    // A view that opened now would take the keyboard, and that closes a picker.
    assert.equal(await code.page.locator(".markers-panel").isVisible(), true);
    await code.press("ArrowDown Enter");
    await code.hasBoard("◇●●");
    await code.hasKeyboard();
    await code.closeEditors();
  },
};
