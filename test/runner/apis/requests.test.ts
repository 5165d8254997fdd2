import Anthropic from "@anthropic-ai/sdk";
import { GoogleGenAI } from "@google/genai";
import OpenAI from "openai";
import { expect, test } from "vitest";
import { turnOf } from "../../../runner/apis/history.js";
import { APIS } from "../../../runner/apis/index.js";
import { chatPrompt } from "../../../scorer/core/chat-prompt.js";
import { askedEntries } from "../../../scorer/suites/asked.js";
import { openScorer } from "../../../suites/open-scorer.js";
import { connected, requestFor } from "../../support/providers/ask.js";
import { API_NAMES } from "../../support/providers/index.js";

const parameters = { type: "object", properties: { seats: { type: "integer", exclusiveMinimum: 0, enum: [1, 2] } } };
const described = { name: "book", description: "Books a table." };
const opening = {
  system: "Be brief.",
  turns: [{ role: "user", text: "Book it." }],
  tools: [{ ...described, parameters }],
};
const cache_control = { type: "ephemeral" };
const apiKey = "the-key";

/** Two turns through each SDK, written the way its own guide writes a tool loop. */
const SDK_LOOPS = {
  async chat({ url }) {
    const { completions } = new OpenAI({ baseURL: url, apiKey }).chat;
    const fixed = {
      model: "m",
      max_tokens: 8192,
      reasoning_effort: "low",
      tools: [{ type: "function", function: { ...described, parameters } }],
    };
    const messages = [
      { role: "system", content: "Be brief." },
      { role: "user", content: "Book it." },
    ];
    const { refusal: _, ...message } = (await completions.create({ ...fixed, messages })).choices[0].message;
    await completions.create({
      ...fixed,
      messages: [...messages, message, { role: "tool", tool_call_id: message.tool_calls[0].id, content: "Booked." }],
    });
  },
  async responses({ url }) {
    const { responses } = new OpenAI({ baseURL: url, apiKey });
    const fixed = {
      model: "m",
      instructions: "Be brief.",
      max_output_tokens: 8192,
      reasoning: { effort: "low" },
      store: false,
      include: ["reasoning.encrypted_content"],
      prompt_cache_key: APIS.responses.encode(requestFor(opening)).body.prompt_cache_key,
      tools: [{ type: "function", ...described, parameters, strict: false }],
    };
    const input = [{ role: "user", content: "Book it." }];
    const { output } = await responses.create({ ...fixed, input });
    await responses.create({
      ...fixed,
      input: [...input, ...output, { type: "function_call_output", call_id: output.at(-1).call_id, output: "Booked." }],
    });
  },
  async anthropic({ origin }) {
    const client = new Anthropic({ baseURL: origin, apiKey });
    const fixed = {
      model: "m",
      max_tokens: 8192,
      thinking: { type: "adaptive" },
      output_config: { effort: "low" },
      system: [{ type: "text", text: "Be brief.", cache_control }],
      tools: [{ ...described, input_schema: parameters }],
    };
    const messages = [{ role: "user", content: [{ type: "text", text: "Book it." }] }];
    const { content } = await client.messages.create({ ...fixed, messages });
    const result = { type: "tool_result", tool_use_id: content.at(-1).id, content: "Booked.", cache_control };
    await client.messages.create({
      ...fixed,
      messages: [...messages, { role: "assistant", content }, { role: "user", content: [result] }],
    });
  },
  async gemini({ origin }) {
    const config = {
      systemInstruction: "Be brief.",
      maxOutputTokens: 8192,
      thinkingConfig: { thinkingLevel: "LOW" },
      tools: [{ functionDeclarations: [{ ...described, parametersJsonSchema: parameters }] }],
    };
    const chat = new GoogleGenAI({ apiKey, vertexai: false, httpOptions: { baseUrl: origin } }).chats.create({
      model: "m",
      config,
    });
    await chat.sendMessage({ message: "Book it." });
    await chat.sendMessage({ message: { functionResponse: { name: "book", response: { output: "Booked." } } } });
  },
};

test.each(API_NAMES)("two turns of %s are what its official SDK sends", async (api) => {
  const script = () => ({ thinking: "Hm.", text: "Booking.", calls: [{ name: "book", arguments: { seats: 2 } }] });
  const [ours, theirs] = [await connected(api, script), await connected(api, script)];
  const turn = turnOf((await ours.ask(opening, { reasoningEffort: "low" })).reply);
  const result = { role: "tool", results: [{ id: turn.calls[0].id, name: "book", text: "Booked." }] };
  await ours.ask({ ...opening, turns: [...opening.turns, turn, result] }, { reasoningEffort: "low" });
  await SDK_LOOPS[api](theirs);

  const HEADERS = ["authorization", "x-api-key", "x-goog-api-key", "anthropic-version"];
  const sent = ({ requests }) =>
    requests.map(({ path, body, headers }) => [path, body, HEADERS.map((name) => headers[name])]);
  expect(ours.requests).toHaveLength(2);
  expect(sent(ours)).toEqual(sent(theirs));
});

