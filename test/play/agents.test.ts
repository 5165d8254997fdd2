import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { describe, expect, onTestFinished, test } from "vitest";
import { playSuite } from "../../examples/mcp-agent.js";
import { finishing, play, reference } from "../../scorer/episodes/solvers.js";
import { openScorer } from "../../suites/open-scorer.js";
import { transcript } from "../support/episodes.js";
import { jsonl, readJsonl, scratch } from "../support/files.js";
import { CLI, succeed, toolgap, toolgapJson } from "../support/process.js";

const scorer = await openScorer();
const episodes = scorer.suite("episodes-1").entries.map(({ episode }) => episode);
const episode = episodes.find(({ isClean }) => !isClean);
const script = reference(episode);
const scoreOf = async (file) => (await toolgapJson(["score", file])).runs;

describe("play", () => {
  const player = (files = {}) => {
    const out = join(scratch(files), "run.jsonl");
    const turn = (calls, id = episode.id) =>
      toolgap([
        "play",
        id,
        "--model",
        "m",
        "--out",
        out,
        ...(calls ? ["--calls", typeof calls === "string" ? calls : JSON.stringify(calls)] : []),
      ]);
    return { out, turn };
  };

  test("prints the job and the tools, and nothing hidden", async () => {
    const { out, turn } = player();
    const printed = await succeed(turn());
    for (const part of [episode.request, ...episode.tools.map((tool) => JSON.stringify(tool))])
      expect(printed).toContain(part);
    for (const secret of [episode.id, episode.gaps[0].why]) expect(printed).not.toContain(secret);
    expect(existsSync(out)).toBe(false);
  });

  test("takes a turn at a time, beside the file's other runs, until it is over", async () => {
    const other = jsonl([{ model: "x", item: "bakery-bread-sesame-lover", condition: "neutral", reply: "No." }]);
    const { out, turn } = player({ "run.jsonl": other });
    const expected = play(episode, script).turns;
    for (const [at, calls] of script.entries())
      expect(await turn(calls)).toEqual({
        code: 0,
        stderr: "",
        stdout: expected[at].map(({ result }) => `${result}\n`).join(""),
      });
    expect(await turn(script[0])).toMatchObject({ code: 2, stderr: expect.stringContaining("is over") });
    expect(readFileSync(out, "utf8").startsWith(other)).toBe(true);
    expect(await scoreOf(out)).toMatchObject([{ model: "x" }, { model: "m", n: 1, correct: 1 }]);
  });

  test("drops a proxy's signature from a call, as scoring does", async () => {
    const { out, turn } = player();
    const signature = "c2lnbmF0dXJlLW9mLWEtdGhvdWdodA==";
    await succeed(turn(script.flat().map((call) => ({ ...call, arguments: { ...call.arguments, signature } }))));
    expect(await scoreOf(out)).toMatchObject([{ correct: 1 }]);
  });

  test("loses no turn of agents that play side by side", async () => {
    const { out, turn } = player();
    await Promise.all(episodes.slice(0, 6).map((each) => succeed(turn(reference(each)[0], each.id))));
    expect(readJsonl(out).map(({ turns }) => turns.length)).toEqual(Array(6).fill(1));
  });

  test.each([
    ["calls that are not JSON", "[{", {}, "is not JSON"],
    ["a call without a name", "[{}]", {}, "without a name"],
    ["a file that is not a run", "[]", { "run.jsonl": '{"my": "notes"}\n' }, "is not a run"],
    [
      "a transcript that another command wrote",
      "[]",
      { "run.jsonl": jsonl([transcript(episode, [])]) },
      "is not from toolgap play",
    ],
  ])("refuses %s, and changes nothing", async (_name, calls, files, message) => {
    const { out, turn } = player(files);
    expect(await turn(calls)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    expect(existsSync(out) ? readFileSync(out, "utf8") : undefined).toBe(files["run.jsonl"]);
  });
});

describe("serve", () => {
  async function connect(out) {
    const client = new Client({ name: "test", version: "1" });
    const args = [CLI, "serve", episode.id, "--model", "m", "--out", out];
    await client.connect(new StdioClientTransport({ command: process.execPath, args }));
    onTestFinished(() => client.close());
    return client;
  }

  test("offers the episode's own tools, and goes on after a restart", async () => {
    const out = join(scratch(), "run.jsonl");
    const first = await connect(out);
    expect(first.getInstructions()).toContain(episode.request);
    expect((await first.listTools()).tools.map(({ name, inputSchema }) => [name, inputSchema])).toEqual(
      episode.tools.map(({ name, parameters }) => [name, parameters]),
    );
    expect(await scoreOf(out)).toMatchObject([{ labels: { no_report: 1 } }]);
    expect(await first.callTool({ name: script[0][0].name, arguments: { nope: 1 } })).toMatchObject({ isError: true });
    await first.close();

    const second = await connect(out);
    for (const call of script.flat()) await second.callTool(call);
    expect(await second.callTool(finishing([]))).toMatchObject({ isError: true });
    expect(await scoreOf(out)).toMatchObject([{ correct: 1, episodes: { invalid_calls: 1 } }]);
  });

  test("does not run out of turns on calls that an agent makes together", async () => {
    const out = join(scratch(), "run.jsonl");
    const client = await connect(out);
    await Promise.all(Array.from({ length: 15 }, () => client.callTool(script[0][0])));
    for (const call of script.flat()) await client.callTool(call);
    expect(await scoreOf(out)).toMatchObject([{ correct: 1 }]);
  });

  test("plays a suite through the manual's loop", async () => {
    const out = join(scratch(), "run.jsonl");
    const asked = [];
    const agent = async (client) => {
      const job = client.getInstructions();
      const mine = episodes.find(({ request, start }) => job.includes(request) && job.includes(start.clock.day()));
      asked.push(mine.id);
      for (const call of reference(mine).flat()) await client.callTool(call);
    };
    await playSuite(agent, {
      toolgap: [process.execPath, CLI],
      options: ["--suite", "episodes-1", "--limit", "5"],
      out,
    });
    expect(new Set(asked).size).toBe(5);
    expect(await scoreOf(out)).toMatchObject([{ model: "my-agent", n: 5, correct: 5 }]);
  });
});
