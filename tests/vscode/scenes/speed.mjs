// No key may be lost. Nothing here waits between keys, and most of it is played over a slow link.
import assert from "node:assert/strict";
import { endless } from "../../support/daemon.mjs";
import { slowMs } from "../link.mjs";
import { boards } from "../workbench.mjs";

export const speed = {
  async "keys count from the moment that the view has the focus"({ code, link }) {
    await code.begin("example");
    await code.command("View: Show Explorer");
    await code.view.locator("body:not(.bound)").waitFor();
    link.latencyMs = slowMs;
    await code.click("c2");
    await code.press("h h Enter m k Shift+J");
    await code.hasBoard("○○○ ○○○ ●●◇");
    await code.hasMark("a2", "!");
    await code.hasBindings();
    await code.press("Shift+L");
    await code.shows("You won");
  },

  async "keys count from the moment that a page is closed"({ code, link }) {
    await code.begin("example");
    await code.press("g");
    await code.shows("Row 1:");
    link.latencyMs = slowMs;
    await code.press("Escape ArrowDown ArrowRight ArrowRight Shift+ArrowLeft");
    await code.hasBoard(boards.afterFirstJump);
    await code.hasFocusOn("a2");
  },

  async "a double click on Next skips no lesson"({ code, link, server, t }) {
    await code.begin("example");
    await code.click("c2 a2 a1 a3 a3 c3");
    await code.shows("You won");
    const script = server.script(t);
    await script.call("game/open");
    const { puzzle } = await script.call("game/next");
    await link.holdDuring(() => code.view.getByRole("button", { name: "Next puzzle" }).dblclick());
    // The mark is made after both clicks.
    await code.press("m");
    await code.view.locator("#board .noted").waitFor();
    assert.ok((await code.view.locator("#title").textContent()).includes(puzzle.title));
  },

  async "a slow review appears, though an arrow was pressed meanwhile"({ code }) {
    await code.begin(endless.text);
    await code.click("c5 a5");
    await code.press("r");
    await code.page
      .locator(".notification-toast")
      .getByRole("button", { name: "Cancel" })
      .waitFor();
    await code.press("ArrowRight");
    await code.hasFocusOn("b5");
    await code.view.locator("#page:visible", { hasText: "c5-a5" }).waitFor();
  },

  async "a page stays, though a key crossed it on the way"({ code, link }) {
    await code.begin("example");
    link.latencyMs = slowMs;
    await link.holdDuring(() => code.press("g l l"));
    await code.view.locator('[data-hole="c1"][tabindex="0"]').waitFor({ state: "attached" });
    await code.shows("Row 1:");
  },
};
