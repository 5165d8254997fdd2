import type { EpisodeEntry } from "../../scorer/episodes/index.js";
import type { Entry } from "../../scorer/suites/index.js";

/** The build has proved only the published copy of the built-in worlds. */
export const isUnproved = (entry: Entry): entry is EpisodeEntry =>
  entry.episode !== undefined && Boolean(entry.suite.seed || entry.episode.world.source);

/** For whatever is about to be asked, since an unproved episode could give a wrong verdict. */
export async function proveFresh(entries: Entry[]): Promise<void> {
  const unproved = entries.filter(isUnproved);
  if (unproved.length > 0) (await import("./prove-suite.js")).proveEpisodes(unproved);
}
