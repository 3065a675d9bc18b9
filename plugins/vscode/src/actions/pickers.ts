// Choosing puzzles and saved games in a quick pick.
import * as vscode from "vscode";
import type { Daemon } from "../daemon/daemon";
import type { ListedGame, ListedPuzzle } from "../protocol";
import { locale } from "../settings";
import { asPlainText, say } from "../words";
import type { Action, Actions, Call } from "./action";

interface Item extends vscode.QuickPickItem {
  /** A puzzle's name, or a game's id. */
  id?: string;
}

const joined = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(" · ");

function puzzleItem({ name, title, packTitle, summary, solved }: ListedPuzzle): Item {
  return {
    id: name,
    label: `$(${solved ? "pass-filled" : "circle-large-outline"}) ${title}`,
    description: joined(packTitle, summary, solved ? say("word.solved") : undefined),
  };
}

async function puzzleItems(daemon: Daemon): Promise<Item[]> {
  const { puzzles } = await daemon.request("puzzle/list");
  return puzzles.flatMap((puzzle, index) => {
    const startsPack = puzzle.packTitle !== puzzles[index - 1]?.packTitle;
    const separator = { label: puzzle.packTitle, kind: vscode.QuickPickItemKind.Separator };
    return startsPack ? [separator, puzzleItem(puzzle)] : [puzzleItem(puzzle)];
  });
}

async function gameItems(daemon: Daemon): Promise<Item[]> {
  const games: ListedGame[] = [];
  let cursor: number | undefined;
  do {
    const page = await daemon.request("game/list", { limit: 1000, cursor });
    games.push(...page.games);
    cursor = page.next;
  } while (cursor !== undefined);

  const dates = new Intl.DateTimeFormat(locale(), { dateStyle: "medium", timeStyle: "short" });
  return games.map(({ game, title, summary, difficulty: level, playedAt }) => ({
    id: game,
    label: asPlainText(title),
    description: joined(
      summary,
      level ? say("vscode.level", { level }) : undefined,
      playedAt ? dates.format(playedAt * 1000) : undefined,
    ),
  }));
}

const picker = (
  titleId: string,
  itemsOf: (daemon: Daemon) => Promise<Item[]>,
  choose: (call: Call, id: string) => Promise<unknown>,
): Action => ({
  slow: "prompt",
  withoutGame: true,
  async run(call) {
    const options = { title: say(titleId), matchOnDescription: true };
    const chosen = await vscode.window.showQuickPick(itemsOf(call.daemon), options);
    if (chosen?.id) await choose(call, chosen.id);
  },
});

export const pickerActions: Actions = {
  puzzles: picker("action.puzzles", puzzleItems, (call, name) =>
    call.game.switchTo("game/new", { name }),
  ),
  games: picker("action.games", gameItems, (call, game) =>
    call.game.switchTo("game/open", { game }),
  ),
  delete: picker("word.delete", gameItems, (call, game) => call.game.delete(game)),
};
