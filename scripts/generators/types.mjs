// The schema's types in TypeScript and LuaCATS: those that a plugin with a view meets.

const notice = "Generated from schemas/openrpc.json by scripts/generate.";
const paramsTypes = { "view/open": "Layout", "view/didDraw": "Drawing", "action/run": "RunParams" };
const resultTypes = { "action/list": "ActionList", "action/run": "RunResult" };

/** The schema of each type by its name, with all that it refers to. */
function typesIn(document) {
  const nameIn = (item) => item.$ref.split("/").at(-1);
  const types = new Map();
  const add = (name, schema) => {
    if (types.has(name)) return;
    types.set(name, schema);
    for (const [, used] of JSON.stringify(schema).matchAll(/components\/schemas\/(\w+)/g)) {
      add(used, document.components.schemas[used]);
    }
  };
  for (const { name, params, result } of document.methods) {
    const all = params.map((p) => (p.$ref ? document.components.contentDescriptors[nameIn(p)] : p));
    const properties = Object.fromEntries(all.map((p) => [p.name, p.schema]));
    const required = all.filter((p) => p.required).map((p) => p.name);
    if (paramsTypes[name]) add(paramsTypes[name], { properties, required });
    if (resultTypes[name]) add(resultTypes[name], result.schema);
  }
  return [...types];
}

const fieldsOf = ({ properties, required = [] }, language) =>
  Object.entries(properties).map(([name, schema]) => [
    required.includes(name) ? name : `${name}?`,
    expression(schema, language),
  ]);

function expression(schema, language) {
  const of = (inner) => expression(inner, language);
  const union = (options) => options.join(language.or);
  if (schema.$ref) return language.prefix + schema.$ref.split("/").at(-1);
  if (schema.allOf ?? schema.oneOf) return union((schema.allOf ?? schema.oneOf).map(of));
  if (schema.const) return JSON.stringify(schema.const);
  if (schema.enum) return union(schema.enum.map((value) => JSON.stringify(value)));
  if (schema.items) return `${of(schema.items)}[]`;
  if (schema.additionalProperties) return language.map(of(schema.additionalProperties));
  if (!schema.properties) return union([schema.type].flat().map((t) => language.names[t] ?? t));
  const fields = fieldsOf(schema, language).map((field) => field.join(": "));
  return `{ ${fields.join(", ")} }`;
}

export function typeScriptTypes(document) {
  const language = {
    prefix: "",
    or: " | ",
    names: { integer: "number" },
    map: (value) => `Record<string, ${value}>`,
  };
  const declaration = ([name, schema]) => `export type ${name} = ${expression(schema, language)};`;
  return [`// ${notice}`, ...typesIn(document).map(declaration)].join("\n");
}

export function luaTypes(document) {
  const language = {
    prefix: "pegd.",
    or: "|",
    names: { object: "table" },
    map: (value) => `table<string, ${value}>`,
  };
  const declaration = ([name, schema]) => {
    if (!schema.properties) return `---@alias pegd.${name} ${expression(schema, language)}`;
    const fields = fieldsOf(schema, language).map((field) => `---@field ${field.join(" ")}`);
    return [`---@class pegd.${name}`, ...fields].join("\n");
  };
  return (
    [
      `---@meta\n-- ${notice}\n-- luacheck: no max line length`,
      ...typesIn(document).map(declaration),
    ].join("\n\n") + "\n"
  );
}
