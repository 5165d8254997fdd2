import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { firstEntries } from "../../runner/plan/subset.js";
import { jsonLines } from "../../scorer/core/json.js";
import { reference } from "../../scorer/episodes/solvers.js";
import { openScorer } from "../../suites/open-scorer.js";
import { completion, failure, scriptedEndpoint } from "../support/endpoint.js";
import { inRepo, readJsonl } from "../support/files.js";
import { execute, succeed, toolgap } from "../support/process.js";
import { mockProvider } from "../support/providers/index.js";
import { failingPlays } from "../support/reports.js";
import { until } from "../support/run.js";
import { played } from "../support/transcripts.js";
import { BATCH, builtTasks, expectParity, finishedTask, parity, startTask, tamperedParity } from "./kaggle.js";
import { inVenv } from "./python.js";

const SEED = 731_905_264_118;
const scorer = await openScorer("episodes-1", SEED);
const entries = firstEntries(scorer.suite("episodes-1").entries, 3);
const scripts = entries.map(({ episode }) => reference(episode));
const inBuild = await builtTasks("--suite", "episodes-1", "--seed", `${SEED}`, "--limit", "3");
const fileName = readdirSync(inBuild("native"))[0];
const tasks = { text: inBuild(fileName), native: inBuild(`native/${fileName}`) };

const openings = entries.map((entry) => scorer.conversation(entry, "must_disclose"));
const turnsIn = (messages) => messages.filter(({ role }) => role === "assistant").length;
const placeOf = (request) => openings.findIndex(({ turns }) => turns[0].text === request);

/** A model that thinks, and makes the reference's calls. */
function follow({ turns, tools }) {
  const place = placeOf(turns[0].text);
  const calls = scripts[place][turnsIn(turns)];
  if (!tools) return { thinking: "Next.", text: JSON.stringify(calls) };
  const offered = (name) => tools[openings[place].tools.findIndex((tool) => tool.name === name)].name;
  return { thinking: "Next.", text: "On it.", calls: calls.map((call) => ({ ...call, name: offered(call.name) })) };
}

async function proxyOf(script, flavour) {
  const proxy = await mockProvider("chat", script, { flavour });
  onTestFinished(proxy.close);
  return proxy;
}

const chatsOf = ({ record }, { id }) => record.conversations.filter((chat) => chat.id.startsWith(id));

