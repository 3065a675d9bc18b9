// VS Code's workbench in Chromium, driven as a player would drive it.
import { execFileSync } from "node:child_process";
import { basename } from "node:path";
import { chromium } from "playwright-core";
import { eventually } from "../support/program.mjs";
import { keyFor } from "./keys.mjs";

export function launchChromium() {
  return chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

/** Runs in the browser. Older versions read the language from an element of the page. */
function setDisplayLanguage(tag) {
  const { document, MutationObserver } = globalThis;
  globalThis._VSCODE_NLS_LANGUAGE = tag;
  const settings = JSON.stringify({ availableLanguages: { "*": tag } });
  const observer = new MutationObserver(() => {
    const element = document.getElementById("vscode-remote-nls-configuration");
    element?.setAttribute("data-settings", settings);
  });
  observer.observe(document, { childList: true, subtree: true });
}

export const boards = { example: "●○○ ○●● ○●◇", afterFirstJump: "●○○ ●○○ ○●◇" };

export class Workbench {
  /** What VS Code has written to the browser's console. */
  logged = [];
  #hasCommands = false;

  /**
   * `language` stands in for a language pack, of which there is none for Gujarati. Without
   * `server`, `begin` resumes a puzzle's game.
   */
  static async open(browser, url, { language, server, ...options } = {}) {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 720 },
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    context.setDefaultTimeout(30_000);
    if (language) await context.addInitScript(setDisplayLanguage, language);
    const workbench = new Workbench(await context.newPage(), server);
    await workbench.page.goto(url);
    await workbench.page.locator(".monaco-workbench .statusbar").waitFor();
    return workbench;
  }

  constructor(page, server) {
    this.server = server;
    this.page = page;
    page.on("console", (message) => this.logged.push(message.text()));
    page.on("load", () => (this.#hasCommands = false));
    this.view = page
      .frameLocator('iframe.webview.ready[src*="pegd.pegd"]')
      .frameLocator("#active-frame");
    this.input = page.locator(".quick-input-box input");
    this.rows = page.locator(".quick-input-list .monaco-list-row");
  }

  /** Finds a command in the palette. While the workbench starts, that can take a few tries. */
  async findInPalette(title) {
    const label = this.page.getByText(title, { exact: true });
    const row = this.rows.filter({ has: label }).first();
    await eventually(async () => {
      try {
        await this.page.keyboard.press("F1");
        await this.input.fill(`>${title}`, { timeout: 2000 });
        await row.click({ trial: true, timeout: 2000 });
        return true;
      } catch {
        await this.page.keyboard.press("Escape");
      }
    }, title);
    return row;
  }

  async fromPalette(title) {
    await (await this.findInPalette(title)).click();
  }

  /** Runs a command by its key, if it has one. */
  async command(title) {
    if (!keyFor.has(title)) return this.fromPalette(title);
    if (!this.#hasCommands) {
      await this.findInPalette("Peg Solitaire: Play");
      await this.press("Escape");
      this.#hasCommands = true;
    }
    await this.press(keyFor.get(title));
  }

  action(title) {
    return this.command(`Peg Solitaire: ${title}`);
  }

  /** Types into the box whose prompt holds `prompt`. */
  async answer(prompt, text) {
    await this.page.locator(".quick-input-message", { hasText: prompt }).waitFor();
    await this.promptHasKeyboard();
    await this.input.fill(text);
    await this.input.press("Enter");
  }

  async choose(title, text) {
    await this.page.locator(".quick-input-title", { hasText: title }).waitFor();
    await this.promptHasKeyboard();
    await this.input.fill(text);
    await this.rows.filter({ hasText: text }).first().click();
  }

  promptHasKeyboard() {
    return this.page.locator(".quick-input-box input:focus").waitFor();
  }

  /** Starts a blank game. */
  begin(typed) {
    this.server?.deleteGames();
    return this.reach(typed);
  }

  /** Opens a puzzle, and waits until it is on show and has the keyboard. */
  async reach(typed) {
    // A board of one hole first, so that nothing of the last test's game can pass for this one.
    await this.action("One hole");
    await this.hasBoard("●");
    await this.hasKeyboard();
    await this.action("Open a puzzle by name or code");
    await this.answer("A name", typed);
    await this.view.locator("[data-hole]").nth(1).waitFor();
    await this.hasKeyboard();
    await this.hasBindings();
    // VS Code focuses a webview again after 50 ms, which would close a menu or the palette.
    await this.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 60)));
  }

  hasKeyboard() {
    return this.view.locator("main :focus, main:focus").waitFor();
  }

  /** Waits until VS Code has heard of the focus, so that keys go through its bindings. */
  hasBindings() {
    return this.view.locator("body.bound").waitFor();
  }

  async contextMenu(hole, title) {
    await this.hole(hole).click({ button: "right" });
    const item = this.page.getByRole("menuitem", { name: title });
    await item.hover();
    // A menu ignores a click that comes the moment it opens, but not a key.
    await this.page.keyboard.press("Enter");
  }

  async moveView(destination) {
    await this.command("View: Move View");
    await this.page.getByPlaceholder("Select a View to Move").fill("Peg Solitaire");
    await this.rows.filter({ hasText: "Peg Solitaire" }).first().click();
    await this.rows.filter({ hasText: destination }).first().click();
  }

  async resizeSideBar(width) {
    const bar = await this.page.locator(".part.sidebar").boundingBox();
    await this.page.mouse.move(bar.x + bar.width, 300);
    await this.page.mouse.down();
    await this.page.mouse.move(bar.x + width, 300, { steps: 4 });
    await this.page.mouse.up();
  }

  async setTheme(name) {
    await this.command("Preferences: Color Theme");
    await this.page.getByPlaceholder("Select Color Theme").fill(name);
    await this.rows
      .filter({ has: this.page.getByText(name, { exact: true }) })
      .first()
      .click();
  }

  async openFile(path) {
    const name = basename(path);
    await this.page.keyboard.press("F1");
    await this.input.fill(path);
    await this.rows.filter({ hasText: name }).first().click();
    await this.page.locator(`.monaco-editor[data-uri$="${name}"] .view-line`).first().waitFor();
  }

  /** VS Code moves the focus as an editor closes, so the next step must wait for that. */
  async closeEditors() {
    await this.command("View: Close All Editors");
    await this.page.locator(".tab").first().waitFor({ state: "detached" });
  }

  async discardEditor() {
    await this.command("View: Revert and Close Editor");
    await this.page.locator(".tab.dirty").waitFor({ state: "detached" });
    await this.closeEditors();
  }

  hole(name) {
    return this.view.locator(`[data-hole="${name}"]`);
  }

  button(label) {
    return this.page.locator(".part.panel").getByRole("button", { name: new RegExp(`^${label}`) });
  }

  async click(holes) {
    for (const name of holes.split(" ")) await this.hole(name).click();
  }

  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /** Waits until the view shows the text. */
  shows(text) {
    return this.view.locator("main:visible, #notice").filter({ hasText: text }).first().waitFor();
  }

  /** Waits until the holes' glyphs, in reading order, are these. */
  hasBoard(glyphs) {
    const shown = async () => (await this.view.locator("[data-hole]").allTextContents()).join("");
    return eventually(
      async () => (await shown().catch(() => "")) === glyphs.replaceAll(" ", ""),
      glyphs,
    );
  }

  /** Scenes share a window, whose mark key goes on setting the mark that was chosen last. */
  async chooseUsualMarkAgain(hole) {
    await this.action("Choose a mark");
    await this.answer(`One character to mark ${hole}`, "!");
    await this.hasMark(hole, "!");
    await this.hasBindings();
  }

  hasMark(name, mark) {
    return this.hole(name).locator(`[data-text="${mark}"]`).waitFor();
  }

  hasFocusOn(name) {
    return this.view.locator(`[data-hole="${name}"]:focus`).waitFor();
  }

  notification(text) {
    return this.page.locator(".notification-toast", { hasText: text });
  }
}
