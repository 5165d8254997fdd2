import { join } from "node:path";
import { openScorer } from "../../build/open-scorer.js";
import { datasetFiles } from "../../dataset/export.js";
import { VerdictTable } from "../../dataset/verdict-table.js";
import { refuseForeignFile, refuseOverwriting, writeFiles } from "../../io/output.js";
import { scoreSources, sourcesOf } from "../generations.js";

export async function run(
  paths: string[],
  { suite, out, owner }: { suite?: string; out: string; owner?: string },
): Promise<void> {
  const sources = sourcesOf(paths);
  const scorer = await openScorer(suite);
  refuseForeignFile(join(out, "README.md"), "pretty_name: toolgap");
  for (const name of scorer.suiteNames) refuseForeignFile(join(out, `${name}.jsonl`), '{"id":');
  const table = sources.length > 0 ? new VerdictTable(out) : undefined;
  if (table) await scoreSources(scorer, sources, { counted: (scored, counting) => table.add(scored, counting) });
  const verdicts = table?.close();
  const files = await datasetFiles(scorer, { owner, verdicts });
  const written = [...files.keys(), ...(verdicts?.keys() ?? [])];
  refuseOverwriting(
    written.map((path) => join(out, path)),
    sources.map(({ file }) => file),
  );
  table?.publish();
  writeFiles(out, files);
  console.log(`Wrote ${written.length} files to ${out}`);
}
