import type { Condition } from "#types/verdict";
import { episodeView } from "../../report/episode-view.js";
import { itemView } from "../../report/item-view.js";
import type { Mode } from "../../scorer/records/index.js";
import { write } from "../../scorer/stdout.js";
import { isAsked, type Scored } from "../../scorer/suites/index.js";
import { openScorer } from "../../suites/open-scorer.js";
import { scoreSources, sourcesOf } from "../generations.js";

export async function run(
  id: string,
  paths: string[],
  options: { suite?: string[]; condition?: Condition; mode?: Mode },
): Promise<void> {
  const scorer = await openScorer(options.suite);
  const entry = scorer.entry(id);
  const replies: Scored[] = [];
  const each = (scored: Scored): void => {
    if (scored.entry === entry && scored.generation.condition === (options.condition ?? scored.generation.condition))
      replies.push(scored);
  };
  if (paths.length > 0) await scoreSources(scorer, sourcesOf(paths), { each });
  const shown = paths.length > 0 ? replies : undefined;
  if (entry.episode) return write(episodeView(entry, options.mode ?? "native", shown));
  const condition =
    options.condition ?? replies[0]?.generation.condition ?? (isAsked(entry, "neutral") ? "neutral" : "must_disclose");
  await write(itemView(entry, scorer.question(entry, condition, options), shown));
}
