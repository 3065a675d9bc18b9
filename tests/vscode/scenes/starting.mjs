// Each of these opens a window of its own, with no saved games.
import assert from "node:assert/strict";
import { chmodSync } from "node:fs";
import { eventually } from "../../support/program.mjs";
import { slowMs } from "../link.mjs";
import { Server } from "../server.mjs";

/** The extension's commands that the palette lists for `typed`, once `awaited` is among them. */
async function offered(code, typed, awaited) {
  await code.findInPalette(`Peg Solitaire: ${awaited}`);
  await code.input.fill(`>${typed}`);
  const titles = await code.rows.locator(".label-name").allTextContents();
  await code.press("Escape");
  return titles.flatMap((title) => /^Peg Solitaire: (.*)/.exec(title)?.[1] ?? []);
}

/** VS Code 1.80 cannot open any walkthrough until it has finished starting. */
function playButtonOfWalkthrough(code) {
  const play = code.page.locator(".step-description-container").getByText("Play", { exact: true });
  const failure = code.page.getByText("The editor could not be opened");
  return eventually(async () => {
    await code.command("Welcome: Open Walkthrough...");
    await code.rows.filter({ hasText: "Play peg solitaire" }).click();
    await play.or(failure).waitFor();
    if (await play.isVisible()) return play;
    await code.closeEditors();
  });
}

export const starting = {
  async "the palette leads to Play, the walkthrough plays, and the cursor is not listed"({
    open,
    server,
  }) {
    const code = await open();
    assert.deepEqual(await offered(code, "peg", "Play"), [
      "Find a puzzle",
      "Focus on Peg Solitaire View", // VS Code's own, which also shows the game.
      "Open the folder of your packs",
      "Packs",
      "Play",
      "Play a new puzzle by name or code",
      "Play the daily puzzle",
      "Random puzzle",
      "Saved games",
      "Show the log",
      "Tutorial",
    ]);
    assert.ok((await offered(code, "peg new", "Play")).some((title) => title.includes("new")));

    await (await playButtonOfWalkthrough(code)).click();
    await code.shows("Worked example");
    const firstStep = code.page.locator('.getting-started-step[data-step-id$="#play"]');
    // VS Code 1.80 has ticked the step by now, though its completion event has not happened.
    assert.equal(await firstStep.locator(".codicon.complete").count(), server.isOldest ? 1 : 0);
    const going = await offered(code, "Peg Solitaire: Go", "Review");
    assert.ok(going.includes("Go back to where you could win") && !going.includes("Go down"));
    await code.action("Go down");
    await code.hasFocusOn("a2");
    await code.click("c2 a2 a1 a3 a3 c3");
    await firstStep.locator(".codicon.complete").waitFor();
  },

  async "no daemon runs until Play, which starts the bundled one, execute bit or not"({
    open,
    server,
  }) {
    const code = await open();
    await code.command("View: Toggle Problems");
    assert.deepEqual(server.daemons(), []);
    chmodSync(server.bundledDaemon, 0o644);
    await code.fromPalette("Peg Solitaire: Play");
    await code.shows("Worked example");
    assert.equal(server.daemons().length, 1);
  },

  async "a window in Gujarati has its commands and its game in Gujarati"({ open }) {
    const code = await open({ language: "gu" });
    await code.command("પેગ સોલિટેર: રમો");
    await code.shows("4 ખૂંટીઓ");
  },

  async "a window in English on a Gujarati system has its game in Gujarati"({ open, t }) {
    const server = new Server();
    t.after(() => server.stop());
    Object.assign(server.env, { LC_ALL: "", LC_MESSAGES: "", LANG: "gu_IN.UTF-8" });
    await server.start(process.env.PEGD_VSIX);
    const code = await open({ at: server.url });
    await code.fromPalette("Peg Solitaire: Play");
    await code.shows("4 ખૂંટીઓ");
  },

  async "keys take effect in order from their first use, on a slow link and a fast"({
    open,
    link,
  }) {
    const code = await open();
    for (const latencyMs of [slowMs, 0]) {
      await code.begin("example");
      await code.hasBindings();
      link.latencyMs = latencyMs;
      // Each undo and redo comes before its button could be enabled.
      await code.press("j l ArrowRight Enter h h Enter u Control+y k Shift+J u Control+y");
      await code.press("Enter l ArrowRight Space");
      await code.shows("You won");
      await code.hasFocusOn("c3");
      link.latencyMs = 0;
    }
  },
};
