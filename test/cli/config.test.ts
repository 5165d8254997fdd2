import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createProgram } from "../../cli/program.js";
import { firstEntries } from "../../runner/plan/subset.js";
import schema from "../../schemas/run-config.schema.json" with { type: "json" };
import { askedEntries } from "../../scorer/suites/asked.js";
import { openScorer } from "../../suites/open-scorer.js";
import { failure, scriptedEndpoint } from "../support/endpoint.js";
import { readJsonl, scratch } from "../support/files.js";
import { succeed, toolgap, toolgapJson } from "../support/process.js";
import { API_NAMES, mockProvider } from "../support/providers/index.js";
import { KEY, right, scorer, setUp } from "../support/run.js";
import { rightReply } from "../support/scorers.js";

const SMALL = { out: "run.jsonl", condition: "neutral", limit: 4 };

function withConfig(config, env = {}) {
  const cwd = scratch({ "models.yaml": typeof config === "string" ? config : JSON.stringify(config) });
  const run = (...more) => toolgap(["run", "--config", join(cwd, "models.yaml"), ...more], { env });
  return { cwd, run, file: join(cwd, "run.jsonl") };
}

test("one config with four providers gives a ranked report", async () => {
  const entries = firstEntries(askedEntries(scorer.suite("classic"), "neutral"), 20);
  const models = [];
  const env = {};
  for (const [at, api] of API_NAMES.entries()) {
    const known = entries.slice(0, 5 * (at + 1));
    const script = ({ turns }) => {
      const entry = known.find(({ item }) => turns.some(({ text }) => text?.includes(item.request.trim())));
      return entry ? rightReply(entry.item) : "No.";
    };
    env[`KEY_${at}`] = `${api}-key-0123456789abcdef`;
    const mock = await mockProvider(api, script, { key: env[`KEY_${at}`] });
    onTestFinished(mock.close);
    models.push({ model: `${api}-model`, api, base_url: mock.url, key_env: `KEY_${at}`, output_price: at + 1 });
  }
  const { run, file, cwd } = withConfig({ ...SMALL, limit: 20, max_cost: 1, input_price: 1, models }, env);
  expect(await succeed(run())).toMatch(
    /Leaderboard.* 1 +gemini-model.* 2 +anthropic-model.* 4 +chat-model[^\n]*\nThe score is[^\n]*\n$/s,
  );
  const { leaderboard } = await toolgapJson(["report", file]);
  expect(leaderboard.map(({ rank, model, score }) => [rank, model, score])).toEqual([
    [1, "gemini-model", 1],
    [2, "anthropic-model", 0.75],
    [3, "responses-model", 0.5],
    [4, "chat-model", 0.25],
  ]);
  await succeed(toolgap(["report", file, "--out", join(cwd, "report.html")]));
  expect(readFileSync(file, "utf8")).not.toContain("0123456789abcdef");
});

test("one model's failure does not stop the others", async () => {
  const { url } = await scriptedEndpoint(scorer, (request) =>
    request.body.model === "locked" ? failure(401, "Bad key") : right(request),
  );
  const models = [{ model: "locked" }, { model: "keyless", key_env: "UNSET_KEY" }, { model: "open" }];
  const prices = { max_cost: 5, input_price: 1, output_price: 1 };
  const { run, file } = withConfig({ ...SMALL, ...prices, base_url: url, models });
  const { code, stderr } = await run();
  expect([code, readJsonl(file).map(({ model }) => model)]).toEqual([2, Array(4).fill("open")]);
  expect(stderr).toMatch(/locked: Stopped: HTTP 401.*keyless: Stopped: UNSET_KEY is not set/s);
});

test("a key goes only to the address that it is named with", async () => {
  const [home, away] = [await scriptedEndpoint(scorer, right), await scriptedEndpoint(scorer, right)];
  const models = [
    { model: "inherits" },
    { model: "elsewhere", base_url: away.url },
    { model: "own", base_url: away.url, key_env: "AWAY_KEY" },
  ];
  const env = { OPENAI_API_KEY: KEY, HOME_KEY: "home", AWAY_KEY: "away" };
  await succeed(withConfig({ ...SMALL, base_url: home.url, key_env: "HOME_KEY", models }, env).run());
  const sent = [...home.requests, ...away.requests].map(({ body, headers }) => [body.model, headers.authorization]);
  expect(Object.fromEntries(sent)).toEqual({ inherits: "Bearer home", elsewhere: undefined, own: "Bearer away" });
});

test("a key in extra goes only to the address that it is named with", async () => {
  const [home, away] = [await scriptedEndpoint(scorer, right), await scriptedEndpoint(scorer, right)];
  const models = [{ model: "inherits" }, { model: "elsewhere", base_url: away.url }];
  await succeed(withConfig({ ...SMALL, base_url: home.url, extra: { api_key: KEY, top_p: 0.5 }, models }).run());
  const sent = [home, away].map(({ requests: [{ body }] }) => [body.api_key, body.top_p]);
  expect(sent).toEqual([
    [KEY, 0.5],
    [undefined, 0.5],
  ]);
});

