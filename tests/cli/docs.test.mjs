import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { isolated, program, root, run } from "../support/program.mjs";

const read = (path) => readFileSync(join(root, path), "utf8");
const pages = [
  "README.md",
  ...["docs", "docs/internals"].flatMap((folder) =>
    readdirSync(join(root, folder))
      .filter((name) => name.endsWith(".md"))
      .map((name) => `${folder}/${name}`),
  ),
];

/** What can follow the `#` in a link to the page. */
const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("each example in the docs prints the output that follows it", () => {
  const interpreters = {
    sh: ["bash", "-eo", "pipefail", "-c"],
    python: ["python3", "-c"],
    js: ["node", "-e"],
  };
  const pattern = /^```(\w+)\n((?:(?!```).*\n)*)```\n```output\n([^]*?)^```/gm;
  const examples = pages.flatMap((page) => [...read(page).matchAll(pattern)]);
  assert.deepEqual(
    new Set(examples.map(([, language]) => language)),
    new Set(Object.keys(interpreters)),
  );
  for (const [, language, source, output] of examples) {
    const [command, ...args] = interpreters[language];
    const env = isolated({ PATH: `${dirname(program)}:${process.env.PATH}` });
    const { status, stdout, stderr } = spawnSync(command, [...args, source], {
      env,
      cwd: root,
      encoding: "utf8",
    });
    assert.deepEqual([status, stdout], [0, output], stderr);
  }
});

test("every link in the docs leads somewhere, and the README lists every page", () => {
  for (const page of pages) {
    for (const [link, path, anchor] of read(page).matchAll(/\]\((?!https?:)([^)#]*)#?(.*?)\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(join(root, target)), `${page}: ${link}`);
      assert.ok(!anchor || anchorsOf(target).includes(anchor), `${page}: ${link}`);
    }
    assert.ok(page === "README.md" || read("README.md").includes(`(${page})`), page);
  }
});

test("one version serves the daemon, the schema and both plugins", () => {
  const version = read("VERSION").trim();
  assert.equal(run(["--version"]).stdout, `pegd ${version}\n`);
  assert.equal(JSON.parse(read("schemas/openrpc.json")).info.version, version);
  assert.equal(JSON.parse(read("plugins/vscode/package.json")).version, version);
  assert.ok(read("plugins/neovim/lua/pegd/version.lua").includes(`"${version}"`));
});
