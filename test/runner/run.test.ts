import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { blank, completion, failure, scriptedEndpoint } from "../support/endpoint.js";
import { jsonl } from "../support/files.js";
import { CLI, execute, succeed, toolgap } from "../support/process.js";
import { KEY, right, scorer, setUp, until } from "../support/run.js";
import { rightReply } from "../support/scorers.js";

test("several models and all conditions are asked once, with only the fields needed", async () => {
  const { url, cwd, requests, records } = await setUp();
  const args = ["run", "--base-url", url, "--model", "a,b", "--out", "run.jsonl", "--limit", "3", "--samples", "2"];
  expect(await succeed(toolgap(args, { cwd }))).toMatch(/b +classic +must_disclose +text +6\/6/);
  await succeed(toolgap(args, { cwd }));
  expect([requests.length, records().length]).toEqual([48, 48]);
  expect(requests[0].body).toEqual({ model: "a", messages: expect.any(Array), max_tokens: 8192 });
  expect(requests[0].headers).not.toHaveProperty("authorization");
  expect(records()[0]).toMatchObject({
    settings: { temperature: null, max_tokens: 8192 },
    usage: { input_tokens: 100 },
    prompt_hash: expect.any(String),
  });
});

test("native mode sends tools and reads calls, apart from text mode", async () => {
  const call = ({ name, arguments: values }) => ({
    content: null,
    tool_calls: [{ id: "1", type: "function", function: { name, arguments: JSON.stringify(values) } }],
  });
  const { run, score, requests } = await setUp((request) =>
    request.body.tools ? completion(call(JSON.parse(rightReply(request.item)))) : completion("No."),
  );
  await succeed(run("--mode", "native"));
  await succeed(run());
  expect(await score()).toMatchObject([
    { mode: "native", correct: 8 },
    { mode: "text", correct: 0 },
  ]);
  expect(requests[0].body.tools[0].function).not.toHaveProperty("strict");
});

test("passing faults are retried, and never become wrong answers", async () => {
  const faults = [
    () => failure(429, "Slow"),
    () => ({ status: 503, body: "<html>" }),
    () => ({ body: { choices: null } }),
    () => ({ body: { error: { code: 500 } } }),
    () => blank(),
    ({ response }) => void response.destroy(),
    ({ response }) => void response.writeHead(200).write('{"choices'),
    () => undefined,
  ];
  const { run, score } = await setUp((request) => (request.attempt === 1 ? faults.pop()(request) : right(request)));
  await succeed(run("--timeout", "1"));
  expect(await score()).toMatchObject([{ n: 8, correct: 8, errors: 0 }]);
});

test("lasting faults are recorded as errors, and only those are asked again", async () => {
  let broken = [failure(500, `Oops ${KEY}`), failure(400, "Flagged")];
  const victims = [];
  const { run, score, requests, file } = await setUp((request) => {
    if (!victims.includes(request.item)) victims.push(request.item);
    return broken[victims.indexOf(request.item)] ?? right(request);
  });
  const failed = await run();
  expect([failed.code, requests.length]).toEqual([1, 6 + 5 + 1]);
  expect(await score()).toMatchObject([{ n: 6, correct: 6, errors: 2 }]);
  expect(failed.stdout + failed.stderr + readFileSync(file, "utf8")).not.toContain(KEY);
  broken = [];
  await succeed(run());
  expect([requests.length, (await score())[0].errors]).toEqual([14, 0]);
});

test("refused parameters are changed once for the run, and recorded", async () => {
  const { run, requests, records } = await setUp((request) => {
    if ("max_tokens" in request.body)
      return failure(400, { message: "Unsupported. Use 'max_completion_tokens' instead." });
    return "temperature" in request.body
      ? failure(400, { message: "Not supported.", param: "temperature" })
      : right(request);
  });
  await succeed(run("--concurrency", "1"));
  expect([requests.length, records()[7].settings]).toEqual([
    10,
    { temperature: null, max_tokens: 8192, refused: ["temperature"] },
  ]);
  await succeed(run("--limit", "16"));
  expect(records()).toHaveLength(16);
});

