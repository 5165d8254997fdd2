import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { completion, failure, RESERVATION, scriptedEndpoint } from "../../support/endpoint.js";
import { succeed } from "../../support/process.js";
import { right, scorer, setUp, until } from "../../support/run.js";

const cutOff = ({ body }) =>
  completion("Let me think", {
    finish_reason: "length",
    usage: { prompt_tokens: 100, completion_tokens: body.max_tokens },
  });
const needsRoom = (request) => (request.body.max_tokens < 20_000 ? cutOff(request) : right(request));
const shortContext = (size, script) => (request) =>
  request.body.max_tokens + 900 > size
    ? failure(400, {
        message: `'max_tokens' or 'max_completion_tokens' is too large: ${request.body.max_tokens}. This model's maximum context length is ${size} tokens and your request has 900 input tokens`,
      })
    : script(request);
const capsOf = (requests) => requests.map(({ body }) => body.max_tokens);

describe("a cut-off reply", () => {
  test.each([
    ["is asked again with a larger cap", needsRoom, [], [8192, 65_536], { correct: 1, cut_off: 0 }],
    ["is asked again only once", cutOff, [], [8192, 65_536], { n: 1, correct: 0, cut_off: 1 }],
    ["stands under the user's own cap", cutOff, ["--max-tokens", "8192"], [8192], { n: 1, cut_off: 1 }],
    ["gets what room there is", shortContext(30_000, needsRoom), [], [8192, 65_536, 29_100], { correct: 1 }],
    ["stands if there is no more room", shortContext(9100, cutOff), [], [8192, 65_536], { n: 1, cut_off: 1 }],
  ])("%s", async (_name, script, options, caps, summary) => {
    const { run, requests, score } = await setUp(script);
    await succeed(run("--limit", "1", ...options));
    expect([capsOf(requests), await score()]).toMatchObject([caps, [summary]]);
  });

  test("is kept through a kill and a failure, with both bills, and is not paid for twice", async () => {
    const later = [() => undefined, () => failure(503, "Down"), right];
    const { run, requests, records } = await setUp((request) =>
      (request.attempt === 1 ? cutOff : later.shift())(request),
    );
    const again = () => run("--limit", "1", "--retries", "0");
    const running = again();
    await until(() => requests.length === 2);
    running.child.kill("SIGKILL");
    await running;
    expect([(await again()).code, (await again()).code]).toEqual([1, 0]);
    expect(capsOf(requests)).toEqual([8192, 65_536, 65_536, 65_536]);
    expect(records()).toMatchObject([
      { error: expect.any(String), usage: { output_tokens: 8192 }, unreported: { output_tokens: 65_536 } },
      { cut_off: { reply: "Let me think" }, usage: { output_tokens: 20 }, max_tokens: 65_536 },
    ]);
  });
});

test("the default cap is fitted to a short context, once, and the run resumes", async () => {
  const { run, requests } = await setUp(shortContext(8192, right));
  const { code, stderr } = await run("--concurrency", "1", "--limit", "3");
  expect([code, capsOf(requests), stderr]).toEqual([0, [8192, 7292, 4096, 4096], expect.stringContaining("4096")]);
  await succeed(run());
});

test("a server that breaks half way is not scored", async () => {
  const broken = { body: { choices: [{ message: { content: null } }] } };
  const { run, requests, score } = await setUp((request) => (requests.length % 2 ? right(request) : broken));
  await run("--retries", "0", "--concurrency", "1");
  expect((await score())[0].labels).not.toHaveProperty("no_call");
  const lasting = await setUp((request) => (request.item === lasting.requests[0].item ? broken : right(request)));
  expect((await lasting.run("--retries", "0", "--concurrency", "1")).code).toBe(1);
  expect(await lasting.score()).toMatchObject([{ n: 7, correct: 7, errors: 1 }]);
});

test.each([
  ["Gemini's", () => completion("", { finish_reason: "function_call_filter: MALFORMED_FUNCTION_CALL" })],
  ["Ollama's", () => failure(500, "error parsing tool call: raw='{'")],
])("%s broken call is the model's answer, and is not asked again", async (_name, broken) => {
  const { run, requests, score } = await setUp((request) => (request.attempt === 1 ? broken() : right(request)));
  await succeed(run());
  expect([requests.length, await score()]).toMatchObject([8, [{ n: 8, correct: 0 }]]);
});

