// Opens the daemon's text as a file that has a name but is not yet saved, and opens its folders.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, parse } from "node:path";
import * as vscode from "vscode";
import type { DocumentEffect, FolderEffect } from "./generated/protocol";

function freePath(folder: string, wanted: string): string {
  const { name, ext } = parse(wanted);
  const open = vscode.workspace.textDocuments.map(({ uri }) => uri.fsPath);
  for (let copy = 1; ; ++copy) {
    const path = join(folder, copy === 1 ? name + ext : `${name}-${copy}${ext}`);
    if (!existsSync(path) && !open.includes(path)) return path;
  }
}

export async function openDocument({ name, text }: DocumentEffect, folder = homedir()) {
  const uri = vscode.Uri.file(freePath(folder, name)).with({ scheme: "untitled" });
  const document = await vscode.workspace.openTextDocument(uri);
  const edit = new vscode.WorkspaceEdit();
  edit.insert(uri, new vscode.Position(0, 0), text);
  await vscode.workspace.applyEdit(edit);
  await vscode.window.showTextDocument(document);
}

/** A remote window has no file manager, so there the folder opens in VS Code's own dialog. */
export async function openFolder({ path }: FolderEffect): Promise<unknown> {
  const folder = vscode.Uri.file(path);
  if (!vscode.env.remoteName) return vscode.env.openExternal(folder);
  const [file] = (await vscode.window.showOpenDialog({ defaultUri: folder })) ?? [];
  return file && vscode.window.showTextDocument(file);
}
