import { createHash } from "node:crypto";
import { type Content, piecesOf } from "../io/draft.js";
import type { Files } from "../io/output.js";
import { askedEntries, CONDITIONS } from "../scorer/conditions.js";
import { jsonLines } from "../scorer/json.js";
import { MODES, type Mode } from "../scorer/records.js";
import type { Scorer } from "../scorer/scorer.js";
import { hasItems, type Suite } from "../scorer/suite.js";
import { card, frontMatter } from "./card.js";
import { type FlatTable, ITEM_COLUMNS, VERDICTS } from "./columns.js";
import { croissant } from "./croissant.js";
import type { Dataset } from "./dataset.js";
import { toolDeclarations } from "./declarations.js";
import { FLAT_FORMATS, flatFile } from "./flat-files.js";
import { kaggleMetadata } from "./kaggle-metadata.js";
import { itemRow } from "./rows.js";

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** `verdicts` gives the checksums of that table's files, which are written apart. */
export async function datasetFiles(
  scorer: Scorer,
  { owner, verdicts }: { owner?: string; verdicts?: Map<string, string> } = {},
): Promise<Files> {
  const suites = scorer.suites.filter(hasItems);
  const files: Files = new Map();
  const tables: FlatTable[] = [];
  for (const suite of suites) {
    const rows = suite.entries.map(itemRow);
    const name = `${suite.name}-items`;
    tables.push({ name, description: `The items of the ${suite.name} suite.`, columns: ITEM_COLUMNS });
    for (const format of FLAT_FORMATS) files.set(`${name}.${format}`, () => flatFile(ITEM_COLUMNS, format, rows));
    files.set(`${suite.name}.jsonl`, () => linesOf(rows));
    for (const mode of MODES) {
      files.set(`${suite.name}-prompts${mode === "native" ? "-native" : ""}.jsonl`, () =>
        linesOf(questionsOf(scorer, suite, mode)),
      );
    }
    files.set(`${suite.name}-tools.d.ts`, await toolDeclarations(suite));
  }
  if (verdicts) tables.push(VERDICTS);

  const licenses = new Set(suites.map((suite) => suite.license));
  const name = suites.length > 1 ? "toolgap" : `toolgap-${suites[0]?.name}`;
  const dataset: Dataset = { name, suites, tables, license: licenses.size === 1 ? suites[0]?.license : undefined };
  const checksums = new Map(verdicts);
  for (const [file, content] of files)
    files.set(
      file,
      noting(content, (checksum) => checksums.set(file, checksum)),
    );
  const checksum = (file: string): string => checksums.get(file) ?? digest(files.get(file) ?? "");
  const description = card(dataset);
  files.set("README.md", frontMatter(dataset) + description);
  files.set("croissant.json", () => [json(croissant(dataset, checksum))]);
  if (owner !== undefined) files.set("dataset-metadata.json", json(kaggleMetadata(dataset, owner, description)));
  // Kaggle reads its metadata file and does not publish it.
  const published = [...files.keys(), ...(verdicts?.keys() ?? [])]
    .filter((file) => file !== "dataset-metadata.json")
    .sort();
  return files.set("SHA256SUMS", () => published.map((file) => `${checksum(file)}  ${file}\n`));
}

function* questionsOf(scorer: Scorer, suite: Suite, mode: Mode): Generator<object> {
  for (const condition of CONDITIONS)
    for (const entry of askedEntries(suite, condition)) yield scorer.question(entry, condition, { mode });
}

function* linesOf(records: Iterable<object>): Generator<string> {
  for (const record of records) yield jsonLines([record]);
}

/** Takes a file's checksum as it is written, so that a large one need not be made twice. */
function noting(content: Content, note: (checksum: string) => void): Content {
  return function* () {
    const hash = createHash("sha256");
    for (const piece of piecesOf(content)) {
      hash.update(piece);
      yield piece;
    }
    note(hash.digest("hex"));
  };
}

function digest(content: Content): string {
  const hash = createHash("sha256");
  for (const piece of piecesOf(content)) hash.update(piece);
  return hash.digest("hex");
}
