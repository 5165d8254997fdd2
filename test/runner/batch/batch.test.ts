import { expect, test } from "vitest";
import { APIS } from "../../../runner/apis/index.js";
import { batchGeneration } from "../../../runner/batch/batch.js";
import { longId, recordOfId, shortId } from "../../../runner/batch/id.js";
import { openScorer } from "../../../suites/open-scorer.js";
import { jsonl, parseJsonl, scratch } from "../../support/files.js";
import { succeed, toolgap, toolgapJson } from "../../support/process.js";
import { mockProvider } from "../../support/providers/index.js";

const scorer = await openScorer("classic");
const item = "bakery-bread-sesame-lover";
const plain = {
  model: "claude-sonnet-4-5-20250929",
  item,
  condition: "neutral",
  mode: "text",
  sample: 0,
  prompt_hash: "0123456789abcdef",
};

test.each(["chat", "responses", "anthropic"])("a batch for %s is accepted, and its output is scored", async (api) => {
  const args = [
    "--api",
    api,
    "--model",
    "m.1",
    "--name",
    "try_2",
    "--mode",
    "native",
    "--condition",
    "neutral",
    "--limit",
    "8",
  ];
  const lines = parseJsonl(await succeed(toolgap(["prompts", "--batch", ...args])));
  const items = lines.map(({ custom_id }) => scorer.entry(recordOfId(custom_id, scorer).item).item);
  const provider = await mockProvider(api, (_, { index }) => ({
    calls: [{ name: items[index].tool.name, arguments: items[index].reference }],
  }));
  const output = [];
  for (const { custom_id, url = "/v1/messages", body, params } of lines) {
    const sent = { method: "POST", headers: APIS[api].headers(), body: JSON.stringify(body ?? params) };
    const reply = await (await fetch(provider.origin + url, sent)).json();
    output.push(
      params
        ? { custom_id, result: { type: "succeeded", message: reply } }
        : { custom_id, response: { status_code: 200, body: reply }, error: null },
    );
  }
  provider.close();
  const { runs } = await toolgapJson(["score", "out.jsonl"], {
    cwd: scratch({ "out.jsonl": jsonl(output.reverse()) }),
  });
  expect(runs).toMatchObject([
    { model: "m.1", run: "try_2", mode: "native", n: 8, correct: 8, stale: 0, subset: expect.anything() },
  ]);
});

test.each([
  ["the plainest record", plain],
  [
    "every key",
    {
      ...plain,
      model: "a/b_c",
      condition: "must_disclose",
      mode: "native",
      strict: true,
      sample: 99,
      subset: 60,
      run: "é 1",
    },
  ],
  ["names that look like separators", { ...plain, model: "-a__b|", run: "_-" }],
])("an id holds %s", (_name, record) => {
  expect(shortId(record)).toMatch(/^[a-zA-Z0-9_-]{1,64}$/);
  expect([recordOfId(shortId(record), scorer), recordOfId(longId(record), scorer)]).toEqual([record, record]);
});

test("names that do not fit Anthropic's ids are refused, not cut", () => {
  expect(() => shortId({ ...plain, run: "a-rather-long-name" })).toThrow(/6 characters too long/);
});

test("the output of a batch from release 0.2 opens", () => {
  const body = { choices: [{ message: { content: "Hi" }, finish_reason: "stop" }] };
  const line = {
    custom_id: `toolgap|${item}|neutral|text|0|0123456789abcdef|a%7Cb|`,
    response: { status_code: 200, body },
    error: null,
  };
  expect(batchGeneration(line, scorer)).toEqual({ ...plain, model: "a|b", reply: "Hi", finish_reason: "stop" });
});

test.each([
  [{ type: "expired" }, "HTTP 500: the request was expired"],
  [
    { type: "errored", error: { type: "error", error: { type: "invalid_request_error", message: "Bad" } } },
    "HTTP 400: Bad",
  ],
])("Anthropic's result %j is an error", (result, error) => {
  expect(batchGeneration({ custom_id: shortId(plain), result }, scorer)).toMatchObject({ item, error });
});

test.each([
  ["a batch's input", { custom_id: shortId(plain), params: {} }, /not the output of a toolgap batch/],
  ["another program's batch", { custom_id: "request-1", result: {} }, /not the output of a toolgap batch/],
  [
    "a broken escape",
    { custom_id: longId(plain).replace("claude", "%E0"), response: {} },
    /not the output of a toolgap batch/,
  ],
  ["another suite's batch", { custom_id: shortId({ ...plain, item: "other" }), result: {} }, /no item of classic/],
])("%s is refused", (_name, line, message) => {
  expect(() => batchGeneration(line, scorer)).toThrow(message);
});

test.each([
  ["for Gemini's API", ["--api", "gemini"], /no batches for Gemini/],
  ["of episodes", ["--suite", "episodes-1"], /several turns/],
])("a batch %s is refused", async (_name, args, message) => {
  const { code, stdout, stderr } = await toolgap(["prompts", "--batch", "--model", "m", ...args]);
  expect({ code, stdout, stderr }).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
});
