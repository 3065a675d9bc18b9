// Run by scripts/capture-vscode, with the .vsix as its argument.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../tests/support/program.mjs";
import { Server } from "../../tests/vscode/server.mjs";
import { Workbench, launchChromium } from "../../tests/vscode/workbench.mjs";

const media = (name) => join(root, "plugins/vscode/media", name);

async function drawIcon(browser) {
  const page = await browser.newPage({ viewport: { width: 256, height: 256 } });
  await page.goto(pathToFileURL(media("icon.svg")).href);
  await page.screenshot({ path: media("icon.png"), omitBackground: true });
}

async function capturePanel(code) {
  await code.begin("english");
  await code.click("d2 d4 f3 d3 e1 e3 e4 e2");
  await code.contextMenu("c5", "Write a note");
  await code.answer("The note on c5", "keep for the end");
  await code.action("Mark a hole");
  await code.action("Show whether I can still win");
  await code.action("Hint");
  await code.shows("Hint  1");
  await code.click(/Hint {2}1 (\w+)/.exec(await code.view.locator("#captions").textContent())[1]);
  await code.shows("Choose a dot");
  await code.page.locator(".part.panel").screenshot({ path: media("panel.png") });
}

const server = new Server();
const browser = await launchChromium();
try {
  await drawIcon(browser);
  await server.start(process.argv[2]);
  await capturePanel(await Workbench.open(browser, server.url, { deviceScaleFactor: 2 }));
} finally {
  await browser.close();
  await server.stop();
}
