// The installed product, away from the checkout: by `cmake --install` and from each package.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { isolated, program, root, scratchFolder } from "../support/program.mjs";

const build = dirname(program);
const output = (command, args, options) =>
  execFileSync(command, args, {
    encoding: "utf8",
    cwd: scratchFolder(),
    timeout: 120_000,
    ...options,
  });

function packageOf(generator, extension) {
  const folder = scratchFolder();
  output("cpack", ["--config", join(build, "CPackConfig.cmake"), "-G", generator, "-B", folder]);
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith(extension)),
  );
}

const installers = {
  "cmake --install": (prefix) => (
    output("cmake", ["--install", build, "--prefix", prefix]),
    prefix
  ),
  "the .tar.gz": (prefix) => {
    output("tar", ["-xf", packageOf("TGZ", ".tar.gz"), "--strip-components=1", "-C", prefix]);
    return prefix;
  },
  "the .deb": (prefix) => (
    output("dpkg-deb", ["-x", packageOf("DEB", ".deb"), prefix]),
    join(prefix, "usr")
  ),
};

const winInNeovim = `
  local function wait_for(text)
    assert(vim.wait(30000, function()
      return table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, false)):find(text, 1, true) ~= nil
    end), text)
  end
  vim.cmd("help pegd | helpclose")
  vim.cmd("Pegd new example")
  for _, jump in ipairs({ "c2-a2", "a1-a3", "a3-c3" }) do vim.cmd("Pegd move " .. jump) end
  wait_for("You won")
  io.stdout:write("won")`;

for (const [way, install] of Object.entries(installers)) {
  test(`installed by ${way}, it plays a game`, () => {
    const prefix = install(scratchFolder());
    const pegd = join(prefix, "bin/pegd");
    const home = scratchFolder();
    const env = isolated({
      HOME: home,
      XDG_CONFIG_HOME: home,
      XDG_DATA_HOME: home,
      XDG_DATA_DIRS: join(prefix, "share"),
    });
    assert.equal(output(pegd, ["count", "example"], { env }), "2\n");
    assert.doesNotMatch(output("readelf", ["--dynamic", pegd]), /NEEDED/);
    assert.ok(!readFileSync(pegd).includes(root), "the program names the checkout");

    for (const file of [
      "pegd/openrpc.json",
      "bash-completion/completions/pegd",
      "zsh/site-functions/_pegd",
    ]) {
      assert.ok(existsSync(join(prefix, "share", file)), file);
    }
    assert.match(output("man", ["-M", join(prefix, "share/man"), "pegd"]), /peg solitaire/);

    const script = `lua local ok, why = pcall(function() ${winInNeovim.replaceAll("\n", " ")} end) if not ok then io.stdout:write(why) end`;
    assert.equal(output("nvim", ["--headless", "-n", "-c", script, "-c", "qa!"], { env }), "won");
  });
}
