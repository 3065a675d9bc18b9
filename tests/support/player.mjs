// A client that knows only view/open, view/didDraw and action/run, as a plugin does.
import assert from "node:assert/strict";
import { Daemon } from "./daemon.mjs";

export class Player {
  /** `options` are the daemon's, and `view` has the params of view/open. */
  static async start(t, { view, ...options } = {}) {
    return Player.on(await Daemon.editor(t, options), view);
  }

  static async on(daemon, view = {}) {
    await daemon.call("view/open", view);
    return Object.assign(new Player(), { daemon });
  }

  get drawn() {
    return this.daemon.heard("view/didDraw").at(-1);
  }

  get state() {
    return this.drawn.state;
  }

  get text() {
    return this.drawn.lines.join("\n");
  }

  /** Gives the effects. */
  async run(id, argument, more) {
    return (await this.daemon.call("action/run", { id, argument, ...more })).effects;
  }

  /** Runs an action that must have one effect, of this kind. */
  async gets(kind, ...call) {
    const effects = await this.run(...call);
    assert.deepEqual(
      effects.map((effect) => effect.kind),
      [kind],
      JSON.stringify(effects),
    );
    return effects[0];
  }

  async told(...call) {
    return (await this.gets("message", ...call)).text;
  }

  /** Opens a picker, and takes the first item whose words match. */
  async choose(id, pattern) {
    const { items, then } = await this.gets("choose", id);
    const item = items.find(({ label, detail }) => pattern.test(`${label} ${detail}`));
    assert.ok(item, `${pattern} is not among ${JSON.stringify(items).slice(0, 1000)}`);
    return this.run(then, item.argument);
  }
}
