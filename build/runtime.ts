// The code of scorer.mjs. It is bundled once, with the package; build/bundle.ts joins it to a user's suites.

import { kaggle } from "../kaggle/bridge.js";
import { listen } from "../play/listen.js";
import { loadValidator } from "../scorer/core/schema/stored-validator.js";
import { openSuite } from "../scorer/items/stored-suite.js";
import { main } from "../scorer/main.js";
import { Scorer } from "../scorer/scorer.js";
import type { SuiteLoader } from "../scorer/suites/suite.js";

export interface BundleData {
  /** By name, in base64. */
  suites: Record<string, string>;
  generationValidator: string;
  /** The episode suites, the stored worlds in base64, and which copies the suites are. */
  episodes?: { names: string[]; worlds: string; seed: number; copies?: number };
}

export function start(url: string, data: BundleData, more: Record<string, SuiteLoader> = {}): Scorer {
  const { suites, generationValidator, episodes } = data;
  const loaders = Object.entries(suites).map(([name, stored]) => [
    name,
    () => openSuite(Buffer.from(stored, "base64")),
  ]);
  const scorer = new Scorer(
    { ...Object.fromEntries(loaders), ...more },
    loadValidator(generationValidator),
    episodes?.seed,
    episodes?.copies,
  );
  main(url, scorer, { kaggle, listen });
  return scorer;
}
