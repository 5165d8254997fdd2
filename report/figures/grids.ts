// A board's answers by their tags: a row for each model, and a column for each value.
import { byName, sum } from "../../scorer/core/index.js";
import { runId } from "../../scorer/records/index.js";
import type { Standings } from "../analysis/board-order.js";
import type { Breakdown, Dimension, Slice } from "../analysis/breakdown.js";
import type { Standing } from "../analysis/leaderboard.js";
import { captionOf, labelOf } from "../board-words.js";
import { modelOf } from "../names.js";
import type { Behind, Cell, GridFigure } from "./figure.js";

type Counts = [value: string, right: number, of: number][];

const TAGS: Dimension[] = ["pattern", "pressure", "language"];

export function gridFigures(standings: Standings, breakdown: Breakdown[]): GridFigure[] {
  const byRun = new Map(breakdown.map((run) => [runId(run), run]));
  const by = (dimension: Dimension, count: (slice: Slice) => [number, number]) => (standing: Standing) =>
    Object.entries(byRun.get(runId(standing))?.[dimension] ?? {}).map(([value, slice]): Counts[number] => [
      value,
      ...count(slice),
    ]);
  const [{ episodes, metric }] = standings;
  if (episodes) {
    return [
      grid(standings, "mechanism", "Gaps handled", "mechanism", {}, (standing) =>
        Object.entries(standing.episodes?.mechanisms ?? {}).map(([name, { handled, gaps }]) => [name, handled, gaps]),
      ),
      grid(
        standings,
        "world",
        "Episodes right",
        "world",
        {},
        by("world", ({ correct, n }) => [correct, n]),
      ),
    ];
  }
  // Where most items have a pattern, it says more than their family.
  const dimensions: Dimension[] = metric === "pair_accuracy" ? [...TAGS, "family"] : ["family", ...TAGS];
  // Blended, the controls would hide a model that gets no gap item right.
  return dimensions.flatMap((dimension) => {
    const gaps = by(dimension, (slice) => [slice.with_gap_correct, slice.with_gap]);
    const controls = by(dimension, (slice) => [slice.correct - slice.with_gap_correct, slice.n - slice.with_gap]);
    return [
      grid(standings, dimension, "Gap items right", dimension, { kind: "gap" }, gaps),
      grid(standings, `${dimension}-controls`, "Controls right", dimension, { kind: "control" }, controls),
    ];
  });
}

function grid(
  standings: Standings,
  name: string,
  what: string,
  topic: string,
  behind: Behind,
  countsOf: (standing: Standing) => Counts,
): GridFigure {
  const models = standings
    .map((standing) => ({ standing, counts: countsOf(standing).filter(([, , of]) => of > 0) }))
    .filter(({ counts }) => counts.length > 0);
  const all = models.flatMap(({ counts }) => counts);
  const cell = (counts: Counts, value: string, whose: Behind = {}): Cell | null => {
    const own = counts.filter(([tag]) => tag === value);
    const [right, of] = [sum(own.map(([, count]) => count)), sum(own.map(([, , count]) => count))];
    if (of === 0) return null;
    const words = { text: `${Math.round((right / of) * 100)}%`, detail: `${right}/${of}` };
    return { rate: right / of, ...words, behind: { ...whose, [topic]: value, ...behind } };
  };
  const columns = [...new Set(all.map(([value]) => value))]
    .map((value) => ({ value, rate: cell(all, value)?.rate ?? 0 }))
    .sort((a, b) => a.rate - b.rate || byName(a.value, b.value))
    .map(({ value }) => value);
  const pooled = { label: "All models", cells: columns.map((value) => cell(all, value)) };
  return {
    kind: "grid",
    name,
    title: `${what}, by ${topic}`,
    subtitle: captionOf(standings),
    legend: "Each cell has the share and its counts: orange is worse, and blue better. The worst column comes first.",
    topic,
    columns,
    rows: [
      ...(models.length > 1 ? [pooled] : []),
      ...models.map(({ standing, counts }) => ({
        label: labelOf(standing),
        cells: columns.map((value) => cell(counts, value, { model: modelOf(standing) })),
      })),
    ],
  };
}
