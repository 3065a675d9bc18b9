import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { generatedFiles } from "../../scripts/generators/files.mjs";
import { program } from "../support/program.mjs";
import { openrpc } from "../support/schema.mjs";

test("what is generated from the schema and the actions is current", async () => {
  for (const [path, text] of await generatedFiles(program)) {
    assert.ok(readFileSync(path, "utf8") === text, `${path} is stale. Run scripts/generate.`);
  }
});

test("every schema has a title of its own, for generators to name its type by", () => {
  const titled = new Map();
  const visit = (schema) => {
    if (typeof schema !== "object" || schema.$ref) return;
    assert.match(schema.title ?? JSON.stringify(schema), /^[A-Z]\w+$/);
    assert.deepEqual(titled.get(schema.title) ?? schema, schema);
    titled.set(schema.title, schema);
    const { properties = {}, items, additionalProperties, allOf, oneOf, anyOf } = schema;
    [Object.values(properties), items, additionalProperties, allOf, oneOf, anyOf]
      .flat()
      .forEach(visit);
  };
  const { schemas, contentDescriptors } = openrpc.components;
  const described = openrpc.methods.flatMap(({ params, result }) => [...params, result]);
  Object.values(schemas).forEach(visit);
  for (const each of [...described, ...Object.values(contentDescriptors)]) visit(each?.schema);
  assert.ok(titled.size > 300);
});
