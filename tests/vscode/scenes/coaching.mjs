import assert from "node:assert/strict";
import { endless, lineOf } from "../../support/daemon.mjs";
import { boards } from "../workbench.mjs";

export const coaching = {
  async "a hint plays nothing, and following it wins"({ code }) {
    await code.begin("example");
    await code.button("Hint").click();
    await code.view.locator(".jump.later").nth(1).waitFor();
    await code.hasBoard(boards.example);
    const hint = await code.view.locator(".instruction").allTextContents();
    await code.click(
      hint
        .join()
        .match(/[a-c][1-3]/g)
        .join(" "),
    );
    await code.shows("You won");
  },

  async "the review names the mistake, and its link goes back there"({ code }) {
    await code.begin(".oo*");
    await code.click("c1 a1");
    await code.view.getByRole("button", { name: "Review" }).click();
    await code.shows("lost the game");
    await code.view
      .getByRole("button", { name: "Try again from just before jump 1, c1-a1" })
      .click();
    await code.hasBoard("○●●◇");
  },

  async "a review unfolds, and its best ending can be stepped through"({ code }) {
    const link = (name) => code.view.locator("#text").getByRole("button", { name });
    await code.begin("english");
    await code.click("d2 d4 d5 d3 b4 d4 d3 d5");
    await code.press("r");
    await link("Show the answer").click();
    await code.view.locator("figure").nth(2).waitFor();
    await code.view.locator("#text button").last().click();
    await code.shows("Jump 2, d5-d3");
    await link("Step through").click();
    await code.view.locator("#game:visible", { hasText: "Last jump d3-d5" }).waitFor();
  },

  async "the packs lead to a puzzle, and follow a win in another window"({ code, server, t }) {
    const link = (name) => code.view.locator("#text").getByRole("button", { name, exact: true });
    await code.begin("oo*");
    await code.button("Packs").click();
    await link("Tutorial").click();
    const last = code.view.locator("#text button").last();
    await code.view.locator("#text h1", { hasText: "Tutorial" }).waitFor();
    const title = await last.textContent();
    await last.focus();
    const before = await code.view.locator("p.packs").textContent();

    const script = server.script(t);
    await script.call("game/new", { name: "lesson-count-jumps" });
    await script.play(lineOf((await script.call("game/hint")).jumps));
    await code.view.locator("p.packs").filter({ hasNotText: before.trim() }).waitFor();
    await code.press("Enter");
    await code.view.locator("#title:visible", { hasText: title }).waitFor();
  },

  async "the guide and the tutorial open as pages, and Escape closes them"({ code }) {
    await code.begin("example");
    await code.button("Guide").click();
    await code.shows("Row 1: a1 peg, b1 empty and c1 empty.");
    await code.hasKeyboard();
    await code.press("Escape");
    await code.hasFocusOn("a1");
    await code.action("Tutorial");
    const lesson = code.view.locator("button.link").nth(3);
    const title = await lesson.textContent();
    await lesson.click();
    await code.view.locator("#title:visible", { hasText: title }).waitFor();
  },

  async "the aids are off until they are asked for"({ code }) {
    await code.begin(".oo*");
    await code.click("c1");
    await code.hasBoard("•●●◇");
    assert.equal(await code.view.locator(".safe, .unsafe").count(), 0);
    await code.press("v Shift+V");
    await code.shows("You can still win.");
    await code.view.getByRole("gridcell", { name: /a1.*loses/ }).waitFor();
    await code.press("v Shift+V");
    await code.view.locator(".hole.landing").waitFor();
  },

  async "an aid that is on has a tick in the menu, and the win says that it was aided"({ code }) {
    const chooseFromMenu = async (name) => {
      await code.button("(Views and )?More Actions").click();
      await code.page.getByRole("menuitem", { name }).hover();
      assert.equal(await code.page.getByRole("menuitem", { name: "I can still win" }).count(), 1);
      await code.press("Enter");
    };
    await code.begin("oo*");
    await chooseFromMenu(/^Show whether I can still win/);
    await code.shows("You can still win.");
    await code.click("a1 c1");
    await code.shows("This win counts as aided");
    await chooseFromMenu(/^✓ Show whether I can still win/);
    await code.begin("oo*");
    assert.doesNotMatch(await code.view.locator("#game").textContent(), /still win/);
  },

  async "a long search shows progress, lets play go on, and can be cancelled"({ code, server }) {
    const progress = code.notification("Looking for a hint");
    for (const cancel of [
      () => progress.getByRole("button", { name: "Cancel" }).click(),
      () => code.action("Cancel"),
    ]) {
      await code.begin(endless.text);
      await code.button("Hint").click();
      await progress.waitFor();
      await code.click("c5");
      await code.shows("Choose a dot for c5");
      await cancel();
      await progress.waitFor({ state: "hidden" });
      // Had it run to its time limit, the pane would say so.
      await server.comesToRest();
      const captions = await code.view.locator("#captions").textContent();
      assert.equal(captions, "Choose a dot for c5 to land on.");
    }
  },

  async "the puzzle picker shows the pack, the difficulty and what is solved"({ code }) {
    await code.begin("example");
    await code.action("Type a jump");
    await code.answer("Write a jump", "c2-a2 a1-a3, A3-C3");
    await code.shows("You won");
    await code.hasBindings();
    await code.press("p");
    await code.rows.filter({ hasText: /Worked example.*Tutorial · level 1.*· solved/ }).waitFor();
    await code.choose("Find a puzzle", "Latin cross");
    await code.shows(/Latin cross\s*6 pegs/);
  },

  async "the puzzle picker finds a puzzle by its name"({ code, server, t }) {
    const { puzzles } = await server.script(t).call("puzzle/list");
    await code.begin("example");
    await code.press("p");
    await code.choose("Find a puzzle", "heart-2");
    await code.shows(puzzles.find(({ name }) => name === "heart-2").title);
  },

  async "the puzzle picker opens at the puzzle on show"({ code, server, t }) {
    const { puzzles } = await server.script(t).call("puzzle/list");
    await code.begin("heart-2");
    await code.press("p");
    const focused = code.page.locator(".quick-input-list .monaco-list-row.focused");
    await focused.filter({ hasText: "heart-2" }).waitFor();
    await code.promptHasKeyboard();
    await code.press("ArrowUp Enter");
    await code.shows(puzzles[puzzles.findIndex(({ name }) => name === "heart-2") - 1].title);
  },

  async "a command that only has something to say shows the view"({ code }) {
    await code.begin("example");
    await code.command("View: Toggle Problems");
    await code.page.locator("iframe.webview.ready").waitFor({ state: "hidden" });
    await code.action("Share this puzzle");
    await code.shows("Share code copied");
  },

  async "a shared code opens the same puzzle, and a bad name gets advice"({ code }) {
    await code.begin("oo*");
    await code.action("Random puzzle");
    await code.choose("Random puzzle", "Level 2");
    await code.view.locator("[data-hole]").nth(3).waitFor();
    await code.hasBindings();
    await code.action("Share this puzzle");
    await code.shows("Share code copied");
    const glyphs = (await code.view.locator("[data-hole]").allTextContents()).join("");
    const shared = await code.page.evaluate(() => navigator.clipboard.readText());
    await code.action("Daily puzzle");
    await code.shows("Daily");
    await code.begin(shared);
    await code.hasBoard(glyphs);
    await code.action("Open a puzzle by name or code");
    await code.answer("A name", "englsh");
    await code.shows("The nearest names are english");
  },
};
