import { join } from "node:path";
import { expect, test } from "vitest";
import { reference } from "../../scorer/episodes/solvers.js";
import { openScorer } from "../../suites/open-scorer.js";
import { jsonl, readJsonl, scratch } from "../support/files.js";
import { succeed, toolgap } from "../support/process.js";
import { played } from "../support/transcripts.js";

test("an episode's verdict is replaced where only its judgement has changed", async () => {
  const scorer = await openScorer("episodes-1");
  const generation = played("m", scorer.suites[0].entries[0], reference);
  const verdict = scorer.verdict(generation);
  const earlier = { ...verdict, episode: { ...verdict.episode, invalid_calls: 1 } };
  const cwd = scratch({ "run.jsonl": jsonl([generation]), "verdicts.jsonl": jsonl([earlier]) });
  await succeed(toolgap(["score", "run.jsonl", "--verdicts", "verdicts.jsonl"], { cwd }));
  expect(readJsonl(join(cwd, "verdicts.jsonl"))).toEqual([verdict]);
});
