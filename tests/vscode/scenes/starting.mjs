// Each of these opens a window of its own, with no saved games.
import assert from "node:assert/strict";
import { eventually } from "../../support/program.mjs";
import { slowMs } from "../link.mjs";

/** Runs in the browser, where code-server keeps each extension's `workspaceState`. */
async function putWorkspaceState(state) {
  const { indexedDB } = globalThis;
  const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
  const databases = await indexedDB.databases();
  const found = databases.find(({ name }) => /^vscode-web-state-db-(?!global)/.test(name));
  const { target } = await done(indexedDB.open(found.name));
  const table = target.result.transaction("ItemTable", "readwrite").objectStore("ItemTable");
  await done(table.put(JSON.stringify(state), "pegd.pegd"));
}

async function reopenWith(code, state) {
  await code.page.evaluate(putWorkspaceState, state);
  await code.page.reload();
  await code.command("Peg Solitaire: Focus on Peg Solitaire View");
}

export const starting = {
  async "no daemon runs until Play, which starts the first puzzle with the bundled one"({
    open,
    server,
  }) {
    const code = await open();
    await code.command("View: Toggle Problems");
    assert.deepEqual(server.daemons(), []);
    await code.action("Play");
    await code.shows("Worked example");
    assert.equal(server.daemons().length, 1);
  },

  async "a window in Gujarati has its commands and its game in Gujarati"({ open }) {
    const code = await open({ language: "gu" });
    await code.command("પેગ સોલિટેર: રમો");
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

  async "an unsaved game that version 0.1.0 left opens, with its pick and its aids"({ open }) {
    const code = await open();
    const text = "title: Left behind\no..\n.oo\n.o*\njumps: c2-a2\n";
    await reopenWith(code, {
      bookmark: { game: "k3x9", revision: 2, selected: "a1", unsaved: "No room.", text },
      aids: { verdict: true, safeLandings: false },
    });
    await code.shows("Left behind");
    await code.hasBoard("●○○ ●○○ •●◇");
    await code.shows("You can still win.");
  },

  async "a saved game that version 0.1.0 left opens, though another was played since"({
    open,
    server,
    t,
  }) {
    const script = server.script(t);
    const { game, revision } = await script.call("game/new", { text: "title: Left behind\noo*" });
    await script.call("game/new", { name: "english" });
    const code = await open();
    await reopenWith(code, { bookmark: { game, revision } });
    await code.shows("Left behind");
  },

  async "a token that is too long to send is left out"({ open }) {
    const code = await open();
    await reopenWith(code, { resume: "x".repeat(2 ** 20) });
    await code.shows("Worked example");
  },

  async "no daemon outlives the extension's process, even if that is killed"({ open, server }) {
    const code = await open();
    await code.action("Play");
    await code.shows("Worked example");
    const [{ pid, parent }] = server.daemons();
    process.kill(parent, "SIGKILL");
    await eventually(() => !server.daemons().some((daemon) => daemon.pid === pid));
  },
};
