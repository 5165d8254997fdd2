// A folder of a user's worlds through each command, as it gains worlds and as a world gains records.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { replaceFile } from "../io/draft.js";
import { PACKAGE_ROOT } from "../io/package-root.js";
import { jsonLines } from "../scorer/core/index.js";
import type { EpisodeEntry } from "../scorer/episodes/index.js";
import { openScorer } from "../suites/open-scorer.js";
import { answering, completion, serving } from "./endpoint.js";
import { duration, IS_TRIAL, type Part, type Program, runOnce, toolgap } from "./measure.js";
import { playEpisode } from "./transcripts.js";

const SIZES = [
  { worlds: 1, records: 5 },
  { worlds: 5, records: 5 },
  { worlds: 50, records: 5 },
  { worlds: 1, records: 20 },
  { worlds: 1, records: 200 },
].slice(0, IS_TRIAL ? 1 : undefined);
const COMMANDS = ["check", "run", "score", "build"] as const;
const FINISH = JSON.stringify({ name: "finish", arguments: { needs_attention: [] } });

async function programsOf(
  folder: string,
  url: string,
  worlds: number,
  records: number,
): Promise<Record<(typeof COMMANDS)[number], Program>> {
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
  return {
    check: toolgap("check", "--suite", suite),
    run: writing("run", "--base-url", url, "--model", "m", "--mode", "text"),
    score: toolgap("score", played, "--suite", suite),
    build: writing("build"),
  };
}

/** Of the child processes that have ended. Linux counts it in hundredths of a second. */
function childrenCpuSeconds(): number {
  const fields = readFileSync("/proc/self/stat", "utf8")
    .replace(/^.*\) /, "")
    .split(" ");
  return (Number(fields[13]) + Number(fields[14])) / 100;
}

export const benchWorlds: Part = (_scorer, folder) =>
  serving(answering(completion({ role: "assistant", content: FINISH }), 0), async (url) => {
    const rows: string[][] = [];
    for (const { worlds, records } of SIZES) {
      const programs = await programsOf(join(folder, `${worlds}-${records}`), url, worlds, records);
      const row = [`${worlds}`, `${records}`];
      for (const command of COMMANDS) {
        const before = childrenCpuSeconds();
        await runOnce(programs[command]);
        row.push(duration(childrenCpuSeconds() - before));
      }
      rows.push(row);
    }
    return [{ title: "CPU time on a folder of worlds", columns: ["Worlds", "Records in a job", ...COMMANDS], rows }];
  });
