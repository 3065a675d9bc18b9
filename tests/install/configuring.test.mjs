// What `scripts/build` says and does where a tool or a library is too old, with stand-ins for them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { root, scratchFolder } from "../support/program.mjs";

/** A new folder with these files, all executable. */
function prefixWith(files) {
  const prefix = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(prefix, name)), { recursive: true });
    writeFileSync(join(prefix, name), `${text}\n`, { mode: 0o755 });
  }
  return prefix;
}

const script = (text) => `#!/bin/sh\n${text}`;

/** Builds a checkout that has no sources, with `prefix` searched first. Gives the complaint. */
function complaintWith(prefix, extra) {
  const checkout = scratchFolder();
  for (const name of ["scripts", "CMakeLists.txt", "CMakePresets.json", "VERSION"]) {
    cpSync(join(root, name), join(checkout, name), { recursive: true });
  }
  const env = { PATH: `${prefix}/bin:${process.env.PATH}`, CMAKE_PREFIX_PATH: prefix, ...extra };
  const { status, stderr } = spawnSync(join(checkout, "scripts/build"), { env, encoding: "utf8" });
  assert.equal(status, 1);
  assert.ok(!existsSync(join(checkout, "build/CMakeCache.txt")), "a second try would fail too");
  return stderr.replace(/\s+/g, " ");
}

for (const [what, files, advice] of [
  [
    "CMake",
    { "bin/cmake": script("echo cmake version 3.18.4") },
    /CMake 3\.18\.4 is too old\. Install 3\.22/,
  ],
  [
    "compiler",
    { "bin/c++": script('exec g++ -w -U__GNUC__ -D__GNUC__=10 "$@"') },
    /\(GNU 10\.\S+ is too old\. Install GCC 11/,
  ],
  [
    "standard library",
    { "bin/c++": script('exec g++ -I"$(dirname "$0")" "$@"'), "bin/thread": "" },
    /too old: it has no std::jthread\. Install GCC 11/,
  ],
  [
    "SQLite",
    { "include/sqlite3.h": '#define SQLITE_VERSION        "3.31.1"' },
    /sqlite3 3\.31\.1 in \S+ is too old\. Install 3\.37/,
  ],
  [
    "Asio",
    { "include/asio/version.hpp": "#define ASIO_VERSION 101202 // 1.12.2" },
    /asio 1\.12\.2 in \S+ is too old\. Install 1\.18/,
  ],
  [
    "spdlog",
    { "include/spdlog/version.h": "#define SPDLOG_VER_MAJOR 1\n#define SPDLOG_VER_MINOR 5" },
    /spdlog 1\.5 in \S+ is too old\. Install 1\.9/,
  ],
]) {
  test(`an old ${what} is named, with what to install`, () => {
    const complaint = complaintWith(prefixWith(files));
    assert.match(complaint, advice);
    assert.doesNotMatch(complaint, /apt-get/, "that would install the same version again");
  });
}

test("on macOS, CMake is given Homebrew's llvm and sqlite, unless CXX names a compiler", () => {
  const prefix = prefixWith({
    "bin/brew": script('dirname "$(dirname "$0")"'),
    "bin/cmake": script('[ "$1" = --version ] || { echo "[$CXX $CMAKE_PREFIX_PATH]" >&2; false; }'),
    "opt/llvm/bin/clang++": "",
  });
  const macOS = { OSTYPE: "darwin23", CMAKE_PREFIX_PATH: "" };
  const libraries = `${prefix}/opt/sqlite:${prefix}`;
  const given = (env) => /\[(.*)\]/.exec(complaintWith(prefix, env))[1];
  assert.equal(given(macOS), `${prefix}/opt/llvm/bin/clang++ ${libraries}`);
  assert.equal(given({ ...macOS, CXX: "mine" }), `mine ${libraries}`);
});
