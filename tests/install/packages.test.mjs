// What `scripts/package` has left in dist/: each is unpacked outside the checkout, and played.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root, scratchFolder } from "../support/program.mjs";
import {
  checkNotices,
  checkProgram,
  output,
  playInNeovim,
  playInVim,
  userAt,
} from "./installed.mjs";

const version = readFileSync(join(root, "VERSION"), "utf8").trim();
const inDist = (name) => join(root, "dist", name);

const systems = {
  "linux-x64": { archive: "Linux-x86_64.tar.gz", debian: "amd64", emulator: [] },
  "linux-arm64": { archive: "Linux-aarch64.tar.gz", debian: "arm64", emulator: ["qemu-aarch64"] },
  "win32-x64": { archive: "Windows-x86_64.zip", emulator: ["wine"] },
};

/** Gives the one folder that is at the top of the archive. */
function unpack(archive) {
  const cwd = scratchFolder();
  if (archive.endsWith(".deb")) output("dpkg-deb", ["-x", archive, cwd]);
  else if (archive.endsWith(".tar.gz")) output("tar", ["-xf", archive], { cwd });
  else output("unzip", ["-q", archive], { cwd });
  const folders = readdirSync(cwd, { withFileTypes: true }).filter((each) => each.isDirectory());
  assert.equal(folders.length, 1);
  return join(cwd, folders[0].name);
}

for (const [target, { archive, debian, emulator }] of Object.entries(systems)) {
  const [program, runtime] = debian ? ["bin/pegd", "glibc"] : ["bin/pegd.exe", "MinGW-w64"];

  function checkPrefix(prefix) {
    checkProgram(join(prefix, program), emulator);
    checkNotices(join(prefix, "share/doc/pegd/ThirdPartyNotices.txt"), runtime);
    for (const plugin of ["nvim/site", "vim/vimfiles"]) {
      assert.ok(existsSync(join(prefix, "share", plugin, "pack/pegd/start/pegd/plugin")), plugin);
    }
    if (emulator.length > 0) return;
    const env = userAt(scratchFolder(), { XDG_DATA_DIRS: join(prefix, "share") });
    playInNeovim(env);
    playInVim(env, `set packpath+=${prefix}/share/vim/vimfiles`);
  }

  test(`the .vsix for ${target} plays`, () => {
    const extension = unpack(inDist(`pegd-${version}-${target}.vsix`));
    const manifest = readFileSync(join(extension, "../extension.vsixmanifest"), "utf8");
    assert.ok(manifest.includes(`TargetPlatform="${target}"`));
    checkProgram(join(extension, program), emulator);
    const notices = join(extension, "ThirdPartyNotices.txt");
    checkNotices(notices, runtime);
    assert.match(readFileSync(notices, "utf8"), /^==== vscode-jsonrpc/m);
  });

  test(`the archive for ${target} plays`, () =>
    checkPrefix(unpack(inDist(`pegd-${version}-${archive}`))));

  if (!debian) continue;
  test(`the .deb for ${target} plays, and is laid out for Debian`, () => {
    const deb = inDist(`pegd_${version}_${debian}.deb`);
    assert.equal(output("dpkg-deb", ["--field", deb, "Architecture"]), `${debian}\n`);
    const prefix = unpack(deb);
    checkPrefix(prefix);
    checkNotices(join(prefix, "share/doc/pegd/copyright"), runtime);
    assert.match(output("man", ["-M", join(prefix, "share/man"), "pegd"]), /peg solitaire/);
    const folders = output("zsh", ["-fc", "print -l $fpath"]).trim().split("\n");
    assert.ok(folders.some((folder) => existsSync(join(prefix, "..", folder, "_pegd"))));
  });
}

// Both are laid out by the same rules, and lintian is slow.
test("lintian finds no error in the .deb", () => {
  output("lintian", ["--fail-on", "error", inDist(`pegd_${version}_amd64.deb`)]);
});
