import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parse, stringify } from "yaml";
import { asJsonSchema } from "../../init/dialects.js";
import { readSource } from "../../init/source.js";
import { inRepo, jsonl, readJsonl, scratch } from "../support/files.js";
import { succeed, toolgap } from "../support/process.js";
import { API_NAMES, mockProvider } from "../support/providers/index.js";
import { callText, judge, sourceScorer } from "../support/scorers.js";

const text = { type: "string" };
const object = (properties, more = {}) => ({ type: "object", properties, ...more });
const schema = object(
  {
    labels: { type: "array", items: text },
    country: { enum: ["no", "se", "1.10"] },
    owner: { anyOf: [{ $ref: "#/$defs/person" }, { type: "null" }], default: null },
    boss: { allOf: [{ $ref: "#/$defs/person" }, object({ rank: text })] },
    target: {
      oneOf: [
        object({ kind: { const: "page" }, page: text }, { required: ["kind"] }),
        object({ kind: { const: "db" }, db: text }, { required: ["kind"] }),
      ],
    },
    contact: object({ mail: text, phone: text }, { anyOf: [{ required: ["mail"] }, { required: ["phone"] }] }),
    env: { type: "object", additionalProperties: text },
    blob: { type: "object" },
    id: { type: "string", format: "snowflake", "x-order": 1 },
  },
  { $schema: "https://json-schema.org/draft/2020-12/schema", $defs: { person: object({ name: text }) } },
);
const tool = { name: "search_notes", description: "Search." };

async function init(content) {
  const cwd = scratch({ "tools.json": JSON.stringify(content, null, "\t") });
  const result = await toolgap(["init", "--from", "tools.json", "--out", "suite"], { cwd });
  return { ...result, folder: join(cwd, "suite"), file: join(cwd, "suite/search_notes.yaml") };
}

test.each([
  ["OpenAI's chat list", [{ type: "function", function: { ...tool, parameters: schema } }]],
  ["OpenAI's responses list", { tools: [{ type: "function", ...tool, parameters: schema }, { type: "web_search" }] }],
  ["Anthropic's list", [{ ...tool, input_schema: schema }]],
  ["an MCP result", { jsonrpc: "2.0", id: 1, result: { tools: [{ ...tool, inputSchema: schema }] } }],
])("%s becomes a suite of drafts, which are not scored", async (_name, content) => {
  const { code, stdout, folder } = await init(content);
  expect([code, stdout]).toEqual([0, expect.stringContaining("closed the arguments")]);
  expect(await succeed(toolgap(["check", "--suite", folder]))).toMatch(/\n +0 +0 +0 +0 +0 +2\n/);
  expect(await toolgap(["prompts", "--suite", folder])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("2 drafts"),
  });
});

test("closing objects keeps valid calls valid, and exposes invented keys", async () => {
  const { file, folder } = await init([{ ...tool, input_schema: schema }]);
  const reference = {
    country: "no",
    owner: { name: "a" },
    boss: { name: "b", rank: "c" },
    target: { kind: "db", db: "d" },
    contact: { mail: "m", phone: "p" },
    env: { A: "b" },
    blob: { free: [1] },
    id: "x",
  };
  const content = parse(readFileSync(file, "utf8"));
  content.items.push({ id: "all", family: "control", request: "All.", expect: reference, reference });
  writeFileSync(file, stringify(content));
  const scorer = sourceScorer(folder);
  for (const key of ["owner", "boss", "target", "contact"]) {
    const { findings } = judge(
      scorer,
      "all",
      callText(tool.name, { ...reference, [key]: { ...reference[key], extra: 1 } }),
    );
    expect(findings[0]).toMatchObject({ label: "invented_argument", path: `${key}.extra` });
  }
});

test("a tool that cannot be used is named, and the others are written", async () => {
  const { code, stdout } = await init([
    { name: "../up", parameters: schema },
    { name: "lost", parameters: object({ a: { $ref: "other.json" } }) },
    { name: "odd", args_schema: schema },
    tool,
    tool,
  ]);
  expect([code, stdout.match(/^\S+: \w+$/gm)]).toEqual([
    1,
    ["../up: skipped", "lost: skipped", "odd: skipped", "search_notes: written", "search_notes: skipped"],
  ]);
});

const read = (content, name = "tools.json") => readSource(join(scratch({ [name]: content }), name));
const listed = { ...tool, inputSchema: schema };

