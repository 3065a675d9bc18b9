// A client of the real process. It checks everything that it hears against the schema.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { eventually, isolated, program } from "./program.mjs";
import { checkCall, checkResponse } from "./schema.mjs";

/** A position that no means of the solver settles: it keeps a search busy for many seconds. */
export const endless = {
  text: "---ooo---/---ooo---/---ooo---/ooooooooo/*oooooooo/ooooooooo/---ooo---/---ooo---/---ooo---",
  timeLimitMs: 600_000,
};

export const message = (id, method, params) => ({ jsonrpc: "2.0", id, method, params });
export const paneText = async (daemon, params) =>
  (await daemon.call("game/render", params)).lines.join("\n");
export const nameOf = (jump) => `${jump.from}-${jump.to}`;
export const lineOf = (jumps) => jumps.map(nameOf).join(" ");

export function framed(framing, value) {
  const raw = typeof value === "string" || Buffer.isBuffer(value);
  const body = Buffer.from(raw ? value : JSON.stringify(value));
  const [before, after] =
    framing === "lines" ? ["", "\n"] : [`Content-Length: ${body.length}\r\n\r\n`, ""];
  return Buffer.concat([Buffer.from(before), body, Buffer.from(after)]);
}

export class Daemon {
  /** Everything that the daemon has sent, parsed and as text. */
  received = [];
  texts = [];
  stderr = "";
  /** Answers the daemon's own requests. */
  onRequest = () => null;

  #unread = Buffer.alloc(0);
  #waiting = new Map();
  #lastId = 0;

  /** The process is ended when the test `t` is. `wrapper` is a command to run it under. */
  constructor(t, { framing = "lines", args = [], env, wrapper = [] } = {}) {
    this.framing = framing;
    this.env = isolated(env);
    const [command, ...rest] = [...wrapper, program, ...args];
    this.process = spawn(command, rest, { env: this.env });
    this.process.stdin.on("error", () => {});
    this.process.stdout.on("data", (bytes) => this.#read(bytes));
    this.process.stderr.on("data", (bytes) => (this.stderr += bytes));
    this.exited = new Promise((resolve) => {
      this.process.on("close", (status, signal) => {
        for (const { reject } of this.#waiting.values()) reject(new Error(`ended: ${this.stderr}`));
        resolve(status ?? signal);
      });
    });
    t.after(async () => {
      this.process.stdout.resume();
      this.process.kill();
      await this.exited;
      assert.doesNotMatch(this.stderr, /Sanitizer|runtime error|\[error\] (?!Cannot go on)/);
    });
  }

  /** A script's daemon, with a game of `source` started if one is given. */
  static async script(t, source, options) {
    const daemon = new Daemon(t, options);
    if (source) await daemon.call("game/new", source);
    return daemon;
  }

  /** An editor's daemon, initialized with `options.initialize`. */
  static async editor(t, options = {}) {
    const daemon = new Daemon(t, { ...options, framing: "headers" });
    daemon.initialized = await daemon.call("initialize", {
      capabilities: {},
      ...options.initialize,
    });
    daemon.notify("initialized", {});
    return daemon;
  }

  /** Sends a value, or a string or bytes as they are, in the daemon's framing. */
  send(value) {
    return this.process.stdin.write(framed(this.framing, value));
  }

  notify(method, params) {
    this.send(message(undefined, method, params));
  }

  /** The whole response. The promise has the request's `id`. */
  request(method, params) {
    const id = `t${++this.#lastId}`;
    const response = new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
    this.send(message(id, method, params));
    const checked = response.then((found) => (checkResponse(method, found), found));
    checked.catch(() => {}); // A test may leave a request unanswered on purpose.
    return Object.assign(checked, { id });
  }

  /** The result of a request that must succeed. */
  async call(method, params) {
    const { result, error } = await this.request(method, params);
    assert.equal(error, undefined, `${method}: ${JSON.stringify(error)}`);
    return result;
  }

  /** The error of a request that must fail with `code`. */
  async refused(code, method, params) {
    const { error } = await this.request(method, params);
    assert.equal(error?.code, code, `${method} ${JSON.stringify(params)?.slice(0, 200)}`);
    return error;
  }

  /** Plays "c2-a2 a1-a3", and gives the last State. */
  async play(jumps) {
    let state;
    for (const [from, to] of jumps.split(" ").map((jump) => jump.split("-"))) {
      state = await this.call("game/move", { from, to });
    }
    return state;
  }

  /** The params of each call of `method` so far. */
  heard(method) {
    return this.received.filter((each) => each.method === method).map((each) => each.params);
  }

  /** The first call of `method` that `accept` takes, once there is one. */
  hears(method, accept = () => true) {
    return eventually(() => this.heard(method).find(accept), `${method} ${accept}`);
  }

  /** Closes the input, and gives the exit status. */
  end() {
    this.process.stdin.end();
    return this.exited;
  }

  #read(bytes) {
    this.#unread = Buffer.concat([this.#unread, bytes]);
    for (let text; (text = this.#takeFrame()) !== undefined;) {
      const value = JSON.parse(text);
      this.texts.push(text);
      this.received.push(value);
      for (const each of [value].flat()) this.#handle(each);
    }
  }

  #takeFrame() {
    const mark = this.#unread.indexOf(this.framing === "lines" ? "\n" : "\r\n\r\n");
    if (mark < 0) return undefined;
    let [start, end, next] = [0, mark, mark + 1];
    if (this.framing === "headers") {
      const [, length] = /^Content-Length: (\d+)$/.exec(this.#unread.toString("latin1", 0, mark));
      start = mark + 4;
      end = next = start + Number(length);
      if (this.#unread.length < end) return undefined;
    }
    const text = new TextDecoder("utf-8", { fatal: true }).decode(
      this.#unread.subarray(start, end),
    );
    this.#unread = this.#unread.subarray(next);
    return text;
  }

  #handle(value) {
    if (value.method) {
      checkCall(value);
      if (value.id === undefined) return;
      this.send({ jsonrpc: "2.0", id: value.id, result: this.onRequest(value) });
    } else if (this.#waiting.has(value.id)) {
      this.#waiting.get(value.id).resolve(value);
      this.#waiting.delete(value.id);
    } else {
      checkResponse(undefined, value);
    }
  }
}
