// A folder of a user's worlds through each command, as it gains worlds and as a world gains records.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { replaceFile } from "../io/draft.js";
import { PACKAGE_ROOT } from "../io/package-root.js";
import { jsonLines } from "../scorer/core/json.js";
import type { EpisodeEntry } from "../scorer/episodes/suites.js";
import { openScorer } from "../suites/open-scorer.js";
import { type Case, commandTable } from "./commands.js";
import { answering, completion, serving } from "./endpoint.js";
import { IS_TRIAL, type Part, type Program, toolgap } from "./measure.js";
import { playEpisode } from "./transcripts.js";

/** Worlds, and the records in each one's job. */
const SIZES = IS_TRIAL
  ? [[1, 5] as const]
  : ([
      [1, 5],
      [10, 5],
      [100, 5],
      [1, 20],
      [1, 200],
    ] as const);
const FINISH = JSON.stringify({ name: "finish", arguments: { needs_attention: [] } });

async function casesOf(folder: string, url: string, worlds: number, records: number): Promise<Case[]> {
  const [suite, played, out] = ["worlds", "played.jsonl", "out"].map((name) => join(folder, name)) as [
    string,
    string,
    string,
  ];
  const example = readFileSync(join(PACKAGE_ROOT, "examples/worlds/refunds.ts"), "utf8");
  for (let at = 0; at < worlds; at++)
    replaceFile(join(suite, `w${at}.ts`), example.replace('"refunds"', `"w${at}"`).replace("make.size", `${records}`));
  const scorer = await openScorer(suite);
  const entries = scorer.suite("worlds").entries as EpisodeEntry[];
  replaceFile(played, jsonLines(entries.map((entry) => playEpisode(scorer, entry).generation)));
  const writing = (...args: string[]): Program => ({
    ...toolgap(...args, "--suite", suite, "--out", out),
    prepare: () => rmSync(out, { recursive: true, force: true }),
  });
  const input = `${worlds} x ${records}`;
  return [
    ["check", input, toolgap("check", "--suite", suite)],
    ["run", input, writing("run", "--base-url", url, "--model", "m", "--mode", "text")],
    ["score", input, toolgap("score", played, "--suite", suite)],
    ["build", input, writing("build")],
  ];
}

export const benchWorlds: Part = (_scorer, folder) =>
  serving(answering(completion({ role: "assistant", content: FINISH }), 0), async (url) => {
    const cases: Case[] = [];
    for (const [worlds, records] of SIZES)
      cases.push(...(await casesOf(join(folder, `${worlds}-${records}`), url, worlds, records)));
    return [
      await commandTable("A folder of worlds x the records in a job; run asks a model that finishes at once", cases),
    ];
  });
