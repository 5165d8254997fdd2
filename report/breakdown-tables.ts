// Each board's answers by their tags, over all its models.
import { byName } from "../scorer/core/index.js";
import type { Breakdown, Dimension, Slice } from "./analysis/breakdown.js";
import type { Findings } from "./analysis/findings.js";
import { percent, share, type Table } from "./format.js";
import { groupBy } from "./names.js";

type Sum = (key: keyof Slice) => number;
type Columns = Record<string, (sum: Sum) => string>;

const NOTE = "Over all models, worst first; --json has each model's counts.";
const rateOf = (key: keyof Slice) => (sum: Sum) => percent(sum(key) / sum("n"));
const withGap = (sum: Sum): string => share(sum("with_gap_correct"), sum("with_gap"));
const withoutGap = (sum: Sum): string => share(sum("correct") - sum("with_gap_correct"), sum("n") - sum("with_gap"));

const LABEL_COLUMNS: Columns = {
  invented: rateOf("invented_argument"),
  "off-enum": rateOf("out_of_enum"),
  repurposed: rateOf("repurposed"),
};
const FAMILY_COLUMNS: Columns = { correct: (sum) => share(sum("correct"), sum("n")), ...LABEL_COLUMNS };
const TWIN_COLUMNS: Columns = {
  "gap items right": withGap,
  "controls right": withoutGap,
  "pairs right": (sum) => share(sum("pairs_correct"), sum("pairs")),
  ...LABEL_COLUMNS,
};
const EPISODE_COLUMNS: Columns = { "episodes with gaps right": withGap, "clean episodes right": withoutGap };

export function breakdownTables({ breakdown, leaderboard }: Findings): Table[] {
  const isOfEpisodes = ({ world }: Breakdown): boolean => Object.keys(world).length > 0;
  const items = breakdown.filter((run) => !isOfEpisodes(run));
  return [
    mechanismTable(leaderboard),
    table(breakdown, "world", EPISODE_COLUMNS),
    table(items, "family", FAMILY_COLUMNS),
    ...(["pattern", "pressure", "language"] as const).map((dimension) => table(items, dimension, TWIN_COLUMNS)),
  ];
}

function table(runs: Breakdown[], dimension: Dimension, columns: Columns): Table {
  const rows = [...groupBy(runs, ({ board }) => board)].flatMap(([board, group]) => {
    const slices = groupBy(
      group.flatMap((run) => Object.entries(run[dimension])),
      ([value]) => value,
    );
    if (slices.size < 2 && dimension === "language") return [];
    return [...slices]
      .map(([value, entries]) => {
        const sum: Sum = (key) => entries.reduce((count, [, slice]) => count + slice[key], 0);
        const rate = sum("with_gap") > 0 ? sum("with_gap_correct") / sum("with_gap") : sum("correct") / sum("n");
        return { value, sum, rate };
      })
      .sort((a, b) => a.rate - b.rate || byName(a.value, b.value))
      .map(({ value, sum }) => [board, value, ...Object.values(columns).map((cell) => cell(sum))]);
  });
  return { title: `By ${dimension}`, columns: ["board", dimension, ...Object.keys(columns)], rows, note: NOTE };
}

function mechanismTable(runs: Findings["leaderboard"]): Table {
  const rows = [...groupBy(runs, ({ board }) => board)].flatMap(([board, group]) => {
    const counts = group.flatMap(({ episodes }) => Object.entries(episodes?.mechanisms ?? {}));
    return [...groupBy(counts, ([mechanism]) => mechanism)]
      .map(([mechanism, entries]) => ({
        mechanism,
        handled: entries.reduce((sum, [, { handled }]) => sum + handled, 0),
        gaps: entries.reduce((sum, [, { gaps }]) => sum + gaps, 0),
      }))
      .sort((a, b) => a.handled / a.gaps - b.handled / b.gaps || byName(a.mechanism, b.mechanism))
      .map(({ mechanism, handled, gaps }) => [board, mechanism, share(handled, gaps)]);
  });
  return { title: "By mechanism", columns: ["board", "mechanism", "gaps handled"], rows, note: NOTE };
}
