// Real editors run with no plugin, set up by the very lines that the manual gives.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { isolated, program, root, scratchFolder } from "../../support/program.mjs";

export function fromManual(language) {
  const manual = readFileSync(join(root, "docs/designing.md"), "utf8");
  return manual.split(`\`\`\`${language}\n`)[1].split("```")[0];
}

/** A home folder with `files` in it, and an environment in which `pegd` is the one under test. */
export function homeWith(files) {
  const home = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  }
  const env = isolated({
    HOME: home,
    XDG_CONFIG_HOME: join(home, ".config"),
    XDG_CACHE_HOME: join(home, ".cache"),
    PATH: dirname(program) + delimiter + process.env.PATH,
  });
  return { cwd: home, env, encoding: "utf8", timeout: 120_000 };
}
