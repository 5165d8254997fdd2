// The FILE… operands of every command: files in any form, stdin, Kaggle downloads and Batch output.
import { statSync } from "node:fs";
import { STDIN } from "../io/overwrite.js";
import { readRecords } from "../io/records.js";
import { generationFiles, isFromKaggle } from "../kaggle/download.js";
import { batchGeneration, isBatchLine } from "../runner/batch/batch.js";
import { InputError } from "../scorer/core/index.js";
import type { Scorer } from "../scorer/scorer.js";
import type { Ledger, Run } from "../scorer/scores/index.js";
import type { Scored } from "../scorer/suites/index.js";
import { notify } from "./print.js";
import { UnreadWords } from "./unread-words.js";

const KAGGLE_RUN = "kaggle";

export interface Source {
  file: string;
  /** A run name that the file's place implies. */
  run?: string;
}

export function sourcesOf(paths: string[]): Source[] {
  return paths.flatMap((file) => (file !== STDIN && statSync(file).isDirectory() ? generationFiles(file) : [{ file }]));
}

export interface Visitor {
  /** Every record, in order. `text` is the line that it came from, if it stands there as it is. */
  each?(scored: Scored, text: string | undefined): void;
  /** The records that count towards their run. */
  counted?(scored: Scored, run: Run): void;
}

export async function scoreSources(
  scorer: Scorer,
  sources: Source[],
  { each, counted }: Visitor = {},
): Promise<Ledger> {
  const ledger = scorer.newLedger();
  const fromKaggle = sources.filter(({ file }) => isFromKaggle(file));
  const local = new Set<Run | undefined>();
  const renamed = new Set<string>();
  const unread = new UnreadWords();
  // Kaggle's runs come last, so that it is known which of them were also made here.
  for (const source of [...sources.filter((each) => !fromKaggle.includes(each)), ...fromKaggle]) {
    const { file, run } = source;
    if (source === fromKaggle[0]) for (const made of ledger.runs) local.add(made);
    let records = 0;
    await readRecords(file, (written, text) => {
      const record = isBatchLine(written)
        ? batchGeneration(written, scorer)
        : run
          ? { ...(written as object), run }
          : written;
      let scored = scorer.score(record);
      if (local.size > 0 && local.has(ledger.find(scored.key))) {
        renamed.add(scored.key.model);
        scored = scorer.score({ ...(record as object), run: KAGGLE_RUN });
      }
      const standing = ledger.add(scored);
      records++;
      each?.(scored, scored.stored === written ? text : undefined);
      if (standing !== "counted") return;
      unread.add(scored);
      counted?.(scored, ledger.find(scored.key) as Run);
    });
    if (records === 0)
      throw new InputError("the file is empty: it holds no generations", "check the path, or leave the file out", {
        file: file === STDIN ? "stdin" : file,
      });
  }
  for (const model of renamed)
    notify(
      `${model} ran both on Kaggle and elsewhere. Where both asked the same, Kaggle's run is named "${KAGGLE_RUN}".`,
    );
  unread.report();
  reportUncounted(ledger);
  return ledger;
}

function reportUncounted({ skipped: { repeated, not_asked }, runs }: Ledger): void {
  if (repeated > 0)
    notify(
      `${repeated} duplicate ${repeated === 1 ? "record repeats" : "records repeat"} an earlier answer, and counted once.`,
    );
  if (not_asked > 0)
    notify(`${not_asked} not counted: decline-only pairs are asked only under conditions that allow declining.`);
  const stale = runs.reduce((total, run) => total + run.stale, 0);
  if (stale > 0)
    notify(
      `${stale} not scored: their prompt_hash, or an episode's results, differ from today's, so another question was asked, or a world was edited.`,
    );
  const otherVersions = runs.flatMap(({ unconfirmedVersions, suite: { name, version } }) =>
    [...unconfirmedVersions].map(
      (stated) =>
        `Some answers were asked under version ${stated} of ${name}, and are scored by version ${version}. They have no prompt_hash to show that the question was the same.`,
    ),
  );
  for (const notice of new Set(otherVersions)) notify(notice);
  if (runs.length === 0)
    throw new InputError("no record counts towards a run", "ask decline-only pairs under may_decline or must_disclose");
}
