// Puts the whole extension together in out/, ready to run or to package.
// Usage: node build.mjs PREFIX, where `cmake --install` has put the daemon
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const prefix = resolve(process.argv[2]);
process.chdir(fileURLToPath(new URL(".", import.meta.url)));

/** What the oldest VS Code in `engines` draws with. */
const oldestChromium = "chrome108";

const read = (path) => readFileSync(path, "utf8");
const writeJson = (name, value) => writeFileSync(join("out", name), JSON.stringify(value, null, 2));

async function bundle() {
  const common = { bundle: true, target: "es2022", metafile: true, absWorkingDir: process.cwd() };
  const webview = ["webview/main.ts", "webview/style.css"];
  await build({ ...common, entryPoints: webview, outdir: "out/webview", target: oldestChromium });
  const { metafile } = await build({
    ...common,
    entryPoints: ["src/extension.ts"],
    outdir: "out",
    platform: "node",
    external: ["vscode"],
  });
  return Object.keys(metafile.inputs);
}

/** The libraries' licences ask to go wherever their code does. */
function writeNotices(bundledFiles) {
  const folders = bundledFiles.flatMap((file) => /^.*node_modules\/[^/]+/.exec(file) ?? []);
  const notices = [...new Set(folders)].map((folder) => {
    const licence = readdirSync(folder).find((name) => /^license/i.test(name));
    return `==== ${basename(folder)} ====\n\n${read(join(folder, licence))}`;
  });
  notices.unshift(read(join(prefix, "share/doc/pegd/ThirdPartyNotices.txt")));
  writeFileSync("out/ThirdPartyNotices.txt", notices.join("\n\n"));
}

/**
 * VS Code needs titles before the daemon runs. They come from its catalogues all the same, where
 * `vscode.action.ID` overrides a title that would sort badly in the palette.
 */
function writeWords() {
  const folder = "../../core/words/locales";
  for (const language of readdirSync(folder)) {
    const lines = read(join(folder, language, "actions.messages")).matchAll(
      /^((?:action|word|vscode)\.\S+) = (.*)$/gm,
    );
    const words = {};
    for (const [, id, text] of lines) {
      words[id.replace(/^vscode\.(?=action\.)/, "")] = text.replaceAll("\\n", "\n");
      if (id.startsWith("action.")) words[id.replace("action", "ticked")] = `✓ ${text}`;
    }
    writeJson(language === "en" ? "package.nls.json" : `package.nls.${language}.json`, words);
  }
}

function writeManifest() {
  const manifest = JSON.parse(read("package.json"));
  for (const key of ["scripts", "dependencies", "devDependencies", "overrides"])
    delete manifest[key];
  writeJson("package.json", { ...manifest, files: ["**"] });
}

rmSync("out", { recursive: true, force: true });
writeNotices(await bundle());
writeWords();
writeManifest();
for (const path of ["README.md", "syntaxes", "media"]) {
  cpSync(path, join("out", path), { recursive: true });
}
cpSync(join(prefix, "bin"), "out/bin", { recursive: true });
