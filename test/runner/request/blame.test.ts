// Whose failure it is, wherever an endpoint's fault looks like the model's.
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { firstEntries } from "../../../runner/plan/subset.js";
import { dialectAt } from "../../../runner/request/endpoint.js";
import { follower, isControl, runnerAgainst, scorer, tokensIn, turnsBefore } from "../../support/runner.js";

/** `script` may answer in the place of a perfect model, whose reply it can get from `right`. */
async function against(script, { api = "chat", suite = "episodes-1", limit = 1, ...options } = {}) {
  const entries = firstEntries(scorer.suite(suite).entries, limit);
  const follow = follower({ entries });
  const answer = async (conversation, request) => {
    const right = (at = undefined) => follow(conversation, at);
    return (await script({ ...request, turn: turnsBefore(conversation), right })) ?? right();
  };
  const runner = await runnerAgainst(api, answer, entries, options);
  onTestFinished(runner.close);
  return runner;
}

const refusal = (status, message, details = {}) => ({ fault: { status, message, details } });
const OVERFLOW = "Your input exceeds the context window of this model.";
const BLANK = { text: "", usage: { output: 0 } };
const capsOf = (requests) => requests.map(({ maxTokens }) => maxTokens);

describe("a full context", () => {
  test.each([400, 500])("as a %i is an error that says what to serve, and the episode resumes", async (status) => {
    let isSmall = true;
    const { run, labels, records } = await against(({ turn }) =>
      isSmall && turn > 0 ? refusal(status, OVERFLOW) : undefined,
    );
    await run();
    expect([labels(), records()[0].error]).toEqual([["error"], expect.stringMatching(/serve \d{4,} tokens/)]);
    isSmall = false;
    await run();
    expect(labels()).toEqual(["ok"]);
  });

  test.each([400, 500])("as a %i is the model's once it has written far more than the job needs", async (status) => {
    const { run, labels, records } = await against(({ turn, right }) =>
      turn > 0 ? refusal(status, OVERFLOW) : { ...right(), text: "Words. ".repeat(5000) },
    );
    await run();
    expect([labels(), records()[0].finish_reason]).toEqual([["no_report"], "context_length"]);
  });

  test("that requests share is waited out", async () => {
    const running = new Set();
    const { run, labels, requests, records } = await against(
      async () => {
        const request = { isAborted: false };
        if (running.add(request).size > 1) for (const other of running) other.isAborted = true;
        await sleep(10);
        running.delete(request);
        return request.isAborted ? refusal(400, "Context size has been exceeded.") : undefined;
      },
      { limit: 3, concurrency: 3 },
    );
    await run();
    expect(labels()).toEqual(["ok", "ok", "ok"]);
    expect(requests.length).toBeGreaterThan(records().flatMap(({ turns }) => turns).length);
  });

  test("that cuts a reply short of its cap is an error", async () => {
    const { run, labels } = await against(({ turn }) =>
      turn > 0 ? { text: "Let", cutOff: true, usage: { output: 40 } } : undefined,
    );
    await run();
    expect(labels()).toEqual(["error"]);
  });
});

describe("silent truncation", () => {
  const truncatedAt =
    (context) =>
    ({ conversation, right }) => {
      const input = tokensIn(conversation);
      return input > context.size
        ? { text: "What should I do?", usage: { input: context.size / 2 } }
        : { ...right(), usage: { input } };
    };

  test.each(["ollama", "openai"])("by %s stops the run, names the setting, and resumes", async (flavour) => {
    const context = { size: 4096 };
    const { run, labels } = await against(truncatedAt(context), { suite: "episodes-3", limit: 2, flavour });
    expect([(await run()).stopped.fix, labels()]).toEqual([
      expect.stringContaining("OLLAMA_CONTEXT_LENGTH"),
      ["error"],
    ]);
    context.size = 1e6;
    await run();
    expect(labels()).toEqual(["ok", "ok"]);
  });

  test.each([
    [
      "a router whose providers count differently",
      (input, turn) => ({ input: Math.round(input * (turn % 2 ? 1.3 : 0.95)) }),
    ],
    ["a count that leaves out the cache", (input, turn) => (turn ? { input: 50, cached: input } : { input })],
  ])("is not read into %s", async (_name, usageOf) => {
    const { run, labels } = await against(
      ({ conversation, turn, right }) => ({ ...right(), usage: usageOf(tokensIn(conversation), turn) }),
      { limit: 4 },
    );
    await run();
    expect(labels()).toEqual(Array(4).fill("ok"));
  });
});

describe("blank replies", () => {
  test("in an outage are errors, whatever was answered before it", async () => {
    let isDown = false;
    const { run, labels } = await against(
      ({ index }) => {
        isDown ||= index === 12;
        return isDown ? BLANK : undefined;
      },
      { limit: 6, concurrency: 2 },
    );
    await run();
    expect(new Set(labels())).toEqual(new Set(["ok", "error"]));
  });

  const FLAGGED = refusal(400, "Invalid prompt: your prompt was flagged as potentially violating our usage policy.", {
    code: "invalid_prompt",
  });
  test.each([
    ["are the model's while a control is answered", BLANK, false, ["no_report"], "stop"],
    ["from a filter on one prompt are scored as a filter", FLAGGED, false, ["no_report"], "content_filter"],
    ["from a filter on every prompt are errors", FLAGGED, true, ["error"], "content_filter"],
  ])("%s", async (_name, fault, isEverywhere, wanted, ending) => {
    const { run, labels, records } = await against(({ conversation }) =>
      isEverywhere || !isControl(conversation) ? fault : undefined,
    );
    await run();
    expect([labels(), records()[0].finish_reason]).toEqual([wanted, ending]);
  });
});

