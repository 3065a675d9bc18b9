// A TCP proxy in front of the tests' own server, which can be made as slow as a distant one.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export const slowMs = 250;

/** The delay each way that the link has even when no scene slows it. */
const leastMs = Number(process.env.PEGD_LINK_DELAY_MS ?? 0);

export class Link {
  /** Each way. */
  latencyMs = 0;
  #sockets = new Set();
  #server;
  #held;

  /** Gives the address at which `url` can be reached through the link. */
  async open(url) {
    const address = new URL(url);
    const port = Number(address.port);
    this.#server = createServer({ noDelay: true }, (near) => {
      const far = connect({ host: "127.0.0.1", port, noDelay: true });
      this.#carry(near, far);
      this.#carry(far, near);
    });
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    address.port = this.#server.address().port;
    return address.href;
  }

  /** Nothing gets through until `work` has ended. */
  holdDuring(work) {
    const done = work();
    this.#held = done.catch(() => {});
    return done;
  }

  close() {
    this.#server?.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  #carry(from, to) {
    let last;
    const deliver = (step) => {
      const delayMs = Math.max(this.latencyMs, leastMs);
      last = Promise.all([last, this.#held, delayMs && sleep(delayMs)]).then(step);
    };
    this.#sockets.add(from);
    from.on("data", (bytes) => deliver(() => to.write(bytes)));
    from.on("error", () => from.destroy());
    from.on("close", () => {
      this.#sockets.delete(from);
      deliver(() => to.end());
    });
  }
}
