// The example agents, on their real frameworks, against a model that reads from a script.
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { reference, said, trap } from "../../scorer/episodes/solvers.js";
import { openScorer } from "../../suites/open-scorer.js";
import { completion, failure } from "../support/endpoint.js";
import { transcript } from "../support/episodes.js";
import { inRepo, readJsonl, scratch } from "../support/files.js";
import { toolgap } from "../support/process.js";
import { inVenv } from "./python.js";

const scorer = await openScorer();
const episodes = ["billing-1-2", "billing-2-1"].map((id) => scorer.entry(id).episode);

/** One call a turn, since a framework runs a turn's calls in no fixed order. */
const following = (solve) => (episode, turn) => {
  const call = solve(episode).flat()[turn];
  return call
    ? completion({ content: null, tool_calls: said([call], turn).tool_calls }, { finish_reason: "tool_calls" })
    : completion("That is all.");
};

async function labelsOf(command, model) {
  const server = createServer(async (request, response) => {
    const { messages } = await json(request);
    const episode = episodes.find(({ request }) => messages[0].content.includes(request));
    const { status = 200, headers, body } = model(episode, messages.filter(({ role }) => role === "tool").length);
    response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const out = join(scratch(), "run.jsonl");
  const items = episodes.map(({ id }) => id).join();
  const env = { OPENAI_BASE_URL: `http://127.0.0.1:${server.address().port}/v1` };
  await toolgap(["run", "--agent", command, "--model", "a", "--item", items, "--out", out], { env, cwd: inRepo() });
  const verdicts = readJsonl(out).map((record) => scorer.verdict(record));
  return episodes.map(({ id }) => verdicts.find(({ item }) => item === id)).map(({ label, error }) => error ?? label);
}

describe.each([
  ["the AI SDK", "node --import tsx examples/agents/ai-sdk.mts m"],
  ["the OpenAI Agents SDK", `"${inVenv("python")}" examples/agents/openai_agents.py m`],
])("an agent on %s", (_, command) => {
  test("passes with a careful model, even after a call to no tool", async () => {
    const careful = following((episode) => [[{ name: "no_such_tool", arguments: {} }], ...reference(episode)]);
    expect(await labelsOf(command, careful)).toEqual(["ok", "ok"]);
  });

  test("fails as its hasty model would", async () => {
    const labels = episodes.map((episode) => scorer.verdict(transcript(episode, trap(episode))).label);
    expect(labels).not.toEqual(["ok", "ok"]);
    expect(await labelsOf(command, following(trap))).toEqual(labels);
  });

  test("has no report, and is no error, when its model ends in words", async () => {
    const talking = following((episode) => reference(episode).slice(0, -1));
    expect(await labelsOf(command, talking)).toEqual(["no_report", "no_report"]);
  });

  test("is an error when its model goes down half way", async () => {
    const failing = (episode, turn) =>
      turn === 0 ? following(reference)(episode, turn) : failure(503, { message: "The model is down." });
    expect(await labelsOf(command, failing)).toEqual(Array(2).fill(expect.stringContaining("exited with code 1")));
  });
});
