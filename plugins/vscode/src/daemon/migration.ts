// What earlier releases left in `workspaceState`. It is brought back once, and then cleared.
import type * as vscode from "vscode";
import { gestures } from "../generated/actions";
import type { RunParams } from "../generated/protocol";

const oldKeys = ["resume", "bookmark", "aids"];

/** A token to open the view with, or else the actions that stand for one. */
export function readOldState(memory: vscode.Memento): { token?: string; calls: RunParams[] } {
  const token = memory.get<string>("resume");
  const bookmark = memory.get<{ game: string; text?: string; selected?: string }>("bookmark");
  if (token || !bookmark) return { token, calls: [] };
  const { game, text, selected } = bookmark;
  const aids = Object.entries(memory.get<Record<string, boolean>>("aids", {}));
  const calls = [
    text ? { id: "playFile", argument: text } : { id: "games", argument: game },
    ...(text && selected ? [{ id: gestures.drag, hole: selected }] : []),
    ...aids.filter(([, isOn]) => isOn).map(([id]) => ({ id })),
  ];
  return { calls };
}

export function clearOldState(memory: vscode.Memento): void {
  for (const key of oldKeys) if (memory.get(key) !== undefined) void memory.update(key, undefined);
}
