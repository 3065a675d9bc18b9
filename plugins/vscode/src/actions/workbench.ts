// Parts of VS Code itself that show something of ours.
import * as vscode from "vscode";
import type { Actions } from "./action";

const aside = { anywhere: true, withoutGame: true };

export const workbenchActions: Actions = {
  showLog: { ...aside, run: ({ log }) => log.show() },
  keys: {
    ...aside,
    run: () =>
      vscode.commands.executeCommand("workbench.action.openGlobalKeybindings", "@ext:pegd.pegd"),
  },
};
