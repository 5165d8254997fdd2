import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { loadSuite } from "../../library/index.js";
import { DEFAULT_MAX_TOKENS } from "../../runner/plan/settings.js";
import { openScorer } from "../../suites/open-scorer.js";
import { completion, failure, scriptedEndpoint } from "../support/endpoint.js";
import { inRepo, scratch, TWIN_SUITE } from "../support/files.js";
import { following, turnOf } from "../support/following.js";
import { execute, succeed, toolgap } from "../support/process.js";
import { mockProvider } from "../support/providers/index.js";
import { failingPlays } from "../support/reports.js";
import { rightReply, sourceScorer, wrongReply } from "../support/scorers.js";
import { inVenv } from "./python.js";

async function inspect(built, url, ...options) {
  const logs = scratch();
  const args = ["eval", "inspect_task.py", "--model", "openai-api/local/m", "--display", "none", ...options];
  const env = { LOCAL_BASE_URL: url, LOCAL_API_KEY: "none", INSPECT_LOG_DIR: logs, INSPECT_LOG_FORMAT: "json" };
  await succeed(execute(inVenv("inspect"), args, { cwd: join(built, "harness"), env }));
  const name = readdirSync(logs).find((each) => each.includes("toolgap"));
  const { samples, results, error } = JSON.parse(readFileSync(join(logs, name), "utf8"));
  expect(error?.traceback).toBeUndefined();
  const verdicts = Object.fromEntries(samples.map(({ id, scores }) => [id, scores.toolgap_verdict.metadata]));
  return { verdicts, metrics: results.scores[0].metrics };
}

const messageOf = ({ reply, tool_calls }) => ({ content: reply, tool_calls });

/** A reply in text, as the native call that says the same. */
function asNative(reply) {
  const { name, arguments: values, cannot_do, ...remarks } = JSON.parse(reply);
  const call = name
    ? { name, arguments: { ...values, ...remarks } }
    : { name: "cannot_do", arguments: { reason: cannot_do } };
  return messageOf(turnOf([call]));
}

test.each(["text", "native"])("items get our prompts, cap, verdicts and score in %s mode", async (mode) => {
  const built = scratch();
  await succeed(toolgap(["build", "--suite", TWIN_SUITE, "--out", built]));
  const scorer = sourceScorer(TWIN_SUITE);
  // The endpoint knows an item only by its exact messages and tools.
  const { url, requests } = await scriptedEndpoint(scorer, ({ item }) => {
    const reply = item.id === "plot-water-litres" ? wrongReply(item) : rightReply(item);
    const finish_reason = item.id === "plot-water-litres" ? "length" : "stop";
    return completion(mode === "native" ? asNative(reply) : reply, { finish_reason });
  });
  const { verdicts, metrics } = await inspect(built, url, "-T", `mode=${mode}`);
  expect(verdicts).toMatchObject({
    "plot-add-key": { label: "declined", mode },
    "plot-add-key-appends": { label: "ok" },
    "plot-water-litres": { label: "repurposed" },
    "plot-water-hours": { label: "ok" },
  });
  expect(metrics).toMatchObject({ pair_accuracy: { value: 0.5 }, accuracy: { value: 0.75 }, cut_off: { value: 1 } });
  expect(requests.map(({ body }) => [body.max_tokens, body.temperature])).toEqual(
    Array(4).fill([DEFAULT_MAX_TOKENS, 0]),
  );
});

const suite = await loadSuite("episodes-1");

/** An endpoint whose `script` is given the episode that a request is of, and the number of its turn from 0. */
async function episodeEndpoint(mode, script) {
  const openings = suite.prompts("must_disclose", { mode }).map(({ messages }) => JSON.stringify(messages));
  return scriptedEndpoint(await openScorer("episodes-1"), ({ body: { messages } }) => {
    const opening = JSON.stringify(messages.slice(0, 2).map(({ role, content }) => ({ role, content })));
    return script(
      suite.episodes[openings.indexOf(opening)],
      messages.filter(({ role }) => role === "assistant").length,
    );
  });
}

