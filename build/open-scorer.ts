import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PACKAGE_ROOT } from "../io/package-root.js";
import { InputError } from "../scorer/errors.js";
import type { Scorer } from "../scorer/scorer.js";
import { suggest } from "../scorer/suggest.js";

export const BUILT_IN_SUITES = ["classic", "hard"];

/** The folders that `--suite` stands for: a built-in suite's, the user's own, or all the built-in ones. */
export function suiteFolders(suite: string | undefined): string[] {
  if (suite === undefined || BUILT_IN_SUITES.includes(suite))
    return (suite ? [suite] : BUILT_IN_SUITES).map((name) => join(PACKAGE_ROOT, "tasks", name));
  if (statSync(suite, { throwIfNoEntry: false })?.isDirectory()) return [suite];
  throw new InputError(
    `"${suite}" is neither a built-in suite nor a folder`,
    suggest(suite, BUILT_IN_SUITES, `use ${BUILT_IN_SUITES.join(", ")}, or a suite folder's path`),
  );
}

/** The bundle that scores a suite: the package's own, or one built now from the user's folder. */
export async function openScorer(suite?: string): Promise<Scorer> {
  if (suite !== undefined && !BUILT_IN_SUITES.includes(suite)) {
    const folders = suiteFolders(suite);
    const { bundleSuites } = await import("./bundle.js");
    return (await bundleSuites(folders)).scorer;
  }
  const { scorer }: { scorer: Scorer } = await import(pathToFileURL(join(PACKAGE_ROOT, "dist", "scorer.mjs")).href);
  return suite === undefined ? scorer : scorer.only(suite);
}
