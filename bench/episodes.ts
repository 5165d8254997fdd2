// What a turn costs by each way of playing, and what a suite of episodes costs to score and to prove.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { jsonLines } from "../scorer/core/index.js";
import { type EpisodeEntry, reference } from "../scorer/episodes/index.js";
import type { Scorer } from "../scorer/scorer.js";
import { hasEpisodes, type Suite } from "../scorer/suites/index.js";
import { asking, ScriptedModel, serving } from "./endpoint.js";
import {
  type Cost,
  duration,
  figure,
  IS_TRIAL,
  measureAll,
  median,
  NODE,
  type Part,
  type Program,
  quantile,
  runOnce,
  toolgap,
} from "./measure.js";
import { type Exchange, playEpisode } from "./transcripts.js";

/** From each answer's leaving the endpoint to the next request's arrival, with one request in flight. */
async function runnerPauses(suite: string, exchanges: Exchange[], out: string): Promise<number[]> {
  const { listener, visits } = new ScriptedModel(exchanges, 0);
  await serving(listener, (url) => runOnce(asking(url, out, "--suite", suite, "--concurrency", "1")));
  return visits.slice(1).map(({ came }, at) => came - (visits[at]?.left as number));
}

/** Plays the reference through the official MCP client. */
async function served({ id, episode }: EpisodeEntry, out: string): Promise<{ start: number; calls: number[] }> {
  const timed = async (step: () => Promise<unknown>): Promise<number> => {
    const started = performance.now();
    await step();
    return (performance.now() - started) / 1000;
  };
  const args = toolgap("serve", id, "--model", "served", "--out", out).command.slice(1);
  const client = new Client({ name: "bench", version: "0" });
  try {
    const start = await timed(() => client.connect(new StdioClientTransport({ command: NODE, args })));
    const calls: number[] = [];
    for (const { name, arguments: values } of reference(episode).flat())
      calls.push(await timed(() => client.callTool({ name, arguments: values as Record<string, unknown> })));
    return { start, calls };
  } finally {
    await client.close();
  }
}

async function figuresOf(
  scorer: Scorer,
  { name, entries }: Suite<EpisodeEntry>,
  folder: string,
): Promise<Record<string, string>> {
  const [saved, out] = [join(folder, `${name}.jsonl`), join(folder, `${name}-played.jsonl`)];
  const transcripts = entries.map((entry) => playEpisode(scorer, entry));
  const turns = transcripts.flatMap(({ turnSeconds }) => turnSeconds);
  const pauses = await runnerPauses(
    name,
    transcripts.flatMap(({ exchanges }) => exchanges),
    saved,
  );

  const first = entries[0] as EpisodeEntry;
  const run = jsonLines(transcripts.map(({ generation }) => generation));
  const play = (earlier: string): Program => ({
    ...toolgap(
      "play",
      first.id,
      "--model",
      "agent",
      "--out",
      out,
      "--calls",
      JSON.stringify(reference(first.episode)[0]),
    ),
    prepare: () => writeFileSync(out, earlier),
  });
  // The gate shows that every turn was really played.
  const programs = [
    play(""),
    play(run),
    toolgap("score", saved, "--min-score", "1"),
    toolgap("check", "--suite", name),
  ];
  const [fresh, late, score, check] = (await measureAll(programs)) as [Cost, Cost, Cost, Cost];
  writeFileSync(out, "");
  const freshServer = await served(first, out);
  writeFileSync(out, run);
  const lateServer = await served(first, out);
  return {
    "Episodes, and turns": `${entries.length}, ${figure(turns.length)}`,
    "A turn in the engine, median": duration(median(turns)),
    "A turn in the engine, 99th percentile": duration(quantile(turns, 0.99)),
    "A turn in run, median": duration(median(pauses)),
    "A turn in play, into a new file": duration(fresh.seconds),
    "A turn in play, into a file that holds a whole run": duration(late.seconds),
    "Starting serve": duration(freshServer.start),
    "A call to serve, into a new file, median": duration(median(freshServer.calls)),
    "A call to serve, into a file that holds a whole run, median": duration(median(lateServer.calls)),
    "Scoring a saved run": duration(score.seconds),
    check: duration(check.seconds),
  };
}

export const benchEpisodes: Part = async (scorer, folder) => {
  const suites = scorer.suites.filter(hasEpisodes).slice(0, IS_TRIAL ? 1 : undefined);
  const columns: Record<string, string>[] = [];
  for (const suite of suites) columns.push(await figuresOf(scorer, suite, folder));
  const rows = Object.keys(columns[0] ?? {}).map((name) => [name, ...columns.map((column) => column[name] ?? "")]);
  return [{ title: "Episodes", columns: ["", ...suites.map(({ name }) => name)], rows }];
};
