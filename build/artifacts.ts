import { datasetFiles } from "../dataset/export.js";
import { harnessFiles } from "../harness/files.js";
import type { Content } from "../io/draft.js";
import type { Files } from "../io/output.js";
import { kaggleTasks } from "../kaggle/tasks.js";
import { bundleSuites } from "./bundle.js";

/** Everything that `toolgap build` writes, by path. */
export async function buildArtifacts(folders: string[]): Promise<Files> {
  const { code, scorer } = await bundleSuites(folders);
  const under = (folder: string, files: Files): [string, Content][] =>
    [...files].map(([path, content]) => [`${folder}/${path}`, content]);
  return new Map<string, Content>([
    ["scorer.mjs", code],
    ...under("kaggle", kaggleTasks(scorer, code)),
    ...under("dataset", await datasetFiles(scorer)),
    ...under("harness", harnessFiles(scorer)),
  ]);
}