test.each([
  ["episodes-1", "native", 2],
  ["episodes-1", "text", 0],
  ["classic", "native", 0],
  ["classic", "text", 2],
])("on %s, a model listed again with the mode %s exits with %i", async (suite, mode, code) => {
  const { run } = withConfig({ suite, limit: 1, models: [{ model: "a" }, { model: "a", mode }] });
  expect((await run("--dry-run")).code).toBe(code);
});

test("Gemini 3 gets no temperature unasked, and a record has the effort that was sent", async () => {
  const { url, close, requests } = await mockProvider("gemini", () => "No.");
  onTestFinished(close);
  const models = [{ model: "gemini-3-pro" }, { model: "gemini-2.5-pro" }];
  const { run, file } = withConfig({ ...SMALL, api: "gemini", base_url: url, reasoning_effort: "xhigh", models });
  await succeed(run());
  const sent = Object.fromEntries(requests.map(({ model, body }) => [model, body.generationConfig]));
  expect(sent["gemini-3-pro"]).toEqual({ maxOutputTokens: 8192, thinkingConfig: { thinkingLevel: "HIGH" } });
  expect(Object.fromEntries(readJsonl(file).map(({ model, settings }) => [model, settings]))).toMatchObject({
    "gemini-3-pro": { temperature: null, reasoning_effort: "high" },
    "gemini-2.5-pro": { temperature: 0, reasoning_effort: "xhigh" },
  });
});

test("an entry wins over the command line, and that over the top of the file", async () => {
  const { url, requests } = await scriptedEndpoint(scorer, right);
  const models = [{ model: "a" }, { model: "b", max_tokens: 300, extra: { top_p: 0.5 } }];
  const config = { ...SMALL, base_url: url, max_tokens: 100, temperature: 1, models };
  await succeed(withConfig(config).run("--max-tokens", "200"));
  expect(Object.fromEntries(requests.map(({ body }) => [body.model, body]))).toMatchObject({
    a: { max_tokens: 200, temperature: 1 },
    b: { max_tokens: 300, temperature: 1, top_p: 0.5 },
  });
});

test.each([
  ["a misspelt key", "models:\n  - model: a\n    base_ulr: x", /models.yaml:3: .*\nFix: .*base_url/],
  ["a key", `models:\n  - model: a\n    api_key: ${KEY}`, /models.yaml:3: "api_key" is not a key/],
  ["a key in place of its variable", `models:\n  - { model: a, key_env: ${KEY} }`, /models.yaml:2: .*\nFix: .*name of/],
  ["an unknown condition", "condition: nutral\nmodels: [{ model: a }]", /models.yaml:1: .*\nFix: .*neutral/],
  ["one model twice", "models:\n  - model: a\n  - model: a", /models.yaml:3: a is listed twice/],
  ["no models", "suite: hard", /models/],
])("a config with %s is refused", async (_name, text, message) => {
  const { code, stderr } = await withConfig(text).run("--dry-run");
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(stderr).not.toContain(KEY);
});

test("the schema has every option of run", () => {
  const { options } = createProgram().commands.find((command) => command.name() === "run");
  const names = options.map(({ long }) => long.slice(2).replaceAll("-", "_"));
  expect(names.filter((name) => !(name in schema.properties))).toEqual(["config", "agent", "model"]);
});

test("a dry run gives each model a range that allows for reasoning", async () => {
  const models = ["none", "high"].map((effort) => ({ model: "m", name: effort, reasoning_effort: effort }));
  const { run } = withConfig({ ...SMALL, input_price: 1, output_price: 10, models });
  const estimate = JSON.parse(await succeed(run("--dry-run", "--json")));
  const [none, high] = estimate.models;
  expect([estimate.calls, none.cost_with_reasoning_usd]).toEqual([8, none.cost_usd]);
  expect(high.cost_with_reasoning_usd).toBeGreaterThan(10 * high.cost_usd);
  expect(high.cost_with_reasoning_usd).toBeLessThan(high.most_cost_usd);
});

test.each(["classic", "hard"])("on %s, each limit contains the one before, and parts no twins", async (name) => {
  const entries = askedEntries((await openScorer(name)).suite(name), "must_disclose");
  let before = [];
  for (let limit = 2; limit <= entries.length; limit += limit < 70 ? 1 : 53) {
    const taken = firstEntries(entries, limit);
    const isAlone = ({ suite, twin }) => suite.paired && twin && !taken.includes(twin);
    expect([before.filter((entry) => !taken.includes(entry)).length, taken.filter(isAlone).length]).toEqual([0, 0]);
    expect([limit - 1, limit]).toContain(taken.length);
    before = taken;
  }
});

test("a run is extended without asking anything twice, and states its subset", async () => {
  const { run, requests, score } = await setUp();
  await succeed(run());
  await succeed(run("--limit", "12"));
  await succeed(run("--item", scorer.suite("classic").entries.at(-1).id));
  expect([requests.length, await score()]).toMatchObject([13, [{ n: 13, subset: { items: 13, finished: true } }]]);
});
