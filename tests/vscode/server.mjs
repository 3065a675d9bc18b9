// code-server on this machine, with the packaged extension installed and folders of its own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, readdirSync, readlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Daemon } from "../support/daemon.mjs";
import { eventually, isolated, scratchFolder } from "../support/program.mjs";

const quietWorkbench = {
  "workbench.startupEditor": "none",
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

  /** `settings` are the user's for the whole run. */
  async start(vsix, settings = {}) {
    for (const folder of [this.workspace, join(this.data, "User"), join(this.data, "Machine")]) {
      mkdirSync(folder, { recursive: true });
    }
    const userSettings = JSON.stringify({ ...quietWorkbench, ...settings });
    writeFileSync(join(this.data, "User/settings.json"), userSettings);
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

  /** Replaces the machine's settings. An open workbench takes them up. */
  configure(settings) {
    writeFileSync(join(this.data, "Machine/settings.json"), JSON.stringify(settings));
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

  /** Waits until the daemons have stopped searching. */
  async comesToRest() {
    const ticksUsed = () =>
      this.daemons()
        .flatMap(({ pid }) => readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15))
        .reduce((sum, ticks) => sum + Number(ticks), 0);
    await eventually(async () => {
      const before = ticksUsed();
      await sleep(500);
      return ticksUsed() - before < 2;
    });
  }

  async stop() {
    if (!this.process) return;
    const ended = once(this.process, "exit");
    process.kill(-this.process.pid, "SIGKILL");
    await ended;
  }
}
