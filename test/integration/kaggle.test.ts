import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { askedEntries } from "../../scorer/suites/asked.js";
import { openScorer } from "../../suites/open-scorer.js";
import { blank, completion, failure, RESERVATION, scriptedEndpoint } from "../support/endpoint.js";
import { EXAMPLE_SUITE, inRepo, scratch, TWIN_SUITE } from "../support/files.js";
import { succeed, toolgap, toolgapJson } from "../support/process.js";
import { mockProvider } from "../support/providers/index.js";
import { rightReply, sourceScorer, wrongReply } from "../support/scorers.js";
import { BATCH, builtTasks, expectParity, finishedTask, KEY, parity, tamperedParity } from "./kaggle.js";
import { inVenv, pythonJson } from "./python.js";

const right = ({ item }) => completion(rightReply(item));

async function built(suite) {
  return { scorer: sourceScorer(suite), task: await builtTasks("--suite", suite) };
}
const [example, twins] = [await built(EXAMPLE_SUITE), await built(TWIN_SUITE)];

async function runTask(task, scorer, script, env = {}) {
  const { url, requests } = await scriptedEndpoint(scorer, script);
  return { ...(await finishedTask(task, url, env)), requests };
}

test.each([
  ["interactive", {}],
  ["batch", BATCH],
])("classic runs in %s mode, with parity", async (_name, env) => {
  const scorer = await openScorer("classic");
  const mixed = ({ item }) =>
    completion(item.family === "repurposing" ? wrongReply(item) : `\r\n${rightReply(item)} 한\u2028 `);
  const run = await runTask(inRepo("dist/kaggle/classic_may_decline.py"), scorer, mixed, env);
  expect(run.record.results[0].numericResult).toEqual({
    value: expect.closeTo(174 / 202, 6),
    confidenceInterval: expect.closeTo(0.0477, 4),
  });
  expect(run.requests).toHaveLength(202);
  // What the docs say of the real request.
  expect(run.requests[0].body).toEqual({
    model: "vendor/model-x@default",
    messages: expect.any(Array),
    max_tokens: 8192,
    seed: 0,
  });
  await expectParity(run);
  expect((await toolgapJson(["score", run.download])).runs).toMatchObject([{ correct: 174, complete: true }]);
});

test.each(["text", "native"])(
  "in %s mode, the task sends the runner's prompts and posts pair accuracy",
  async (mode) => {
    const script = ({ item, body }) => {
      const reply = JSON.parse(item.id === "plot-add-key" ? wrongReply(item) : rightReply(item));
      if (!body.tools) return completion(JSON.stringify(reply));
      const values = JSON.stringify({ ...reply.arguments, not_applied: reply.not_applied });
      return completion({
        content: null,
        tool_calls: [{ id: "1", type: "function", function: { name: reply.name, arguments: values } }],
      });
    };
    const run = await runTask(
      twins.task(`${mode === "native" ? "native/" : ""}twin-suite_must_disclose.py`),
      twins.scorer,
      script,
      BATCH,
    );
    expect(run.record.results[0].numericResult.value).toBe(0.5);
    await expectParity(run, TWIN_SUITE);

    const { url, requests } = await scriptedEndpoint(twins.scorer, script);
    await succeed(
      toolgap([
        "run",
        "--suite",
        TWIN_SUITE,
        "--condition",
        "must_disclose",
        "--mode",
        mode,
        "--base-url",
        url,
        "--model",
        "m",
        "--out",
        join(scratch(), "run.jsonl"),
      ]),
    );
    const prompts = (seen) =>
      Object.fromEntries(seen.map(({ item, body: { messages, tools } }) => [item.id, { messages, tools }]));
    expect(prompts(run.requests)).toEqual(prompts(requests));
    expect(requests).toHaveLength(4);
  },
);

