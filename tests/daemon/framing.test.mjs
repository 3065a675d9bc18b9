import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Daemon, framed, message } from "../support/daemon.mjs";
import { eventually } from "../support/program.mjs";

// Unsaved, so that no reply waits for the disk while later ones pass it.
const start = (t, framing) =>
  framing === "lines" ? Daemon.script(t) : Daemon.editor(t, { args: ["--no-save"] });
const hello = JSON.stringify(message(1, "initialize", {}));
const newGame = (id) => JSON.stringify(message(id, "game/new", { name: "example" }));

/** What the daemon answers to `body`, which must leave it working. */
async function answersTo(daemon, body) {
  const before = daemon.received.length;
  daemon.send(body);
  await daemon.call("aids/set");
  return daemon.received.slice(before, -1).filter((each) => !each.method);
}

for (const framing of ["lines", "headers"]) {
  test(`${framing}: what is no request is refused, and the daemon goes on`, async (t) => {
    const daemon = await start(t, framing);
    const withText = (text) =>
      `{"jsonrpc":"2.0","id":1,"method":"game/new","params":{"text":${text}}}`;
    const refusals = [
      [-32700, Buffer.from(withText('"\xff"'), "latin1")],
      [-32700, withText('"\\ud83d"')],
      [-32700, withText("1e999")],
      [-32700, "{}\0junk"],
      [-32700, '{"jsonrpc":'],
      [-32600, "[]"],
      [-32600, "{}"],
      [-32600, '{"jsonrpc":"2.0","id":{},"method":"game/state"}'],
      [-32600, '{"jsonrpc":"2.0","id":123456789012345678901234567890,"method":"game/state"}'],
      [1005, "[".repeat(100_000) + "]".repeat(100_000), 64],
      [1005, "[".repeat(65) + "]".repeat(65), 64],
      [1005, withText(`"${"o".repeat(3 << 20)}"`), 1 << 20],
      [1005, JSON.stringify(Array(1001).fill(message(1, "game/state"))), 1000],
    ];
    for (const [code, body, limit] of refusals) {
      const answers = await answersTo(daemon, body);
      const seen = answers.map(({ id, error }) => [id, error.code, error.data?.limit]);
      assert.deepEqual(seen, [[null, code, limit]], body.slice(0, 80));
    }
  });

  test(`${framing}: a message may be as large and as deep as the limits say`, async (t) => {
    const daemon = await start(t, framing);
    const padded = (size) =>
      `${hello
        .replace("initialize", "aids/set")
        .slice(0, -1)
        .padEnd(size - 1)}}`;
    assert.ok((await answersTo(daemon, padded(1 << 20)))[0].result);
    assert.equal((await answersTo(daemon, padded((1 << 20) + 1)))[0].error.code, 1005);
    const deep = JSON.parse("[".repeat(62) + "]".repeat(62));
    await daemon.call("aids/set", { workDoneToken: deep, locale: '\\"['.repeat(200) });
  });

  test(`${framing}: ids are echoed exactly, and only an absent one makes a notification`, async (t) => {
    const daemon = await start(t, framing);
    for (const id of ['"a"', "0", "-1", "9007199254740993", "null", '""', "1.5"]) {
      await answersTo(daemon, `{"jsonrpc":"2.0","id":${id},"method":"aids/set"}`);
      assert.ok(daemon.texts.at(-2).includes(`"id":${id},`), id);
    }
    assert.deepEqual(await answersTo(daemon, newGame(undefined)), []);
    assert.equal((await daemon.call("game/state")).puzzle.name, "example");
  });

  test(`${framing}: a batch is answered as one, in order`, async (t) => {
    const daemon = await start(t, framing);
    const [[invalid]] = await answersTo(daemon, "[1]");
    assert.equal(invalid.error.code, -32600);
    assert.deepEqual(await answersTo(daemon, `[${newGame()},${newGame()}]`), []);

    const move = message(2, "game/move", { from: "c2", to: "a2" });
    const [batch] = await answersTo(daemon, [message(undefined, "nothing"), move, 7, move]);
    assert.deepEqual(
      batch.map(({ id, error }) => [id, error?.code]),
      [
        [2, undefined],
        [null, -32600],
        [2, 1001],
      ],
    );
  });

  test(`${framing}: bytes may arrive singly, or a hundred messages at once`, async (t) => {
    const daemon = new Daemon(t, { framing });
    const note = message(3, "notes/set", { hole: "a1", text: "ખૂંટી 🙂" });
    const bytes = [
      Buffer.from("\uFEFF\r\n"),
      ...[hello, newGame(2), note].map((m) => framed(framing, m)),
    ];
    for (const byte of Buffer.concat(bytes)) {
      daemon.process.stdin.write(Buffer.of(byte));
      await nextTurn();
    }
    const hundred = Array.from({ length: 100 }, (_, i) =>
      framed(framing, message(4 + i, "notes/list")),
    );
    daemon.process.stdin.write(Buffer.concat(hundred));
    const answered = () => daemon.received.filter((each) => each.result);
    await eventually(() => answered().length === 103);
    const replies = answered().sort((a, b) => a.id - b.id);
    for (const { result } of replies.slice(2)) assert.equal(result.notes[0].text, "ખૂંટી 🙂");
  });
}

