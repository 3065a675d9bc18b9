import assert from "node:assert/strict";
import { eventually } from "../../support/program.mjs";
import { openrpc } from "../../support/schema.mjs";
import { measure } from "../measure.mjs";
import { boards } from "../workbench.mjs";

const styles = openrpc.components.schemas.Style.enum;

async function centreOf(hole) {
  const { x, y, width, height } = await hole.boundingBox();
  return [x + width / 2, y + height / 2];
}

const fitsInView = (code) =>
  eventually(() =>
    code.view.locator("[data-hole]").evaluateAll((holes) =>
      holes.every((hole) => {
        const { right, bottom, top } = hole.getBoundingClientRect();
        return top >= 0 && right <= globalThis.innerWidth && bottom <= globalThis.innerHeight;
      }),
    ),
  );

export const playing = {
  async "clicks win the worked example, and the next puzzle is offered"({ code }) {
    await code.begin("example");
    await code.click("c2");
    await code.hasBoard("●○○ •●● ○●◇");
    await code.click("a2 a1 a3 a3 c3");
    await code.shows("You won");
    await code.view.getByRole("button", { name: "Next puzzle" }).click();
    await code.shows("Pick a peg");
  },

  async "the arrows, Enter and Space win it, however fast they come"({ code }) {
    await code.begin("example");
    await code.hasFocusOn("a1");
    await code.press("ArrowRight ArrowDown ArrowDown Enter ArrowUp ArrowUp Space ArrowLeft Enter");
    await code.press("ArrowRight ArrowRight Enter Shift+ArrowDown");
    await code.shows("You won");
    await code.hasFocusOn("c3");
  },

  async "letters move, jump, undo, redo and restart, but not outside the view"({ code }) {
    await code.begin("example");
    await code.hasBindings();
    await code.press("j l l Shift+H");
    await code.hasBoard(boards.afterFirstJump);
    for (const [label, key, board] of [
      ["Undo", "u", boards.example],
      ["Redo", "Control+y", boards.afterFirstJump],
      ["Undo", "Control+z", boards.example],
      ["Redo", "Control+Shift+Z", boards.afterFirstJump],
      ["Restart", "Shift+R", boards.example],
    ]) {
      await eventually(() => code.button(label).isEnabled());
      await code.press(key);
      await code.hasBoard(board);
    }
    await code.command("File: New Untitled Text File");
    await code.page.locator(".monaco-editor.focused").waitFor();
    await code.page.keyboard.type("hjkl turn");
    await code.page.locator(".view-line", { hasText: /^hjkl\sturn$/ }).waitFor();
    await code.discardEditor();
  },

  async "a key binding's args are the action's argument"({ code, server }) {
    server.write("own.peg", "title: From a file\noo*\n");
    await code.begin("example");
    await code.hasBindings();
    await code.press("1");
    await code.shows("Choose a dot for c2");
    await code.press("2");
    await code.shows("You won");
    await code.press("3");
    await code.hasBoard(boards.afterFirstJump);
    await code.press("6");
    await code.hasBoard(boards.example);
    await code.press("4");
    await code.answer("One character to mark b3", "?");
    await code.hasMark("b3", "?");
    await code.hasBindings();
    await code.click("b3 b3");
    await code.chooseUsualMarkAgain("b3");
    await code.press("5");
    await code.shows("From a file");
  },

  async "a peg can be dragged, and a bad drop says why"({ code }) {
    await code.begin("example");
    const { mouse } = code.page;
    await mouse.move(...(await centreOf(code.hole("c2"))));
    await mouse.down();
    await mouse.move(...(await centreOf(code.hole("a2"))), { steps: 5 });
    await code.hasBoard("●○○ •●● ○●◇");
    await mouse.up();
    await code.hasBoard(boards.afterFirstJump);
    await code.hole("a1").dragTo(code.hole("b2"));
    await code.shows("A jump goes up, down, left or right");
    await code.hasBoard("●○○ ●○○ •●◇");
  },

  async "a triangle is centred, and its slants take clicks and keys"({ code }) {
    await code.begin("triangle");
    await code.hasBindings();
    const [[top], [left], [right]] = await Promise.all(
      ["a1", "a5", "e5"].map((hole) => centreOf(code.hole(hole))),
    );
    assert.ok(left < top && Math.abs(left + right - 2 * top) < 1);
    await code.click("a3 a1");
    await code.shows("Last jump a3-a1");
    await code.press("j j o o Shift+I");
    await code.shows("Last jump c5-a3");
  },

  async "the title bar's buttons are enabled only when they apply"({ code }) {
    const enables = (wanted) =>
      eventually(async () => {
        const labels = ["Undo", "Redo", "Restart", "Hint", "Guide"];
        const enabled = await Promise.all(labels.map((label) => code.button(label).isEnabled()));
        return labels.filter((_, i) => enabled[i]).join(" ") === wanted;
      }, wanted);
    await code.begin("oo*");
    await enables("Hint Guide");
    await code.click("a1 c1");
    await enables("Undo Restart Guide");
    await code.button("Undo").click();
    await enables("Redo Hint Guide");
    await code.button("Redo").click();
    await code.hasBoard("○○◆");
  },

  async "a screen reader gets roles, labels and each jump, and keeps its place"({ code }) {
    await code.begin("example");
    const grid = code.view.getByRole("grid", { name: "Board" });
    assert.equal(await grid.getByRole("row").count(), 3);
    assert.match(await code.hole("c3").getAttribute("aria-label"), /c3.*diamond/);
    await code.hole("c2").focus();
    await code.press("Enter");
    await grid.getByRole("gridcell", { name: /c2.*picked/, selected: true }).waitFor();
    await code.press("ArrowLeft ArrowLeft");
    await code.hasFocusOn("a2");
    const landing = await code.hole("a2").elementHandle();
    await code.press("Enter");
    await code.view.getByRole("status").filter({ hasText: "c2 over b2 to a2" }).waitFor();
    assert.ok(await landing.evaluate((hole) => hole === hole.ownerDocument.activeElement));
  },

  async "the English board fits the panel, and a side bar"({ code }) {
    await code.begin("english");
    await code.shows("32 pegs");
    await fitsInView(code);
    const spread = async () =>
      (await centreOf(code.hole("g4")))[0] - (await centreOf(code.hole("a4")))[0];

    await code.moveView("New Side Bar Entry");
    await code.resizeSideBar(220);
    await eventually(async () => (await spread()) < 0.75 * 220);
    await fitsInView(code);
    await code.click("d2 d4");
    await code.shows("31 pegs");
    await code.command("View: Reset View Locations");
    await code.page.locator(".part.panel").getByRole("tab", { name: "Peg Solitaire" }).waitFor();
    await code.command("View: Show Explorer");
    await code.page.locator(".part.sidebar .explorer-viewlet").waitFor();
    await code.resizeSideBar(300);
  },

  async "the lesson, the win and a notice are in sight between two side bars"({ code }) {
    const isAllInSight = async () => {
      const found = await code.view.locator("body").evaluate(measure);
      assert.deepEqual([...found.lostBoard, ...found.lostButtons, ...found.lostCaptions], []);
      return found.holes;
    };
    const window = code.page.viewportSize();
    await code.begin("example");
    await code.page.setViewportSize({ ...window, width: 1200 });
    await code.command("View: Toggle Secondary Side Bar Visibility");
    await eventually(() => code.view.locator("body").evaluate((body) => body.clientWidth < 600));
    await code.shows("A peg jumps over");
    const holes = await isAllInSight();

    await code.hole("c2").dragTo(code.hole("b1"));
    await code.shows("A jump goes up, down, left or right");
    const told = await code.view.locator("body").evaluate(measure);
    assert.deepEqual([told.holes, told.lostBoard, told.lostPrompt], [holes, [], []]);
    await code.view.getByRole("button", { name: "Close" }).click();
    await code.view.locator("#notice").waitFor({ state: "hidden" });
    await code.hasKeyboard();

    await code.click("a2 a1 a3 a3 c3");
    await code.shows("You won");
    assert.equal(await isAllInSight(), holes);
    await code.command("View: Toggle Secondary Side Bar Visibility");
    await code.page.setViewportSize(window);
  },

  async "the colours follow the theme, and can be read in each"({ code }) {
    await code.begin("example");
    await code.click("c2 a2");
    await code.action("Mark a hole");
    await code.action("Hint");
    await code.view.locator(".instruction .hint").waitFor();
    await code.click("a1");
    await code.view.locator(".hole.landing").waitFor();
    for (const [theme, kind] of [
      ["Light Modern", "vscode-light"],
      ["Light High Contrast", "vscode-high-contrast-light"],
      ["Light+", "vscode-light"],
      ["Dark High Contrast", "vscode-high-contrast"],
      ["Dark Modern", "vscode-dark"],
    ]) {
      await code.setTheme(theme);
      await code.view.locator(`body.${kind}[data-vscode-theme-name="${theme}"]`).waitFor();
      const background = await code.page
        .locator(".part.panel")
        .evaluate((panel) => globalThis.getComputedStyle(panel).backgroundColor);
      const pieces = await code.view.locator("#game").evaluate(coloursIn, [background, styles]);
      assert.ok(pieces.length > styles.length);
      for (const { name, front, back } of pieces)
        assert.ok(contrast(front, back) >= 4.5, `${theme}: ${name} ${front} on ${back}`);
    }
  },

  async "the setting for the language overrides the display language"({ code, server }) {
    await code.begin("example");
    await code.click("c2 a2");
    server.configure({ "pegd.language": "gu", "pegd.charset": "ascii" });
    await code.shows("3 ખૂંટીઓ");
    await code.view.getByRole("grid", { name: "બોર્ડ" }).waitFor();
    await code.hasBoard("o.. o.. .o*");
    server.configure({});
    await code.shows("3 pegs");
  },
};

/** Runs in the view. The colours, as painted, of all words on show and of each style. */
function coloursIn(game, [background, styles]) {
  const document = game.ownerDocument;
  const canvas = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const paint = (...layers) => {
    for (canvas.fillStyle of layers) canvas.fillRect(0, 0, 1, 1);
    return [...canvas.getImageData(0, 0, 1, 1).data];
  };
  const samples = styles.map((style) =>
    Object.assign(document.createElement("span"), { className: `run ${style}` }),
  );
  game.append(...samples);
  const pieces = [...game.querySelectorAll(".run, .axis")].map((piece) => {
    const { color, backgroundColor } = globalThis.getComputedStyle(piece);
    return { name: piece.className, back: paint(background, backgroundColor), front: paint(color) };
  });
  for (const sample of samples) sample.remove();
  return pieces;
}

/** WCAG's ratio of two colours. */
function contrast(front, back) {
  const linear = (value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const luminance = (rgb) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, w, i) => sum + w * linear(rgb[i]), 0.05);
  const ratio = luminance(front) / luminance(back);
  return Math.max(ratio, 1 / ratio);
}
