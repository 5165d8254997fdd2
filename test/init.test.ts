import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { invitations } from "../init/invitations.js";
import { scratch } from "./support/files.js";
import { succeed, toolgap } from "./support/process.js";
import { callText, judge, sourceScorer } from "./support/scorers.js";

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
  const run = () => toolgap(["init", "--from", "tools.json", "--out", "suite"], { cwd });
  return { ...(await run()), run, folder: join(cwd, "suite"), file: join(cwd, "suite/search_notes.yaml") };
}

test.each([
  ["OpenAI's chat list", [{ type: "function", function: { ...tool, parameters: schema } }]],
  ["OpenAI's responses list", { tools: [{ type: "function", ...tool, parameters: schema }, { type: "web_search" }] }],
  ["Anthropic's list", [{ ...tool, input_schema: schema }]],
  ["an MCP result", { jsonrpc: "2.0", id: 1, result: { tools: [{ ...tool, inputSchema: schema }] } }],
])("%s becomes a suite of drafts, which are not scored", async (_name, content) => {
  const { code, stdout, folder } = await init(content);
  expect([code, stdout]).toEqual([0, expect.stringContaining("closed the arguments")]);
  expect(await succeed(toolgap(["check", "--suite", folder]))).toMatch(/\n +0 +0 +0 +0 +0 +4\n/);
  expect(await toolgap(["prompts", "--suite", folder])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("4 drafts"),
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

test("the user's work is never overwritten", async () => {
  const { file, run } = await init([{ ...tool, input_schema: schema }]);
  appendFileSync(file, "# mine\n");
  expect(await succeed(run())).toContain("left as it is");
  expect(readFileSync(file, "utf8")).toMatch(/# mine\n$/);
});

test("a tool that cannot be used is named, and the others are written", async () => {
  const { code, stdout } = await init([
    { name: "../up", parameters: schema },
    { name: "lost", parameters: object({ a: { $ref: "other.json" } }) },
    tool,
  ]);
  expect([code, stdout.match(/^\S+: \w+$/gm)]).toEqual([
    1,
    ["../up: skipped", "lost: skipped", "search_notes: written"],
  ]);
});

const list = { type: "array", items: text };
const date = { type: "string", format: "date" };
test.each([
  ["find", { include_tags: list }, ["negation"]],
  ["find", { includeTags: list, excludeTags: list }, []],
  ["find", { include_archived: { type: "boolean" } }, []],
  ["find", { min_price: { type: "number" }, created_after: date }, ["bound", "bound"]],
  [
    "find",
    {
      minPrice: { type: "number" },
      maxPrice: { type: "number" },
      since: date,
      before: date,
      max_results: { type: "integer" },
    },
    [],
  ],
  ["find", { direction: { enum: ["asc", "desc"] } }, []],
  ["update_issue", { assignees: list }, ["replace"]],
  ["create", { inner: object({ state: { enum: ["open", "closed"] } }) }, ["nearest_enum"]],
  ["list_events", { start_date: text, date_until: text }, []],
  ["list_events", { start_date_from: text, start_date_to: text }, []],
  ["list_events", { min_end_date: text, max_end_date: text }, []],
  ["list_events", { created_after: text, older_than_days: { type: "integer" } }, ["bound"]],
  ["list_rooms", { min_seats: { type: "integer" }, max_price: { type: "number" } }, ["bound", "bound"]],
])("%s with %j invites %j", (name, properties, patterns) => {
  expect(invitations({ name, description: "", parameters: object(properties) }).map(({ pattern }) => pattern)).toEqual(
    patterns,
  );
});
