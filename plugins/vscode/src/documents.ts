// Opens the daemon's text in an editor, as a file that has a name but is not yet saved.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, parse } from "node:path";
import * as vscode from "vscode";
import type { DocumentEffect } from "./generated/protocol";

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