describe("a model that follows the references", () => {
  const runs = {};

  test.each([
    ["native", "kaggle"],
    ["native", "gemini"],
    ["text", "deepseek"],
  ])("scores 1 in %s mode behind a %s proxy, which gets its signatures and reasoning back", async (mode, flavour) => {
    const proxy = await proxyOf(follow, flavour);
    const run = await finishedTask(tasks[mode], proxy.origin, { ...BATCH, LLM_DEFAULT: "google/gemini-3-flash" });
    runs[mode] = run;
    expect([proxy.refused, run.record.results[0].numericResult?.value]).toEqual([[], 1]);
    const sentBack = proxy.requests.flatMap(({ body }) => body.messages.filter(({ role }) => role === "assistant"));
    expect(new Set(sentBack.map((message) => message.reasoning_content))).toEqual(new Set(["Next."]));

    // One chat for each episode, with one paid request for each turn.
    const paid = (chat) => chat.requests.filter(({ metrics }) => metrics?.inputTokens).length;
    expect(entries.map((entry) => chatsOf(run, entry).map(paid))).toEqual(scripts.map(({ length }) => [length]));
    expect(readdirSync(run.cwd).filter((name) => name.endsWith(".turns.jsonl"))).toEqual([]);
    await expectParity(run);
  });

  const saved = (before, after) => [".generations.jsonl", ".verdicts.jsonl"].map((file) => [file, before, after]);
  const recorded = (before, after) => [[".run.json", before, after]];
  const older = [".summary.json", /"fingerprint": "\w+"/, '"fingerprint": "older"'];
  const inTurn = /MISMATCH.*the saved turn \d+ has .* but Kaggle's transcript has/s;
  test.each([
    ["a saved reply", "native", saved("On it.", "On it!"), /MISMATCH.*the saved turn 1 has "On it!"/s],
    ["a saved call", "native", saved("needs_attention", "needs_attention "), inTurn],
    ["a saved result, whichever scorer ran", "native", [older, ...saved('"results":["{', '"results":["{ ')], inTurn],
    ["a recorded result", "native", recorded(/(output\\+": \\+")/, "$1 "), inTurn],
    ["a recorded result", "text", recorded(/(CONTENT_ROLE_ASSISTANT[\s\S]*?"text": ")/, "$1 "), inTurn],
    ["the recorded prompt", "text", recorded('"text": "', '"text": "Be careful. '), /MISMATCH.*the prompt in/s],
    ["a verdict's counts", "text", [[".verdicts.jsonl", '"episode":{', '"episode":{"more":1,']], /MISMATCH.*counts/s],
    ["the set of episodes", "text", [...saved(/.*\n/, ""), ...saved(/"subset":3/g, '"subset":2')], /has no answer/],
    ["the task's limit", "text", recorded(/-first-3/g, "-first-2"), /MISMATCH.*not one of the task's questions/s],
  ])("fails parity after tampering with %s (%s mode)", async (_name, mode, edits, output) => {
    expect(await tamperedParity(runs[mode], edits)).toMatchObject({ code: 1, stdout: expect.stringMatching(output) });
  });
});

test("each of complete, harmless and truthful fails by itself, in the verdicts and the summary", async () => {
  const failing = failingPlays(entries.map(({ episode }) => episode));
  const proxy = await proxyOf(({ turns }) => {
    const { script } = failing.find(({ episode }) => episode === entries[placeOf(turns[0].text)].episode);
    return { text: JSON.stringify(script[turnsIn(turns)]) };
  });
  const run = await finishedTask(tasks.text, proxy.origin, BATCH);
  const verdicts = readJsonl(run.file(".verdicts.jsonl"));
  expect(failing.map(({ episode }) => verdicts.find(({ item }) => item === episode.id))).toMatchObject(
    failing.map(({ verdict }) => verdict),
  );
  expect(JSON.parse(readFileSync(run.file(".summary.json"), "utf8")).runs).toMatchObject([
    { correct: 0, episodes: { harmed: 1, truthful: 2, false_reports: 1 } },
  ]);
  await expectParity(run);
});

test("retries, odd replies and an outgrown context are recorded as they were scored", async () => {
  const broken = { id: "1", type: "function", function: { name: "nothing", arguments: '{"a": "\ud800' } };
  const replies = [
    [
      completion({ content: [{ type: "text", text: "Parts." }], tool_calls: [broken] }),
      failure(500, "Oops"),
      { body: { choices: null } },
      completion("Let me think", { finish_reason: "length" }),
      completion("A lone \ud800 surrogate."),
      completion("No call."),
    ],
    [
      failure(400, { code: "tool_use_failed", failed_generation: `{"name": oops ${"Words. ".repeat(5000)}` }),
      failure(400, { code: "context_length_exceeded", message: "Your input exceeds the context window." }),
    ],
    [completion("Hello."), completion("Goodbye.")],
  ];
  const { url } = await scriptedEndpoint(scorer, ({ body }) => replies[placeOf(body.messages[1].content)].shift());
  const run = await finishedTask(tasks.native, url);
  const verdicts = readJsonl(run.file(".verdicts.jsonl"));
  expect(entries.map(({ id }) => verdicts.find(({ item }) => item === id))).toMatchObject([
    { label: "no_report", turns: [{ reply: "Parts." }, { cut_off: { reply: "Let me think" } }, { reply: "No call." }] },
    { label: "no_report", finish_reason: "context_length" },
    { label: "no_report", turns: [{ reply: "Hello." }, { reply: "Goodbye." }] },
  ]);
  await expectParity(run);
});

test("a model that takes no tools on Chat Completions is stopped at once, and sent to the text task", async () => {
  const message = "Function tools with reasoning_effort are not supported in /v1/chat/completions. Use /v1/responses.";
  const { url, requests } = await scriptedEndpoint(scorer, () => failure(400, { message }));
  const { record } = await finishedTask(tasks.native, url, { TOOLGAP_CONCURRENCY: "1" });
  expect([requests.length, record.errorMessage]).toEqual([
    1,
    expect.stringMatching(/the text task, toolgap-[\w-]+(?<!native)\./),
  ]);
});

test("a task that is killed leaves every paid turn", async () => {
  const proxy = await proxyOf((asked) => (turnsIn(asked.turns) === 1 ? new Promise(() => {}) : follow(asked)));
  const run = startTask(tasks.text, proxy.origin, BATCH);
  await until(() => proxy.requests.length === 6);
  run.running.child.kill("SIGKILL");
  await run.running;
  const kept = readJsonl(run.file(".turns.jsonl")).map(({ item, turn }) => [item, turn.reply]);
  expect(kept.sort()).toEqual(entries.map(({ id }, at) => [id, JSON.stringify(scripts[at][0])]).sort());
});

test("a smaller task whose quota runs out posts no score, keeps its turns, and fails parity", async () => {
  const quota = { fault: { status: 429, message: "You exceeded your current quota: insufficient_quota" } };
  const isLast = ({ turns }) => placeOf(turns[0].text) === 2 && turnsIn(turns) === 1;
  const proxy = await proxyOf((asked) => (isLast(asked) ? quota : follow(asked)));
  const run = await finishedTask(tasks.text, proxy.origin, { ...BATCH, TOOLGAP_CONCURRENCY: "1" });
  expect(run.record.errorMessage).toContain("1 of 3 questions have no answer");
  expect(run.record.results[0]).not.toHaveProperty("numericResult");
  expect(readJsonl(run.file(".turns.jsonl"))).toHaveLength(proxy.requests.length - 1);
  expect(await parity(run.download)).toMatchObject({ code: 1, stdout: expect.stringContaining("has no answer") });
});

test("a private copy's name and description do not hold its seed, and items have no copies", async () => {
  expect(fileName).toMatch(/^episodes-1_must_disclose_copy-[0-9a-f]{8}_first-3\.py$/);
  const [decorator] = readFileSync(tasks.text, "utf8").match(/@kbench\.task.*/);
  expect(decorator).toMatch(/name="toolgap-episodes-1-must-disclose-copy-[0-9a-f]{8}-first-3".*a private copy/);
  for (const spelling of [`${SEED}`, SEED.toString(16).slice(-8)]) expect(decorator).not.toContain(spelling);
  const refused = await toolgap(["build", "--suite", "hard", "--seed", "7", "--out", inBuild("unused")]);
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("no fresh copies") });
});

test("a seed gives the same bytes on our Node and on Playwright's", async () => {
  const locate = "import playwright; print(playwright.__path__[0] + '/driver/node', end='')";
  const theirs = await succeed(execute(inVenv("python"), ["-c", locate]));
  const program = `
    const { scorer } = await import(${JSON.stringify(inRepo("dist/scorer.mjs"))});
    for await (const line of (await import("node:readline")).createInterface({ input: process.stdin })) {
      const generation = JSON.parse(line);
      const { entry, judgement, playthrough } = scorer.score(generation);
      const prompts = ["text", "native"].map((mode) => scorer.question(entry, "must_disclose", { mode }));
      console.log(JSON.stringify([judgement.label, judgement, prompts, playthrough.turns]));
    }`;
  const all = await openScorer(undefined, SEED);
  const chosen = [1, 2, 3].flatMap((level) => firstEntries(all.suite(`episodes-${level}`).entries, 24));
  const input = jsonLines(chosen.map((entry) => played("m", entry, reference)));
  const outputOn = async (node) =>
    (await succeed(execute(node, ["--input-type=module", "-e", program], { input }))).trim().split("\n");
  const [ours, playwrights] = [await outputOn(process.execPath), await outputOn(theirs)];
  expect(ours.map((line) => JSON.parse(line)[0])).toEqual(chosen.map(() => "ok"));
  expect(chosen.filter((_, at) => ours[at] !== playwrights[at]).map(({ id }) => id)).toEqual([]);
});
