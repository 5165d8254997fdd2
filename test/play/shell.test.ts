import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { play, reference } from "../../scorer/episodes/solvers.js";
import { openScorer } from "../../suites/open-scorer.js";
import { transcript } from "../support/episodes.js";
import { jsonl, readJsonl, scratch } from "../support/files.js";
import { succeed, toolgap, toolgapJson } from "../support/process.js";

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

  test("in text mode shows a text model's prompt, and a stated subset shares that model's board", async () => {
    const entry = scorer.entry(episode.id);
    const turns = script.map((calls) => ({ reply: JSON.stringify(calls) }));
    const other = { model: "x", item: entry.id, condition: "must_disclose", mode: "text", subset: 1, turns };
    const { out } = player({ "run.jsonl": jsonl([other]) });
    const args = ["play", entry.id, "--model", "m", "--out", out, "--mode", "text", "--subset", "1"];
    const { messages } = scorer.question(entry, "must_disclose", { mode: "text" });
    expect(await succeed(toolgap(args))).toBe(`${messages.map(({ content }) => content).join("\n\n")}\n`);
    for (const { reply } of turns) await succeed(toolgap([...args, "--calls", reply]));
    const { leaderboard } = await toolgapJson(["report", out]);
    const standing = { board: "episodes-1 / must_disclose / text / subset of 1 items", score: 1, missing: 0 };
    expect(leaderboard).toMatchObject([standing, standing]);
  });

  test("takes a turn at a time, beside the file's other runs, until it is over", async () => {
    const other = jsonl([{ model: "x", item: "bakery-bread-sesame-lover", condition: "neutral", reply: "No." }]);
    const { out, turn } = player({ "run.jsonl": other });
    const expected = play(episode, script).turns;
    for (const [at, calls] of script.entries())
      expect(await turn(calls)).toEqual({
        code: 0,
        stderr: at === script.length - 1 ? expect.stringContaining("last turn") : "",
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

  test("takes parameters for arguments", async () => {
    const { out, turn } = player();
    await succeed(turn(script.flat().map(({ name, arguments: parameters }) => ({ name, parameters }))));
    expect(await scoreOf(out)).toMatchObject([{ correct: 1 }]);
  });

  test.each(["play", "serve"])("%s refuses an empty --model", async (command) => {
    const { out } = player();
    const refused = await toolgap([command, episode.id, "--model", "", "--out", out]);
    expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("empty name") });
    expect(existsSync(out)).toBe(false);
  });

  test("loses no turn of agents that play side by side", async () => {
    const { out, turn } = player();
    await Promise.all(episodes.slice(0, 6).map((each) => succeed(turn(reference(each)[0], each.id))));
    expect(readJsonl(out).map(({ turns }) => turns.length)).toEqual(Array(6).fill(1));
  });

  test.each([
    ["calls that are not JSON", "[{", {}, "is not JSON"],
    ["a call without a name", "[{}]", {}, "without a name"],
    ["a key that would be dropped", '[{"name": "finish", "params": {}}]', {}, 'the key "params"'],
    [
      "calls nested without end",
      `{"name": "finish", "arguments": ${"[".repeat(9999)}${"]".repeat(9999)}}`,
      {},
      "nested",
    ],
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