test.each([
  ["Gemini's JSON Schema", JSON.stringify([{ functionDeclarations: [{ ...tool, parametersJsonSchema: schema }] }])],
  [
    "Gemini's config from Python",
    JSON.stringify({
      config: { tools: [{ function_declarations: [{ ...tool, parameters: null, parameters_json_schema: schema }] }] },
    }),
  ],
  ["a file with a BOM and CRLF", `\ufeff${JSON.stringify([listed], null, 1).replaceAll("\n", "\r\n")}`],
  ["YAML", stringify({ tools: [listed] })],
  ["every page of a list", jsonl([{ result: { tools: [], nextCursor: "2" } }, { result: { tools: [listed] } }])],
])("%s gives the tool with its parameters", async (_name, content) => {
  expect((await read(content)).tools).toEqual([{ ...tool, parameters: schema }]);
});

test.each([
  ["one page of a list", JSON.stringify({ result: { tools: [listed], nextCursor: "2" } }), /tools.json: .*nextCursor/],
  ["a damaged line", `${jsonl([listed])}{oops\n`, /tools.json:2: the line is not valid JSON/],
  ["no tools", "{}", /holds no tool definitions/],
])("%s is refused", async (_name, content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test.each([
  ["upper-case types", object({ type: { type: "STRING" } }, { type: "OBJECT" }), object({ type: text })],
  ["counts as text", { type: "ARRAY", min_items: "1", maxItems: "3" }, { type: "array", minItems: 1, maxItems: 3 }],
  ["listed numbers as text", { type: "INTEGER", enum: ["1", "2"] }, { type: "integer", enum: [1, 2] }],
  ["unset keywords", { type: "TYPE_UNSPECIFIED", items: null, default: null }, { default: null }],
  ["nullable beside a type", { ...text, nullable: true }, { ...text, nullable: true }],
  [
    "a nullable enum",
    { ...text, enum: ["a"], nullable: true },
    { anyOf: [{ ...text, enum: ["a"] }, { type: "null" }] },
  ],
  ["nullable: false alone", { $ref: "#", nullable: false }, { $ref: "#" }],
  [
    "exclusive bounds as flags",
    { minimum: 0, exclusiveMinimum: true, maximum: 9, exclusiveMaximum: false },
    { exclusiveMinimum: 0, maximum: 9 },
  ],
  ["plain JSON Schema", schema, schema],
])("a schema with %s becomes JSON Schema", (_name, written, expected) => {
  expect(asJsonSchema(written)).toEqual(expected);
});

function addControl(file, reference) {
  const items = [{ id: "one", family: "control", request: "Do it.", expect: reference, reference }];
  writeFileSync(file, stringify({ ...parse(readFileSync(file, "utf8")), items }));
}

test("OpenAPI's nullable reference takes null, and is closed", async () => {
  const { folder } = await init(JSON.parse(readFileSync(inRepo("test/fixtures/openapi-nullable.json"), "utf8")));
  addControl(join(folder, "book_berth.yaml"), { berth: "B4" });
  const labelOf = (more) => judge(sourceScorer(folder), "one", callText("book_berth", { berth: "B4", ...more })).label;
  expect(labelOf({ skipper: null, note: null })).toBe("ok");
  expect(labelOf({ skipper: { age: 3 } })).toBe("invented_argument");
});

test.each(API_NAMES)("a name that %s refuses is mapped on the wire, and scored as its own", async (api) => {
  const find = { type: "function", name: "people:find", parameters: object({ name: text }) };
  const { folder } = await init([{ type: "namespace", name: "2crm", tools: [find] }]);
  addControl(join(folder, "2crm_people_find.yaml"), { name: "Ines" });
  const provider = await mockProvider(api, ({ tools }) => ({
    calls: [{ name: tools.find(({ name }) => name.includes("crm")).name, arguments: { name: "Ines" } }],
  }));
  onTestFinished(provider.close);
  const out = join(folder, "../run.jsonl");
  const endpoint = ["--api", api, "--base-url", provider.url, "--model", "m", "--mode", "native"];
  await succeed(
    toolgap(["run", "--suite", folder, ...endpoint, "--out", out], {
      env: { ANTHROPIC_API_KEY: "", GEMINI_API_KEY: "" },
    }),
  );
  expect(provider.refused).toEqual([]);
  expect(JSON.stringify(readJsonl(out)[0].tool_calls)).toContain("2crm.people:find");
  await succeed(toolgap(["score", out, "--suite", folder, "--min-score", "1"]));
});

test("a schema with thousands of definitions is written", async () => {
  const names = Array.from({ length: 4000 }, (_, at) => `d${at}`);
  const each = (schemaOf) => Object.fromEntries(names.map((name) => [name, schemaOf(name)]));
  const parameters = object(
    each((name) => ({ $ref: `#/$defs/${name}` })),
    { $defs: each(() => text) },
  );
  expect((await init([{ ...tool, parameters }])).stdout).toContain("search_notes: written");
});
