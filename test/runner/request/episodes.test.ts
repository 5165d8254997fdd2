import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { isFinished } from "../../../scorer/scores/summary.js";
import { openScorer } from "../../../suites/open-scorer.js";
import { parseJsonl, readJsonl, scratch } from "../../support/files.js";
import { succeed, toolgap, toolgapJson } from "../../support/process.js";
import { API_NAMES, mockProvider } from "../../support/providers/index.js";
import { until } from "../../support/run.js";
import { follower, turnsBefore } from "../../support/runner.js";

const scorer = await openScorer();

async function mock(api, script) {
  const provider = await mockProvider(api, script);
  onTestFinished(provider.close);
  return provider;
}

test.each([
  ["episodes-1", 120, ["chat"]],
  ["episodes-2", 96, ["chat"]],
  ["episodes-3", 72, ["chat"]],
  ["episodes-2", 6, API_NAMES],
])(
  "following the references solves %s (%i episodes, over %j) in each mode, through kill -9",
  async (suite, limit, apis) => {
    const follow = follower(scorer.suite(suite));
    let isStalling = true;
    const count = { stalled: 0, answered: 0 };
    const script = (conversation) => {
      const isStalled = isStalling && turnsBefore(conversation) === 2;
      count[isStalled ? "stalled" : "answered"]++;
      return isStalled ? new Promise(() => {}) : follow(conversation);
    };
    const providers = await Promise.all(apis.map((api) => mock(api, script)));
    const models = apis.flatMap((api, at) =>
      ["native", "text"].map((mode) => ({ model: api, api, mode, base_url: providers[at].url })),
    );
    const cwd = scratch({
      "models.json": JSON.stringify({ suite, limit, concurrency: 2, out: "run.jsonl", models }),
    });
    const run = () => toolgap(["run", "--config", "models.json"], { cwd });

    const killed = run();
    await until(() => count.stalled === 2 * models.length);
    killed.child.kill("SIGKILL");
    await killed;
    isStalling = false;
    await succeed(run());

    const records = readJsonl(join(cwd, "run.jsonl"));
    const { runs } = await toolgapJson(["score", "run.jsonl"], { cwd });
    expect(runs).toMatchObject(models.map(() => ({ n: limit, correct: limit, errors: 0, stale: 0 })));
    expect(runs.filter((summary) => !isFinished(summary))).toEqual([]);
    expect(providers.flatMap(({ refused }) => refused)).toEqual([]);
    expect(count.answered).toBe(records.flatMap(({ turns }) => turns).length);
    expect(records.map(({ usage }) => usage.input_tokens)).toEqual(records.map(({ turns }) => 100 * turns.length));
    expect(readdirSync(cwd).sort()).toEqual(["models.json", "run.jsonl"]);
  },
  300_000,
);

/** One episode, in which `interrupt` may answer in the model's place. */
async function playOne(interrupt, seed = 0) {
  const follow = follower(scorer.suite("episodes-1", seed));
  const { url, requests } = await mock(
    "chat",
    (conversation, request) => interrupt(turnsBefore(conversation), request) ?? follow(conversation),
  );
  const cwd = scratch();
  const args = [
    "run",
    "--suite",
    "episodes-1",
    "--limit",
    "1",
    "--model",
    "m",
    "--base-url",
    url,
    "--out",
    "run.jsonl",
  ];
  return {
    cwd,
    requests,
    run: (...more) => toolgap([...args, "--retries", "0", ...more], { cwd }),
    records: () => readJsonl(join(cwd, "run.jsonl")),
    score: async () => (await toolgapJson(["score", "run.jsonl"], { cwd })).runs[0],
  };
}

test("a fault in mid-episode is no verdict, and the episode goes on from that turn", async () => {
  let isDown = true;
  const { run, score, requests, records } = await playOne((turn) =>
    isDown && turn === 1 ? { fault: { status: 503 } } : undefined,
  );
  expect([(await run()).code, await score()]).toMatchObject([1, { n: 0, errors: 1, mode: "native" }]);
  isDown = false;
  expect(await run("--temperature", "1")).toMatchObject({ code: 2, stderr: expect.stringContaining("settings") });
  await succeed(run());
  expect([await score(), requests.length]).toMatchObject([{ correct: 1 }, records()[1].turns.length + 1]);
});

test("a budget stops between turns, and counts them when the run resumes", async () => {
  const { run, requests, score } = await playOne(() => undefined);
  const within = (dollars) =>
    run("--max-tokens", "20", "--input-price", "0", "--output-price", "50000", "--max-cost", dollars);
  expect([(await within("2.5")).code, (await within("2.5")).code, requests.length]).toEqual([1, 1, 2]);
  await succeed(within("30"));
  expect(await score()).toMatchObject({ correct: 1 });
});

test("a turn that is cut off is asked again by itself", async () => {
  const { run, records, score } = await playOne((turn, { maxTokens }) =>
    turn === 1 && maxTokens === 8192 ? { text: "Let me", cutOff: true } : undefined,
  );
  await succeed(run());
  expect([await score(), records()[0].turns[1]]).toMatchObject([{ correct: 1 }, { cut_off: { reply: "Let me" } }]);
});

test("the user's cap gives way to a conversation that has left less room than it", async () => {
  const message =
    "'max_tokens' is too large: 2000. This model's maximum context length is 4096 tokens and your request has 3000 input tokens.";
  const { run, records, score } = await playOne((turn, { maxTokens }) =>
    turn === 1 && maxTokens > 1096 ? { fault: { status: 400, message } } : undefined,
  );
  await succeed(run("--max-tokens", "2000"));
  const caps = records()[0].turns.map(({ max_tokens = 2000 }) => max_tokens);
  expect([await score(), caps.slice(0, 3)]).toMatchObject([{ correct: 1 }, [2000, 1096, 2000]]);
});

test("a model that only talks is reminded once, and the journal holds each turn once", async () => {
  const text = "Words. ".repeat(10_000);
  let isDown = true;
  const { run, cwd, score, requests } = await playOne((turn) =>
    isDown && turn === 1 ? { fault: { status: 503 } } : { text },
  );
  await run();
  // Once as the reply, and once in the provider's own form.
  expect(statSync(join(cwd, "run.jsonl.journal")).size).toBeLessThan(2.2 * text.length);
  isDown = false;
  await succeed(run());
  expect([requests.length, await score()]).toMatchObject([3, { labels: { no_report: 1 } }]);
});

test("--seed asks a fresh copy, the same one that prompts prints", async () => {
  const { run, records, score } = await playOne(() => undefined, 7);
  await succeed(run("--seed", "7"));
  const [prompt] = parseJsonl(
    await succeed(toolgap(["prompts", "--suite", "episodes-1", "--seed", "7", "--limit", "1"])),
  );
  expect(records()).toMatchObject([{ item: expect.stringMatching(/-1-7\d$/), prompt_hash: prompt.prompt_hash }]);
  expect(await score()).toMatchObject({ correct: 1 });
});

test.each([
  ["run", "--strict", "--dry-run"],
  ["run", "--family", "repurposing", "--dry-run"],
  ["prompts", "--batch"],
])("%s %s is refused for episodes", async (...args) => {
  const refused = await toolgap([...args, "--suite", "episodes-1", "--model", "m"]);
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("episodes") });
});

test("a dry run counts every turn of the reference", async () => {
  const { run, requests } = await playOne(() => undefined);
  const { calls } = JSON.parse(await succeed(run("--dry-run", "--json")));
  await succeed(run());
  expect(calls).toBe(requests.length);
});
