import { existsSync, readFileSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { completion, failure } from "../../support/endpoint.js";
import { jsonl } from "../../support/files.js";
import { succeed, toolgap } from "../../support/process.js";
import { right, setUp, until } from "../../support/run.js";
import { rightReply } from "../../support/scorers.js";

/** Input is free here, and an output token costs a tenth of a cent. */
const capped = (dollars, ...more) => [
  "--input-price",
  "0",
  "--output-price",
  "1000",
  "--max-cost",
  `${dollars}`,
  ...more,
];
const SMALL = ["--max-tokens", "100"];
const using = (tokens) => ({ usage: { prompt_tokens: 100, completion_tokens: tokens } });
const dear = ({ item, body }) => completion(rightReply(item), using(body.max_tokens));
const mostBilled = (requests) => requests.reduce((sum, { body }) => sum + body.max_tokens, 0) / 1000;

test.each([
  ["replies that use the whole cap", dear],
  ["aborted generations with usage", () => completion("", { finish_reason: "abort", ...using(100) })],
  ["replies without usage", ({ item }) => completion(rightReply(item), { usage: null })],
  [
    "thinking that only the total shows",
    ({ item }) =>
      completion(rightReply(item), { usage: { prompt_tokens: 100, completion_tokens: 1, total_tokens: 200 } }),
  ],
  [
    "replies that are said to cost nothing",
    ({ item }) => completion(rightReply(item), { usage: { ...using(100).usage, cost: 0 } }),
  ],
  [
    "replies that are said to use no tokens",
    ({ item }) => completion(rightReply(item), { usage: { prompt_tokens: 0, completion_tokens: 0, cost: 0 } }),
  ],
  ["replies that are said to have no output", ({ item }) => completion(rightReply(item), using(0))],
  ["timeouts", () => undefined, "1"],
  ["dropped connections", ({ response }) => void response.destroy()],
  ["gateway timeouts", () => failure(504, "Upstream")],
])("%s count towards the cap, in this command and the next", async (_name, script, seconds = "60") => {
  const { run, requests } = await setUp(script);
  const options = capped(0.35, ...SMALL, "--timeout", seconds);
  expect(await run(...options)).toMatchObject({ code: 1, stderr: expect.stringContaining("--max-cost of $0.35") });
  await run(...options);
  expect(requests).toHaveLength(3);
});

test("refusals cost nothing", async () => {
  const refusals = [failure(429, "Slow"), failure(503, "Busy")];
  const { run } = await setUp((request) => refusals[request.attempt - 1] ?? dear(request));
  await succeed(run(...capped(0.81, ...SMALL)));
});

test("input is reserved too", async () => {
  const { run, requests } = await setUp();
  expect((await run("--input-price", "1000", "--output-price", "0", "--max-cost", "1")).code).toBe(1);
  expect(requests).toEqual([]);
});

test("slow, dear replies cannot hide behind quick, cheap ones", async () => {
  let billed = 0;
  const { run, requests } = await setUp(async ({ item }) => {
    const tokens = requests.length % 2 ? 1 : 100;
    billed += tokens / 1000;
    await sleep(tokens);
    return completion(rightReply(item), using(tokens));
  });
  await run(...capped(0.5, ...SMALL, "--limit", "100"));
  expect([billed > 0.4, billed <= 0.5]).toEqual([true, true]);
});

test("a request waits for room while others are in flight", async () => {
  const { run, requests } = await setUp();
  await succeed(run(...capped(0.25, ...SMALL)));
  expect(requests).toHaveLength(8);
});

test("a cap below one worst case buys replies with a lower output cap, and scores none that it cuts off", async () => {
  let isLong = true;
  const { run, requests, score, records } = await setUp((request) =>
    isLong && requests.length === 4
      ? completion("Well,", { finish_reason: "length", ...using(request.body.max_tokens) })
      : right(request),
  );
  expect((await run(...capped(1))).code).toBe(1);
  expect(requests.map(({ body }) => Math.round(body.max_tokens / 10))).toEqual([100, 98, 96, 94]);
  expect(await score()).toMatchObject([{ n: 3, correct: 3, errors: 1 }]);
  expect(records()[3]).toMatchObject({ reply: "Well,", error: expect.stringContaining("--max-cost") });
  isLong = false;
  await succeed(run(...capped(2)));
});

test("requests lost to kill -9 are counted when the run resumes", async () => {
  let isStuck = true;
  const { run, requests, file, records } = await setUp((request) => (isStuck ? undefined : dear(request)));
  const running = run(...SMALL, "--concurrency", "3");
  await until(() => requests.length === 3);
  running.child.kill("SIGKILL");
  await running;
  isStuck = false;
  await run(...capped(0.55, ...SMALL));
  expect(mostBilled(requests)).toBe(0.5);
  await succeed(run(...capped(1.11, ...SMALL)));
  expect([records().filter(({ unreported }) => unreported).length, existsSync(`${file}.journal`)]).toEqual([3, false]);
});

test.each([
  ["usage but no cost", (record) => record],
  ["no usage", ({ usage, ...record }) => record],
])("earlier replies with %s are priced", async (_name, change) => {
  const earlier = await setUp(dear);
  await succeed(earlier.run(...SMALL, "--limit", "3"));
  const saved = earlier.records().map(({ endpoint, ...record }) => change(record));
  const { run, requests } = await setUp(dear, { "run.jsonl": jsonl(saved) });
  await run(...capped(0.45, ...SMALL));
  expect(requests).toHaveLength(1);
});

test("an endpoint that reports more than the prices given is believed", async () => {
  const { run, requests } = await setUp(({ item }) =>
    completion(rightReply(item), { usage: { ...using(100).usage, cost: 0.3 } }),
  );
  await run(...capped(0.8, ...SMALL, "--concurrency", "1"));
  expect(requests).toHaveLength(2);
});

test("cached input has its own price, and is reported", async () => {
  const usage = { prompt_tokens: 100, completion_tokens: 20, prompt_tokens_details: { cached_tokens: 75 } };
  const { run, records } = await setUp(({ item }) => completion(rightReply(item), { usage }));
  const { stderr } = await run("--input-price", "1000", "--cached-price", "100", "--output-price", "0");
  expect([records()[0].usage.cost_usd, stderr]).toEqual([
    0.0325,
    expect.stringContaining("600 of the 800 input tokens"),
  ]);
});

test.each(['{"generationConfig": null}', '{"generation_config": {"max_output_tokens": 99999}}'])(
  "--extra %s cannot remove the output cap",
  async (extra) => {
    const { run, requests } = await setUp();
    expect([(await run("--api", "gemini", "--extra", extra)).code, requests]).toEqual([2, []]);
  },
);

test("a journal whose run is gone enters no other", async () => {
  const { run, file, requests } = await setUp(() => undefined);
  const running = run("--concurrency", "1");
  await until(() => requests.length === 1);
  running.child.kill("SIGKILL");
  await running;
  rmSync(file);
  expect(await run()).toMatchObject({ code: 2, stderr: expect.stringContaining("whose file is gone") });
  expect([requests.length, existsSync(file), existsSync(`${file}.journal`)]).toEqual([1, false, true]);
});

test("a cap without prices is refused before anything is spent", async () => {
  const { run, requests } = await setUp();
  expect(await run("--max-cost", "3")).toMatchObject({ code: 2, stderr: expect.stringContaining("--input-price") });
  expect(requests).toEqual([]);
});

test("a fast model does not spend a slow one's share", async () => {
  const { args, cwd, records } = await setUp(async (request) => {
    if (request.body.model === "slow") await sleep(30);
    return dear(request);
  });
  const both = args.map((word) => (word === "m" ? "fast,slow" : word));
  await toolgap([...both, ...capped(0.85, ...SMALL)], { cwd });
  const itemsOf = (name) => records().flatMap(({ model, item }) => (model === name ? item : []));
  expect([itemsOf("fast").length, itemsOf("fast").sort()]).toEqual([4, itemsOf("slow").sort()]);
});

test("a file that only has the journal's name is left as it is", async () => {
  const { run, file, requests } = await setUp(right, { "run.jsonl": "", "run.jsonl.journal": '{"dear": "diary"}\n' });
  expect([(await run()).code, requests, readFileSync(`${file}.journal`, "utf8")]).toEqual([
    2,
    [],
    '{"dear": "diary"}\n',
  ]);
});