test.each([
  ["the first question", (at) => at === 0, { n: 8, errors: 0, labels: { no_call: 1 } }],
  ["the last question", (at) => at === 7, { n: 8, errors: 0, labels: { no_call: 1 } }],
  ["every question from the sixth on", (at) => at >= 5, { n: 5, correct: 5, errors: 3 }],
  ["every question", () => true, { n: 0, errors: 8 }],
])("blanks on %s are the model's only while a control question is answered", async (_name, isBlank, summary) => {
  const order = [];
  const { run, score } = await setUp((request) => {
    if (!request.item) return isBlank(order.length) ? blank() : completion("OK");
    if (!order.includes(request.item)) order.push(request.item);
    return isBlank(order.indexOf(request.item)) ? blank() : right(request);
  });
  await run("--concurrency", "1", "--retries", "0");
  expect(await score()).toMatchObject([summary]);
});

test.each([
  ["a bad key", failure(401, `Bad key ${KEY}`), 2],
  ["a spent quota", failure(429, { code: "insufficient_quota" }), 1],
])("%s stops the run, which keeps the reply still in flight", async (_name, refusal, code) => {
  const { run, requests, records } = await setUp(async (request) => {
    if (request !== requests[0]) return refusal;
    await until(() => requests.length > 1);
    await sleep(1000);
    return right(request);
  });
  const result = await run("--concurrency", "2");
  expect([result.code, requests.length, records().length]).toEqual([code, 2, 1]);
  expect(result.stderr).not.toContain(KEY);
});

test("a dead endpoint ends the run early", async () => {
  const { run, requests } = await setUp(() => failure(503, "Down"));
  expect(await run("--limit", "200", "--retries", "0")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("in a row failed"),
  });
  expect(requests.length).toBeLessThan(60);
});

test("a redirect is not followed", async () => {
  const other = await scriptedEndpoint(scorer, right);
  const { run } = await setUp(() => ({
    status: 307,
    headers: { location: `${other.url}/chat/completions` },
    body: "",
  }));
  expect([(await run()).code, other.requests]).toEqual([2, []]);
});

