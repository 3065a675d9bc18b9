// The webview alone in Chromium, in front of the real daemon. It is far lighter than a workbench.
import { createRequire } from "node:module";
import { join } from "node:path";
import { root } from "../support/program.mjs";
import { measure } from "./measure.mjs";

const extension = join(root, "plugins/vscode");
const { buildSync } = createRequire(join(extension, "build.mjs"))("esbuild");

function urlOf(source, type, format) {
  const entryPoints = [join(extension, source)];
  const options = { entryPoints, format, bundle: true, write: false, external: ["node:*"] };
  const [{ text }] = buildSync(options).outputFiles;
  return `data:text/${type};charset=utf-8;base64,${Buffer.from(text).toString("base64")}`;
}

const { htmlFor } = await import(urlOf("src/panel/html.ts", "javascript", "esm"));
const files = {
  "main.js": urlOf("webview/main.ts", "javascript"),
  "style.css": urlOf("webview/style.css", "css"),
};

/** Dark Modern's, as far as the view uses them. */
const theme = {
  "font-family": "sans-serif",
  "font-size": "13px",
  "editor-font-family": "'DejaVu Sans Mono', monospace",
  "editor-font-weight": "normal",
  "editor-foreground": "#ccc",
  descriptionForeground: "#9d9d9d",
  errorForeground: "#f85149",
  focusBorder: "#0078d4",
  "textLink-foreground": "#4daafc",
  "editorWarning-foreground": "#cca700",
  "terminal-ansiCyan": "#11a8cd",
  "charts-green": "#89d185",
  "charts-purple": "#b180d7",
  "button-background": "#0078d4",
  "button-foreground": "#fff",
  "button-secondaryBackground": "#313131",
  "button-secondaryForeground": "#ccc",
  "button-border": "#ffffff12",
  "editorWidget-background": "#202020",
  "editorWidget-foreground": "#ccc",
  "inputValidation-infoBorder": "#007acc",
  "inputValidation-warningBorder": "#b89500",
};

export class Webview {
  static async open(browser) {
    const page = await browser.newPage();
    await page.evaluate((theme) => {
      const sent = (globalThis.sent = []);
      globalThis.acquireVsCodeApi = () => {
        const { style } = globalThis.document.documentElement;
        for (const [name, value] of theme) style.setProperty(`--vscode-${name}`, value);
        Object.assign(style, { background: "#181818", colorScheme: "dark" });
        return { postMessage: (message) => sent.push(message) };
      };
    }, Object.entries(theme));
    await page.setContent(htmlFor((name) => files[name]));
    await page.evaluate(`globalThis.measure = ${measure}; undefined`);
    return Object.assign(new Webview(), { page });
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
      await new Promise(requestAnimationFrame);
    }, font);
    this.columns = (await this.sent("resize")).at(-1)?.columns ?? this.columns;
  }

  /** Shows the player's game, with the page that `action` opens or a notice, and measures it. */
  async show(player, { action, notice = "" } = {}) {
    if (player.columns !== this.columns) {
      player.columns = this.columns;
      await player.daemon.call("view/open", { width: this.columns, wrap: false, spoken: true });
    }
    const page = action && (await player.gets("page", action));
    const messages = [
      { kind: "game", drawing: player.drawn, label: "Board", locale: "en" },
      { kind: "page", page, backLabel: "Back to the game" },
      { kind: "message", text: notice, level: "warning", closeLabel: "Close" },
    ];
    return this.page.evaluate((json) => {
      for (const data of JSON.parse(json))
        globalThis.dispatchEvent(new MessageEvent("message", { data }));
      return globalThis.measure(globalThis.document.body);
    }, JSON.stringify(messages));
  }
}
