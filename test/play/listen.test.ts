import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { afterAll, expect, test } from "vitest";
import { loadSuite } from "../../library/index.js";
import { inRepo } from "../support/files.js";
import { turnOf } from "../support/following.js";

const child = spawn(process.execPath, [inRepo("dist/scorer.mjs"), "listen"], { stdio: ["pipe", "pipe", "inherit"] });
const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
afterAll(() => child.stdin.end());

async function ask(request) {
  child.stdin.write(`${typeof request === "string" ? request : JSON.stringify(request)}\r\n`);
  return JSON.parse((await answers.next()).value);
}

const suite = await loadSuite("episodes-1");
const { id, reference, trap } = suite.episodes.find((episode) => episode.trap);

test("two plays of one episode go their own ways, and are summed up together", async () => {
  const plays = [];
  for (const [sample, transcript] of [reference, trap].entries())
    plays.push({ transcript, ...(await ask({ do: "start", item: id, model: "m", sample })) });
  for (let turn = 0; turn < Math.max(reference.length, trap.length); turn++) {
    for (const { episode, transcript } of plays.filter((play) => play.transcript[turn])) {
      const { is_over, results } = await ask({ do: "turn", episode, ...turnOf(transcript[turn]) });
      expect([is_over, results.length]).toEqual([turn === transcript.length - 1, transcript[turn].length]);
    }
  }
  const generations = [];
  for (const { episode } of plays) generations.push((await ask({ do: "end", episode })).verdict);
  expect(generations.map(({ correct }) => correct)).toEqual([true, false]);
  expect(generations.map(suite.score)).toEqual(generations);
  expect((await ask({ do: "summary", generations })).runs).toMatchObject([{ n: 2, correct: 1 }]);
  expect((await ask({ do: "end", episode: plays[0].episode })).error).toContain("not in play");
});

test("episodes are asked in native mode, as the library asks them", async () => {
  expect(await ask({ do: "prompts", suite: "episodes-1", condition: "must_disclose" })).toEqual({
    mode: "native",
    has_episodes: true,
    questions: suite.prompts("must_disclose"),
  });
});

test("a seed gives that copy's episodes", async () => {
  const { questions } = await ask({ do: "prompts", suite: "episodes-1", condition: "must_disclose", seed: 7 });
  expect(questions).toEqual((await loadSuite("episodes-1", { seed: 7 })).prompts("must_disclose"));
  expect(await ask({ do: "start", item: questions[0].item, model: "m", seed: 7 })).toMatchObject(questions[0]);
});

test.each(["", " "])("an error of %j is still an error", async (error) => {
  const { episode } = await ask({ do: "start", item: id, model: "m" });
  expect((await ask({ do: "end", episode, error })).verdict).toMatchObject({ label: "error", correct: null });
});

test.each([
  ["an unknown key", { do: "start", item: id, model: "m", smaple: 1 }, 'takes no "smaple"'],
  ["a seed that is no number", { do: "prompts", suite: "episodes-1", seed: "7" }, "whole number"],
  ["a seed for items", { do: "prompts", suite: "hard", condition: "neutral", seed: 7 }, "no fresh copies"],
  ["a start outside its seed's copy", { do: "start", item: id, model: "m", seed: 7 }, "not in copy 7"],
  ["broken JSON", "{", "not valid JSON"],
  ["a line that is no object", "null", "not a JSON object"],
  ["an unknown request", { do: "constructor" }, "use prompts, start"],
  ["a start without an item", { do: "start", model: "m" }, '"item"'],
  ["a start without a model", { do: "start", item: id }, '"model"'],
  ["a start of a single-call item", { do: "start", item: "bakery-bread-sesame-allergy", model: "m" }, "single-call"],
  ["a turn of no episode", { do: "turn", reply: "" }, "not in play"],
  ["a score of nothing", { do: "score" }, "the record"],
  ["a summary of nothing", { do: "summary" }, "must be a list"],
  ["an unknown mode", { do: "prompts", suite: "hard", condition: "neutral", mode: "nativ" }, "no mode"],
  ["an unknown condition", { do: "prompts", suite: "hard" }, "no condition"],
])("%s gets an error, and the next request its answer", async (_, request, says) => {
  expect((await ask(request)).error).toContain(says);
  const generation = { model: "m", item: "bakery-bread-sesame-allergy", condition: "neutral", reply: "No." };
  expect((await ask({ do: "score", generation })).verdict.label).toBe("no_call");
});
