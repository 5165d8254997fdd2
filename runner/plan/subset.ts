// Which items `--limit` takes.
import type { Entry } from "../../scorer/suites/index.js";

/**
 * The start of one fixed order, so a larger limit contains a smaller one. Twins come together or not at all: a limit
 * that would part them takes one item fewer, unless that leaves none.
 */
export function firstEntries(entries: Entry[], limit: number): Entry[] {
  if (limit >= entries.length) return entries;
  // In a paired suite the score needs both twins, and the variety is in the patterns.
  const all = new Set(entries);
  const isPair = (entry: Entry): boolean => entry.suite.paired && all.has(entry.twin as Entry);
  const leaders = entries.filter((entry) => !(isPair(entry) && entry.item?.twin_of));
  const spread = interleave(
    interleave(leaders, ({ cluster }) => cluster),
    ({ item, suite, family = "" }) => (suite.paired ? (item?.pattern ?? family) : family),
  );
  const taken: Entry[] = [];
  for (const entry of spread) {
    const together = isPair(entry) ? [entry, entry.twin as Entry] : [entry];
    if (taken.length > 0 && taken.length + together.length > limit) break;
    taken.push(...together);
  }
  return taken;
}

/** One from each group in turn. */
function interleave(entries: Entry[], groupOf: (entry: Entry) => string): Entry[] {
  const seen = new Map<string, number>();
  const ranked = entries.map((entry) => {
    const rank = seen.get(groupOf(entry)) ?? 0;
    seen.set(groupOf(entry), rank + 1);
    return { entry, rank };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ entry }) => entry);
}
