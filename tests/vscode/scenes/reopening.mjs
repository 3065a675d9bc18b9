// What a window finds when it opens, and leaves when it ends. The last scene ruins the window.
import { eventually } from "../../support/program.mjs";
import { Workbench } from "../workbench.mjs";

/**
 * Runs in the browser, where code-server keeps each extension's `workspaceState`. Gives that, after
 * replacing it with any `state`.
 */
async function workspaceState(state) {
  const { indexedDB } = globalThis;
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const databases = await indexedDB.databases();
  const found = databases.find(({ name }) => /^vscode-web-state-db-(?!global)/.test(name));
  const database = await done(indexedDB.open(found.name));
  const table = database.transaction("ItemTable", "readwrite").objectStore("ItemTable");
  if (state) await done(table.put(JSON.stringify(state), "pegd.pegd"));
  return JSON.parse((await done(table.get("pegd.pegd"))) ?? "{}");
}

const stored = (code) => code.page.evaluate(workspaceState);

const holdsOnlyTheLatestView = (code) =>
  eventually(async () => String(Object.keys(await stored(code))) === "latestView");

/** Leaves the workbench, and comes back as a new window that finds `state`. */
async function reopenWith({ code, server }, state, whileAway) {
  const workbench = code.page.url();
  await code.page.goto(new URL("/healthz", workbench).href);
  await eventually(() => server.daemons().length === 0);
  whileAway?.();
  await code.page.evaluate(workspaceState, state);
  await code.page.evaluate(() => globalThis.sessionStorage.clear());
  await code.page.goto(workbench);
  await code.command("Peg Solitaire: Focus on Peg Solitaire View");
}

export const reopening = {
  async "an old bookmark of an unsaved game opens, with its pick and its aids"({ code, server }) {
    const text = "title: Left behind\no..\n.oo\n.o*\njumps: c2-a2\n";
    await reopenWith(
      { code, server },
      {
        bookmark: { game: "k3x9", revision: 2, selected: "a1", unsaved: "No room.", text },
        aids: { verdict: true, safeLandings: false },
      },
    );
    await code.shows("Left behind");
    await code.hasBoard("●○○ ●○○ •●◇");
    await code.shows("You can still win.");
    await holdsOnlyTheLatestView(code);
  },

  async "an old bookmark of a saved game opens, though another was played since"({
    code,
    server,
    t,
  }) {
    const script = server.script(t);
    const { game, revision } = await script.call("game/new", { text: "title: Left behind\noo*" });
    await script.call("game/new", { name: "english" });
    await reopenWith({ code, server }, { bookmark: { game, revision } });
    await code.shows("Left behind");
  },

  async "a token under the old key wins over a bookmark, and both are cleared"({
    code,
    server,
    t,
  }) {
    const script = server.script(t);
    const { game, revision } = await script.call("game/new", { text: "title: Old token\nooo*" });
    const other = await script.call("game/new", { name: "english" });
    const aids = { verdict: false, safeLandings: false, tried: false };
    const resume = JSON.stringify({ game, revision, cursor: "b1", ...aids });
    await reopenWith({ code, server }, { resume, bookmark: { game: other.game }, aids });
    await code.shows("Old token");
    await code.hasFocusOn("b1");
    await holdsOnlyTheLatestView(code);
  },

  async "each of two windows on one folder has its own game after a reload"({ code, server }) {
    const reload = async () => {
      const reloaded = code.page.waitForEvent("load");
      await code.command("Developer: Reload Window");
      await reloaded;
    };
    const latestIsOn = (hole) =>
      eventually(async () => (await stored(code)).latestView?.includes(`"cursor":"${hole}"`));
    await code.begin("example");
    await code.press("j");
    await latestIsOn("a2");

    const other = new Workbench(await code.page.context().newPage(), server);
    await other.page.goto(code.page.url());
    await other.action("Play");
    await other.hasFocusOn("a2"); // A new window starts from the latest view.
    await other.reach("english");
    await other.click("d2 d4");
    await latestIsOn("d4");
    await reload();
    await code.shows("Worked example");

    // With the view out of sight, a command comes before the view can say which game it had.
    await code.command("View: Toggle Problems");
    await code.page.locator("iframe.webview.ready").waitFor({ state: "hidden" });
    await other.click("d5 d3");
    await latestIsOn("d3");
    await reload();
    await code.action("Write a note");
    await code.answer("The note on a2", "mine");
    await code.shows("a2  mine");
    await code.shows("Worked example");
    await other.shows("Last jump d5-d3");
    await other.page.close();
    await eventually(() => server.daemons().length === 1);
  },

  async "a token that is too long to send is left out"({ code, server }) {
    await reopenWith({ code, server }, { latestView: "x".repeat(2 ** 20) }, () => server.reset());
    await code.shows("Worked example");
  },

  async "no daemon outlives the extension's process, even if that is killed"({ code, server }) {
    await code.begin("example");
    const [{ pid, parent }] = server.daemons();
    process.kill(parent, "SIGKILL");
    await eventually(() => !server.daemons().some((daemon) => daemon.pid === pid));
  },
};
