import { statSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../io/package-root.js";
import { InputError } from "../scorer/core/errors.js";
import { loadValidator } from "../scorer/core/schema/stored-validator.js";
import { suggest } from "../scorer/core/suggest.js";
import { episodeLoaders } from "../scorer/episodes/suites.js";
import { openSuite } from "../scorer/items/stored-suite.js";
import { EPISODE_SUITES } from "../scorer/kit/levels.js";
import { Scorer } from "../scorer/scorer.js";
import type { Suite, SuiteLoader } from "../scorer/suites/suite.js";
import { readPart } from "./parts.js";

const ITEM_SUITES = ["classic", "hard"];
export const BUILT_IN_SUITES = [...ITEM_SUITES, ...EPISODE_SUITES];

/** Those of the names that `--suite` stands for. Without it, that is all the built-in suites. */
const among = (names: string[], suite: string | undefined): string[] =>
  names.filter((name) => name === (suite ?? name));

export const episodeSuiteNames = (suite: string | undefined): string[] => among(EPISODE_SUITES, suite);

/** The folders of items that `--suite` stands for. */
export function suiteFolders(suite: string | undefined): string[] {
  if (suite === undefined || BUILT_IN_SUITES.includes(suite))
    return among(ITEM_SUITES, suite).map((name) => join(PACKAGE_ROOT, "tasks", name));
  if (statSync(suite, { throwIfNoEntry: false })?.isDirectory()) return [suite];
  throw new InputError(
    `"${suite}" is neither a built-in suite nor a folder`,
    suggest(suite, BUILT_IN_SUITES, `use ${BUILT_IN_SUITES.join(", ")}, or a suite folder's path`),
  );
}

export function requireCopy(suite: string | undefined, seed: number): void {
  if (seed > 0 && episodeSuiteNames(suite).length === 0)
    throw new InputError(`${suite} has no fresh copies`, `leave out --seed, or use ${EPISODE_SUITES.join(", ")}`);
}

/** The scorer of the built-in suites, or of the user's folder, which is proved first. */
export async function openScorer(suite?: string, seed = 0): Promise<Scorer> {
  requireCopy(suite, seed);
  if (suite === undefined || BUILT_IN_SUITES.includes(suite)) {
    const loaders = among(ITEM_SUITES, suite).map((name) => [name, () => openSuite(readPart(`${name}.suite`))]);
    return scorerWith({ ...Object.fromEntries(loaders), ...(await loadersOfEpisodes(episodeSuiteNames(suite))) }, seed);
  }
  // Loaded on demand, since it brings the YAML parser and the schema compiler.
  const { finishedSuite } = await import("./items/finished-suite.js");
  return scorerOf(suiteFolders(suite).map((folder) => finishedSuite(folder).suite));
}

async function loadersOfEpisodes(names: string[]): Promise<Record<string, SuiteLoader>> {
  if (names.length === 0) return {};
  const { WORLDS } = await import("../tasks/episodes/worlds.js");
  return episodeLoaders(names, WORLDS, () => readPart("worlds"));
}

export function scorerOf(suites: Suite[]): Scorer {
  return scorerWith(Object.fromEntries(suites.map((suite) => [suite.name, () => suite])));
}

function scorerWith(loaders: Record<string, SuiteLoader>, seed = 0): Scorer {
  return new Scorer(loaders, loadValidator(readPart("generation-validator.js").toString()), seed);
}
