import { describe, expect, test } from "vitest";
import { turnOf } from "../../../runner/apis/history.js";
import { readReply } from "../../../scorer/reply/read.js";
import { connected } from "../../support/providers/ask.js";

const parameters = {
  type: "object",
  properties: {
    seats: { type: "integer", description: "How many.", exclusiveMinimum: 0, enum: [1, 2, 4], default: 1 },
    day: { type: "string", format: "date", pattern: "^2027" },
  },
  required: ["day"],
  additionalProperties: false,
};
const book = { name: "book", description: "Books a table.", parameters };
const user = (text) => ({ role: "user", text });
const opening = (tools = [book]) => ({ system: "Be brief.", turns: [user("Book it.")], tools });
const call = (name, day) => ({ name, arguments: { day } });
const scripted = {
  ...opening(),
  turns: [
    user("Book it."),
    { role: "assistant", text: "", calls: [{ id: "call00002", name: "book", arguments: '{"day":"x"}' }] },
    { role: "tool", results: [{ id: "call00002", name: "book", text: "Error: bad day" }] },
  ],
};

/** Plays the steps in order, answering each call, and returns what the provider saw last. */
async function play(api, options, steps, conversation = opening()) {
  const provider = await connected(api, (_, { index }) => steps[index] ?? "Done.", options);
  const turns = [...conversation.turns];
  for (const _ of steps) {
    const turn = turnOf((await provider.ask({ ...conversation, turns })).reply);
    const results = turn.calls.map(({ id, name }, index) => ({ id, name, text: `result ${index}` }));
    // Through JSON, as when an episode is saved and resumed.
    turns.push(JSON.parse(JSON.stringify(turn)), results.length > 0 ? { role: "tool", results } : user("Go on."));
  }
  const last = await provider.ask({ ...conversation, turns });
  expect(provider.refused).toEqual([]);
  expect(last).toMatchObject({ kind: "answer", reply: { reply: "Done." } });
  return { turns, seen: provider.requests.at(-1).conversation };
}

