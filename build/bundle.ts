// Proved suites → one scorer.mjs, which needs Node and nothing else.
import { deflateSync } from "fflate";
import { placeIn } from "../scorer/core/index.js";
import type { StoredSuite } from "../scorer/items/index.js";
import type { Episodes } from "../suites/episodes/prove-suite.js";
import type { ProvedSuite } from "../suites/items/prove-suite.js";
import { readPart } from "../suites/parts.js";
import type { Compiled } from "../suites/validators.js";
import type { WorldFolder } from "../suites/worlds/open.js";
import type { BundleData } from "./runtime.js";

/** Stored suites, by name. */
export type StoredSuites = Map<string, Uint8Array>;

export function storeSuites(suites: ProvedSuite[]): StoredSuites {
  return new Map(
    suites.map(({ packed, compiled }) => {
      const places = new Map<Compiled, number>();
      const validatorOf = compiled.map((schema) => (schema ? placeIn(places, schema) : -1));
      const stored: StoredSuite = {
        packed,
        validators: [...places.keys()].map((schema) => schema.code()),
        validatorOf,
      };
      return [packed.name, deflated(stored)];
    }),
  );
}

export const storeFolders = (folders: WorldFolder[]): StoredSuites =>
  new Map(folders.map(({ name, stored }) => [name, deflated(stored())]));

/** Not node:zlib, whose bytes depend on the processor. */
const deflated = (stored: object): Uint8Array => deflateSync(Buffer.from(JSON.stringify(stored)));

const inBase64 = (suites: StoredSuites): Record<string, string> =>
  Object.fromEntries([...suites].map(([name, stored]) => [name, Buffer.from(stored).toString("base64")]));

/** `episodes` names only built-in suites, and says which copies they and the folders of worlds are. */
export function bundleCode(suites: StoredSuites, episodes?: Episodes, folders: StoredSuites = new Map()): string {
  const data: BundleData = {
    suites: inBase64(suites),
    folders: inBase64(folders),
    ...((episodes?.names.length || folders.size > 0) && { seed: episodes?.seed, copies: episodes?.copies }),
    generationValidator: readPart("generation-validator.js").toString(),
    ...(episodes?.names.length && {
      episodes: { names: episodes.names, worlds: readPart("worlds").toString("base64") },
    }),
  };
  return [
    "const require = (name) => process.getBuiltinModule(name);",
    readPart(data.episodes ? "runtime-episodes.js" : "runtime.js").toString(),
    `export const scorer = runtime.start(import.meta.url, ${JSON.stringify(data)});\n`,
  ].join("\n");
}
