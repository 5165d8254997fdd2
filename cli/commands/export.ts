import { datasetFiles } from "../../dataset/export.js";
import { requireKaggleName } from "../../dataset/kaggle-metadata.js";
import { ResultTables } from "../../dataset/result-tables.js";
import { OutputFolder } from "../../io/output.js";
import { type Entry, hasEpisodes, type Suite } from "../../scorer/suites/index.js";
import { proveFresh } from "../../suites/episodes/prove-fresh.js";
import { openScorer, scorerOf } from "../../suites/open-scorer.js";
import { scoreSources, sourcesOf } from "../generations.js";
import { inWorlds } from "../worlds.js";

interface Options {
  suite?: string[];
  out: string;
  owner?: string;
  seed?: number;
  copies?: number;
  world?: string[];
}

export async function run(
  paths: string[],
  { out, owner, seed = 0, copies, world, ...options }: Options,
): Promise<void> {
  if (owner !== undefined) requireKaggleName(owner);
  const sources = sourcesOf(paths);
  const scorer = await openScorer(options.suite, seed, copies);
  const whole = world && !options.suite ? scorer.suites.filter(hasEpisodes) : scorer.suites;
  const isChosen = inWorlds(
    whole.flatMap(({ entries }): Entry[] => entries),
    world,
  );
  const suites = whole.map((suite): Suite => ({ ...suite, entries: suite.entries.filter(isChosen) }));
  await proveFresh(suites.flatMap(({ entries }) => entries));
  const inputs = sources.map(({ file }) => file);
  const folder = new OutputFolder(out, "export", inputs);
  const tables = sources.length > 0 ? new ResultTables(folder) : undefined;
  if (tables)
    await scoreSources(scorer, sources, {
      counted: (scored, counting) => isChosen(scored.entry) && tables.add(scored, counting),
    });
  const count = folder.publish(
    await datasetFiles(scorerOf(suites), { owner, worlds: world, results: tables?.close() }),
  );
  console.log(`Wrote ${count} files to ${out}`);
}
