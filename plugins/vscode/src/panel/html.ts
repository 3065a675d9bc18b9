// The webview's document. It is the same for every game: no user's text ever becomes markup.
import { randomUUID } from "node:crypto";

export function htmlFor(url: (name: string) => string, workspace = ""): string {
  const nonce = randomUUID();
  const policy = `default-src 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html>
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <link rel="stylesheet" nonce="${nonce}" href="${url("style.css")}">
  </head>
  <body data-workspace="${encodeURIComponent(workspace)}" data-vscode-context='{"preventDefaultContextMenuItems":true}'>
    <main id="game" hidden>
      <div class="frame"><div id="board" class="board" role="grid"></div></div>
      <div id="words" class="words"><header id="title"></header><div id="captions"></div></div>
      <nav id="offers"></nav>
    </main>
    <main id="page" hidden>
      <div id="text" class="words" tabindex="-1"></div>
      <nav><button id="back" class="offer"></button><button id="rebind" class="offer"></button></nav>
    </main>
    <div id="notice"><div id="message" role="alert"></div><button id="close">×</button></div>
    <div id="announcement" role="status" aria-live="polite"></div>
    <svg id="paints" aria-hidden="true">
      <linearGradient id="sheen" gradientUnits="userSpaceOnUse" x1="1" y1="1" x2="5" y2="9">
        <stop stop-color="#ffb866" stop-opacity="0.26"/><stop offset="1" stop-color="#2b0e00" stop-opacity="0.2"/>
      </linearGradient>
    </svg>
    <script nonce="${nonce}" src="${url("main.js")}"></script>
  </body>
</html>`;
}
