// The packaged extension in real VS Code. A workbench is slow to start, so the tests share one, and
// each begins a game of its own.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { eventually } from "../support/program.mjs";
import { coaching } from "./scenes/coaching.mjs";
import { files } from "./scenes/files.mjs";
import { notes } from "./scenes/notes.mjs";
import { playing } from "./scenes/playing.mjs";
import { recovery } from "./scenes/recovery.mjs";
import { Server } from "./server.mjs";
import { Workbench, launchChromium } from "./workbench.mjs";

const server = new Server();
let browser, code;

before(async () => {
  // Neither may be heeded: they are a workspace's.
  server.write(".vscode/settings.json", '{"pegd.path":"/bin/false","pegd.arguments":["--bad"]}');
  await server.start(process.env.PEGD_VSIX);
  browser = await launchChromium();
  code = await Workbench.open(browser, server.url);
});

after(async () => {
  await browser?.close();
  await server.stop();
});

test("no daemon runs until Play, which starts the first puzzle with the bundled one", async () => {
  await code.command("View: Toggle Problems");
  assert.deepEqual(server.daemons(), []);
  await code.action("Play");
  await code.shows("Worked example");
  assert.equal(server.daemons().length, 1);
});

for (const [name, scene] of Object.entries({
  ...playing,
  ...notes,
  ...coaching,
  ...files,
  ...recovery,
})) {
  test(name, (t) => scene({ t, code, server }));
}

test("a window in Gujarati has its commands and its game in Gujarati", async () => {
  await code.begin("example");
  await code.page.close();
  await eventually(() => server.daemons().length === 0);
  code = await Workbench.open(browser, server.url, { language: "gu" });
  await code.command("પેગ સોલિટેર: રમો");
  await code.shows("4 ખૂંટીઓ");
});

test("no daemon outlives the extension's process, even if that is killed", async () => {
  const [{ pid, parent }] = server.daemons();
  process.kill(parent, "SIGKILL");
  await eventually(() => !server.daemons().some((daemon) => daemon.pid === pid));
});
