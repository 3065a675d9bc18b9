// Run by scripts/capture-vscode, with the .vsix as its argument.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../../tests/support/program.mjs";
import { Server } from "../../tests/vscode/server.mjs";
import { Workbench, launchChromium } from "../../tests/vscode/workbench.mjs";
import { animatedPng } from "./apng.mjs";

const media = (name) => join(root, "plugins/vscode/media", name);

async function drawIcon(browser) {
  const page = await browser.newPage({ viewport: { width: 256, height: 256 } });
  await page.goto(pathToFileURL(media("icon.svg")).href);
  await page.screenshot({ path: media("icon.png"), omitBackground: true });
}

const panelOf = (code) => code.page.locator(".part.panel");

/** Drags the panel's edge up, and leaves the pointer where it points at nothing. */
async function resizePanel(code, height) {
  const { x, y, width, height: before } = await panelOf(code).boundingBox();
  const { mouse } = code.page;
  await mouse.move(x + width / 2, y);
  await mouse.down();
  await mouse.move(x + width / 2, y + before - height, { steps: 4 });
  await mouse.up();
  await mouse.move(0, 0);
}

async function capturePanel(code) {
  await code.begin("lesson-english");
  for (let pegs = 31; pegs >= 25; --pegs) {
    const jump = await code.view.locator(".instruction .hint").textContent();
    await code.click(jump.replace("-", " "));
    await code.shows(`${pegs} pegs`);
  }
  await code.action("Show whether I can still win");
  await code.contextMenu("g5", "Write a note");
  await code.answer("The note on g5", "keep for the end");
  await code.action("Mark a hole");
  await code.shows("! g5");
  await code.shows("You can still win");
  await resizePanel(code, 380);
  await code.view.locator(":focus").blur();
  await panelOf(code).screenshot({ path: media("panel.png") });
  await code.action("Show whether I can still win");
}

/** Runs in the browser, which can read a PNG. */
async function pixelsOf(png) {
  const image = await globalThis.createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
  const { width, height } = image;
  const canvas = new globalThis.OffscreenCanvas(width, height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { buffer } = canvas.getImageData(0, 0, width, height).data;
  return { width, height, pixels: new Uint8Array(buffer).toBase64() };
}

/** Runs in the view. From now on its motion stands still, until it is set to a time. */
function holdMotion() {
  const { prototype } = globalThis.Element;
  const { animate } = prototype;
  prototype.animate = function (...given) {
    const animation = animate.apply(this, given);
    animation.pause();
    return animation;
  };
}

async function captureGame(code) {
  const body = code.view.locator("body");
  const frames = [];
  const shoot = async (ms, time = 1000) => {
    await body.evaluate(({ ownerDocument }, time) => {
      for (const animation of ownerDocument.getAnimations()) animation.currentTime = time;
    }, time);
    const png = (await panelOf(code).screenshot()).toString("base64");
    const frame = await code.page.evaluate(pixelsOf, png);
    frames.push({ ...frame, pixels: Buffer.from(frame.pixels, "base64"), ms });
  };
  await code.begin("Latin cross");
  await resizePanel(code, 320);
  await body.evaluate(holdMotion);
  await body.evaluate((body) => body.querySelector(":focus").blur());
  await shoot(900);
  for (let pegs = 5; pegs > 0; --pegs) {
    if ((await code.view.locator(".jump").count()) === 0) await code.button("Hint").click();
    const jump = await code.view.locator(".instruction .hint").textContent();
    await code.page.mouse.move(0, 0);
    await shoot(900);
    await code.click(jump.replace("-", " "));
    await code.page.mouse.move(0, 0);
    await code.shows(`${pegs} peg`);
    for (const time of [20, 50, 80, 115]) await shoot(40, time);
    await shoot(pegs > 1 ? 200 : 40, 150);
  }
  for (let time = 190; time < 950; time += 60) await shoot(60, time);
  await shoot(2500);
  const [{ width, height }] = frames;
  writeFileSync(join(root, "docs/images/game.png"), animatedPng(width, height, frames));
}

const server = new Server();
const browser = await launchChromium();
try {
  await drawIcon(browser);
  await server.start(process.argv[2]);
  const viewport = { width: 1200, height: 720 };
  await capturePanel(await Workbench.open(browser, server.url, { viewport, deviceScaleFactor: 2 }));
  await captureGame(await Workbench.open(browser, server.url, { viewport }));
} finally {
  await browser.close();
  await server.stop();
}