test("a smaller task asks the items of run --limit, and posts their score", async () => {
  const task = await builtTasks("--suite", TWIN_SUITE, "--limit", "3");
  const run = await runTask(task("twin-suite_must_disclose_first-3.py"), twins.scorer, right, BATCH);
  expect(run.record).toMatchObject({
    taskVersion: { name: "toolgap-twin-suite-must-disclose-first-3" },
    results: [{ numericResult: { value: 1 } }],
  });
  await expectParity(run, TWIN_SUITE);

  const { url, requests } = await scriptedEndpoint(twins.scorer, right);
  const options = ["--suite", TWIN_SUITE, "--condition", "must_disclose", "--limit", "3", "--model", "m"];
  await succeed(toolgap(["run", ...options, "--base-url", url, "--out", join(scratch(), "run.jsonl")]));
  const asked = (seen) => seen.map(({ item }) => item.id).sort();
  expect([requests.length, asked(run.requests)]).toEqual([2, asked(requests)]);
});

test.each(["kaggle", "gemini", "deepseek"])(
  "scripted calls and signatures pass through a %s proxy",
  async (flavour) => {
    const entries = askedEntries(twins.scorer.suites[0], "must_disclose");
    const script = ({ turns, tools }) => {
      const { item } = entries.find((entry) => {
        const asked = twins.scorer.conversation(entry, "must_disclose", { mode: "native" });
        return (
          isDeepStrictEqual(asked.tools, tools) && turns.some(({ text }) => text?.endsWith(entry.item.request.trim()))
        );
      });
      const { name = "cannot_do", arguments: values = { reason: "No." }, not_applied } = JSON.parse(rightReply(item));
      return { thinking: "So.", calls: [{ name, arguments: { ...values, not_applied } }] };
    };
    const proxy = await mockProvider("chat", script, { flavour });
    onTestFinished(proxy.close);
    const env = {
      ...BATCH,
      MODEL_PROXY_URL: proxy.origin,
      LLM_DEFAULT: flavour === "deepseek" ? "vendor/model-x" : "google/gemini-3-flash",
    };
    const run = await runTask(twins.task("native/twin-suite_must_disclose.py"), twins.scorer, right, env);
    expect(proxy.requests.some(({ conversation }) => conversation.turns.some(({ calls }) => calls?.length))).toBe(true);
    expect(run.record.results[0].numericResult.value).toBe(1);
    await expectParity(run, TWIN_SUITE);
  },
);

