// The default keys as VS Code writes them, for the daemon's page of keys and its messages.
// An extension cannot read the player's own bindings.
import { actions, ownKeys } from "./generated/actions";
import type { Binding } from "./generated/protocol";

const arrows: Record<string, string> = { left: "←", down: "↓", up: "↑", right: "→" };

const labelOf = (key: string) =>
  key.replace(/[a-z]+/g, (name) => arrows[name] ?? name.charAt(0).toUpperCase() + name.slice(1));

/** The arrows come before the letters, since a newcomer tries them first. */
const ownFirst = (a: string, b: string) => +ownKeys.includes(b) - +ownKeys.includes(a);

export const defaultKeys: Binding[] = Object.entries(actions).flatMap(([action, { keys }]) =>
  keys ? { action, keys: [...keys].sort(ownFirst).map(labelOf) } : [],
);
