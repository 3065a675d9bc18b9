// The extension's settings, read afresh each time.
import { homedir } from "node:os";
import { join } from "node:path";
import * as vscode from "vscode";
import type { Layout } from "./generated/protocol";

/** How to run the daemon. */
export interface Program {
  command: string;
  args: string[];
  options: { cwd: string };
}

function setting<T>(name: string, fallback: T): T {
  return vscode.workspace.getConfiguration("pegd").get(name, fallback);
}

/** Both settings are machine-scoped, and a relative path is never looked up in the workspace. */
export function program(): Program {
  const path = setting("path", "").replace(/^~(?=\/)/, homedir);
  return {
    command: path || join(__dirname, "bin", "pegd"),
    args: setting<string[]>("arguments", []),
    options: { cwd: homedir() },
  };
}

export function locale(): string {
  const chosen = setting<string>("language", "auto");
  return chosen === "auto" ? vscode.env.language : chosen;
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
