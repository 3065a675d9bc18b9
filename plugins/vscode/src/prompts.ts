// The daemon's questions, in VS Code's quick input. Each gives nothing if the player backs out.
import * as vscode from "vscode";
import type { AskEffect, Choice, ChooseEffect } from "./generated/protocol";
import { asPlainText } from "./words";

type Item = vscode.QuickPickItem & { argument?: string; current?: boolean };

export async function ask({ prompt, value }: AskEffect): Promise<string | undefined> {
  return vscode.window.showInputBox({ prompt: asPlainText(prompt), value, ignoreFocusOut: true });
}

function itemFor({ label, detail = "", argument, checked, current }: Choice): Item {
  const icon = checked ? "$(pass-filled) " : "$(circle-large-outline) ";
  const text = (checked === undefined ? "" : icon) + asPlainText(label);
  return { label: text, description: asPlainText(detail), argument, current };
}

export async function choose({ title, items, confirm }: ChooseEffect): Promise<string | undefined> {
  const rows = items.flatMap((choice, index): Item[] => {
    const startsGroup = choice.group !== items[index - 1]?.group;
    const heading = { label: choice.group ?? "", kind: vscode.QuickPickItemKind.Separator };
    return startsGroup ? [heading, itemFor(choice)] : [itemFor(choice)];
  });
  const picker = vscode.window.createQuickPick<Item>();
  Object.assign(picker, { title, items: rows, matchOnDescription: true });
  Object.assign(picker, { placeholder: confirm, canSelectMany: confirm !== undefined });
  const current = rows.find((row) => row.current);
  if (current) picker.activeItems = [current];
  return new Promise<string | undefined>((resolve) => {
    const chosen = () =>
      picker.selectedItems.map(({ argument }) => argument).join(" ") || undefined;
    if (picker.canSelectMany) picker.onDidAccept(() => resolve(chosen()));
    else picker.onDidChangeSelection(([item]) => item && resolve(item.argument));
    picker.onDidHide(() => resolve(undefined));
    picker.show();
  }).finally(() => picker.dispose());
}
