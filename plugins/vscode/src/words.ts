// The extension's own words. build.mjs takes them from the daemon's catalogues, so they are at hand
// even when the daemon is not. vscode.l10n would not follow the `pegd.language` setting.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { locale } from "./settings";

type Catalogue = Record<string, string>;

const catalogues = new Map<string, Catalogue>();

function catalogueFor(tag: string): Catalogue {
  let catalogue = catalogues.get(tag);
  if (!catalogue) {
    const own = join(__dirname, `package.nls.${/^[a-z]*/.exec(tag.toLowerCase())?.[0]}.json`);
    const file = existsSync(own) ? own : join(__dirname, "package.nls.json");
    catalogue = JSON.parse(readFileSync(file, "utf8")) as Catalogue;
    catalogues.set(tag, catalogue);
  }
  return catalogue;
}

export function say(id: string, values: Record<string, string | number> = {}): string {
  const pattern = catalogueFor(locale())[id] ?? id;
  return pattern.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

/** Notifications make a link of `[a](command:b)`, and lists an icon of `$(a)`. This stops both. */
export function asPlainText(text: string): string {
  const wordJoiner = "\u2060";
  return text.replace(/([\]$])\(/g, `$1${wordJoiner}(`);
}