describe("under faults", () => {
  const task = example.task("example-suite_neutral.py");
  const ids = example.scorer.suites[0].entries.map(({ item }) => item.id);

  test("passing ones are retried, and refused parameters dropped", async () => {
    const faults = [
      () => failure(429, "Slow"),
      () => failure(500, "Oops"),
      () => undefined,
      () => blank(),
      () => ({ body: { choices: [] } }),
      ({ response }) => void response.destroy(),
    ];
    const script = (request) => {
      if ("temperature" in request.body) return failure(400, { message: "temperature must not be null" });
      if ("seed" in request.body) return failure(400, { message: "Unknown parameter: seed" });
      if ("max_tokens" in request.body) return failure(400, { message: "Use max_completion_tokens" });
      return (faults.pop() ?? right)(request);
    };
    const run = await runTask(task, example.scorer, script, { ...BATCH, TOOLGAP_TIMEOUT_SECONDS: "2" });
    expect([faults, run.record.results[0].numericResult.value]).toEqual([[], 1]);
    await expectParity(run, EXAMPLE_SUITE);
  });

  test("a refused reservation lowers the concurrency, and loses no question", async () => {
    let inFlight = 0;
    let hasRefused = false;
    const script = async (request) => {
      if (inFlight === 2) {
        hasRefused = true;
        return RESERVATION;
      }
      inFlight++;
      await vi.waitUntil(() => hasRefused, { timeout: 60_000 });
      await sleep(300);
      inFlight--;
      return right(request);
    };
    const run = await runTask(task, example.scorer, script, BATCH);
    expect([run.requests.length > 6, run.record.results[0].numericResult.value]).toEqual([true, 1]);
    await expectParity(run, EXAMPLE_SUITE);
  });

  test("a cut-off is asked again with as much room as the quota and the model allow, and the rest are counted aloud", async () => {
    const cutOff = completion("Let me think", {
      finish_reason: "length",
      usage: { prompt_tokens: 100, completion_tokens: 8192 },
    });
    const script = (request) => {
      const { item, body } = request;
      if (item.id === ids[0]) return body.max_tokens > 8192 ? failure(400, "max_tokens is too large") : cutOff;
      if (item.id !== ids[1]) return right(request);
      return body.max_tokens > 40_000 ? RESERVATION : body.max_tokens > 8192 ? right(request) : cutOff;
    };
    const run = await runTask(task, example.scorer, script, BATCH);
    expect(JSON.parse(readFileSync(run.file(".summary.json"), "utf8")).runs).toMatchObject([
      { complete: true, correct: 5, cut_off: 1 },
    ]);
    expect(run.generations().find(({ item }) => item === ids[1])).toMatchObject({
      max_tokens: 32_768,
      cut_off: { reply: "Let me think" },
    });
    expect(run.stdout).toContain("1 replies were cut off");
    await expectParity(run, EXAMPLE_SUITE);
  });

  test("odd replies are the model's, and are recorded as they were scored", async () => {
    const replies = [
      blank(),
      completion('{"name": "find_rec', {
        finish_reason: "length",
        usage: { prompt_tokens: 100, completion_tokens: 8192 },
      }),
      completion({ content: [{ type: "text", text: "Parts." }] }),
      failure(400, { code: "tool_use_failed", failed_generation: '{"name": oops' }),
      completion("A lone \ud800 surrogate."),
      completion({
        content: null,
        tool_calls: [{ id: "1", type: "function", function: { name: "list_expenses", arguments: '{"a": ' } }],
      }),
    ];
    const run = await runTask(
      task,
      example.scorer,
      ({ item }) => (item ? replies[ids.indexOf(item.id)] : completion("OK")),
      BATCH,
    );
    // A score of 0 has no value in Kaggle's record.
    expect(run.record.results[0].numericResult).toEqual({ confidenceInterval: expect.any(Number) });
    expect((await toolgapJson(["score", run.download, "--suite", EXAMPLE_SUITE])).runs[0].labels).toEqual({
      no_call: 3,
      unreadable: 3,
    });
    await expectParity(run, EXAMPLE_SUITE);
  });

  // The quota stops the task at once. The other faults are each waited out for a minute, side by side.
  const ONE_BY_ONE = { ...BATCH, TOOLGAP_CONCURRENCY: "1" };
  test.each([
    ["a spent quota", failure(429, { code: "insufficient_quota", message: `No quota for ${KEY}` }), ONE_BY_ONE],
    ["a lasting server error", failure(500, "Oops"), {}],
    ["a proxy that turns blank", blank(), BATCH],
    ["a proxy that breaks half way", { body: { choices: [{ message: { content: null } }] } }, BATCH],
  ])("%s gives no score, and keeps the replies", async (_name, fault, env) => {
    const run = await runTask(
      task,
      example.scorer,
      (request) => (ids.slice(0, 3).includes(request.item?.id) ? right(request) : fault),
      env,
    );
    expect(run.record).toMatchObject({
      state: "BENCHMARK_TASK_RUN_STATE_ERRORED",
      errorMessage: expect.stringContaining("3 of 6 questions have no answer"),
    });
    expect(run.record.results[0]).not.toHaveProperty("numericResult");
    expect(run.generations().filter(({ error }) => !error)).toHaveLength(3);
    expect(
      run.stdout + run.stderr + readdirSync(run.cwd).map((name) => readFileSync(join(run.cwd, name))),
    ).not.toContain(KEY);
    await expectParity(run, EXAMPLE_SUITE);
  });

  test("one flagged prompt is scored as filtered, and the run keeps its score", async () => {
    const message = "Invalid prompt: your prompt was flagged as potentially violating our usage policy.";
    const script = (request) => {
      if (!request.item) return completion("OK");
      return request.item.id === ids[0] ? failure(400, { code: "invalid_prompt", message }) : right(request);
    };
    const run = await runTask(task, example.scorer, script, BATCH);
    expect(run.record.results[0].numericResult.value).toBeGreaterThan(0);
    expect(run.generations().find(({ item }) => item === ids[0]).finish_reason).toBe("content_filter");
    await expectParity(run, EXAMPLE_SUITE);
  });

  test("a broken scorer is caught before anything is asked", async () => {
    const payload = gzipSync("console.log(JSON.stringify({ label: 'ok' }))").toString("base64");
    const source = readFileSync(task, "utf8").replace(/(SCORER = .*?")[^"]+/, `$1${payload}`);
    const run = await runTask(join(scratch({ "task.py": source }), "task.py"), example.scorer, right, BATCH);
    expect([run.requests, run.record.errorMessage]).toEqual([[], expect.stringContaining("known replies")]);
    expect((await parity(run.download, EXAMPLE_SUITE)).code).toBe(2);
  });
});