const bodyOf = (api, settings, conversation = opening) => APIS[api].encode(requestFor(conversation, settings)).body;
const budget = (budget_tokens) => ({ thinking: { type: "enabled", budget_tokens } });
const level = (effort) => ({ thinking: { type: "adaptive" }, output_config: { effort } });
const thinkingConfig = (config) => ({ generationConfig: { thinkingConfig: config } });

test.each([
  ["anthropic", "claude-opus-4-6", "max", 8192, level("max")],
  ["anthropic", "claude-sonnet-5", "minimal", 8192, level("low")],
  ["anthropic", "claude-sonnet-5", "none", 8192, { thinking: { type: "disabled" } }],
  ["anthropic", "claude-haiku-4-5", "low", 8192, budget(2048)],
  ["anthropic", "claude-opus-4-5-20251101", "high", 8192, budget(6144)],
  ["anthropic", "claude-sonnet-4-20250514", "high", 1200, budget(1024)],
  ["anthropic", "claude-haiku-4-5", "hihg", 8192, level("hihg")],
  ["gemini", "gemini-3-pro", "xhigh", 8192, thinkingConfig({ thinkingLevel: "HIGH" })],
  ["gemini", "gemini-2.5-flash", "medium", 8192, thinkingConfig({ thinkingBudget: 4096 })],
  ["gemini", "gemini-2.5-flash", "none", 8192, thinkingConfig({ thinkingBudget: 0 })],
])("%s asks %s for effort %s under a cap of %d", (api, model, reasoningEffort, maxTokens, fields) => {
  expect(
    bodyOf(api, { model, reasoningEffort: APIS[api].nearestEffort(reasoningEffort, model), maxTokens }),
  ).toMatchObject(fields);
});

test.each(API_NAMES)("%s sends a temperature unless it lacks one or it was refused", (api) => {
  const isSent = (dialect) => JSON.stringify(bodyOf(api, { temperature: 0, dialect })).includes('"temperature":0');
  expect([isSent({}), isSent({ refused: ["temperature"] })]).toEqual([
    !APIS[api].lacks?.includes("temperature"),
    false,
  ]);
});

test.each([
  ["chat", { tools: [{ function: { strict: true } }] }],
  ["responses", { tools: [{ strict: true }] }],
  ["anthropic", { tools: [{ strict: true }] }],
  ["gemini", { toolConfig: { functionCallingConfig: { mode: "VALIDATED" } } }],
])("%s asks for strict decoding", (api, fields) => {
  expect(bodyOf(api, {}, { ...opening, strict: true })).toMatchObject(fields);
});

test("extra fields are merged in, null removes one, and the question stays", () => {
  const extra = { generationConfig: { topP: 0.5, temperature: null }, contents: [] };
  const { generationConfig, contents } = bodyOf("gemini", { temperature: 0, extra });
  expect([generationConfig, contents.length]).toEqual([{ maxOutputTokens: 8192, topP: 0.5 }, 1]);
});

test("requests share a cache key only if they begin alike", () => {
  const keyOf = (change) => bodyOf("responses", {}, { ...opening, ...change }).prompt_cache_key;
  expect([keyOf({ turns: [] }) === keyOf({}), keyOf({ system: "Other." }) === keyOf({})]).toEqual([true, false]);
});

const scorer = await openScorer("hard");
const entries = askedEntries(scorer.suite("hard"), "must_disclose");
const conversations = (mode) => entries.map((entry) => scorer.conversation(entry, "must_disclose", { mode }));

test.each(["text", "native"])("chat sends the very prompt that is hashed, in %s mode", (mode) => {
  for (const conversation of conversations(mode))
    expect(bodyOf("chat", {}, conversation)).toMatchObject(chatPrompt(conversation));
});

test.each(API_NAMES)("%s accepts every hard item that has a history, with its tools whole", async (api) => {
  const provider = await connected(api, () => "Done.");
  const longer = conversations("native").filter(({ turns }) => turns.length > 1);
  for (const conversation of longer) await provider.ask(conversation);
  expect([provider.refused, longer.length > 48]).toEqual([[], true]);
  expect(provider.requests.map(({ conversation }) => conversation.tools)).toEqual(longer.map(({ tools }) => tools));
});
