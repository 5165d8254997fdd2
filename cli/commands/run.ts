import type { Command } from "commander";
import { boardsInOrder } from "../../report/analysis/board-order.js";
import { FindingsCollector } from "../../report/analysis/findings.js";
import { counted, dollars } from "../../report/format.js";
import { leaderboardTable } from "../../report/leaderboard-table.js";
import { scoreTables } from "../../report/score-tables.js";
import { labelOf } from "../../runner/model.js";
import { type Running, type Shortfall, startRun } from "../../runner/run.js";
import { RunFile } from "../../runner/store/run-file.js";
import { InputError, sum } from "../../scorer/core/index.js";
import { type Run, summarise } from "../../scorer/scores/index.js";
import { isUnproved, proveFresh } from "../../suites/episodes/prove-fresh.js";
import { dryRun } from "../dry-run.js";
import { stopOnInterrupt } from "../interrupt.js";
import { type Config, modelsOf, type RunOptions } from "../models.js";
import { scorerFor } from "../plan.js";
import { type Format, notify, print } from "../print.js";
import { ProgressLine } from "../progress-line.js";

/** More than this many take long enough to need a word. */
const QUICK_PROOFS = 200;

export async function run(typed: RunOptions, command: Command): Promise<void> {
  const config = await configOf(typed, command);
  const { options } = config;
  const { out } = options;
  if (!out && !options.dryRun) throw new InputError("a run needs a file for its replies", "add --out FILE.jsonl");
  const scorer = await scorerFor(options);
  const models = await modelsOf(scorer, config);
  const collector = options.config || models.length > 1 ? new FindingsCollector() : undefined;
  const tokens = { input: 0, cached: 0 };
  const file = new RunFile(scorer, models, {
    counted(scored, counting) {
      collector?.add(scored, counting);
      tokens.input += scored.generation.usage?.input_tokens ?? 0;
      tokens.cached += scored.generation.usage?.cached_tokens ?? 0;
    },
  });
  if (options.dryRun || !out) {
    if (out) await file.read(out);
    return dryRun(file.histories, options);
  }

  const { running, exitCode } = await ask(file, out, options).finally(() => file.close());
  await printScores(
    file.histories.flatMap(({ runs }) => runs),
    collector,
    options,
  );
  if (tokens.cached > 0) notify(`${tokens.cached} of the ${tokens.input} input tokens in ${out} came from a cache.`);
  const cost = running.cost();
  if (cost !== undefined) notify(`Cost so far: ${dollars(cost)}`);
  const shortfalls = running.shortfalls();
  for (const shortfall of shortfalls) notify(describe(shortfall, models.length > 1));
  if (shortfalls.length > 0)
    process.exitCode = exitCode ?? (shortfalls.some(({ stopped }) => stopped?.isUsage) ? 2 : 1);
}

/** Asks what the file lacks, until that is done or the user interrupts. */
async function ask(
  file: RunFile,
  out: string,
  { maxCost }: RunOptions,
): Promise<{ running: Running; exitCode?: number }> {
  await file.open(out);
  await proveWanted(file);
  const unsettled = sum(file.histories.map(({ withoutSettings }) => withoutSettings));
  if (unsettled > 0)
    notify(`${unsettled} earlier answers do not record their settings, and are kept as part of this run.`);
  const wanted = sum(file.histories.map((history) => history.count()).map(({ failed, missing }) => failed + missing));
  const nothingToAsk = `Every question already has an answer in ${out}. To ask again, give a new --name or --out.`;
  notify(wanted > 0 ? `Asking ${counted(wanted, "question")}.` : nothingToAsk);
  const line = new ProgressLine(wanted);
  const announce = (message: string): void => {
    line.clear();
    notify(message);
  };
  const running = startRun(file, { maxCost, announce, saved: (generation) => line.count(generation, running.cost()) });
  line.show(running.cost());
  const interrupt = stopOnInterrupt(running, announce);
  await Promise.race([running.finished, interrupt.abandoned]).finally(() => line.clear());
  return { running, exitCode: interrupt.exitCode };
}

function describe({ model, failed, missing, lastError, stopped }: Shortfall, isOneOfSeveral: boolean): string {
  const lines = [
    lastError && failed > 0 && `${counted(failed, "question")} ended in an error. The last: ${lastError}`,
    stopped && `Stopped: ${stopped.reason}`,
    `${counted(failed + missing, "question has", "questions have")} no answer yet. ${stopped?.fix ? `Fix: ${stopped.fix}` : "Run the same command to resume."}`,
  ];
  const prefix = isOneOfSeveral ? `${labelOf(model.plan)}: ` : "";
  return lines.flatMap((line) => (line ? prefix + line : [])).join("\n");
}

async function configOf(options: RunOptions, command: Command): Promise<Config> {
  if (options.config !== undefined) return (await import("../config.js")).readConfig(options.config, command);
  if (!options.model) throw new InputError("a run needs a model", "add --model NAME, or --config FILE for several");
  return { options, models: options.model.map((model) => ({ ...options, model })) };
}

async function proveWanted({ histories }: RunFile): Promise<void> {
  const fresh = [...new Set(histories.flatMap(({ wanted }) => wanted))].filter(isUnproved);
  if (fresh.length > QUICK_PROOFS) notify(`Proving ${fresh.length} fresh episodes first.`);
  await proveFresh(fresh);
}

async function printScores(runs: Run[], collector: FindingsCollector | undefined, format: Format): Promise<void> {
  if (runs.length === 0) return;
  const summaries = runs.map(summarise);
  const leaderboard = collector?.findings(runs).leaderboard;
  await print(format, { runs: summaries, leaderboard }, async () => [
    ...(await scoreTables(summaries)),
    ...[...boardsInOrder(leaderboard ?? []).values()].map(leaderboardTable),
  ]);
}