test("one question's 403 from moderation stops nothing", async () => {
  const { run, requests, score } = await setUp((request) =>
    request === requests[0] ? failure(403, { message: "Your input was flagged by moderation" }) : right(request),
  );
  expect(await run()).toMatchObject({ code: 1, stderr: expect.not.stringContaining("check the key") });
  expect(await score()).toMatchObject([{ n: 7, errors: 1 }]);
});

test.each([
  ["Kaggle's reservation", RESERVATION],
  ["a 429", failure(429, "Too many", {})],
])("%s for more than two in flight loses no question", async (_name, refusal) => {
  let inFlight = 0;
  const { run, requests } = await setUp(async (request) => {
    if (inFlight === 2) return refusal;
    inFlight++;
    await sleep(20);
    inFlight--;
    return right(request);
  });
  await succeed(run("--limit", "60", "--retries", "1"));
  expect(requests.length).toBeLessThan(120);
});

test("a rate limit that lets nothing in stops the run", async () => {
  const { run, requests } = await setUp(() => failure(429, "Slow"));
  expect((await run("--limit", "200", "--concurrency", "1")).code).toBe(1);
  expect(requests).toHaveLength(3 * 5);
});

test.each(["200", "4"])("the same 400 on all of %s questions stops early, with its reason", async (limit) => {
  const { run, requests } = await setUp(() => failure(400, "No such sampler"));
  const { code, stderr } = await run("--limit", limit);
  expect([code, requests.length < 20]).toEqual([2, true]);
  expect(stderr).toMatch(/Stopped: .*No such sampler/);
  expect(stderr).not.toContain("resume");
});

test("quick refusals do not stop a run whose answers are slow", async () => {
  const { run, requests, score } = await setUp(async (request) => {
    const at = requests.indexOf(request);
    if (at === 0) await until(() => requests.length > 10).then(() => sleep(100));
    return at > 0 && at <= 12 ? failure(400, "Flagged") : right(request);
  });
  await run("--limit", "30");
  expect(await score()).toMatchObject([{ n: 18, errors: 12 }]);
});

describe("a refused temperature", () => {
  const refusal = failure(400, { message: "Unsupported parameter: 'temperature'" });

  test("is announced, and stays off when the run resumes", async () => {
    let isRefused = true;
    const { run, requests } = await setUp((request) =>
      isRefused && "temperature" in request.body ? refusal : right(request),
    );
    expect((await run("--limit", "4")).stderr.match(/leaving out temperature/g)).toHaveLength(1);
    isRefused = false;
    await succeed(run());
    expect(requests.at(-1).body).not.toHaveProperty("temperature");
  });

  test("is kept if leaving it out does not help", async () => {
    const { run, requests } = await setUp((request) => (request.item === requests[0].item ? refusal : right(request)));
    await run("--concurrency", "1");
    expect(requests.at(-1).body.temperature).toBe(0);
  });
});

test.each([
  ["address", async () => ["--base-url", (await scriptedEndpoint(scorer, right)).url]],
  ["API", () => ["--api", "responses"]],
])("another %s is another run", async (_name, other) => {
  const { run, records } = await setUp();
  await succeed(run("--limit", "2"));
  expect(await run(...(await other()))).toMatchObject({ code: 2, stderr: expect.stringContaining("another address") });
  expect(records()).toHaveLength(2);
});

test("keys in the address and in --extra are sent, never saved or printed, and may change", async () => {
  const keys = ["query/key-0123456789abcdef", "extra-key-0123456789abcdef"];
  const { run, url, file, requests } = await setUp((request) =>
    request === requests[0] ? failure(400, `Bad ${keys.join(" ").replace("/", "&#x2F;")}`) : right(request),
  );
  const withKeys = (query, extra) =>
    run("--base-url", `${url}/v1?api-key=${query}`, "--extra", JSON.stringify({ api_key: extra }));
  const { stdout, stderr } = await withKeys(...keys);
  expect([decodeURIComponent(requests[0].url), requests[0].body.api_key]).toEqual([
    `/v1/chat/completions?api-key=${keys[0]}`,
    keys[1],
  ]);
  await succeed(withKeys("new-0123456789abcdef", "newer-0123456789abcdef"));
  expect(stdout + stderr + readFileSync(file, "utf8")).not.toContain("0123456789abcdef");
});

test.each([
  [[], 0],
  [["--samples", "2"], undefined],
  [["--samples", "2", "--temperature", "0"], 0],
])("with %j the temperature is %s", async (options, temperature) => {
  const { run, requests } = await setUp();
  await succeed(run("--limit", "1", ...options));
  expect(requests[0].body.temperature).toBe(temperature);
});
