// Wins the worked example through the extension's own `Daemon`, and prints what it saw. It is
// bundled with vscode.mjs in place of VS Code.
import { Daemon } from "../../plugins/vscode/src/daemon/daemon";

async function play() {
  const logged = [];
  const daemon = new Daemon({ appendLine: (line) => logged.push(line) });
  let lines;
  daemon.onDidDraw((drawing) => (lines = drawing.lines));
  await daemon.open({});
  await daemon.run({ id: "new", argument: "example" });
  await daemon.run({ id: "move", argument: "c2-a2 a1-a3 a3-c3" });
  await daemon.retire();
  console.log(JSON.stringify({ platform: process.platform, lines, logged }));
}

play();
