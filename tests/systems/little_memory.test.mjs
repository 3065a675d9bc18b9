// Under `ulimit -v`, every request gets an answer or a clear refusal, and the daemon lives on.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Daemon, message } from "../support/daemon.mjs";
import { eventually } from "../support/program.mjs";

const outOfMemory = 1008;
const invalidParams = -32602;

for (const megabytes of [20, 30, 40, 100, 150]) {
  test(`with ${megabytes} MB of address space`, async (t) => {
    const wrapper = ["bash", "-c", `ulimit -v ${megabytes * 1024}; exec "$0"`];
    const daemon = await Daemon.script(t, { name: "english" }, { wrapper });
    for (const method of ["game/hint", "position/analyze", "position/count", "game/review"]) {
      const { error } = await daemon.request(method, { timeLimitMs: 300 });
      if (error) assert.equal(error.code, outOfMemory, method);
    }
    for (const filler of ["o".repeat(1e6), Array(250_000).fill([]), Array(1e5).fill({ a: 0 })]) {
      const heard = daemon.received.length;
      daemon.send(message("large", "aids/set", { filler }));
      const { error } = await eventually(() => daemon.received[heard]);
      // With room to read the message, the daemon finds that the method has no such param.
      assert.ok([outOfMemory, invalidParams].includes(error.code), error.message);
    }
    assert.equal((await daemon.play("d2-d4")).history.length, 1);
    daemon.process.kill();
    assert.equal(await daemon.exited, 143);
  });
}
