// Checks messages against schemas/openrpc.json.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import Ajv from "ajv";

export const openrpc = JSON.parse(
  readFileSync(new URL("../../schemas/openrpc.json", import.meta.url), "utf8"),
);

/** The published schemas leave room for later fields. Here, a field that they lack is a fault. */
function closed(schema) {
  if (Array.isArray(schema)) return schema.map(closed);
  if (typeof schema !== "object" || schema === null) return schema;
  const copy = Object.fromEntries(Object.entries(schema).map(([k, v]) => [k, closed(v)]));
  if (copy.$ref) copy.$ref = `pegd${copy.$ref}`;
  if (copy.type === "object" && copy.properties) copy.additionalProperties ??= false;
  return copy;
}

const ajv = new Ajv({ strict: false });
ajv.addSchema({ components: { schemas: closed(openrpc.components.schemas) } }, "pegd");
const validators = new Map();

function check(what, schema, value) {
  if (!validators.has(what)) validators.set(what, ajv.compile(closed(schema)));
  const validate = validators.get(what);
  if (validate(value)) return;
  assert.fail(`${what} is not as the schema says: ${JSON.stringify([validate.errors, value])}`);
}

export function resolve(item) {
  return item.$ref
    ? item.$ref
        .split("/")
        .slice(1)
        .reduce((at, key) => at[key], openrpc)
    : item;
}

function methodNamed(name) {
  const method = openrpc.methods.find((each) => each.name === name);
  assert.ok(method, `the schema has no method ${name}`);
  return method;
}

export function checkParams(name, params) {
  const listed = methodNamed(name).params.map(resolve);
  const properties = Object.fromEntries(listed.map((p) => [p.name, p.schema]));
  const required = listed.filter((p) => p.required).map((p) => p.name);
  check(`the params of ${name}`, { type: "object", properties, required }, params);
}

/** For a request or notification that the daemon sent. */
export function checkCall({ id, method, params }) {
  assert.equal(methodNamed(method)["x-direction"], "daemon-to-client", method);
  assert.equal(id !== undefined, "result" in methodNamed(method), method);
  checkParams(method, params);
}

/** `name` is that of the request, if it is known. */
export function checkResponse(name, response) {
  assert.equal(response.jsonrpc, "2.0");
  assert.notEqual("result" in response, "error" in response);
  if ("result" in response) {
    const result = name && methodNamed(name).result;
    if (result) check(`the result of ${name}`, resolve(result).schema, response.result);
    return;
  }
  const { code, message, data } = response.error;
  const known = Object.values(openrpc.components.errors).find((error) => error.code === code);
  assert.ok(known, `the schema has no error ${code}`);
  assert.notEqual(code, -32603, message);
  if (data !== undefined) check(`the data of error ${code}`, known.data ?? false, data);
  if (name && code > 0 && code !== 1005 && code !== 1008) {
    const listed = (methodNamed(name).errors ?? []).map((error) => resolve(error).code);
    assert.ok(listed.includes(code), `${name} does not list error ${code}`);
  }
}