describe.each([
  ["chat", "chat", {}],
  ["Gemini through chat", "chat", { flavour: "gemini", model: "google/gemini-3-pro" }],
  ["DeepSeek through chat", "chat", { flavour: "deepseek", model: "deepseek-v4-pro" }],
  ["responses", "responses", {}],
  ["anthropic", "anthropic", {}],
  ["gemini", "gemini", {}],
])("%s", (_name, api, options) => {
  const answerTo = async (step) => (await connected(api, () => step, options)).ask(opening());

  test("the system prompt, the turns and the whole schema reach the model", async () => {
    expect((await play(api, options, [])).seen).toEqual(opening());
  });

  test("reasoning goes back unchanged, with several calls and results in a turn", async () => {
    const steps = [
      { thinking: "Two days.", text: "Booking.", calls: [call("book", "a"), call("book", "b")] },
      { calls: [call("book", "c")] },
      { text: "Anything else?" },
    ];
    const { seen } = await play(api, options, steps);
    expect(seen.turns).toMatchObject([
      user("Book it."),
      { text: "Booking.", calls: [{ arguments: '{"day":"a"}' }, { arguments: '{"day":"b"}' }] },
      {
        results: [
          { name: "book", text: "result 0" },
          { name: "book", text: "result 1" },
        ],
      },
      { text: "", calls: [{ name: "book" }] },
      { results: [{ text: "result 0" }] },
      { text: "Anything else?", calls: [] },
      user("Go on."),
    ]);
  });

  test.each([
    ["an empty turn", { text: "" }],
    ["a turn of spaces", { text: " \n" }],
    ["a turn cut off while thinking", { thinking: "Hm", cutOff: true }],
    ["empty text beside a call", { text: "", calls: [call("book", "a")] }],
    ["a call that could not be parsed", { malformed: true }],
    ["a refusal", { refusal: "No." }],
  ])("the conversation goes on after %s", async (_case, step) => {
    expect((await play(api, options, [step])).seen.turns).toHaveLength(3);
  });

  test("a scripted history is accepted at the first request", async () => {
    const { seen } = await play(api, options, [{ calls: [call("book", "a")] }], scripted);
    expect(seen.turns[1].calls).toMatchObject([{ name: "book", arguments: '{"day":"x"}' }]);
  });

  test("names that providers refuse are mapped there and back, and kept apart", async () => {
    const names = ["files.read", "files/read", "files_read", "9lives", `${"n".repeat(70)}a`, `${"n".repeat(70)}b`];
    const conversation = opening(names.map((name) => ({ ...book, name })));
    const provider = await connected(
      api,
      ({ tools }) => ({ calls: tools.map(({ name }) => call(name, "a")) }),
      options,
    );
    const turn = turnOf((await provider.ask(conversation)).reply);
    expect(turn.calls.map(({ name }) => name)).toEqual(names);
    const results = turn.calls.map(({ id, name }) => ({ id, name, text: "" }));
    await provider.ask({ ...conversation, turns: [...conversation.turns, turn, { role: "tool", results }] });
    expect(provider.refused).toEqual([]);
  });

  test("alternatives at the top of a schema reach the model", async () => {
    const anyOf = [{ required: ["day"] }, { required: ["seats"] }];
    const provider = await connected(api, () => "Done.", options);
    await provider.ask(opening([{ ...book, parameters: { ...parameters, anyOf } }]));
    const [seen] = provider.requests[0].conversation.tools;
    expect(`${seen.description} ${JSON.stringify(seen.parameters)}`).toContain(JSON.stringify(anyOf));
  });

  test("usage includes cached input and thinking", async () => {
    const { reply } = await answerTo({ text: "a", usage: { input: 900, cached: 700, output: 60, thinking: 50 } });
    expect(reply.usage).toMatchObject({
      input_tokens: 900,
      cached_tokens: 700,
      output_tokens: 60,
      reasoning_tokens: 50,
    });
  });

  test.each([
    ["a cut-off", { text: "a", cutOff: true }, { kind: "answer", reply: { reply: "a", finish_reason: "length" } }],
    ["a refusal", { refusal: "No." }, { kind: "answer", reply: { reply: "", refusal: expect.any(String) } }],
    ["thinking", { thinking: "Hm", text: "a" }, { reply: { reply: "a", reasoning: "Hm", finish_reason: "stop" } }],
    ["a blank", { blank: true }, { kind: "blank" }],
    ["a rate limit", { fault: { status: 429, headers: { "retry-after": "2" } } }, { kind: "crowded", waitMs: 2000 }],
    ["an outage", { fault: { status: 503, message: "Down" } }, { kind: "passing", error: "HTTP 503: Down" }],
    ["a bad key", { fault: { status: 401 } }, { kind: "fatal", status: 401 }],
  ])("%s is read", async (_case, step, outcome) => {
    expect(await answerTo(step)).toMatchObject(outcome);
  });
});

test.each([
  ["chat", {}],
  ["chat", { flavour: "gemini" }],
  ["chat", { flavour: "ollama" }],
  ["responses", {}],
  ["anthropic", {}],
  ["gemini", {}],
])("a call that %s %j could not parse is an unreadable answer", async (api, options) => {
  const { kind, reply } = await (await connected(api, () => ({ malformed: true }), options)).ask(opening());
  expect([kind, readReply(reply.reply, reply.tool_calls, [book]).kind]).toEqual(["answer", "unreadable"]);
});

test("a call that Anthropic closed after a cut-off is unreadable", async () => {
  const { reply } = await (await connected("anthropic", () => ({ calls: [call("book", "a")], cutOff: true }))).ask(
    opening(),
  );
  expect(readReply(reply.reply, reply.tool_calls, [book]).kind).toBe("unreadable");
});

test.each(["chat", "responses"])("%s shows the model its broken arguments inside valid JSON", async (api) => {
  const { turns, seen } = await play(api, {}, [{ calls: [{ name: "book<|channel|>x", arguments: '{"day":' }] }]);
  expect(turns[1].calls[0].arguments).toBe('{"day":');
  expect(JSON.parse(seen.turns[1].calls[0].arguments)).toEqual({ invalid_json: '{"day":' });
});

