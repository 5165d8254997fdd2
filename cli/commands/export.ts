import { datasetFiles } from "../../dataset/export.js";
import { requireKaggleName } from "../../dataset/kaggle-metadata.js";
import { ResultTables } from "../../dataset/result-tables.js";
import { OutputFolder } from "../../io/output.js";
import { provedEpisodes } from "../../suites/episodes/prove-suite.js";
import { episodeSuiteNames, openScorer } from "../../suites/open-scorer.js";
import { scoreSources, sourcesOf } from "../generations.js";

export async function run(
  paths: string[],
  { suite, out, owner, seed = 0 }: { suite?: string; out: string; owner?: string; seed?: number },
): Promise<void> {
  if (owner !== undefined) requireKaggleName(owner);
  const sources = sourcesOf(paths);
  const scorer = await openScorer(suite, seed);
  // The build has proved the published copy.
  if (seed > 0) await provedEpisodes({ names: episodeSuiteNames(suite), seed });
  const inputs = sources.map(({ file }) => file);
  const folder = new OutputFolder(out, "export", inputs);
  const tables = sources.length > 0 ? new ResultTables(folder) : undefined;
  if (tables) await scoreSources(scorer, sources, { counted: (scored, counting) => tables.add(scored, counting) });
  const count = folder.publish(await datasetFiles(scorer, { owner, results: tables?.close() }));
  console.log(`Wrote ${count} files to ${out}`);
}
