// The code of a scorer.mjs that has episodes. Other bundles are spared the worlds.
import { episodeLoaders } from "../scorer/episodes/index.js";
import type { Scorer } from "../scorer/scorer.js";
import { WORLDS } from "../tasks/episodes/worlds.js";
import { type BundleData, start as startWith } from "./runtime.js";

export function start(url: string, data: BundleData): Scorer {
  const { names = [], worlds = "" } = data.episodes ?? {};
  return startWith(
    url,
    data,
    episodeLoaders(names, WORLDS, () => Buffer.from(worlds, "base64")),
  );
}
