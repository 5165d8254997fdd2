import { openScorer } from "../../build/open-scorer.js";
import { datasetFiles } from "../../dataset/export.js";
import { EXPORT } from "../../dataset/folders.js";
import { requireKaggleName } from "../../dataset/kaggle-metadata.js";
import { VerdictTable } from "../../dataset/verdict-table.js";
import { OutputFolder } from "../../io/output.js";
import { scoreSources, sourcesOf } from "../generations.js";

export async function run(
  paths: string[],
  { suite, out, owner }: { suite?: string; out: string; owner?: string },
): Promise<void> {
  if (owner !== undefined) requireKaggleName(owner);
  const sources = sourcesOf(paths);
  const scorer = await openScorer(suite);
  const inputs = sources.map(({ file }) => file);
  const folder = new OutputFolder(out, EXPORT, inputs);
  const table = sources.length > 0 ? new VerdictTable(folder) : undefined;
  if (table) await scoreSources(scorer, sources, { counted: (scored, counting) => table.add(scored, counting) });
  const verdicts = table?.close();
  const count = folder.publish(await datasetFiles(scorer, { owner, verdicts }));
  console.log(`Wrote ${count} files to ${out}`);
}
