// The webview's document. It is the same for every game: no user's text ever becomes markup.
import { randomUUID } from "node:crypto";
import * as vscode from "vscode";

export function htmlFor(webview: vscode.Webview, folder: vscode.Uri): string {
  const url = (name: string) => webview.asWebviewUri(vscode.Uri.joinPath(folder, name)).toString();
  const nonce = randomUUID();
  const policy = `default-src 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'; base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html>
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <link rel="stylesheet" nonce="${nonce}" href="${url("style.css")}">
  </head>
  <body data-vscode-context='{"preventDefaultContextMenuItems":true}'>
    <main id="game" hidden>
      <div id="title"></div>
      <div id="board" role="grid"></div>
      <div id="captions"></div>
      <nav id="offers"></nav>
    </main>
    <main id="page" tabindex="-1" hidden></main>
    <div id="notice" role="alert"></div>
    <div id="announcement" role="status" aria-live="polite"></div>
    <div id="ruler" aria-hidden="true"></div>
    <script nonce="${nonce}" src="${url("main.js")}"></script>
  </body>
</html>`;
}