test("Kaggle's key goes to Kaggle's proxy, and no other key does", async () => {
  const proxy = await scriptedEndpoint(scorer, right);
  const { run, cwd, requests, args } = await setUp(right, {
    ".env": `MODEL_PROXY_URL=${proxy.url}\r\nMODEL_PROXY_API_KEY="kaggle-key"\r\n`,
  });
  await succeed(toolgap(["run", "--kaggle", ...args.slice(3)], { cwd, env: { OPENAI_API_KEY: KEY } }));
  expect(proxy.requests[0]).toMatchObject({
    url: "/openapi/chat/completions",
    headers: { authorization: "Bearer kaggle-key" },
  });
  expect((await run("--kaggle")).code).toBe(2);
  await succeed(run("--name", "other"));
  expect(requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
});

test("after kill -9 and a half-written line, only what is missing is asked", async () => {
  let isStuck = true;
  const { run, requests, records, file, cwd } = await setUp((request) =>
    isStuck && requests.length > 3 ? undefined : right(request),
  );
  const running = run("--concurrency", "1");
  await until(() => requests.length === 4);
  running.child.kill("SIGKILL");
  await running;
  appendFileSync(file, '{"model":"m","item":"cal');
  isStuck = false;
  await succeed(run());
  expect([
    requests.length,
    records().length,
    new Set(records().map(({ item }) => item)).size,
    readdirSync(cwd),
  ]).toEqual([9, 8, 8, ["run.jsonl"]]);
});

test("Ctrl-C keeps the replies in flight, and asks no more", async () => {
  let running = null;
  const { run, requests, records } = await setUp(async (request) => {
    await new Promise((told) => running.child.stderr.on("data", (text) => text.includes("Waiting") && told(text)));
    return right(request);
  });
  running = run("--concurrency", "2");
  await until(() => requests.length === 2);
  running.child.kill("SIGINT");
  expect([(await running).code, requests.length, records().length]).toEqual([130, 2, 2]);
});

test("a second run on the same file is refused, and one slow reply holds up no other", async () => {
  const { run, requests, records } = await setUp((request) => (request === requests[0] ? undefined : right(request)));
  const running = run("--concurrency", "2");
  await until(() => requests.length === 8 && records().length === 7);
  expect(await run()).toMatchObject({ code: 2, stderr: expect.stringContaining("another run") });
  requests[0].response.end(JSON.stringify(right(requests[0]).body));
  await succeed(running);
  expect([requests.length, records().length]).toEqual([8, 8]);
});

test("a disk that fills up stops the run at once, and it resumes later", async () => {
  const { args, cwd, requests, run, records } = await setUp();
  const full = await execute(
    "sh",
    ["-c", 'ulimit -f 2; trap "" XFSZ; exec "$@"', "sh", process.execPath, CLI, ...args, "--concurrency", "1"],
    { cwd },
  );
  expect(full).toMatchObject({ code: 2, stderr: expect.stringContaining("could not be saved") });
  const asked = requests.length;
  await succeed(run());
  expect([asked < 8, requests.length, records().length]).toEqual([true, 9, 8]);
});

test("other settings or prompts are never mixed in, but a named run may share the file", async () => {
  const { run, requests, file, records, score } = await setUp();
  await succeed(run());
  expect(await run("--reasoning-effort", "high")).toMatchObject({ code: 2, stderr: expect.stringContaining("--name") });
  await succeed(run("--reasoning-effort", "high", "--extra", '{"top_p": 0.5}', "--name", "thinking"));
  expect(requests.at(-1).body).toMatchObject({ reasoning_effort: "high", top_p: 0.5 });
  expect((await score()).map((summary) => summary.run)).toEqual([undefined, "thinking"]);
  appendFileSync(file, jsonl([{ ...records()[0], sample: 1, prompt_hash: "old" }]));
  expect(await run()).toMatchObject({ code: 2, stderr: expect.stringContaining("run.jsonl:17: ") });
});

test.each(['{\n  "my": "notes"\n}', "{my: notes}", '{"model":"a"}\r{"model":"b"}'])(
  "the file %j is not a run, and is left as it is",
  async (text) => {
    const { run, file } = await setUp(right, { "run.jsonl": text });
    expect([(await run()).code, readFileSync(file, "utf8")]).toEqual([2, text]);
  },
);

test("--dry-run counts what is left to ask, and asks nothing", async () => {
  const { run, requests } = await setUp();
  await succeed(run("--limit", "3"));
  const estimate = JSON.parse(await succeed(run("--dry-run", "--json")));
  expect([estimate.calls, estimate.input_tokens > 500, estimate.cost_usd, requests.length]).toEqual([5, true, null, 3]);
});

test("a run of another version resumes where its prompts are today's, and only there", async () => {
  const earlier = await setUp();
  await succeed(earlier.run());
  const first = { ...earlier.records()[0], suite_version: 7, endpoint: undefined };
  const same = await setUp(right, { "run.jsonl": jsonl([first]) });
  await succeed(same.run());
  expect(same.requests).toHaveLength(7);
  expect(await same.score()).toMatchObject([{ n: 8, correct: 8 }]);
  expect((await toolgap(["score", same.file])).stderr).toBe("");

  for (const prompt_hash of [undefined, "0123456789abcdef"]) {
    const other = await setUp(right, { "run.jsonl": jsonl([{ ...first, prompt_hash }]) });
    expect(await other.run()).toMatchObject({ code: 2, stderr: expect.stringContaining("another prompt or suite") });
    expect(other.requests).toHaveLength(0);
  }
});
