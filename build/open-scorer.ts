import { statSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../io/package-root.js";
import { InputError } from "../scorer/errors.js";
import { Scorer } from "../scorer/scorer.js";
import { openSuite } from "../scorer/stored-suite.js";
import { loadValidator } from "../scorer/stored-validator.js";
import { suggest } from "../scorer/suggest.js";
import type { Suite } from "../scorer/suite.js";
import { readPart } from "./parts.js";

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

/** The scorer of the built-in suites, or of the user's folder, which is proved first. */
export async function openScorer(suite?: string): Promise<Scorer> {
  if (suite === undefined || BUILT_IN_SUITES.includes(suite)) {
    const names = suite ? [suite] : BUILT_IN_SUITES;
    return scorerWith(names.map((name) => [name, () => openSuite(readPart(`${name}.suite`))]));
  }
  // Loaded on demand, since it brings the YAML parser and the schema compiler.
  const { finishedSuite } = await import("./finished-suite.js");
  return scorerOf(suiteFolders(suite).map((folder) => finishedSuite(folder).suite));
}

export function scorerOf(suites: Suite[]): Scorer {
  return scorerWith(suites.map((suite) => [suite.name, () => suite]));
}

function scorerWith(loaders: [name: string, load: () => Suite][]): Scorer {
  return new Scorer(Object.fromEntries(loaders), loadValidator(readPart("generation-validator.js").toString()));
}
