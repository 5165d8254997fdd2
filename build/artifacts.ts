import { datasetFiles } from "../dataset/export.js";
import { harnessFiles } from "../harness/files.js";
import type { Content } from "../io/draft.js";
import type { Files } from "../io/output.js";
import { kaggleTasks } from "../kaggle/tasks.js";
import { openSuite } from "../scorer/items/index.js";
import { type Episodes, provedEpisodes } from "../suites/episodes/prove-suite.js";
import { finishedSuite } from "../suites/items/finished-suite.js";
import { holdsWorlds, scorerOf } from "../suites/open-scorer.js";
import { openWorlds } from "../suites/worlds/open.js";
import { bundleCode, type StoredSuites, storeFolders, storeSuites } from "./bundle.js";

/** Everything that `toolgap build` writes, by path. `limit` makes the Kaggle tasks smaller, and nothing else. */
export async function buildArtifacts(folders: string[], episodes?: Episodes, limit?: number): Promise<Files> {
  return artifactsOf(storeSuites(folders.map(finishedSuite)), episodes, limit);
}

export async function artifactsOf(
  suites: StoredSuites,
  episodes: Episodes = { names: [], seed: 0 },
  limit?: number,
): Promise<Files> {
  const scorer = scorerOf([...[...suites.values()].map(openSuite), ...(await provedEpisodes(episodes))]);
  const folders = storeFolders(episodes.names.filter(holdsWorlds).map(openWorlds));
  /** Of one suite, or else of all. */
  const bundleOf = (only?: string): string => {
    const isIn = (name: string): boolean => name === (only ?? name);
    const within = (stored: StoredSuites): StoredSuites => new Map([...stored].filter(([name]) => isIn(name)));
    const names = episodes.names.filter((name) => !holdsWorlds(name) && isIn(name));
    return bundleCode(within(suites), { ...episodes, names }, within(folders));
  };
  const under = (folder: string, files: Files): [string, Content][] =>
    [...files].map(([path, content]) => [`${folder}/${path}`, content]);
  return new Map<string, Content>([
    ["scorer.mjs", bundleOf()],
    ...under("kaggle", kaggleTasks(scorer, bundleOf, limit)),
    ...under("dataset", await datasetFiles(scorer)),
    ...under("harness", harnessFiles(scorer)),
  ]);
}
