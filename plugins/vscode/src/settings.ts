// The extension's settings, read afresh each time.
import { chmodSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import * as vscode from "vscode";
import type { Layout } from "./generated/protocol";

/** How to run the daemon. */
export interface Program {
  command: string;
  args: string[];
  options: { cwd: string; windowsHide: true };
}

function setting<T>(name: string, fallback: T): T {
  return vscode.workspace.getConfiguration("pegd").get(name, fallback);
}

/** Copying or syncing the extension's folder can lose the execute bit. */
function bundledDaemon(): string {
  const path = join(__dirname, "bin", process.platform === "win32" ? "pegd.exe" : "pegd");
  try {
    if ((statSync(path).mode & 0o111) === 0) chmodSync(path, 0o755);
  } catch {
    // Starting it will fail too, and that is reported with the path and the cause.
  }
  return path;
}

export const ownPath = (): string => setting("path", "").replace(/^~(?=[/\\])/, homedir);

/** Both settings are machine-scoped, and a relative path is never looked up in the workspace. */
export function program(): Program {
  return {
    command: ownPath() || bundledDaemon(),
    args: setting<string[]>("arguments", []),
    options: { cwd: homedir(), windowsHide: true },
  };
}

/** VS Code is in English wherever it has no language pack, as for Gujarati. */
function automaticLocale(): string {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const system = /^[a-z]{2,3}(?![a-z])/.exec(LC_ALL || LC_MESSAGES || LANG || "")?.[0];
  return system && vscode.env.language.startsWith("en") ? system : vscode.env.language;
}

export function locale(): string {
  const chosen = setting<string>("language", "auto");
  return chosen === "auto" ? automaticLocale() : chosen;
}

export const charset = (): Layout["charset"] => setting("charset", "unicode");
export const wantsLanguageServer = (): boolean => setting("languageServer", true);

/** What a daemon is told only when it starts. */
export const daemonSettings = ["path", "arguments", "language"];

export function onChange(names: string[], listener: () => void): vscode.Disposable {
  return vscode.workspace.onDidChangeConfiguration((event) => {
    if (names.some((name) => event.affectsConfiguration(`pegd.${name}`))) listener();
  });
}
