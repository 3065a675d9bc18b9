// A blocking client over real pipes, so that a round trip costs little besides the daemon's work.
import { execFileSync, spawn } from "node:child_process";
import { closeSync, constants, openSync, readFileSync, readSync, writeSync } from "node:fs";
import { join } from "node:path";
import { isolated, program, scratchFolder } from "../support/program.mjs";

export const line = (method, params) =>
  `${JSON.stringify({ jsonrpc: "2.0", id: 1, method, params })}\n`;

/** In milliseconds. */
export function timed(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

export const samples = (count, action) =>
  Array.from({ length: count }, (_, i) => timed(() => action(i)));

export function percentile(times, rank) {
  return [...times].sort((a, b) => a - b)[Math.ceil((times.length * rank) / 100) - 1];
}

/** The two ends of a new pipe. */
function openPipe() {
  const path = join(scratchFolder(), "pipe");
  execFileSync("mkfifo", [path]);
  const keeper = openSync(path, constants.O_RDWR); // Or opening either end would wait for the other.
  const ends = [openSync(path, "r"), openSync(path, "w")];
  closeSync(keeper);
  return ends;
}

export class Pipe {
  #buffer = Buffer.alloc(1 << 22);
  #unread = "";

  constructor(args = [], env = {}, command = program) {
    const [[stdin, requests], [replies, stdout]] = [openPipe(), openPipe()];
    [this.requests, this.replies] = [requests, replies];
    const options = { env: isolated(env), stdio: [stdin, stdout, "inherit"] };
    this.spawnedAt = performance.now();
    this.process = spawn(command, args, options);
    [stdin, stdout].forEach((end) => closeSync(end));
  }

  write(text) {
    const bytes = Buffer.from(text);
    for (let at = 0; at < bytes.length;) at += writeSync(this.requests, bytes, at);
  }

  readLine() {
    while (!this.#unread.includes("\n")) {
      const size = readSync(this.replies, this.#buffer);
      if (size === 0) throw new Error("the daemon has ended");
      this.#unread += this.#buffer.toString("latin1", 0, size);
    }
    const end = this.#unread.indexOf("\n");
    const text = this.#unread.slice(0, end);
    this.#unread = this.#unread.slice(end + 1);
    return text;
  }

  ask(method, params) {
    this.write(line(method, params));
    return this.reply();
  }

  /** The next reply as text: parsing it would be the client's time, not the daemon's. */
  reply() {
    let reply;
    do reply = this.readLine();
    while (!reply.startsWith('{"jsonrpc":"2.0","id"'));
    if (!reply.startsWith('{"jsonrpc":"2.0","id":1,"result"')) throw new Error(reply);
    return reply;
  }

  call(method, params) {
    return JSON.parse(this.ask(method, params)).result;
  }

  #proc(file) {
    return readFileSync(`/proc/${this.process.pid}/${file}`, "utf8");
  }

  get peakMegabytes() {
    return /VmHWM:\s*(\d+)/.exec(this.#proc("status"))[1] / 1024;
  }

  get cpuMilliseconds() {
    return this.#proc("schedstat").split(" ")[0] / 1e6;
  }

  close() {
    [this.requests, this.replies].forEach((end) => closeSync(end));
    return new Promise((resolve) => this.process.on("close", resolve));
  }
}
