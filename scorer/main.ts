// The bundle's entry: `node scorer.mjs COMMAND`, on stdin and stdout.
import { realpathSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { CONDITIONS } from "./core/conditions.js";
import { InputError, isInputError } from "./core/errors.js";
import { printable } from "./core/text.js";
import { readJsonLines } from "./records/lines.js";
import { requireMode } from "./records/records.js";
import type { Scorer } from "./scorer.js";
import { endQuietlyOnClosedPipe, write } from "./stdout.js";
import { verdictLine } from "./suites/verdict-line.js";

export type Command = (scorer: Scorer, operands: string[]) => Promise<void>;

async function score(scorer: Scorer): Promise<void> {
  const verdicts: string[] = [];
  let stale = 0;
  const flush = (): Promise<void> => write(verdicts.splice(0).join(""));
  const visit = (record: unknown, text?: string): void => {
    const scored = scorer.score(record);
    if (scored.judgement.label === "stale") stale++;
    verdicts.push(verdictLine(scored, scored.stored === record ? text : undefined));
  };
  await readJsonLines(process.stdin, "stdin", visit, flush).finally(flush);
  if (stale > 0) console.error(`${stale} not scored: their prompt_hash, or an episode's results, differ from today's.`);
}

async function summary(scorer: Scorer): Promise<void> {
  const ledger = scorer.newLedger();
  await readJsonLines(process.stdin, "stdin", (record) => ledger.add(scorer.score(record)));
  await write(`${JSON.stringify({ runs: ledger.runs.map(scorer.summarise) })}\n`);
}

async function prompts(scorer: Scorer, [suite, condition, mode]: string[]): Promise<void> {
  const known = CONDITIONS.find((name) => name === condition);
  if (!suite || !known)
    throw new InputError(
      "prompts needs a suite and a condition",
      `give one of ${CONDITIONS.join(", ")} after the suite`,
    );
  for (const question of scorer.questions(suite, known, { mode: mode === undefined ? undefined : requireMode(mode) }))
    await write(`${JSON.stringify(question)}\n`);
}

function isEntry(url: string): boolean {
  try {
    return pathToFileURL(realpathSync(process.argv[1] ?? "")).href === url;
  } catch {
    // Under `node -e`, the first argument need not be a file.
    return false;
  }
}

/** Does nothing when the bundle is imported. */
export async function main(url: string, scorer: Scorer, more: Record<string, Command>): Promise<void> {
  if (!isEntry(url)) return;
  endQuietlyOnClosedPipe();
  const [name = "", ...operands] = process.argv.slice(2);
  const command = new Map(Object.entries({ score, summary, prompts, ...more })).get(name);
  try {
    if (!command)
      throw new InputError(
        "give a command",
        "node scorer.mjs score|summary < generations.jsonl, prompts SUITE CONDITION [native], or listen",
      );
    await command(scorer, operands);
  } catch (error) {
    if (!isInputError(error)) throw error;
    console.error(printable(error.message));
    process.exitCode = 2;
  }
}
