// The webview alone in Chromium, in front of the real daemon. It is far lighter than a workbench.
import { createRequire } from "node:module";
import { join } from "node:path";
import { Player } from "../support/player.mjs";
import { root } from "../support/program.mjs";
import { measure } from "./measure.mjs";
import { themes } from "./themes.mjs";

const extension = join(root, "plugins/vscode");
const { buildSync } = createRequire(join(extension, "build.mjs"))("esbuild");

function urlOf(source, type, format) {
  const entryPoints = [join(extension, source)];
  const options = { entryPoints, format, bundle: true, write: false, external: ["node:*"] };
  const [{ text }] = buildSync(options).outputFiles;
  return `data:text/${type};charset=utf-8;base64,${Buffer.from(text).toString("base64")}`;
}

const { htmlFor } = await import(urlOf("src/panel/html.ts", "javascript", "esm"));
const { defaultKeys } = await import(urlOf("src/keys.ts", "javascript", "esm"));
const files = {
  "main.js": urlOf("webview/main.ts", "javascript"),
  "style.css": urlOf("webview/style.css", "css"),
};

/** Each step is an action, and perhaps its argument after a colon. */
export async function playerAfter(t, steps, locale = "en") {
  const view = { wrap: false, spoken: true, keys: defaultKeys };
  const player = await Player.start(t, { initialize: { locale }, view });
  for (const step of steps) await player.run(...step.split(":"));
  return player;
}

export class Webview {
  static async open(browser, options) {
    const page = await browser.newPage(options);
    await page.evaluate(() => {
      const sent = (globalThis.sent = []);
      globalThis.acquireVsCodeApi = () => ({ postMessage: (message) => sent.push(message) });
    });
    await page.setContent(htmlFor((name) => files[name]));
    await page.evaluate(`globalThis.measure = ${measure}; undefined`);
    const view = Object.assign(new Webview(), { page });
    await view.setTheme("vscode-dark");
    return view;
  }

  /** `kind` is the class that VS Code gives the body. */
  setTheme(kind) {
    return this.page.evaluate(
      ([kind, theme]) => {
        const { documentElement, body } = globalThis.document;
        for (const name in theme)
          documentElement.style.setProperty(`--vscode-${name}`, theme[name]);
        documentElement.style.background = theme["editor-background"];
        documentElement.style.colorScheme = kind.endsWith("light") ? "light" : "dark";
        body.className = kind;
      },
      [kind, themes[kind]],
    );
  }

  /** Takes what the view has sent of this kind. */
  async sent(kind) {
    const messages = await this.page.evaluate(() => globalThis.sent.splice(0));
    return messages.filter((message) => message.kind === kind);
  }

  async resize(width, height, font) {
    await this.page.setViewportSize({ width, height });
    await this.page.evaluate(async (font) => {
      const { document, requestAnimationFrame } = globalThis;
      document.documentElement.style.setProperty("--vscode-editor-font-size", `${font}px`);
      await new Promise(requestAnimationFrame);
    }, font);
  }

  /** Shows the player's game, with the page that `action` opens or a notice, and measures it. */
  async show(player, { action, notice = "" } = {}) {
    const page = action && (await player.gets("page", ...action.split(":")));
    const messages = [
      { kind: "game", drawing: player.drawn, label: "Board", locale: "en" },
      pageMessage(page),
      { kind: "message", text: notice, level: "warning", closeLabel: "Close" },
    ];
    return this.page.evaluate(receive, [JSON.stringify(messages), true]);
  }

  showPage(page) {
    return this.page.evaluate(receive, [JSON.stringify([pageMessage(page)]), false]);
  }
}

function pageMessage(page) {
  return { kind: "page", page, backLabel: "Back to the game", rebindLabel: "Change the keys" };
}

/** Runs in the view. */
function receive([json, measures]) {
  for (const data of JSON.parse(json))
    globalThis.dispatchEvent(new MessageEvent("message", { data }));
  return measures && globalThis.measure(globalThis.document.body);
}