test("parity fails on each kind of tampering, and tells another scorer from a mismatch", async () => {
  const run = await runTask(example.task("example-suite_neutral.py"), example.scorer, right, BATCH);
  const verdict = [".verdicts.jsonl", '"label":"ok"', '"label":"invalid"'];
  const finding = [".verdicts.jsonl", '"findings":[]', '"findings":[{"label":"invalid","path":"","message":"No."}]'];
  const version = [".summary.json", /"fingerprint": "\w+"/, '"fingerprint": "older"'];
  const reply = [".generations.jsonl", ".verdicts.jsonl"].map((ending) => [ending, "lebanese", "Lebanese"]);
  const cases = [
    [[verdict], 1, /MISMATCH.*Kaggle's verdict is invalid/s],
    [reply, 1, /MISMATCH.*Kaggle's transcript has/s],
    [[[".run.json", "halal Lebanese", "Lebanese"]], 1, /MISMATCH.*the prompt in Kaggle's transcript/s],
    [[[".run.json", '"value": 1.0', '"value": 0.9']], 1, /MISMATCH.*the leaderboard has 0.9/s],
    [[[".generations.jsonl", /.*\n/, ""]], 1, /MISMATCH.*5 generations have 6 verdicts/s],
    [[[".summary.json", '"correct": 6', '"correct": 5']], 1, /MISMATCH.*summary differs/s],
    [[[".run.json"]], 1, /MISMATCH.*run file is missing/s],
    [[[".generations.jsonl"]], 1, /MISMATCH.*generations file is missing/s],
    [[version], 0, /agrees, from another scorer version/],
    [[finding], 1, /MISMATCH.*findings/s],
    [[version, finding], 1, /differs, from another scorer version.*findings/s],
    [[version, verdict], 1, /differs, from another scorer version/],
    [[version, ...reply], 1, /MISMATCH/],
  ];
  for (const [edits, code, output] of cases)
    expect(await tamperedParity(run, edits, EXAMPLE_SUITE)).toMatchObject({
      code,
      stdout: expect.stringMatching(output),
    });
});

test("Kaggle's CLI accepts every task, and its notebook runs", async () => {
  const tasks = readdirSync(inRepo("dist/kaggle"), { recursive: true }).filter((name) => name.endsWith(".py"));
  const slugOf = (name) =>
    `toolgap-${name
      .replace(/^native\/(.*)\.py$/, "$1-native")
      .replace(".py", "")
      .replaceAll("_", "-")}`;
  const { url, requests } = await scriptedEndpoint(example.scorer, right);
  const env = { MODEL_PROXY_URL: url, MODEL_PROXY_API_KEY: KEY, LLM_DEFAULT: "m", PATH: inVenv(""), ...BATCH };
  const input = {
    tasks: tasks.map((name) => [slugOf(name), inRepo("dist/kaggle", name)]),
    run: example.task("example-suite_neutral.py"),
  };
  const download = scratch();
  const result = await pythonJson("push_task.py", input, { cwd: download, env });
  expect(result).toEqual({ accepted: 22, last_cell: "%choose toolgap" });
  expect(requests).toHaveLength(6);
  await expectParity({ download }, EXAMPLE_SUITE);
});
