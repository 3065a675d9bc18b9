// Every link of every kind of page is clicked with the mouse, where the browser has put it.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Webview, playerAfter } from "./webview.mjs";
import { launchChromium } from "./workbench.mjs";

let browser, view;
before(async () => (view = await Webview.open((browser = await launchChromium()))));
after(() => browser?.close());

/** A win, and then a game that has two variations and is lost. */
const steps = [
  ...["new:example", "move:c2-a2 a1-a3 a3-c3"],
  ...["new:english", "move:d2-d4 f3-d3", "undo", "move:d5-d3 b4-d4 d3-d5"],
  ...["note:c1 a corner", "jumpNote:too soon"],
];

/** Each page that an action opens, and the first two that each such action opens from a link. */
async function everyPage(player) {
  const { actions } = await player.daemon.call("action/list");
  const calls = actions.filter(({ takesKeys, name }) => takesKeys && name).map(({ id }) => [id]);
  const pages = new Map();
  for (const call of calls) {
    const [effect] = await player.run(...call).catch(() => []); // Some need an argument.
    if (effect?.kind === "page") pages.set(call.join(":"), effect);
  }
  const links = [...pages.values()].flatMap((page) => page.links.map(({ run }) => run));
  for (const id of [...pages.keys()]) {
    for (const { argument } of links.filter((run) => run.id === id && run.argument).slice(0, 2))
      pages.set(`${id}:${argument}`, await player.gets("page", id, argument));
  }
  return pages;
}

/** Runs in the view. Scrolls to a link, and gives its words and a point on it. */
function reachLink(index) {
  const link = globalThis.document.querySelectorAll("#text button")[index];
  link.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = link.getBoundingClientRect();
  return { text: link.textContent, x: x + width / 2, y: y + height / 2 };
}

test("every link of every kind of page can be clicked, and sends what the daemon gave it", async (t) => {
  const player = await playerAfter(t, steps);
  const pages = await everyPage(player);
  for (const name of [
    "guide",
    "keys",
    "library:tutorial",
    "notes",
    "plan",
    "progress",
    "review:answer",
    "review:all",
    "tutorial",
  ])
    assert.ok(pages.has(name), `${name} is not among ${[...pages.keys()]}`);
  assert.ok(pages.get("review").links.some(({ run }) => run.id === "stepThrough"));

  await view.resize(530, 180, 14);
  await view.show(player);
  for (const [name, page] of pages) {
    await view.showPage(page);
    assert.equal(await view.page.locator("#text button").count(), page.links.length, name);
    for (const [index, { line, start, end, run }] of page.links.entries()) {
      await view.showPage(page);
      const { text, x, y } = await view.page.evaluate(reachLink, index);
      assert.equal(text, page.lines[line].slice(start, end));
      await view.page.mouse.click(x, y);
      const sent = await view.sent(run.id === page.run.id ? "turn" : "run");
      assert.deepEqual(
        sent.map(({ call }) => call),
        [run],
        `${name}: ${text}`,
      );
    }
  }
});
