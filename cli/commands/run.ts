import type { Command } from "commander";
import { FindingsCollector } from "../../report/findings/findings.js";
import { dollars } from "../../report/format.js";
import { leaderboardTable } from "../../report/leaderboard-table.js";
import { boardOf, groupBy } from "../../report/names.js";
import { scoreTables } from "../../report/score-tables.js";
import { RunFile } from "../../runner/run-file.js";
import { InputError } from "../../scorer/core/errors.js";
import type { Run } from "../../scorer/scores/ledger.js";
import { summarise } from "../../scorer/scores/summary.js";
import type { Config } from "../config.js";
import { dryRun } from "../dry-run.js";
import { type Entrant, entrantOf, type RunOptions } from "../entrant.js";
import { stopOnInterrupt } from "../interrupt.js";
import { scorerFor } from "../plan.js";
import { type Format, notify, print } from "../print.js";
import { Race } from "../race.js";

export async function run(typed: RunOptions, command: Command): Promise<void> {
  const { options, models } = await configOf(typed, command);
  const { out } = options;
  if (!out && !options.dryRun) throw new InputError("a run needs a file for its replies", "add --out FILE.jsonl");
  const scorer = await scorerFor(options);
  const entrants = await Promise.all(models.map((model) => entrantOf(scorer, model)));
  const collector = options.config || entrants.length > 1 ? new FindingsCollector() : undefined;
  const file = new RunFile(scorer, entrants, (scored, counting) => collector?.add(scored, counting));
  if (options.dryRun || !out) {
    if (out) await file.read(out);
    return dryRun(scorer, entrants, file.histories, options);
  }

  await proveFreshEpisodes(entrants);

  let race: Race;
  let exitCode: number | undefined;
  try {
    await file.open(out);
    race = new Race(scorer, entrants, file, options);
    const unsettled = file.histories.reduce((sum, history) => sum + history.withoutSettings, 0);
    if (unsettled > 0)
      notify(`${unsettled} earlier answers do not record their settings, and are kept as part of this run.`);
    notify(race.wanted > 0 ? `Asking ${race.wanted} questions.` : `Every question already has an answer in ${out}.`);
    const interrupt = stopOnInterrupt(race);
    await Promise.race([race.run(), interrupt.abandoned]);
    exitCode = interrupt.exitCode;
  } finally {
    await file.close();
  }

  race.progress.clear();
  await printScores(
    file.histories.flatMap(({ runs }) => runs),
    collector,
    options,
  );
  if (race.cost !== undefined) notify(`Cost so far: ${dollars(race.cost)}`);
  const shortfalls = race.shortfalls();
  for (const { message } of shortfalls) notify(message);
  if (shortfalls.length > 0) process.exitCode = exitCode ?? (shortfalls.some(({ isUsage }) => isUsage) ? 2 : 1);
}

async function configOf(options: RunOptions, command: Command): Promise<Config> {
  if (options.config !== undefined) return (await import("../config.js")).readConfig(options.config, command);
  if (!options.model) throw new InputError("a run needs a model", "add --model NAME, or --config FILE for several");
  return { options, models: options.model.map((model) => ({ ...options, model })) };
}

/** The build has proved only the published copy, and an unproved episode could give a wrong verdict. */
async function proveFreshEpisodes(entrants: Entrant[]): Promise<void> {
  const entries = new Set(entrants.flatMap(({ plan }) => plan.entries));
  const fresh = [...entries].flatMap((entry) => (entry.episode && entry.suite.seed ? entry : []));
  if (fresh.length > 0) (await import("../../suites/episodes/prove-suite.js")).proveEpisodes(fresh);
}

async function printScores(runs: Run[], collector: FindingsCollector | undefined, format: Format): Promise<void> {
  if (runs.length === 0) return;
  const summaries = runs.map(summarise);
  const leaderboard = collector?.findings(runs).leaderboard;
  await print(format, { runs: summaries, leaderboard }, () => [
    ...scoreTables(summaries),
    ...[...groupBy(leaderboard ?? [], boardOf)].map(([board, standings]) => leaderboardTable(board, standings)),
  ]);
}
