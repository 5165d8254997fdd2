// The files and tables of one suite.
import type { Files } from "../io/output.js";
import { CONDITIONS, jsonLines } from "../scorer/core/index.js";
import { MODES, type Mode } from "../scorer/records/index.js";
import type { Scorer } from "../scorer/scorer.js";
import { askedEntries, hasItems, type Suite } from "../scorer/suites/index.js";
import { EPISODE_COLUMNS, FLAT_FORMATS, type FlatTable, ITEM_COLUMNS, PROMPT_COLUMNS, type Row } from "./columns.js";
import { toolDeclarations } from "./declarations.js";
import { episodeData } from "./episode-data.js";
import { flatFile } from "./flat-files.js";
import { itemRow } from "./rows.js";

export async function suiteFiles(scorer: Scorer, suite: Suite): Promise<{ files: Files; tables: FlatTable[] }> {
  const { name, canary, entries } = suite;
  const rows = entries.map((entry) => ({ ...(entry.item ? itemRow(entry) : episodeData(entry.episode)), canary }));
  const items: FlatTable = {
    name: `${name}-items`,
    description: `The ${hasItems(suite) ? "items" : "episodes"} of the ${name} suite.`,
    columns: hasItems(suite) ? ITEM_COLUMNS : EPISODE_COLUMNS,
    formats: FLAT_FORMATS,
  };
  const prompts: FlatTable = {
    name: `${name}-prompts`,
    description: `Every question of the ${name} suite as it is sent, under each condition and in each mode.`,
    columns: PROMPT_COLUMNS,
    formats: ["parquet"],
  };

  const files: Files = new Map([[`${name}.jsonl`, () => linesOf(rows)]]);
  for (const format of items.formats) files.set(`${items.name}.${format}`, () => flatFile(items.columns, format, rows));
  for (const mode of MODES) {
    files.set(`${prompts.name}${mode === "native" ? "-native" : ""}.jsonl`, () =>
      linesOf(questionsOf(scorer, suite, mode)),
    );
  }
  files.set(`${prompts.name}.parquet`, () => flatFile(prompts.columns, "parquet", promptRows(scorer, suite)));
  files.set(`${name}-tools.d.ts`, await toolDeclarations(suite));
  return { files, tables: [items, prompts] };
}

function* questionsOf(scorer: Scorer, suite: Suite, mode: Mode): Generator<object> {
  for (const condition of CONDITIONS)
    for (const entry of askedEntries(suite, condition)) yield scorer.question(entry, condition, { mode });
}

function* promptRows(scorer: Scorer, suite: Suite): Generator<Row> {
  for (const mode of MODES) for (const question of questionsOf(scorer, suite, mode)) yield { ...question, mode };
}

function* linesOf(records: Iterable<object>): Generator<string> {
  for (const record of records) yield jsonLines([record]);
}
