// Where things are in the view, measured over many sizes, fonts, boards and states.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Webview, playerAfter } from "./webview.mjs";
import { launchChromium } from "./workbench.mjs";

const sizes = [
  [170, 600],
  [300, 400],
  [300, 800],
  [530, 180],
  [930, 205],
  [700, 600],
  [1500, 850],
];
const longNote = "A long note about b3-b1. ".repeat(80).trim();

let browser, view;
before(async () => (view = await Webview.open((browser = await launchChromium()))));
after(() => browser?.close());

const games = {
  lesson: ["new:example"],
  won: ["new:example", "move:c2-a2 a1-a3 a3-c3"],
  hint: ["new:english", "move:d2-d4 f3-d3", "hint"],
  purge: ["new:lesson-english", "move:d2-d4"],
  large: ["new:wiegleb"],
  triangle: ["new:triangle", "tap:c3"],
};
const mistake = ["new:--...--/--...--/......./.oo*.../......./--...--/--...--", "move:c4-a4"];
const branches = ["new:english", "move:d2-d4 d5-d3 b4-d4 d3-d5", "undo:2", "move:f4-d4"];
const pages = { review: mistake, "review:answer": mistake, variations: branches };

for (const locale of ["en", "gu"]) {
  test(`what matters is in sight at every size, in ${locale}`, async (t) => {
    const players = {};
    for (const [name, steps] of Object.entries({ ...games, ...pages }))
      players[name] = await playerAfter(t, steps, locale);
    assert.equal(/\p{Script=Gujarati}/u.test(players.lesson.text), locale === "gu");

    const faults = [];
    for (const [width, height, font] of sizes.flatMap((size) => [
      [...size, 14],
      [...size, 24],
    ])) {
      await view.resize(width, height, font);
      const check = (name, found, ...kinds) => {
        for (const kind of [
          "lostBoard",
          "lostButtons",
          "boardScrolls",
          "brokenNames",
          "scrollsSideways",
          ...kinds,
        ])
          if (found[kind]?.length ?? found[kind])
            faults.push(`${width}x${height} ${font}px ${name}: ${kind} ${found[kind]}`);
      };
      // The smallest panel at the usual font is the least area that holds a board and a lesson.
      const allFits = (width * height) / font ** 2 >= (530 * 180) / 14 ** 2;
      for (const name of Object.keys(games)) {
        const plain = await view.show(players[name]);
        check(name, plain, allFits ? "lostCaptions" : "lostPrompt");
        const told = await view.show(players[name], { notice: longNote });
        const moved = told.holes !== plain.holes;
        check(`${name}, notice`, { ...told, moved }, "moved", allFits && "lostPrompt");
      }
      for (const action of ["review", "review:answer", "variations", "library", "keys"]) {
        const page = await view.show(players[action] ?? players.won, { action });
        assert.equal(page.figures.length > 1, action === "review:answer");
        const tiny = page.figures.some(({ pitch }) => pitch < 15);
        check(action, { ...page, tiny }, "tiny", width > 900 && font === 14 && "lostFigures");
      }
    }
    assert.deepEqual(faults, []);
  });
}

test("the board grows to use the view", async (t) => {
  const player = await playerAfter(t, ["new:english"]);
  for (const [width, height] of [
    [300, 800],
    [930, 205],
    [700, 600],
    [900, 600],
    [1500, 850],
  ]) {
    await view.resize(width, height, 14);
    const { board } = await view.show(player);
    const share = Math.max(board.width / width, board.height / height);
    assert.ok(share > 0.55, `${width}x${height}: ${share}`);
  }
});

test("the board stays where it is through a whole game", async (t) => {
  const steps = ["new:example", "afresh", "hint", "mark", "tap:c2", "tap:a2", "move:a1-a3 a3-c3"];
  const player = await playerAfter(t, []);
  for (const size of sizes) {
    await view.resize(...size, 14);
    const places = new Set();
    for (const step of steps) {
      await player.run(...step.split(":"));
      places.add((await view.show(player)).holes);
    }
    assert.equal(player.state.status, "won");
    assert.equal(places.size, 1, String(size));
  }
});

test("a board that cannot fit scrolls, and leaves the words their room", async (t) => {
  const rows = ["o".repeat(15) + ".", ...Array(15).fill("-".repeat(15) + "o")];
  const player = await playerAfter(t, [`new:${rows.join("/")}`]);
  for (const size of [
    [170, 300],
    [530, 140],
  ]) {
    await view.resize(...size, 14);
    const { lostBoard, lostPrompt } = await view.show(player);
    assert.ok(lostBoard.length > 0);
    assert.deepEqual(lostPrompt, []);
    await view.page.locator('[data-hole="p16"]').click({ timeout: 5000 });
    assert.equal((await view.sent("run")).at(-1).call.hole, "p16");
  }
});

test("a long note leaves room for the others, and the next note comes into sight", async (t) => {
  const player = await playerAfter(t, ["new:english"]);
  const holes = ["c1", "d1", "e1", "c2", "d2", "e2", "a3", "b3", "c3", "d3", "e3", "f3"];
  for (const hole of holes) await player.run("note", hole === "c1" ? longNote : "short", { hole });
  await player.run("goTo", undefined, { hole: "c1" });
  await view.resize(530, 180, 14);
  const isLost = async (hole) =>
    (await view.show(player)).lostCaptions.some((text) => text.includes(`${hole}  `));
  assert.deepEqual([await isLost("d1"), await isLost("f3")], [false, true]);
  for (const hole of [...holes.slice(1), "c1", "d1"]) {
    await player.run("nextNote");
    assert.equal(await isLost(hole), false, hole);
  }
  await player.run("goTo", undefined, { hole: "f3" });
  assert.notDeepEqual((await view.show(player)).lostPrompt, []);
  await player.run("tap", "d2");
  assert.deepEqual((await view.show(player)).lostPrompt, []);
});

test("a peg lands in the nearest hole, unless it is dropped well clear of the board", async (t) => {
  await view.resize(930, 205, 14);
  await view.show(await playerAfter(t, ["new:english"]));
  const { mouse } = view.page;
  const dropBeside = async (hole, columns) => {
    const box = await view.page.locator(`[data-hole="${hole}"]`).boundingBox();
    await view.page.locator('[data-hole="d2"]').hover();
    await mouse.down();
    await mouse.move(box.x + box.width * (0.5 + columns), box.y + box.height / 2, { steps: 2 });
    await mouse.up();
    return (await view.sent("run")).find(({ call }) => call.id === "land")?.call.hole;
  };
  assert.equal(await dropBeside("d4", 0.44), "d4");
  assert.equal(await dropBeside("d4", 0.56), "e4");
  assert.equal(await dropBeside("e7", 0.8), "e7");
  assert.equal(await dropBeside("g4", 4), undefined);
});
