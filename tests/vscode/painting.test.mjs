// What the board shows, as the browser paints it: pegs, arrows, shading and motion.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { themes } from "./themes.mjs";
import { Webview, playerAfter } from "./webview.mjs";
import { launchChromium } from "./workbench.mjs";

let browser, view;
before(async () => {
  view = await Webview.open((browser = await launchChromium()));
  await view.resize(930, 400, 14);
});
after(() => browser?.close());

const hole = (name) => view.page.locator(`[data-hole="${name}"]`);

/** The holes whose middle lies in the paint of an SVG shape. */
const holesUnder = (selector) =>
  view.page.locator(selector).evaluate((shape) =>
    [...shape.ownerDocument.querySelectorAll("#board .hole")].flatMap((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      const middle = new globalThis.DOMPoint(x + width / 2, y + height / 2);
      const isUnder = shape.isPointInStroke(middle.matrixTransform(shape.getScreenCTM().inverse()));
      return isUnder ? cell.dataset.hole : [];
    }),
  );

test("neighbours are equally far apart on both grids, and pegs fill most of that", async (t) => {
  for (const [puzzle, pairs] of [
    ["english", ["c3 d3", "c3 c4"]],
    ["triangle", ["b3 c3", "b3 b4", "b3 c4"]],
  ]) {
    // A mark of two code units must not shift the holes after it.
    const player = await playerAfter(t, [`new:${puzzle}`, "mark:a3 🙂"]);
    await view.show(player);
    const peg = await hole("b3").locator(".glyph").boundingBox();
    const { width } = await hole("b3").boundingBox();
    assert.ok(peg.width > 0.7 * width && peg.width < width);
    for (const pair of pairs) {
      const [a, b] = await Promise.all(pair.split(" ").map((name) => hole(name).boundingBox()));
      assert.ok(Math.abs(Math.hypot(a.x - b.x, a.y - b.y) - width) < 0.5, `${puzzle} ${pair}`);
    }
    assert.deepEqual(
      await holesUnder("#board .face"),
      player.drawn.holes.map((spot) => spot.hole),
    );
  }
});

test("a purge's holes are shaded, and its arrows run from peg to landing", async (t) => {
  const player = await playerAfter(t, ["new:lesson-english", "move:d2-d4", "hint"]);
  await view.show(player);
  for (const role of ["block", "catalyst"]) {
    const wanted = player.drawn.holes.flatMap((spot) =>
      spot.roles?.includes(role) ? spot.hole : [],
    );
    assert.ok(wanted.length > 0);
    assert.deepEqual(await holesUnder(`#board .shade.${role}`), wanted);
  }
  const drawn = await view.page.locator("#board .jump").evaluateAll((jumps) =>
    jumps.map((jump) =>
      [0, 2].map((along) => {
        const { x, y } = new globalThis.DOMPoint(along, 0).matrixTransform(jump.getScreenCTM());
        return jump.ownerDocument.elementFromPoint(x, y).dataset.hole;
      }),
    ),
  );
  const { arrows } = player.drawn.parts.find(({ kind }) => kind === "board");
  assert.ok(arrows.length > 1);
  assert.deepEqual(
    drawn.reverse(),
    arrows.map(({ from, to }) => [from, to]),
  );
});

test("each kind of hole looks unlike the others, in every theme", async (t) => {
  t.after(() => view.setTheme("vscode-dark"));
  await view.show(await playerAfter(t, ["new:oo.o./o..../.@.*.", "tap:a1"]));
  const kinds = {
    picked: "a1",
    peg: "b1",
    landing: "c1",
    empty: "e1",
    covered: "b3",
    diamond: "d3",
  };
  for (const theme of Object.keys(themes)) {
    await view.setTheme(theme);
    const picture = (await view.page.screenshot()).toString("base64");
    const colours = await view.page.evaluate(middlesIn, [picture, Object.values(kinds)]);
    Object.keys(kinds).forEach((kind, i) =>
      colours.slice(0, i).forEach((other, j) => {
        const apart = Math.max(...other.map((value, at) => Math.abs(value - colours[i][at])));
        assert.ok(apart > 60, `${theme}: ${kind} and ${Object.keys(kinds)[j]}`);
      }),
    );
  }
});

/** Runs in the view. The colours in a screenshot of each hole's middle, and of two places above. */
async function middlesIn([picture, names]) {
  const { document, createImageBitmap, OffscreenCanvas } = globalThis;
  const image = await createImageBitmap(
    new Blob([Uint8Array.from(atob(picture), (c) => c.charCodeAt(0))]),
  );
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  return names.map((name) => {
    const { x, y, width } = document.querySelector(`[data-hole="${name}"]`).getBoundingClientRect();
    return [0.5, 0.18, 0.05].flatMap((down) => [
      ...canvas.getImageData(x + width / 2, y + width * down, 1, 1).data,
    ]);
  });
}

test("a peg slides and the jumped one fades, unless motion is reduced", async (t) => {
  const player = await playerAfter(t, ["new:example"]);
  const motionOf = async (...action) => {
    await player.run(...action);
    return (await view.show(player)).motion;
  };
  await view.show(player);
  assert.deepEqual(await motionOf("move", "c2-a2"), [
    "a2 slides from 2em in 150",
    "b2 fades out in 150",
  ]);
  assert.deepEqual(await motionOf("undo"), ["b2 fades in in 150", "c2 slides from -2em in 150"]);
  assert.ok((await motionOf("move", "c2-a2 a1-a3-c3")).includes("spark"));

  t.after(() => view.page.emulateMedia({ reducedMotion: null }));
  await view.page.emulateMedia({ reducedMotion: "reduce" });
  assert.deepEqual([await motionOf("undo"), await motionOf("redo")], [[], []]);
  assert.equal(await view.page.locator(".is-won .peg").count(), 1);
});

test("words that overflow show the focus, and the arrows then scroll them", async (t) => {
  const player = await playerAfter(t, ["new:english"]);
  for (const name of "c1 d1 e1 c2 d2 e2 a3 b3 c3 d3".split(" "))
    await player.run("note", `${name} here`);
  await view.resize(530, 180, 14);
  await view.show(player);
  await hole(player.drawn.cursor).focus();
  await view.page.keyboard.press("Tab");
  const words = view.page.locator("#words:focus");
  assert.equal(await words.evaluate((e) => globalThis.getComputedStyle(e).outlineStyle), "solid");
  await view.page.keyboard.press("ArrowDown");
  await view.page.waitForFunction(() => globalThis.document.activeElement.scrollTop > 0);
  assert.deepEqual(await view.sent("key"), []);
});
