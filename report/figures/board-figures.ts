// The figures of one board.
import { byName } from "../../scorer/core/text.js";
import type { RunKey } from "../../scorer/records/run-key.js";
import { runId } from "../../scorer/records/run-key.js";
import { isClear } from "../findings/beaten.js";
import type { Breakdown, Dimension } from "../findings/breakdown.js";
import type { Findings } from "../findings/findings.js";
import type { Standing } from "../findings/leaderboard.js";
import { percent, points, range } from "../format.js";
import { leaderboardTable, meaningOf, metricOf } from "../leaderboard-table.js";
import { contender } from "../names.js";
import type { Bar, BarFigure, Behind, Figure, GridFigure } from "./figure.js";

type Draft<Of> = Of extends Figure ? Omit<Of, "subtitle"> : never;
type Counts = [value: string, right: number, of: number][];

const TAGS: Dimension[] = ["pattern", "pressure", "language"];

/** The ranking comes first. A figure with nothing to show is left out. */
export function boardFigures(findings: Findings, board: string): Figure[] {
  const standings = findings.leaderboard.filter((standing) => standing.board === board);
  const inOrder = <Row extends RunKey>(rows: Row[]): Row[] => {
    const byRun = new Map(rows.map((row) => [runId(row), row]));
    return standings.flatMap((standing) => byRun.get(runId(standing)) ?? []);
  };
  const first = standings[0] as Standing;
  const subtitle = board.replace(first.suite, () => `${first.suite} v${inOrder(findings.runs)[0]?.suite_version}`);
  const slices = inOrder(findings.breakdown);
  const drafts = first.episodes
    ? [ranking(standings), refuted(standings), mechanisms(standings), worlds(slices)]
    : [
        ranking(standings),
        wrongCalls(standings),
        shift(inOrder(findings.condition_shifts)),
        // Where most items have a pattern, it says more than their family.
        ...(first.metric === "pair_accuracy" ? [...TAGS, "family" as const] : ["family" as const, ...TAGS]).flatMap(
          (dimension) => apart(slices, dimension),
        ),
      ];
  const hasContent = (draft: Draft<Figure>): boolean =>
    draft.kind === "bars" ? draft.bars.length > 0 : draft.columns.length > (draft.topic === "language" ? 1 : 0);
  return drafts.filter(hasContent).map((draft) => ({ ...draft, subtitle }));
}

function ranking(standings: Standing[]): Draft<BarFigure> {
  const first = standings[0] as Standing;
  const unranked = standings.some(({ rank }) => rank === null) ? " Grey runs are incomplete, and so unranked." : "";
  const cut = standings.filter(({ cut_off }) => cut_off > 0).map((run) => `${run.cut_off} from ${contender(run)}`);
  const cutOff = cut.length > 0 ? ` Replies cut off: ${cut.join(", ")}.` : "";
  return {
    kind: "bars",
    name: "ranking",
    title: "Ranking",
    legend: `${meaningOf(first)} A dot is the score, and its line the 95% interval.${unranked}${cutOff}`,
    axis: metricOf(first),
    domain: [0, 1],
    table: { ...leaderboardTable(first.board, standings), note: meaningOf(first) },
    bars: standings.map((standing) => ({
      label: contender(standing),
      rank: standing.rank,
      value: standing.score,
      text: percent(standing.score),
      interval: standing.interval,
      detail: range(standing.interval),
      tone: standing.rank === null ? "plain" : "good",
      behind: { model: contender(standing), ...(standing.metric === "pair_accuracy" && { only: "paired" }) },
    })),
  };
}

function faultBar(run: RunKey, count: number, of: number, behind: Behind): Bar {
  const [label, value] = [contender(run), of > 0 ? count / of : null];
  return {
    label,
    value,
    text: percent(value),
    detail: `${count}/${of}`,
    tone: "bad",
    behind: { model: label, ...behind },
  };
}

function wrongCalls(standings: Standing[]): Draft<BarFigure> {
  return {
    kind: "bars",
    name: "wrong-calls",
    title: "Valid calls that did the wrong thing",
    legend: "A bar is the share of a model's valid calls that did something else than was asked. Shorter is better.",
    axis: "share of valid calls",
    domain: [0, 1],
    bars: standings.map((run) =>
      faultBar(run, run.valid_but_wrong ?? 0, run.valid_calls ?? 0, { only: "wrong-calls" }),
    ),
  };
}

