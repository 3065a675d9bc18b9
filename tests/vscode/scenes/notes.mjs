import assert from "node:assert/strict";
import { eventually } from "../../support/program.mjs";
import { boards } from "../workbench.mjs";

const markup = '<img src=x onerror="alert(1)"> [go](command:workbench.action.quit) $(zap) ખૂંટી 🙂';

export const notes = {
  async "a note from the context menu is listed and shown on hover, as text"({ code }) {
    await code.begin("example");
    await code.contextMenu("b3", "Write a note");
    await code.answer("The note on b3", markup);
    await code.shows(`b3  ${markup}`);
    assert.equal(await code.hole("b3").getAttribute("title"), markup);
    await code.action("Describe this hole");
    await code.view.getByRole("alert").filter({ hasText: markup }).waitFor();
    assert.equal(await code.view.locator("img, a").count(), 0);
    await code.contextMenu("b3", "Clear a note");
    await code.view.locator('[data-hole="b3"][title=""]').waitFor();
  },

  async "keys mark, write, find and clear notes"({ code }) {
    await code.begin("example");
    await code.press("m l l a");
    await code.answer("The note on c1", "corner");
    await code.shows("c1  corner");
    await code.hasMark("a1", "!");
    await code.hasKeyboard();
    await code.press("]");
    await code.hasFocusOn("a1");
    await code.press("Shift+M");
    await code.answer("One character", "no");
    await code.answer("A mark must be one visible character", "?");
    await code.hasMark("a1", "?");
    await code.hasBindings();
    await code.chooseUsualMarkAgain("a1");
    await code.action("Clear all notes");
    await code.shows("Cleared 2 notes");
    await code.action("Next note");
    await code.shows("There are no notes.");
  },

  async "a drag with a key held marks or colours the holes on its way"({ code }) {
    await code.begin("example");
    const sweep = async (key, holes) => {
      await code.page.keyboard.down(key);
      for (const [index, hole] of holes.entries()) {
        await code.hole(hole).hover();
        if (index === 0) await code.page.mouse.down();
      }
      await code.page.mouse.up();
      await code.page.keyboard.up(key);
    };
    await sweep("Control", ["a2", "b2", "b3"]);
    await code.view.locator('.red[data-hole="b3"]').waitFor();
    assert.equal(await code.view.locator(".hole.red").count(), 3);
    await code.press("z");
    await code.view.locator('.red[data-hole="a2"]').waitFor({ state: "detached" });
    await code.contextMenu("c3", "Colour blue");
    await code.view.locator('.blue[data-hole="c3"]').waitFor();
    await sweep("Shift", ["a1", "b1"]);
    await code.view.locator('.noted[data-hole="b1"]').waitFor();
    assert.equal(await code.view.locator(".hole.noted").count(), 2);
    await code.hasBoard(boards.example);
  },

  async "a title stays text in the list of saved games"({ code, server, t }) {
    const script = server.script(t);
    await script.call("game/new", { text: "title: $(zap) <b>mine</b>\noo*" });
    await script.play("a1-c1");
    await code.action("Saved games");
    const row = code.rows.filter({ hasText: "<b>mine</b>" });
    await row.waitFor();
    assert.equal(await row.locator(".codicon-zap, b").count(), 0);
    await row.click();
    await code.shows("$(zap) <b>mine</b>");
  },

  async "the view may load nothing, and run no script of a stranger's"({ code, server }) {
    await code.begin("example");
    await code.view.locator("body").evaluate(async (body, url) => {
      const { ownerDocument: document } = body;
      body.dataset.refused = "";
      document.addEventListener("securitypolicyviolation", (event) => {
        body.dataset.refused += ` ${event.effectiveDirective}`;
      });
      body.append(Object.assign(document.createElement("script"), { textContent: "0" }));
      await fetch(url).catch(() => {});
    }, server.url);
    const refused = await eventually(async () => {
      const directives = (await code.view.locator("body").getAttribute("data-refused")).match(
        /\S+/g,
      );
      return directives?.length >= 2 && directives.sort();
    });
    assert.deepEqual(refused, ["connect-src", "script-src-elem"]);
  },
};
