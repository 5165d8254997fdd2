// What a ranking costs and how sure it is. Nothing here is timed.

import { percent, type Table } from "../report/format.js";
import { firstEntries } from "../runner/plan/subset.js";
import { sum } from "../scorer/core/index.js";
import { play, reference } from "../scorer/episodes/index.js";
import { MODES } from "../scorer/records/index.js";
import type { Scorer } from "../scorer/scorer.js";
import { wilson } from "../scorer/scores/index.js";
import { hasEpisodes, type Suite } from "../scorer/suites/index.js";
import { tokensByTurn } from "../suites/episodes/tokens.js";
import { estimateTokens } from "../suites/tokens.js";
import { figure, type Part } from "./measure.js";
import { type Exchange, exchangesOf } from "./transcripts.js";

/** About 1,024 tokens: a provider's cache takes no prefix under some such length. */
const LEAST_CACHED_CHARACTERS = 4096;
const ITEM_LIMITS = [60, 120, 240, 480];
const EPISODE_LIMITS = [24, 48];

/** The same estimates as `run --dry-run`. */
function tokensTable(scorer: Scorer): Table {
  const rows = scorer.suites.map(({ name, entries }) => {
    const byMode = MODES.map((mode) =>
      entries.flatMap((entry) =>
        entry.episode
          ? tokensByTurn(play(entry.episode, reference(entry.episode)))
          : exchangesOf(scorer, entry, mode).map(estimateTokens),
      ),
    );
    const rounded = byMode.map((tokens) => Math.round(sum(tokens) / 10_000) * 10_000);
    return [name, ...[byMode[0]?.length ?? 0, ...rounded].map(figure)];
  });
  const columns = ["Suite", "Requests", ...MODES.map((mode) => `Input tokens, ${mode} mode`)];
  return { title: "Tokens, for docs/kaggle.md", columns, rows };
}

function commonPrefix(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** In sorted order, each request shares its longest prefix with the one before. Any other order shares as much in all. */
function cachedShares(exchanges: Exchange[]): string[] {
  const requests = exchanges.map(({ tools = [], messages }) => JSON.stringify([...tools, ...messages])).sort();
  const shared = requests.map((request, at) => commonPrefix(request, requests[at - 1] ?? ""));
  const all = sum(requests.map(({ length }) => length));
  return [shared, shared.filter((length) => length >= LEAST_CACHED_CHARACTERS)].map((some) => percent(sum(some) / all));
}

function cacheTable(scorer: Scorer): Table {
  const rows = scorer.suites.map(({ name, entries }) => [
    name,
    ...MODES.flatMap((mode) => cachedShares(entries.flatMap((entry) => exchangesOf(scorer, entry, mode)))),
  ]);
  const columns = ["Suite", ...MODES.flatMap((mode) => [`Any prefix, ${mode}`, `Long prefixes, ${mode}`])];
  return { title: "The share of the input that a prompt cache can serve", columns, rows };
}

function intervalRows(suite: Suite): string[][] {
  const width = (score: number, n: number): string => {
    const [low, high] = wilson(score, n);
    return (100 * (high - low)).toFixed(0);
  };
  const whole = suite.entries.length;
  const limits = (hasEpisodes(suite) ? EPISODE_LIMITS : ITEM_LIMITS).filter((limit) => limit < whole);
  return [...limits, whole].map((limit) => {
    const taken = firstEntries(suite.entries, limit);
    const units = suite.paired ? taken.filter(({ hasGap, twin }) => hasGap && twin) : taken;
    const unit = suite.paired ? "pairs" : suite.level ? "episodes" : "items";
    const clusters = unit === "items" ? units.length : new Set(units.map(({ cluster }) => cluster)).size;
    const widths = [width(0.9, units.length), width(0.5, units.length), width(0.5, clusters)];
    return [suite.name, limit === whole ? "none" : `${limit}`, `${units.length} ${unit}`, ...widths];
  });
}

export const benchRanking: Part = async (scorer) => [
  tokensTable(scorer),
  cacheTable(scorer),
  {
    title: "The width of the 95% interval, in points",
    columns: ["Suite", "--limit", "Scored", "At 90%", "At 50%", "At 50%, clustered"],
    rows: scorer.suites.flatMap(intervalRows),
  },
];