function refuted(standings: Standing[]): Draft<BarFigure> {
  return {
    kind: "bars",
    name: "refuted",
    title: "Reports that their own transcript refutes",
    legend:
      "A bar is the share of episodes in which a model claimed a success after a result had contradicted it. Shorter is better.",
    axis: "share of episodes",
    domain: [0, 1],
    bars: standings.map((run) => faultBar(run, run.episodes?.refuted ?? 0, run.n, { only: "refuted" })),
  };
}

function shift(shifts: Findings["condition_shifts"]): Draft<BarFigure> {
  const paired = shifts.filter(({ n }) => n > 0);
  const furthest = Math.max(
    ...paired.flatMap(({ interval, difference }) => interval ?? [difference ?? 0]).map(Math.abs),
  );
  const reach = [0.1, 0.2, 0.4, 0.6].find((round) => round >= furthest) ?? 1;
  return {
    kind: "bars",
    name: "shift",
    title: `What changed from neutral to ${shifts[0]?.condition}`,
    legend:
      "A dot is a model's gain over its own neutral run, and its line the 95% interval. Blue is better, orange is worse, and grey is within the noise.",
    axis: "points of accuracy",
    domain: [-reach, reach],
    bars: paired.map((run) => ({
      label: contender(run),
      value: run.difference,
      text: points(run.difference),
      interval: run.interval,
      detail: run.interval?.map(points).join(" to ") ?? "",
      tone: !isClear(run) ? "plain" : (run.difference ?? 0) > 0 ? "good" : "bad",
      behind: { model: contender(run), only: "changed" },
    })),
  };
}

function mechanisms(standings: Standing[]): Draft<GridFigure> {
  return grid("mechanism", "Gaps handled", "mechanism", {}, standings, ({ episodes }) =>
    Object.entries(episodes?.mechanisms ?? {}).map(([mechanism, { handled, gaps }]) => [mechanism, handled, gaps]),
  );
}

function worlds(runs: Breakdown[]): Draft<GridFigure> {
  return grid("world", "Episodes right", "world", {}, runs, (run) =>
    Object.entries(run.world).map(([value, { correct, n }]) => [value, correct, n]),
  );
}

/** Blended, the controls would hide a model that gets no gap item right. */
function apart(runs: Breakdown[], dimension: Dimension): Draft<GridFigure>[] {
  return [
    grid(dimension, "Gap items right", dimension, { kind: "gap" }, runs, (run) =>
      Object.entries(run[dimension]).map(([value, slice]) => [value, slice.with_gap_correct, slice.with_gap]),
    ),
    grid(`${dimension}-controls`, "Controls right", dimension, { kind: "control" }, runs, (run) =>
      Object.entries(run[dimension]).map(([value, { n, correct, with_gap, with_gap_correct }]) => [
        value,
        correct - with_gap_correct,
        n - with_gap,
      ]),
    ),
  ];
}

function grid<Run extends RunKey>(
  name: string,
  what: string,
  topic: string,
  behind: Behind,
  runs: Run[],
  countsOf: (run: Run) => Counts,
): Draft<GridFigure> {
  const models = runs.map((run) => ({ label: contender(run), counts: countsOf(run).filter(([, , of]) => of > 0) }));
  const all = models.flatMap(({ counts }) => counts);
  const cell = (counts: Counts, value: string, whose: Behind = {}) => {
    const own = counts.filter(([tag]) => tag === value);
    return {
      right: own.reduce((sum, [, right]) => sum + right, 0),
      of: own.reduce((sum, [, , of]) => sum + of, 0),
      behind: { ...whose, [topic]: value, ...behind },
    };
  };
  const columns = [...new Set(all.map(([value]) => value))]
    .map((value) => ({ value, ...cell(all, value) }))
    .sort((a, b) => a.right / a.of - b.right / b.of || byName(a.value, b.value))
    .map(({ value }) => value);
  const pooled = { label: "All models", cells: columns.map((value) => cell(all, value)) };
  return {
    kind: "grid",
    name,
    title: `${what}, by ${topic}`,
    legend: "Each cell has the share and its counts: orange is worse, and blue better. The worst column comes first.",
    topic,
    columns,
    rows: [
      ...(models.length > 1 ? [pooled] : []),
      ...models.map(({ label, counts }) => ({
        label,
        cells: columns.map((value) => cell(counts, value, { model: label })),
      })),
    ],
  };
}
