// code-server on this machine, with the packaged extension installed and folders of its own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  readlinkSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { Daemon } from "../support/daemon.mjs";
import { eventually, isolated, scratchFolder } from "../support/program.mjs";
import { bodiesIn, sqlIn } from "../support/store.mjs";
import { keyBindings } from "./keys.mjs";

const quietWorkbench = {
  "workbench.startupEditor": "none",
  // The view takes the keyboard a moment after a command, and that would close the next palette.
  "workbench.quickOpen.closeOnFocusLost": false,
  "workbench.tips.enabled": false,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.colorTheme": "Dark Modern",
  "window.autoDetectColorScheme": false,
  "chat.disableAIFeatures": true,
  "files.autoSave": "off",
  "git.enabled": false,
  "extensions.autoCheckUpdates": false,
};

export class Server {
  home = scratchFolder();
  workspace = join(this.home, "puzzles");
  extensions = join(this.home, "extensions");
  data = join(this.home, "data");
  env = isolated({
    HOME: this.home,
    XDG_CONFIG_HOME: this.home,
    XDG_DATA_HOME: this.home,
    EXTENSIONS_GALLERY: "{}",
  });

  /** Whether it is the oldest VS Code that the extension runs in. */
  get isOldest() {
    const version = execFileSync("code-server", ["--version"], { env: this.env, encoding: "utf8" });
    return version.includes("with Code 1.80.");
  }

  /** `settings` are the user's for the whole run. */
  async start(vsix, settings = {}) {
    for (const folder of [this.workspace, join(this.data, "User"), join(this.data, "Machine")]) {
      mkdirSync(folder, { recursive: true });
    }
    const userSettings = JSON.stringify({ ...quietWorkbench, ...settings });
    writeFileSync(join(this.data, "User/settings.json"), userSettings);
    writeFileSync(join(this.data, "User/keybindings.json"), JSON.stringify(keyBindings));
    this.configure({});

    const folders = ["--user-data-dir", this.data, "--extensions-dir", this.extensions];
    execFileSync("code-server", [...folders, "--install-extension", vsix], { env: this.env });
    const off = [
      "telemetry",
      "update-check",
      "workspace-trust",
      "getting-started-override",
      "proxy",
    ];
    const options = ["--bind-addr", "127.0.0.1:0", "--auth", "none"];
    this.process = spawn(
      "code-server",
      [...folders, ...options, ...off.map((name) => `--disable-${name}`)],
      { env: this.env, detached: true, stdio: ["ignore", "pipe", "ignore"] },
    );
    let said = "";
    this.process.stdout.on("data", (bytes) => (said += bytes));
    const [, address] = await eventually(() => /listening on (http:\S+)/.exec(said));
    this.url = `${address}?folder=${encodeURIComponent(this.workspace)}`;
    return this;
  }

  /** Puts a file in the workspace, and gives its path. */
  write(name, text) {
    const path = join(this.workspace, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  }

  /** Another client of the same saved games. */
  script(t) {
    return new Daemon(t, { args: ["--save"], env: { PEGD_STATE_DIR: this.env.PEGD_STATE_DIR } });
  }

  /** A change is drawn before it is saved, and only a saved one is sure to outlast a kill. */
  hasSaved(text) {
    return eventually(() => bodiesIn(this.env.PEGD_STATE_DIR).includes(text), `a save of ${text}`);
  }

  /** So that each puzzle begins blank. `game/list` would not give those only looked at. */
  deleteGames() {
    const store = join(this.env.PEGD_STATE_DIR, "games.db");
    // A row that simply vanished would count as lost, and the daemon would save its game again.
    const emptying = "UPDATE games SET deleted_at = unixepoch() WHERE deleted_at IS NULL";
    if (existsSync(store)) sqlIn(dirname(store), emptying);
  }

  /** Replaces the machine's settings. An open workbench takes them up. */
  configure(settings) {
    writeFileSync(join(this.data, "Machine/settings.json"), JSON.stringify(settings));
  }

  /** Forgets the settings and the saved games. No daemon may be running. */
  reset() {
    this.configure({});
    rmSync(this.env.PEGD_STATE_DIR, { recursive: true, force: true });
  }

  get bundledDaemon() {
    const folder = readdirSync(this.extensions).find((name) => name.startsWith("pegd."));
    return join(this.extensions, folder, "bin/pegd");
  }

  /** The processes that run the daemon which was installed with the extension. */
  daemons() {
    return readdirSync("/proc").flatMap((name) => {
      try {
        if (!readlinkSync(`/proc/${name}/exe`).startsWith(this.extensions)) return [];
        const parent = /^PPid:\s+(\d+)/m.exec(readFileSync(`/proc/${name}/status`, "utf8"))[1];
        const servesFiles = readFileSync(`/proc/${name}/cmdline`, "utf8").includes("--no-save");
        return [{ pid: Number(name), parent: Number(parent), servesFiles }];
      } catch {
        return []; // It is no process, or has just ended.
      }
    });
  }

  /** Ends one of its extension hosts, and no other process. */
  endHost(pid) {
    try {
      if (readFileSync(`/proc/${pid}/cmdline`, "utf8").includes("extensionHost"))
        process.kill(pid, "SIGKILL");
    } catch {
      // It has just ended.
    }
  }

  /** Waits until the daemons have stopped searching. A thread that searches never sleeps. */
  comesToRest() {
    const sleeps = (pid, thread) => {
      try {
        return readFileSync(`/proc/${pid}/task/${thread}/stat`, "utf8").includes(") S ");
      } catch {
        return true; // It has just ended.
      }
    };
    const rests = ({ pid }) => readdirSync(`/proc/${pid}/task`).every((id) => sleeps(pid, id));
    return eventually(() => this.daemons().every(rests));
  }

  async stop() {
    if (!this.process) return;
    const ended = once(this.process, "exit");
    process.kill(-this.process.pid, "SIGKILL");
    await ended;
  }
}
