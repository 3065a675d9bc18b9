// The packaged extension in real VS Code, for as long as the test file that imports this runs.
import { after, before, test } from "node:test";
import { eventually } from "../support/program.mjs";
import { Link } from "./link.mjs";
import { Server } from "./server.mjs";
import { Workbench, launchChromium } from "./workbench.mjs";

const server = new Server();
const link = new Link();
let browser, url, shared;

const open = ({ at = url, ...options } = {}) => Workbench.open(browser, at, { server, ...options });

before(async () => {
  // Neither may be heeded: they are a workspace's.
  server.write(".vscode/settings.json", '{"pegd.path":"/bin/false","pegd.arguments":["--bad"]}');
  await server.start(process.env.PEGD_VSIX);
  url = await link.open(server.url);
  browser = await launchChromium();
});

after(async () => {
  await browser?.close();
  link.close();
  await server.stop();
});

async function closeWindows() {
  shared = undefined;
  link.latencyMs = 0;
  for (const context of browser.contexts()) {
    for (const page of context.pages()) await page.close();
    await context.close();
  }
  // On a busy machine a page may close before it says so, and its host would wait for it to return.
  const patience = Date.now() + 5000;
  await eventually(() => {
    const left = server.daemons();
    if (Date.now() > patience) left.forEach(({ parent }) => server.endHost(parent));
    return left.length === 0;
  });
  server.reset();
}

export function inNewWindows(scenes) {
  for (const [name, scene] of Object.entries(scenes)) {
    test(name, async (t) => {
      t.after(closeWindows);
      await closeWindows();
      await scene({ t, server, link, open });
    });
  }
}

/**
 * A window is slow to open, so these share one: each begins a game of its own, and leaves the
 * window as it found it. One that fails costs a new one.
 */
export function inOneWindow(scenes) {
  for (const [name, scene] of Object.entries(scenes)) {
    test(name, async (t) => {
      try {
        shared ??= await open();
        await scene({ t, code: shared, server, link });
      } catch (error) {
        await closeWindows();
        throw error;
      } finally {
        link.latencyMs = 0;
      }
    });
  }
}