test.each([
  ["chat", { flavour: "gemini" }],
  ["chat", { flavour: "deepseek" }],
  ["responses", {}],
  ["anthropic", {}],
])("the mock of %s %j refuses a turn that lost its reasoning", async (api, options) => {
  const provider = await connected(api, () => ({ thinking: "Hm", calls: [call("book", "a")] }), options);
  const { opaque: _, ...turn } = turnOf((await provider.ask(opening())).reply);
  const results = turn.calls.map(({ id, name }) => ({ id, name, text: "ok" }));
  await provider.ask({ ...opening(), turns: [user("Book it."), turn, { role: "tool", results }] });
  expect(provider.refused[0]).toMatch(/thought_signature|reasoning|thinking/);
});

test.each([
  ["Gemini under another name", { flavour: "gemini" }, "signed"],
  ["DeepSeek under another name", { flavour: "deepseek" }, "with_reasoning"],
  [
    "a proxy that keeps signatures in the arguments",
    { flavour: "kaggle", model: "google/gemini-3-flash" },
    "signed_in_arguments",
  ],
])("one refusal teaches how %s takes a scripted history", async (_name, options, scriptedCalls) => {
  const provider = await connected("chat", () => "Done.", options);
  expect((await provider.ask(scripted)).kind).toBe("answer");
  expect([provider.dialect, provider.refused.length]).toEqual([{ scriptedCalls }, 1]);
});

test("signatures that a proxy put in the arguments go back there", async () => {
  const { seen } = await play("chat", { flavour: "kaggle" }, [{ calls: [call("book", "a")] }]);
  expect(JSON.parse(seen.turns[1].calls[0].arguments)).toEqual({ day: "a", signature: expect.any(String) });
});

test.each([
  ["chat", "Function call is missing a thought_signature"],
  ["chat", "Request contains an invalid argument."],
  ["anthropic", "When `thinking` is enabled, a final `assistant` message must start with a thinking block"],
])("where %s takes no scripted call, the history is told as text", async (api, message) => {
  const provider = await connected(api, ({ turns }) =>
    turns[1].calls.length > 0 ? { fault: { status: 400, message } } : "Done.",
  );
  provider.dialect.scriptedCalls = api === "chat" ? "signed_in_arguments" : undefined;
  expect((await provider.ask(scripted)).kind).toBe("answer");
  expect(provider.requests.at(-1).conversation.turns.map(({ text }) => text)).toEqual([
    "Book it.",
    '{"name":"book","arguments":{"day":"x"}}',
    "Result of book: Error: bad day",
  ]);
});

test("a reply from Ollama counts only once the model has seen every rule", async () => {
  const provider = await connected("chat", ({ tools }) => JSON.stringify(tools), { flavour: "ollama" });
  const [shown] = JSON.parse((await provider.ask(opening())).reply.reply);
  expect(provider.requests).toHaveLength(2);
  expect(shown.description).toBe('Books a table. JSON Schema: {"required":["day"],"additionalProperties":false}');
  expect(Object.values(shown.parameters.properties).map(({ description }) => description)).toEqual([
    'How many. JSON Schema: {"exclusiveMinimum":0,"enum":[1,2,4],"default":1}',
    'JSON Schema: {"format":"date","pattern":"^2027"}',
  ]);
});

test("Ollama is asked once in text mode, where the schemas are in the prompt", async () => {
  const provider = await connected("chat", () => "Done.", { flavour: "ollama" });
  await provider.ask({ ...opening(), tools: undefined });
  expect(provider.requests).toHaveLength(1);
});

test("a turn that DeepSeek wrote without reasoning goes back with the field", async () => {
  const [asked, turn, results] = scripted.turns;
  const opaque = { api: "chat", content: { role: "assistant", tool_calls: [{ id: "call00002" }] } };
  const provider = await connected("chat", () => "Done.", { flavour: "deepseek", model: "deepseek-v4-pro" });
  await provider.ask({ ...scripted, turns: [asked, { ...turn, opaque }, results] });
  expect([provider.refused, provider.requests.length]).toEqual([[], 1]);
});
