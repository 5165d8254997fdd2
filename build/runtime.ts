// The code of scorer.mjs. It is bundled once, with the package; build/bundle.ts joins it to a user's suites.

import { kaggle } from "../kaggle/bridge.js";
import { listen } from "../play/listen.js";
import { loadValidator } from "../scorer/core/index.js";
import { openSuite } from "../scorer/items/index.js";
import { main } from "../scorer/main.js";
import { Scorer } from "../scorer/scorer.js";
import type { SuiteLoader } from "../scorer/suites/index.js";
import { storedFolderLoader } from "../scorer/worlds/index.js";

export interface BundleData {
  /** By name, in base64. */
  suites: Record<string, string>;
  generationValidator: string;
  /** A user's folders of worlds, likewise. */
  folders: Record<string, string>;
  /** The built-in episode suites, and their stored worlds in base64. */
  episodes?: { names: string[]; worlds: string };
  /** Which copies the suites of episodes are. */
  seed?: number;
  copies?: number;
}

export function start(url: string, data: BundleData, more: Record<string, SuiteLoader> = {}): Scorer {
  const { suites, folders, generationValidator, seed, copies } = data;
  const loaders = Object.fromEntries([
    ...Object.entries(suites).map(([name, stored]) => [name, () => openSuite(Buffer.from(stored, "base64"))]),
    ...Object.entries(folders).map(([name, stored]) => [name, storedFolderLoader(() => Buffer.from(stored, "base64"))]),
  ]);
  const scorer = new Scorer({ ...loaders, ...more }, loadValidator(generationValidator), seed, copies);
  main(url, scorer, { kaggle, listen });
  return scorer;
}
