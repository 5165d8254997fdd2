// The code of scorer.mjs. It is bundled once, with the package; build/bundle.ts joins it to a user's suites.
import { kaggle } from "../kaggle/bridge.js";
import { main } from "../scorer/main.js";
import { Scorer } from "../scorer/scorer.js";
import { openSuite } from "../scorer/stored-suite.js";
import { loadValidator } from "../scorer/stored-validator.js";

export interface BundleData {
  /** By name, in base64. */
  suites: Record<string, string>;
  generationValidator: string;
}

export function start(url: string, { suites, generationValidator }: BundleData): Scorer {
  const loaders = Object.entries(suites).map(([name, stored]) => [
    name,
    () => openSuite(Buffer.from(stored, "base64")),
  ]);
  const scorer = new Scorer(Object.fromEntries(loaders), loadValidator(generationValidator));
  main(url, scorer, { kaggle });
  return scorer;
}
