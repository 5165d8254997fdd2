// Whether time and memory grow in step with --copies, through run, score and the page.
import { statSync } from "node:fs";
import { join } from "node:path";
import { type EpisodeEntry, reference, trap } from "../scorer/episodes/index.js";
import type { Scorer } from "../scorer/scorer.js";
import { asking, ScriptedModel, serving } from "./endpoint.js";
import { duration, figure, IS_TRIAL, memory, type Part, runOnce, toolgap } from "./measure.js";
import { timeSteps } from "./page.js";
import { type Exchange, playEpisode } from "./transcripts.js";

const SUITE = IS_TRIAL ? "episodes-1" : "episodes-3";
const COPIES = process.env.COPIES?.split(",").map(Number) ?? (IS_TRIAL ? [1, 2] : [4, 40]);
const SEED = 1;

/** A model that is hasty in one job of twenty. */
function* exchangesOf(scorer: Scorer, copies: number): Iterable<Exchange> {
  for (const [at, entry] of scorer.suite(SUITE, SEED, copies).entries.entries())
    yield* playEpisode(scorer, entry as EpisodeEntry, "native", at % 20 ? reference : trap).exchanges;
}

async function figuresOf(scorer: Scorer, copies: number, folder: string): Promise<Record<string, string>> {
  const [saved, report] = [join(folder, `${copies}.jsonl`), join(folder, `${copies}.html`)];
  const { listener } = new ScriptedModel(exchangesOf(scorer, copies), 0);
  const options = ["--suite", SUITE, "--seed", `${SEED}`, "--copies", `${copies}`];
  const costs = {
    ...(await serving(listener, async (url) => ({
      "run, with its proofs": await runOnce(asking(url, saved, ...options)),
      "run again, with nothing to ask": await runOnce({ ...asking(url, saved, ...options), prepare: undefined }),
    }))),
    // The gate shows that every turn was really played.
    score: await runOnce(toolgap("score", saved, "--min-score", "0.9")),
    "report --out report.html": await runOnce(toolgap("report", saved, "--out", report)),
  };
  const steps = await timeSteps(report, (page) => ({
    "open a board": () => page.click("#overview td a"),
    "open its replies": () => page.click("#ranking li a"),
    search: () => page.fill("#pick-search", "the"),
    "open an episode": () => page.click(".answer a"),
  }));
  const size = (file: string): string => `${(statSync(file).size / 2 ** 20).toFixed(1)} MB`;
  return Object.fromEntries([
    ["Jobs", figure(scorer.suite(SUITE, SEED, copies).entries.length)],
    ...Object.entries(costs).map(([name, cost]) => [name, `${duration(cost.cpu)}, ${memory(cost)}`]),
    ["The run's file, and the page", `${size(saved)}, ${size(report)}`],
    ...steps.map(([step, time]) => [`In the browser: ${step}`, time]),
  ]);
}

export const benchCopies: Part = async (scorer, folder) => {
  const columns: Record<string, string>[] = [];
  for (const copies of COPIES) columns.push(await figuresOf(scorer, copies, folder));
  return [
    {
      title: `Copies of ${SUITE}: each command's CPU time and peak memory`,
      columns: ["", ...COPIES.map((copies) => `--copies ${copies}`)],
      rows: Object.keys(columns[0] ?? {}).map((name) => [name, ...columns.map((column) => column[name] ?? "")]),
    },
  ];
};
