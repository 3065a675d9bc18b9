import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { eventually } from "../../support/program.mjs";
import { fromManual, homeWith } from "./home.mjs";

test("Helix shows a diagnostic, a hover and a hint, and makes a jump", async (t) => {
  const home = homeWith({
    ".config/helix/languages.toml": fromManual("toml"),
    "example.peg": "● ● ◇ ○ ●\n",
  });
  const tmux = (...args) =>
    execFileSync("tmux", ["-u", "-S", "socket", "-f", "/dev/null", ...args], home);
  const shows = (text) =>
    eventually(() => tmux("capture-pane", "-p").includes(text), text).catch((error) => {
      throw new Error(`${error.message}\n${tmux("capture-pane", "-p")}`);
    });
  const choose = async (title, ...keys) => {
    tmux("send-keys", "Space", "a");
    await shows(title);
    tmux("send-keys", ...keys, "Enter");
  };
  tmux("new-session", "-d", "-x", "140", "-y", "30", "hx", "example.peg:1:9");
  t.after(() => tmux("kill-server"));

  await shows("The peg on e1 can never move or be jumped.");
  await choose("Remove the peg on e1", "Down");
  await shows("● ● ◇ ○ ○");
  tmux("send-keys", "g", "h");
  await choose("Show a hint", "Down");
  await shows("Play a1-c1.");
  tmux("send-keys", "Space", "k");
  await shows("Jump: a1-c1");
  await choose("Jump a1-c1");
  await shows("○ ○ ◆ ○ ○");
});