describe("arguments that are all strings", () => {
  const quoted = (values) =>
    Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value)]),
    );
  const DICTATED = { count: 3, sizes: [1, 2] };

  test.each([
    ["stop the run if a dictated call has them too", quoted(DICTATED), ["error"], expect.stringContaining("parser")],
    ["are the model's if a dictated call has not", DICTATED, ["no_report"], undefined],
    ["are an error if a dictated call shows nothing", {}, ["error"], undefined],
  ])("%s", async (_name, values, wanted, fix) => {
    const { run, labels } = await against(({ conversation }) => ({
      calls: [
        isControl(conversation)
          ? { name: "record", arguments: values }
          : { name: "finish", arguments: quoted({ needs_attention: [] }) },
      ],
    }));
    expect([(await run())?.stopped?.fix, labels()]).toEqual([fix, wanted]);
  });
});

test("a reply that Gemini pauses is continued, under the same cap", async () => {
  const pause = ({ candidates: [candidate] }) =>
    Object.assign(candidate, { finishReason: "CONTINUATION", continuationToken: "dG9rZW4=" });
  const { run, labels, requests, records } = await against(
    ({ body, right }) =>
      body.continuationToken ? { text: right().text.slice(9) } : { text: right().text.slice(0, 9), edit: pause },
    { api: "gemini", mode: "text" },
  );
  await run();
  expect([labels(), new Set(capsOf(requests)), records()[0].usage.output_tokens]).toEqual([
    ["ok"],
    new Set([8192]),
    20 * requests.length,
  ]);
});

describe("a history that the server refuses is sent in another form:", () => {
  test("its own ids", async () => {
    const { run, labels } = await against(({ conversation }) => {
      const bad = conversation.turns.flatMap(({ calls = [] }) => calls).find(({ id }) => !/^[a-zA-Z0-9]{9}$/.test(id));
      return bad && refusal(500, `Tool call id was ${bad.id} but must be a-z, A-Z, 0-9, with a length of 9.`);
    });
    await run();
    expect(labels()).toEqual(["ok"]);
  });

  test("more than 128 calls in a turn", async () => {
    const { run, labels, requests, records } = await against(({ turn, right }) =>
      turn === 0 ? { calls: Array(200).fill(right().calls[0]) } : right(turn - 1),
    );
    await run();
    expect([labels(), records()[0].turns[0].results.length]).toEqual([["ok"], 200]);
    expect(requests[1].conversation.turns.flatMap(({ calls }) => calls?.length ?? [])).toEqual([128, 72]);
  });
});

describe("the second try of a cut-off reply", () => {
  const CUT_OFF = { text: "Let me", cutOff: true };
  const afford = (most) => refusal(402, `You requested up to 65536 tokens, but can only afford ${most}.`);

  test.each([
    ["takes what the credit affords", afford(20_000), [8192, 65_536, 20_000], "ok"],
    ["waits for credit if that is no more", afford(8500), [8192, 65_536], "error"],
    [
      "takes what a minute's limit allows",
      refusal(429, "Request too large for m on tokens per min (TPM): Limit 30000, Requested 66536."),
      [8192, 65_536, 29_000],
      "ok",
    ],
    ["is halved after a refusal in unknown words", refusal(400, "No."), [8192, 65_536, 32_768], "ok"],
  ])("%s", async (_name, fault, caps, label) => {
    const { run, labels, requests } = await against(({ index }) => [CUT_OFF, fault][index]);
    await run();
    expect([capsOf(requests.filter(({ conversation }) => turnsBefore(conversation) === 0)), labels()]).toEqual([
      caps,
      [label],
    ]);
  });

  test("is not scored if a lack of credit cuts it off", async () => {
    const { run, labels } = await against(({ index }) => [CUT_OFF, afford(20_000), CUT_OFF][index]);
    expect([(await run()).stopped.reason, labels()]).toEqual([expect.stringContaining("afford"), ["error"]]);
  });

  test("may take longer than the timeout", async () => {
    const { run, labels, records } = await against(({ index }) => (index === 1 ? sleep(1500) : [CUT_OFF][index]), {
      timeoutMs: 1000,
    });
    await run();
    expect([labels(), records()[0].seconds > 1.4]).toEqual([["ok"], true]);
  });

  test("is not paid for again after a timeout", async () => {
    const { run, requests } = await against(({ index }) => [CUT_OFF][index] ?? new Promise(() => {}), {
      timeoutMs: 300,
    });
    await run();
    expect(capsOf(requests).filter((cap) => cap > 8192)).toEqual([65_536]);
  });
});

test("a model that needs an API that is out of reach stops the run at once", async () => {
  const fault = refusal(
    400,
    "Function tools with reasoning_effort are not supported in /v1/chat/completions. Use /v1/responses.",
  );
  const { run, requests } = await against(() => fault, { limit: 20 });
  expect([(await run()).stopped.isUsage, requests.length]).toEqual([true, 1]);
});

test.each([
  ["anthropic/claude-x", [undefined, { type: "ephemeral" }]],
  ["vendor/other", [undefined, undefined]],
])("through OpenRouter, the cache marks of %s are %j", async (model, marks) => {
  const dialect = dialectAt({ url: new URL("https://openrouter.ai/api/v1") });
  const { run, requests } = await against(() => undefined, { model, dialect });
  await run();
  expect(requests.slice(0, 2).map(({ body }) => body.cache_control)).toEqual(marks);
});
