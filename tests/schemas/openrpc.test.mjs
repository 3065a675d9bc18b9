import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { validateOpenRPCDocument } from "@open-rpc/schema-utils-js";
import { Daemon } from "../support/daemon.mjs";
import { scratchFolder } from "../support/program.mjs";
import { checkParams, checkResponse, openrpc } from "../support/schema.mjs";

/** An example shows the fields of interest, and the start of each long list. */
function assertShows(actual, example, path) {
  if (typeof example !== "object" || example === null) return assert.equal(actual, example, path);
  if (Array.isArray(example) && example.length === 0) assert.deepEqual(actual, [], path);
  for (const [key, value] of Object.entries(example)) {
    if (key !== "playedAt") assertShows(actual?.[key], value, `${path}.${key}`);
  }
}

test("the document is valid OpenRPC, and is what rpc.discover returns", async (t) => {
  assert.equal(validateOpenRPCDocument(openrpc), true);
  assert.deepEqual(await (await Daemon.script(t)).call("rpc.discover"), openrpc);
});

test("params go by name, and no required one follows an optional one", () => {
  const resolved = (param) =>
    openrpc.components.contentDescriptors[param.$ref?.split("/").pop()] ?? param;
  for (const { name, params, paramStructure } of openrpc.methods) {
    assert.equal(paramStructure, "by-name", name);
    const optional = params.map((param) => !resolved(param).required);
    assert.deepEqual(optional, [...optional].sort(), name);
  }
});

test("the checks refuse a result that strays from the schema", () => {
  const answering = (result) => () => checkResponse("notes/list", { jsonrpc: "2.0", result });
  assert.doesNotThrow(answering({ notes: [{ hole: "a1" }] }));
  for (const result of [{}, { notes: [{ hole: "A1" }] }, { notes: [], extra: 1 }]) {
    assert.throws(answering(result));
  }
});

for (const method of openrpc.methods) {
  test(`the example of ${method.name} is true`, async (t) => {
    const [example] = method.examples;
    const params = Object.fromEntries(example.params.map(({ name, value }) => [name, value]));
    checkParams(method.name, params);
    if (method["x-direction"]) return;

    const daemon = await Daemon.script(t, { name: "example" }, { args: ["--save"] });
    let { game } = await daemon.play("c2-a2");
    const backup = join(scratchFolder(), "backup.db");
    const withRealNames = (value = {}) =>
      JSON.parse(JSON.stringify(value).replaceAll("k3x9", game).replace("backup.db", backup));
    for (const step of example["x-before"] ?? []) {
      const { result } = await daemon.request(step.method, withRealNames(step.params));
      game = result?.game ?? game;
    }
    // Sent as a request, even a notification shows whether its params were accepted.
    const result = await daemon.call(method.name, withRealNames(params));
    assertShows(result, withRealNames(example.result?.value ?? null), method.name);
  });
}
