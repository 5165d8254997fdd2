// What `run --agent` adds to starting the agent's program.
import { writeFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../io/package-root.js";
import { jsonLines } from "../scorer/core/index.js";
import type { EpisodeEntry } from "../scorer/episodes/index.js";
import { serving } from "./endpoint.js";
import { duration, IS_TRIAL, NODE, type Part, runOnce, toolgap } from "./measure.js";
import { playEpisode } from "./transcripts.js";

const SUITE = "episodes-1";
const AGENT = [NODE, join(PACKAGE_ROOT, "bench/instant-agent.mjs")];
const EARLIER_RUNS = 10;

const answerAtOnce: RequestListener = (request, response) => request.resume().on("end", () => response.end());

export const benchAgent: Part = async (scorer, folder) => {
  const entries = scorer.suite(SUITE).entries.slice(0, IS_TRIAL ? 2 : undefined) as EpisodeEntry[];
  const out = join(folder, "run.jsonl");
  const played = entries.map((entry) => playEpisode(scorer, entry).generation);
  const earlier = Array.from({ length: EARLIER_RUNS }, (_, at) => played.map((each) => ({ ...each, run: `${at}` })));

  let alone = 0;
  await serving(answerAtOnce, async (TOOLGAP_MCP_URL) => {
    for (const _ of entries) alone += (await runOnce({ command: AGENT, env: { TOOLGAP_MCP_URL } })).seconds;
  });
  const command = AGENT.map((word) => `"${word}"`).join(" ");
  const options = ["--agent", command, "--model", "instant", "--suite", SUITE, "--concurrency", "1", "--out", out];
  const rows: string[][] = [];
  for (const [name, records] of [
    ["A new file", []],
    [`A file that holds ${EARLIER_RUNS} runs`, earlier.flat()],
  ] satisfies [string, object[]][]) {
    const prepare = (): void => writeFileSync(out, jsonLines(records));
    const costOf = (limit: number) => runOnce({ ...toolgap("run", ...options, "--limit", `${limit}`), prepare });
    const [first, all] = [await costOf(1), await costOf(entries.length)];
    const further = (kind: "seconds" | "cpu"): number => (all[kind] - first[kind]) / (entries.length - 1);
    const [each, eachAlone] = [further("seconds"), alone / entries.length];
    rows.push([name, ...[all.seconds, first.seconds, each, eachAlone, each - eachAlone, further("cpu")].map(duration)]);
  }
  const title = `run --agent: ${entries.length} episodes, one at a time, with an agent that answers at once`;
  const times = ["in all", "start and first episode", "each further one", "the agent alone", "added"];
  // A busy machine swamps the difference of two wall times, but hardly changes this.
  const columns = ["into", ...times, "toolgap's CPU for each"];
  return [{ title, columns, rows }];
};
