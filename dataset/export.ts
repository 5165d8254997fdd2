import { createHash } from "node:crypto";
import type { Files } from "../io/output.js";
import { CONDITIONS } from "../scorer/conditions.js";
import { jsonLines } from "../scorer/json.js";
import { MODES } from "../scorer/records.js";
import type { Scorer } from "../scorer/scorer.js";
import { card, frontMatter } from "./card.js";
import { type FlatTable, ITEM_COLUMNS, type Row, VERDICTS } from "./columns.js";
import { croissant } from "./croissant.js";
import type { Dataset } from "./dataset.js";
import { toolDeclarations } from "./declarations.js";
import { FLAT_FORMATS, FlatFiles } from "./flat-files.js";
import { kaggleMetadata } from "./kaggle-metadata.js";
import { itemRow } from "./rows.js";

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** `verdicts` gives the checksums of that table's files, which are written apart. */
export async function datasetFiles(
  scorer: Scorer,
  { owner, verdicts }: { owner?: string; verdicts?: Map<string, string> } = {},
): Promise<Files> {
  const { suites } = scorer;
  const files: Files = new Map();
  const tables: FlatTable[] = [];
  for (const suite of suites) {
    const rows = suite.entries.map(itemRow);
    const name = `${suite.name}-items`;
    tables.push({ name, description: `The items of the ${suite.name} suite.`, columns: ITEM_COLUMNS });
    addItemTable(files, name, rows);
    files.set(`${suite.name}.jsonl`, jsonLines(rows));
    for (const mode of MODES) {
      const questions = CONDITIONS.flatMap((condition) => scorer.questions(suite.name, condition, { mode }));
      files.set(`${suite.name}-prompts${mode === "native" ? "-native" : ""}.jsonl`, jsonLines(questions));
    }
    files.set(`${suite.name}-tools.d.ts`, await toolDeclarations(suite));
  }
  if (verdicts) tables.push(VERDICTS);

  const licenses = new Set(suites.map((suite) => suite.license));
  const name = suites.length > 1 ? "toolgap" : `toolgap-${suites[0]?.name}`;
  const dataset: Dataset = { name, suites, tables, license: licenses.size === 1 ? suites[0]?.license : undefined };
  const checksum = (file: string): string =>
    verdicts?.get(file) ??
    createHash("sha256")
      .update(files.get(file) ?? "")
      .digest("hex");
  const description = card(dataset);
  files.set("README.md", frontMatter(dataset) + description);
  files.set("croissant.json", json(croissant(dataset, checksum)));
  if (owner !== undefined) files.set("dataset-metadata.json", json(kaggleMetadata(dataset, owner, description)));
  // Kaggle reads its metadata file and does not publish it.
  const published = [...files.keys(), ...(verdicts?.keys() ?? [])]
    .filter((file) => file !== "dataset-metadata.json")
    .sort();
  return files.set("SHA256SUMS", published.map((file) => `${checksum(file)}  ${file}\n`).join(""));
}

function addItemTable(files: Files, name: string, rows: Row[]): void {
  const parts = { csv: [] as Uint8Array[], parquet: [] as Uint8Array[] };
  const table = new FlatFiles(ITEM_COLUMNS, (format, bytes) => parts[format].push(bytes));
  for (const row of rows) table.add(row);
  table.finish();
  for (const format of FLAT_FORMATS) files.set(`${name}.${format}`, Buffer.concat(parts[format]));
}
