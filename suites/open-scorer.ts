import { statSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../io/package-root.js";
import { InputError, loadValidator, suggest } from "../scorer/core/index.js";
import { EPISODE_SUITES, episodeLoaders, LARGEST_COPY } from "../scorer/episodes/index.js";
import { openSuite, rememberHashes } from "../scorer/items/index.js";
import { Scorer } from "../scorer/scorer.js";
import type { Suite, SuiteLoader } from "../scorer/suites/index.js";
import { readPart } from "./parts.js";
import { worldFiles } from "./worlds/folder.js";

const ITEM_SUITES = ["classic", "hard"];
export const BUILT_IN_SUITES = [...ITEM_SUITES, ...EPISODE_SUITES];

/** What `--suite` names: built-in suites or folders. Without it, all the built-in suites. */
export type SuiteChoice = string | string[] | undefined;

const namesIn = (suite: SuiteChoice): string[] => [suite ?? BUILT_IN_SUITES].flat();

const isFolder = (name: string): boolean => statSync(name, { throwIfNoEntry: false })?.isDirectory() === true;

export const holdsWorlds = (name: string): boolean =>
  !BUILT_IN_SUITES.includes(name) && isFolder(name) && worldFiles(name).length > 0;

/** The built-in suites of episodes, and the folders of worlds, that `--suite` stands for. */
export const episodeSuiteNames = (suite: SuiteChoice): string[] =>
  namesIn(suite).filter((name) => EPISODE_SUITES.includes(name) || holdsWorlds(name));

/** The folders of items that `--suite` stands for. */
export function suiteFolders(suite: SuiteChoice): string[] {
  return namesIn(suite).flatMap((name) => {
    if (episodeSuiteNames(name).length > 0) return [];
    if (ITEM_SUITES.includes(name)) return join(PACKAGE_ROOT, "tasks", name);
    if (isFolder(name)) return name;
    throw new InputError(
      `"${name}" is neither a built-in suite nor a folder`,
      suggest(name, BUILT_IN_SUITES, `use ${BUILT_IN_SUITES.join(", ")}, or a suite folder's path`),
    );
  });
}

export function requireCopy(suite: SuiteChoice, seed: number, copies = 1): void {
  if ((seed > 0 || copies > 1) && episodeSuiteNames(suite).length === 0)
    throw new InputError(
      `${suite} has no fresh copies`,
      `leave out ${seed > 0 ? "--seed" : "--copies"}, or use ${EPISODE_SUITES.join(", ")} or a folder of worlds`,
    );
  if (seed + copies - 1 > LARGEST_COPY)
    throw new InputError(`the last copy would be past ${LARGEST_COPY}`, "use a smaller --seed");
}

/** The scorer of built-in suites and of the user's folders. Items are proved first. A world's code is loaded only here. */
export async function openScorer(suite?: SuiteChoice, seed = 0, copies = 1): Promise<Scorer> {
  requireCopy(suite, seed, copies);
  const loaders: [string, SuiteLoader][] = [];
  const episodes = await loadersOfEpisodes(namesIn(suite).filter((name) => EPISODE_SUITES.includes(name)));
  for (const name of namesIn(suite)) {
    if (ITEM_SUITES.includes(name)) loaders.push([name, () => openItemSuite(name)]);
    else if (EPISODE_SUITES.includes(name)) loaders.push([name, episodes[name] as SuiteLoader]);
    else if (holdsWorlds(name)) {
      const own = (await import("./worlds/open.js")).openWorlds(name);
      loaders.push([own.name, own.load]);
    } else {
      // Loaded on demand, since it brings the YAML parser and the schema compiler.
      const { finishedSuite } = await import("./items/finished-suite.js");
      const own = finishedSuite(suiteFolders(name)[0] as string).suite;
      loaders.push([own.name, () => own]);
    }
  }
  if (loaders.length > 1 && namesIn(suite).some((name) => !BUILT_IN_SUITES.includes(name)))
    requireDistinct(loaders.map(([, load]) => load(seed)));
  return scorerWith(Object.fromEntries(loaders), seed, copies);
}

function openItemSuite(name: string): Suite {
  const suite = openSuite(readPart(`${name}.suite`));
  rememberHashes(suite, JSON.parse(readPart(`${name}.hashes`).toString()));
  return suite;
}

/** A record names only its item, so one id in two suites could be judged by the wrong checks. */
function requireDistinct(suites: Suite[]): void {
  const owners = new Map<string, Suite>();
  for (const suite of suites) {
    for (const what of [`the name ${suite.name}`, ...suite.entries.map(({ id }) => `an item "${id}"`)]) {
      const other = owners.get(what);
      if (other) throw new InputError(`${other.name} and ${suite.name} both have ${what}`, "give them one at a time");
      owners.set(what, suite);
    }
  }
}

async function loadersOfEpisodes(names: string[]): Promise<Record<string, SuiteLoader>> {
  if (names.length === 0) return {};
  const { WORLDS } = await import("../tasks/episodes/worlds.js");
  return episodeLoaders(names, WORLDS, () => readPart("worlds"));
}

export function scorerOf(suites: Suite[]): Scorer {
  return scorerWith(Object.fromEntries(suites.map((suite) => [suite.name, () => suite])));
}

function scorerWith(loaders: Record<string, SuiteLoader>, seed = 0, copies = 1): Scorer {
  return new Scorer(loaders, loadValidator(readPart("generation-validator.js").toString()), seed, copies);
}