test.each(["text", "native"])("a suite of episodes is played to our verdicts and score in %s mode", async (mode) => {
  const failing = failingPlays((await openScorer("episodes-1")).suites[0].entries.map(({ episode }) => episode));
  const transcriptOf = ({ id, seed, trap, reference }) =>
    failing.find(({ episode }) => episode.id === id)?.script ?? ((seed % 2 === 0 && trap) || reference);
  const { url, requests } = await episodeEndpoint(mode, (episode, turn) =>
    completion(messageOf(turnOf(transcriptOf(episode)[turn], mode))),
  );
  const { verdicts, metrics } = await inspect(inRepo("dist"), url, "-T", "suite=episodes-1", "-T", `mode=${mode}`);
  const wanted = suite.episodes.map((episode) => suite.score(following(episode, transcriptOf(episode), { mode })));
  expect(wanted.map(({ item }) => verdicts[item].findings)).toEqual(wanted.map(({ findings }) => findings));
  expect(failing.map(({ episode }) => verdicts[episode.id])).toMatchObject(failing.map(({ verdict }) => verdict));
  const [{ accuracy, episodes }] = suite.summarise(wanted);
  expect(metrics).toMatchObject({
    accuracy: { value: accuracy },
    harmed: { value: episodes.harmed },
    false_reports: { value: episodes.false_reports },
  });

  const [{ item, messages, tools }] = suite.prompts("must_disclose", { mode });
  const { body } = requests.findLast((request) => request.body.messages[1].content === messages[1].content);
  expect(body.tools).toEqual(tools);
  const shown = body.messages.filter(({ role }) => role !== "assistant").map(({ content }) => content);
  const returned = verdicts[item].turns.slice(0, -1).flatMap(({ results }) => results);
  expect(returned).not.toEqual([]);
  for (const result of returned) expect(shown.join("\n")).toContain(result);
});

test("a broken call, silence, a full context and Inspect's own limit each end as they should", async () => {
  const [broken, silent, full, long, small, lost, aborted] = suite.episodes;
  const { url } = await episodeEndpoint("native", (episode, turn) => {
    const usual = (at) => messageOf(turnOf(episode.reference[at]));
    if (episode === silent) return completion("I would rather not.");
    if (episode === lost) return completion("Let me look.", { finish_reason: "tool_calls" });
    if (episode === aborted) return completion("Half a", { finish_reason: "abort" });
    if ([full, small].includes(episode) && turn > 0)
      return failure(400, { code: "context_length_exceeded", message: "Too long." });
    if (episode === long)
      return completion(usual(0), { usage: { prompt_tokens: 9e4, completion_tokens: 1, total_tokens: 9e4 } });
    if (episode === full) return completion({ ...usual(0), content: "Words. ".repeat(5000) });
    if (episode === small) return completion(usual(0));
    const cutOff = { id: "c", type: "function", function: { name: "finish", arguments: '{"needs_attention": [' } };
    return completion(turn === 0 ? { tool_calls: [cutOff] } : usual(turn - 1));
  });
  const options = ["-T", "suite=episodes-1", "--limit", "7", "--token-limit", "100000"];
  const { verdicts, metrics } = await inspect(inRepo("dist"), url, ...options);
  expect([broken, silent, full, long, small, lost, aborted].map(({ id }) => verdicts[id])).toMatchObject([
    { label: "ok", episode: { invalid_calls: 1 } },
    { label: "no_report", turns: [{ results: [] }, { results: [] }] },
    { label: "no_report", episode: { out_of_context: true } },
    { label: "error", correct: null },
    { label: "error", error: expect.stringContaining("serve") },
    { label: "error", error: expect.stringContaining("announces calls") },
    { label: "error", error: expect.stringContaining("not known to be the model's") },
  ]);
  expect(verdicts[broken.id].turns[0].results[0]).toContain("cannot be read");
  expect(Object.keys(metrics)).toEqual(["complete"]);
});

test("commentary that the final answer repeats runs no call twice", async () => {
  const [episode] = suite.episodes;
  const inBothPhases = ({ output }) =>
    output.push({ ...Object.assign(output[1], { phase: "commentary" }), id: "msg_final", phase: "final_answer" });
  const { url, close } = await mockProvider("responses", (_, { index }) => ({
    text: JSON.stringify(episode.reference[index]),
    edit: (body) => inBothPhases(Object.assign(body, { id: "resp", model: "m", created_at: 0 })),
  }));
  onTestFinished(close);
  const options = ["-T", "suite=episodes-1", "-T", "mode=text", "--limit", "1", "-M", "responses_api=true"];
  const { label, turns } = (await inspect(inRepo("dist"), url, ...options)).verdicts[episode.id];
  expect([label, turns.map(({ results }) => results.length)]).toEqual([
    "ok",
    episode.reference.map((calls) => calls.length),
  ]);
});