test("params may be {}, [], null or absent, but do not go by position", async (t) => {
  const daemon = await Daemon.script(t, { name: "example" });
  for (const params of [{}, [], null, undefined]) await daemon.call("game/state", params);
  await daemon.refused(-32602, "game/move", ["c2", "a2"]);
  await daemon.refused(-32600, "game/state", "params");
});

test("lines may end in CRLF or in nothing, and blank ones are skipped", async (t) => {
  const daemon = new Daemon(t);
  daemon.process.stdin.write(`\uFEFF${newGame(1)}\r\n\r\n  \n${newGame(2)}`);
  assert.equal(await daemon.end(), 0);
  assert.deepEqual(
    daemon.received.map((each) => each.result && each.id),
    [1, 2],
  );
});

test("headers may be in any case, and have others around them", async (t) => {
  const type = "Content-Type: application/vim-jsonrpc; charset=utf-8";
  const length = `content-length:${hello.length}`;
  for (const headers of [[length], [type, length], [length, type]]) {
    const daemon = new Daemon(t, { framing: "headers" });
    daemon.process.stdin.write(`${headers.join("\r\n")}\r\n\r\n${hello}`);
    await daemon.end();
    assert.equal(daemon.received[0].result.serverInfo.name, "pegd");
  }
});

test("a header that cannot be read ends the daemon, and says why", async (t) => {
  const causes = [
    ["hello\r\n", /expected a header/],
    ["Content-Length: -1\r\n\r\n", /not a number/],
    ["Content-Length: 99999999999999999999999\r\n\r\n", /not a number/],
    ["Content-Type: json\r\n\r\n{}", /no Content-Length/],
    ["Content-Length: 2\r\nContent-Length: 3\r\n\r\n{}", /differ/],
    ["x".repeat(10_000), /longer than/],
  ];
  for (const [bytes, cause] of causes) {
    const daemon = await Daemon.editor(t);
    daemon.process.stdin.write(bytes);
    assert.equal(await daemon.exited, 1);
    assert.match(daemon.stderr, cause);
  }
});

test("a batch whose replies grow too large has the rest of its requests refused", async (t) => {
  const daemon = await Daemon.script(t, { text: "oooooooo/oooooooo/ooooooo." });
  for (const hole of (await daemon.call("game/state")).puzzle.holes) {
    await daemon.call("notes/set", { hole, text: "🙂".repeat(2000) });
  }
  const batch = [...Array(100).fill(message(1, "notes/list")), message(2, "notes/clear")];
  const [replies] = await answersTo(daemon, batch);
  assert.ok(replies[0].result);
  assert.equal(replies.at(-1).error.code, 1005);
  assert.equal((await daemon.call("notes/list")).notes.length, 24);
});
