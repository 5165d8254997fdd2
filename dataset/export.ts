import { createHash } from "node:crypto";
import { type Content, piecesOf } from "../io/draft.js";
import type { Files } from "../io/output.js";
import { copiesStem } from "../kaggle/names.js";
import type { Scorer } from "../scorer/scorer.js";
import type { Suite } from "../scorer/suites/index.js";
import { card, frontMatter } from "./card.js";
import type { FlatTable } from "./columns.js";
import { croissant } from "./croissant.js";
import type { Dataset } from "./dataset.js";
import { kaggleMetadata } from "./kaggle-metadata.js";
import type { WrittenTables } from "./result-tables.js";
import { suiteFiles } from "./suite-files.js";

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** `results` are the tables of verdicts and turns, which are written apart. */
export async function datasetFiles(
  scorer: Scorer,
  { owner, worlds, results }: { owner?: string; worlds?: string[]; results?: WrittenTables } = {},
): Promise<Files> {
  const { suites } = scorer;
  const files: Files = new Map();
  const tables: FlatTable[] = [];
  for (const suite of suites) {
    const own = await suiteFiles(scorer, suite);
    for (const [file, content] of own.files) files.set(file, content);
    tables.push(...own.tables);
  }
  tables.push(...(results?.tables ?? []));

  const licenses = new Set(suites.map((suite) => suite.license));
  const license = licenses.size === 1 ? suites[0]?.license : undefined;
  const dataset: Dataset = { name: nameOf(suites, worlds), suites, tables, license };
  const checksums = new Map(results?.checksums);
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
  const published = [...files.keys(), ...(results?.checksums.keys() ?? [])]
    .filter((file) => file !== "dataset-metadata.json")
    .sort();
  return files.set("SHA256SUMS", () => published.map((file) => `${checksum(file)}  ${file}\n`));
}

/** Other episodes have a name of their own, so that uploading them cannot replace the published one. */
function nameOf(suites: Suite[], worlds?: string[]): string {
  const copies = copiesStem(suites.find(({ level }) => level) ?? {});
  const part = worlds && `part-${digest(worlds.toSorted().join()).slice(0, 4)}`;
  return ["toolgap", suites.length === 1 && suites[0]?.name, copies, part].filter(Boolean).join("-");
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
