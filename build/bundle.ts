// Proved suites → one scorer.mjs, which needs Node and nothing else.
import { deflateSync } from "fflate";
import type { StoredSuite } from "../scorer/items/stored-suite.js";
import type { Episodes } from "../suites/episodes/prove-suite.js";
import type { ProvedSuite } from "../suites/items/prove-suite.js";
import { readPart } from "../suites/parts.js";
import type { BundleData } from "./runtime.js";

/** Stored suites, by name. */
export type StoredSuites = Map<string, Uint8Array>;

export function storeSuites(suites: ProvedSuite[]): StoredSuites {
  return new Map(
    suites.map(({ packed, compiled }) => {
      const stored: StoredSuite = { packed, validators: compiled.map((schema) => schema?.code() ?? null) };
      // Not node:zlib, whose bytes depend on the processor.
      return [packed.name, deflateSync(Buffer.from(JSON.stringify(stored)))];
    }),
  );
}

export function bundleCode(suites: StoredSuites, episodes?: Episodes): string {
  const data: BundleData = {
    suites: Object.fromEntries([...suites].map(([name, stored]) => [name, Buffer.from(stored).toString("base64")])),
    generationValidator: readPart("generation-validator.js").toString(),
    ...(episodes?.names.length && { episodes: { ...episodes, worlds: readPart("worlds").toString("base64") } }),
  };
  return [
    "const require = (name) => process.getBuiltinModule(name);",
    readPart(data.episodes ? "runtime-episodes.js" : "runtime.js").toString(),
    `export const scorer = runtime.start(import.meta.url, ${JSON.stringify(data)});\n`,
  ].join("\n");
}
