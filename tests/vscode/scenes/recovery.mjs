import assert from "node:assert/strict";
import { chmodSync } from "node:fs";
import { eventually, program } from "../../support/program.mjs";
import { HeldDisk } from "../../support/slow_disk.mjs";
import { boards } from "../workbench.mjs";

const midGame = "●○○ ●○○ •●◇";

/** One jump made, a mark set and a peg picked. */
async function playALittle(code) {
  await code.begin("example");
  await code.press("m");
  await code.hasMark("a1", "!");
  await code.click("c2 a2 a1");
  await code.hasBoard(midGame);
}

async function isAsItWas(code) {
  await code.hasBoard(midGame);
  await code.hasMark("a1", "!");
  await code.click("a3 a3 c3");
  await code.shows("You won");
}

const gameDaemon = (server) => server.daemons().find((daemon) => !daemon.servesFiles);

/** Waits until the new daemon has drawn, since what was asked of the old one is lost. */
async function killAndAwaitSuccessor({ code, server }) {
  await code.view.locator("body").evaluate((body) => {
    body.id = "old";
    globalThis.addEventListener("message", ({ data }) => data.kind === "game" && (body.id = ""));
  });
  const { pid } = gameDaemon(server);
  process.kill(pid, "SIGKILL");
  await code.view.locator("#old").waitFor({ state: "detached" });
  assert.notEqual(gameDaemon(server).pid, pid);
}

async function reconfigure(server, settings) {
  const before = gameDaemon(server)?.pid;
  server.configure(settings);
  await eventually(() => gameDaemon(server)?.pid !== before);
}

export const recovery = {
  async "a jump made by another client appears"({ code, server, t }) {
    await code.begin("example");
    const script = server.script(t);
    await script.call("game/open");
    await script.play("c2-a2");
    await code.hasBoard(boards.afterFirstJump);

    await script.call("game/new", { text: "title: From elsewhere\noo*" });
    await code.action("Play");
    await code.shows("From elsewhere");
  },

  async "hiding the view and showing it again loses nothing"({ code }) {
    await playALittle(code);
    await code.command("View: Toggle Problems");
    await code.page.locator("iframe.webview.ready").waitFor({ state: "hidden" });
    await code.page.getByRole("tab", { name: "Peg Solitaire" }).click();
    await isAsItWas(code);
  },

  async "a reload brings back this window's game, and leaves no daemon behind"({
    code,
    server,
    t,
  }) {
    await playALittle(code);
    await server.script(t).call("game/new", { name: "english" });
    const before = server.daemons().map(({ pid }) => pid);
    const reloaded = code.page.waitForEvent("load");
    await code.command("Developer: Reload Window");
    await reloaded;
    await isAsItWas(code);
    await eventually(() => !server.daemons().some(({ pid }) => before.includes(pid)));
  },

  async "a killed daemon is replaced, and its log says so"({ code, server }) {
    await playALittle(code);
    await server.hasSaved("c2-a2");
    await killAndAwaitSuccessor({ code, server });
    await isAsItWas(code);
    await code.action("Show the log");
    await code.page.locator(".part.panel .view-lines", { hasText: /serves[^]*SIGKILL/ }).waitFor();
  },

  async "a game that is not saved survives too, but not a daemon that keeps dying"({
    code,
    server,
  }) {
    await code.begin("example");
    await reconfigure(server, {
      "pegd.arguments": ["--state-dir", "/dev/null/nowhere", "--log-level", "debug"],
    });
    await playALittle(code);
    await code.shows("Not being saved");
    for (let death = 0; death < 3; ++death) await killAndAwaitSuccessor({ code, server });
    process.kill(gameDaemon(server).pid, "SIGKILL");
    await code.notification("The daemon keeps stopping").waitFor();
    assert.equal(gameDaemon(server), undefined);
    await code.command("Notifications: Clear All Notifications");
    await code.action("Play");
    await isAsItWas(code);
    await reconfigure(server, {});
  },

  async "a daemon that cannot start is named, with the cause"({ code, server }) {
    await code.begin("example");
    // A relative path starts at the home folder, so the workspace's program is not found.
    chmodSync(server.write("pegd", "#!/bin/sh\n"), 0o755);
    for (const [settings, cause] of [
      [{ "pegd.path": "./pegd" }, "./pegd ENOENT"],
      [{ "pegd.path": "/no/[such](command:x)/pegd" }, "x)/pegd ENOENT"],
      [{ "pegd.arguments": ["--memory", "lots"] }, "--memory"],
    ]) {
      server.configure(settings);
      await code.shows(cause);
      const notification = code
        .notification("could not be started")
        .filter({ hasText: cause })
        .first();
      await notification.waitFor();
      const advises = (await notification.textContent()).includes("Clear the setting pegd.path");
      assert.equal(advises, "pegd.path" in settings);
      assert.equal(await notification.locator(".notification-list-item-message a").count(), 0);
      await code.command("Notifications: Clear All Notifications");
    }
    await reconfigure(server, {});
    await code.begin("example");
  },

  async "a slow disk keeps the keyboard from neither the board nor the next prompt"({
    code,
    server,
    t,
  }) {
    const disk = new HeldDisk();
    const variables = Object.entries(disk.env).map(([name, value]) => `${name}='${value}'`);
    const path = server.write("held", `#!/bin/sh\n${variables.join(" ")} exec '${program}' "$@"\n`);
    chmodSync(path, 0o755);
    await code.begin("oo*");
    await reconfigure(server, { "pegd.path": path });
    await code.begin("example");
    await code.action("Type a jump");
    await server.comesToRest();
    disk.hold();
    await code.answer("Write a jump", "c2-a2");
    await code.hasBoard(boards.afterFirstJump);
    await code.hasKeyboard();
    await code.action("Open a puzzle by name or code");
    await code.page.locator(".quick-input-message", { hasText: "A name" }).waitFor();
    await code.promptHasKeyboard();
    disk.release();
    // This jump is drawn only after the extension has had the first one's reply.
    await server.comesToRest();
    const script = server.script(t);
    await script.call("game/open");
    await script.play("a1-a3");
    await code.shows("Last jump a1-a3");
    await code.page.keyboard.type("english\n");
    await code.shows("32 pegs");
    await reconfigure(server, {});
  },

  async "deleting the game on show brings the one before it"({ code }) {
    await code.begin("oo*");
    await code.press("m");
    await code.hasMark("a1", "!");
    await code.action("Delete a saved game");
    await code.rows.filter({ hasText: "2 pegs left" }).first().click();
    await code.hasBoard("●"); // What `begin` passes through.
  },
};
