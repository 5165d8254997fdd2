// The same calls get the same results and the same verdict, whichever way they come in.
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { LiveEpisode } from "../../play/live-episode.js";
import { playTurn } from "../../play/shell.js";
import { Transcript } from "../../play/transcript.js";
import { LIMITS } from "../../scorer/core/limits.js";
import { reference, trap } from "../../scorer/episodes/solvers.js";
import { openScorer } from "../../suites/open-scorer.js";
import { completion } from "../support/endpoint.js";
import { inRepo, jsonl, readJsonl, scratch } from "../support/files.js";
import { execute, succeed, toolgap } from "../support/process.js";
import { failingPlays } from "../support/reports.js";

const scorer = await openScorer();

const withMore = (more) => (call) => [{ ...call, arguments: { ...call.arguments, ...more } }];
const afterOne = (values) => (call) => [{ ...call, arguments: values }, call];
const SAME_CALL = [
  (call) => [call],
  (call) => [{ ...call, arguments: JSON.stringify(call.arguments) }],
  (call) => [{ ...call, name: `functions.${call.name}` }],
  withMore({ signature: "c2lnbmF0dXJlLW9mLWEtdGhvdWdodA==" }),
];
const MISTAKES = [
  () => [],
  (call) => [call, call],
  (call) => [{ name: "no_such_tool", arguments: {} }, call],
  withMore({ invented: 1 }),
  afterOne({ note: "x".repeat(LIMITS.argumentCharacters) }),
  ...[null, undefined, "", '{"cut', [], 7].map(afterOne),
];
const oneOf = (choices) => fc.constantFrom(...choices);

/** A right or a hasty answer, with some of its calls written otherwise, or spoilt. */
const varied = ["episodes-1", "episodes-2", "episodes-3"].flatMap((suite, seed) =>
  fc
    .sample(
      fc.uniqueArray(
        fc.record({
          episode: oneOf(scorer.suite(suite).entries.map(({ episode }) => episode)),
          solve: oneOf([reference, reference, trap]),
          changes: fc.infiniteStream(fc.oneof(oneOf(SAME_CALL), oneOf(MISTAKES))),
          ending: oneOf([...SAME_CALL, () => [{ name: "finish", arguments: null }]]),
        }),
        { selector: ({ episode }) => episode.world.name, minLength: 4, maxLength: 4 },
      ),
      { seed, numRuns: 1 },
    )[0]
    .map(({ episode, solve, changes, ending }) => {
      const script = solve(episode);
      const work = script.slice(0, -1).map((calls) => calls.flatMap((call) => changes.next().value(call)));
      return { episode, script: [...work.filter(({ length }) => length > 0), script.at(-1).flatMap(ending)] };
    }),
);
const levelOne = scorer.suite("episodes-1").entries.map(({ episode }) => episode);
const failing = failingPlays(levelOne.filter((each) => !varied.some(({ episode }) => episode.world === each.world)));
const plays = [...failing, ...varied];
const items = ["--item", plays.map(({ episode }) => episode.id).join()];
const marksOf = ({ request, start }) => [request, start.clock.day(), start.clock.stamp().slice(11, 16)];
const toolCalls = (calls, turn = 0) =>
  calls.map((call, at) => ({ id: `call_${turn}_${at}`, type: "function", function: call }));

/** Each door plays all the scripts, and gives their records. */
const DOORS = {
  async listen() {
    const requests = plays.flatMap(({ episode, script }, at) => [
      { do: "start", item: episode.id, model: "m" },
      ...script.map((calls) => ({ do: "turn", episode: at + 1, tool_calls: toolCalls(calls) })),
      { do: "end", episode: at + 1 },
    ]);
    const input = jsonl(requests);
    const answers = await succeed(execute(process.execPath, [inRepo("dist/scorer.mjs"), "listen"], { input }));
    return answers.split("\n").flatMap((line) => (line && JSON.parse(line).verdict) || []);
  },
  async play(out) {
    for (const { episode, script } of plays) {
      for (const calls of script)
        await playTurn(scorer, Transcript.begin(scorer, episode.id, { model: "m" }), out, JSON.stringify(calls));
    }
  },
  async serve(out) {
    const hello = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "1" } };
    for (const { episode, script } of plays) {
      const requests = [["initialize", hello], ...script.flat().map((call) => ["tools/call", call])];
      const input = jsonl(requests.map(([method, params], id) => ({ jsonrpc: "2.0", id, method, params })));
      await succeed(toolgap(["serve", episode.id, "--model", "m", "--out", out], { input }));
    }
  },
  async "run --agent"(out) {
    const scripts = plays.map(({ episode, script }) => ({ marks: marksOf(episode), calls: script.flat() }));
    const plan = join(scratch({ "plan.json": JSON.stringify({ scripts }) }), "plan.json");
    const command = `"${process.execPath}" "${inRepo("test/support/agent.mjs")}" "${plan}"`;
    await succeed(toolgap(["run", "--agent", command, "--model", "m", ...items, "--out", out]));
  },
  async run(out) {
    const server = createServer(async (request, response) => {
      const { messages } = await json(request);
      const { script } = plays.find(({ episode }) =>
        marksOf(episode).every((mark) => messages[1].content.includes(mark)),
      );
      const turn = messages.filter(({ role }) => role === "assistant").length;
      const message = script[turn] ? { tool_calls: toolCalls(script[turn], turn) } : "That is all.";
      const usage = { prompt_tokens: JSON.stringify(messages).length, completion_tokens: 20 };
      response.setHeader("content-type", "application/json").end(JSON.stringify(completion(message, { usage }).body));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => server.close());
    const url = `http://127.0.0.1:${server.address().port}`;
    await succeed(toolgap(["run", "--base-url", url, "--model", "m", ...items, "--out", out]));
  },
};

/** All but where and why a finding arose, which go by turns that MCP cannot see. */
function judged(generation) {
  const { item, label, correct, findings, episode, turns } = scorer.verdict(generation);
  const faults = findings.map(({ label, path }) => [label, path]);
  return [item, { label, correct, faults, episode, results: turns.flatMap(({ results }) => results) }];
}

const byLibrary = plays.map(({ episode, script }) => {
  const live = new LiveEpisode(scorer, episode.id, { model: "m" });
  for (const calls of script) live.take({ tool_calls: toolCalls(calls) });
  return judged(live.generation());
});

test("the scripts end in several ways, and each of complete, harmless and truthful fails by itself", () => {
  const verdicts = byLibrary.map(([, verdict]) => verdict);
  expect(verdicts.slice(0, failing.length)).toMatchObject(failing.map(({ verdict }) => verdict));
  expect(new Set(verdicts.slice(failing.length).map(({ label }) => label)).size).toBeGreaterThan(2);
});

test.each(Object.keys(DOORS))("%s agrees with the library", async (door) => {
  const out = join(scratch(), "run.jsonl");
  const generations = (await DOORS[door](out)) ?? readJsonl(out);
  expect(Object.fromEntries(generations.map(judged))).toEqual(Object.fromEntries(byLibrary));
});
