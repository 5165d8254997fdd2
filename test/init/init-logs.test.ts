import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { initSuite } from "../../init/init.js";
import { readSource } from "../../init/source.js";
import { proveSuite } from "../../suites/items/prove-suite.js";
import { jsonl, scratch } from "../support/files.js";

const parameters = { type: "object", properties: { city: { type: "string" } } };
const tools = ["weather", "clock"].map((name) => ({ name, description: "", parameters }));
const [oslo, riga] = [{ city: "Oslo" }, { city: "Riga" }];
const user = (content) => ({ role: "user", content });
const chatCall = (values) => ({
  role: "assistant",
  content: null,
  tool_calls: [{ id: "c", type: "function", function: { name: "weather", arguments: JSON.stringify(values) } }],
});
const chat = (...messages) => ({
  tools: tools.map((tool) => ({ type: "function", function: tool })),
  messages: [{ role: "system", content: "Be brief." }, ...messages],
});
const chatTurns = [user("Oslo?"), chatCall(oslo), { role: "tool", tool_call_id: "c", content: "Rain" }, user("Riga?")];
const toolUse = (input) => [{ type: "tool_use", id: "c", name: "weather", input }];
const functionCall = (values) => ({
  type: "function_call",
  id: "i",
  call_id: "c",
  name: "weather",
  arguments: JSON.stringify(values),
});
const modelCall = (args) => ({ role: "model", parts: [{ functionCall: { name: "weather", args } }] });

async function init(records, folder = scratch(), update = false) {
  const [started] = initSuite(await readSource(join(scratch({ log: jsonl(records) }), "log")), folder, update);
  const file = join(folder, "weather.yaml");
  return { started, folder, file, items: parse(readFileSync(file, "utf8")).items };
}

test.each([
  ["chat", { request: chat(...chatTurns), response: { choices: [{ message: chatCall(riga) }] } }],
  ["chat, with the call among the messages", chat(...chatTurns, chatCall(riga))],
  [
    "Anthropic",
    {
      tools,
      system: [{ type: "text", text: "Be brief." }],
      messages: [
        user("Oslo?"),
        { role: "assistant", content: toolUse(oslo) },
        user([
          { type: "tool_result", tool_use_id: "c", content: "Rain" },
          { type: "text", text: "Riga?" },
        ]),
      ],
      response: { content: toolUse(riga) },
    },
  ],
  [
    "Responses",
    {
      body: {
        tools,
        instructions: "Be brief.",
        input: [
          user("Oslo?"),
          functionCall(oslo),
          { type: "function_call_output", call_id: "c", output: "Rain" },
          user("Riga?"),
        ],
      },
      response: { body: { output: [{ type: "reasoning" }, functionCall(riga)] } },
    },
  ],
  [
    "Gemini",
    {
      tools: [{ functionDeclarations: tools }],
      systemInstruction: { parts: [{ text: "Be brief." }] },
      contents: [
        { parts: [{ text: "Oslo?" }] },
        modelCall(oslo),
        { role: "user", parts: [{ functionResponse: { name: "weather", response: "Rain" } }, { text: "Riga?" }] },
      ],
      response: { candidates: [{ content: modelCall(riga) }] },
    },
  ],
])("a log of %s gives a draft for each distinct request, which is proved once accepted", async (_name, record) => {
  const { items, file, folder } = await init([record, record]);
  const shared = { id: expect.any(String), draft: true, family: "control", operator: "Be brief.", offer: ["clock"] };
  const history = [{ user: "Oslo?" }, { call: { name: "weather", arguments: oslo }, result: "Rain" }];
  expect(items).toEqual([
    { ...shared, request: "Oslo?", expect: oslo, reference: oslo },
    { ...shared, history, request: "Riga?", expect: riga, reference: riga },
  ]);
  writeFileSync(file, readFileSync(file, "utf8").replaceAll("    draft: true\n", ""));
  expect(proveSuite(folder).suite.entries).toHaveLength(2);
});

test("a request gets its call from a later record, or else has no reference", async () => {
  const { items } = await init([chat(user("Oslo?")), chat(...chatTurns)]);
  expect(items.map(({ reference }) => reference)).toEqual([oslo, undefined]);
});

test("--update adds only the new requests, after the text that is there", async () => {
  const { folder, file } = await init([chat(user("Oslo?"), chatCall(oslo))]);
  const before = readFileSync(file, "utf8");
  expect((await init([chat(...chatTurns)], folder)).started).toMatchObject({
    status: "differs",
    notes: ["new logged requests: 1"],
  });
  expect((await init([chat(...chatTurns)], folder, true)).items).toHaveLength(2);
  expect(readFileSync(file, "utf8").startsWith(before)).toBe(true);
});

test("a log too large for one file fills it, and says how many are left", async () => {
  const { started, items } = await init(["a", "b", "c"].map((letter) => chat(user(letter.repeat(600_000)))));
  expect([items.length, started.notes.at(-1)]).toEqual([2, "logged requests that one file has no room for: 1"]);
});
