// The top of the page: one board's leaderboard, and the findings that matter most.
import { DIMENSION_NAMES } from "../findings/breakdown.js";
import type { Standing } from "../findings/leaderboard.js";
import { leaderboardTable } from "../findings-tables.js";
import { percent } from "../format.js";
import { boardOf, conditionOf, contender, groupBy, styleOf } from "../names.js";
import { figure, heatMap, intervalChart, shiftChart, wrongThingChart } from "./charts.js";
import type { PageData } from "./data.js";
import { disclosure, element, note, section, tableView } from "./dom.js";
import { current, follow, picker } from "./state.js";

const GAP = 28;
const NARROWEST_CHART = 440;

export function showOverview({ findings }: PageData, parent: HTMLElement): void {
  const boards = groupBy(findings.leaderboard, ({ board }) => board);
  const weight = (standings: Standing[]): number =>
    standings.filter(({ rank }) => rank !== null).length * 4 +
    Number(standings[0]?.metric === "pair_accuracy") * 2 +
    Number(standings[0]?.condition === "must_disclose" && !standings[0].wording);
  const [[opening]] = [...boards].sort(([, a], [, b]) => weight(b) - weight(a)) as [[string, Standing[]]];
  const view = element("div");
  parent.append(
    element("div", { className: "fields" }, picker("board", "Suite, condition and mode", [...boards.keys()], opening)),
    view,
  );

  let drawnWidth = 0;
  const draw = (): void => {
    drawnWidth = view.clientWidth;
    const board = boards.has(current("board")) ? current("board") : opening;
    view.replaceChildren(...boardView(findings, board, boards.get(board) as Standing[], drawnWidth));
  };
  follow(["board"], draw);
  addEventListener("resize", () => view.clientWidth !== drawnWidth && draw());
}

function boardView(findings: PageData["findings"], board: string, standings: Standing[], width: number): HTMLElement[] {
  const half = width >= 2 * NARROWEST_CHART + GAP ? (width - GAP) / 2 : width;
  const side = (...figures: HTMLElement[]): HTMLElement =>
    element("div", { className: half < width ? "beside" : "" }, ...figures);
  const first = standings[0] as Standing;
  const isSibling = (run: Pick<Standing, "suite" | "mode" | "strict">): boolean =>
    run.suite === first.suite && styleOf(run) === styleOf(first);
  const order = standings.map(contender);
  const ranked = <Run extends Pick<Standing, "model" | "run">>(runs: Run[]): Run[] =>
    runs.toSorted((a, b) => order.indexOf(contender(a)) - order.indexOf(contender(b)));

  const shifts = findings.condition_shifts.filter((shift) => isSibling(shift) && shift.n > 0);
  const reach = Math.max(
    0.05,
    ...shifts.flatMap(({ interval, difference }) => interval ?? [difference ?? 0]).map(Math.abs),
  );
  const breakdowns = ranked(
    findings.breakdown.filter((run) => boardOf(run) === boardOf(first) && order.includes(contender(run))),
  );
  const dimensions = DIMENSION_NAMES.filter((name) =>
    breakdowns.some((run) => Object.keys(run[name]).length > (name === "family" ? 0 : 1)),
  );
  const ties = standings.flatMap((standing, at) => (standing.tied_with_next ? [at] : []));

  return [
    headline(
      first,
      groupBy(
        findings.leaderboard.filter((run) => isSibling(run) && order.includes(contender(run))),
        conditionOf,
      ),
    ),
    section(
      "leaderboard",
      "Leaderboard",
      side(
        figure("Score", intervalChart(standings, half)),
        figure("Valid calls that did the wrong thing", wrongThingChart(standings, half)),
      ),
      ties.length > 0 &&
        note(
          `A paired test cannot tell these neighbours apart: ${ties.map((at) => `${order[at]} and ${order[at + 1]}`).join("; ")}.`,
        ),
      standings.some(({ rank }) => rank === null) && note("Grey runs are incomplete, and so unranked."),
      disclosure(["The leaderboard as a table"], () => tableView(leaderboardTable(board, standings))),
    ),
    section(
      "conditions",
      "What each condition changed",
      note(
        shifts.length > 0
          ? "Each model against its own neutral run, on the same items. Grey shifts are within the noise."
          : "This needs a run under neutral and one under another condition, on this suite.",
      ),
      side(
        ...[...groupBy(shifts, conditionOf)].map(([condition, rows]) =>
          figure(`From neutral to ${condition}`, shiftChart(ranked(rows), reach, half)),
        ),
      ),
    ),
    section(
      "breakdown",
      "Where models go wrong",
      ...dimensions.map((name) => figure(`Answers correct, by ${name}`, heatMap(breakdowns, name, width))),
    ),
  ];
}

function headline(chosen: Standing, byCondition: Map<string, Standing[]>): HTMLElement {
  const totals = (standings: Standing[] = []): [number, number] => [
    standings.reduce((sum, standing) => sum + standing.valid_but_wrong, 0),
    standings.reduce((sum, standing) => sum + standing.valid_calls, 0),
  ];
  const [wrong, valid] = totals(byCondition.get(conditionOf(chosen)));
  const conditions = [...byCondition].map(([condition, standings]) => {
    const [part, whole] = totals(standings);
    const models = `${standings.length} ${standings.length === 1 ? "model" : "models"}`;
    return element(
      "li",
      { className: condition === conditionOf(chosen) ? "chosen" : "" },
      element("b", {}, percent(part / whole)),
      element("span", {}, condition),
      element("small", {}, models),
    );
  });
  const sentence =
    valid === 0
      ? "No call passed schema validation."
      : `of the calls that passed schema validation did the wrong thing (${wrong.toLocaleString("en")}\u00a0of\u00a0${valid.toLocaleString("en")}).`;
  return element(
    "div",
    { className: "headline" },
    element("p", {}, valid > 0 && element("strong", {}, percent(wrong / valid)), sentence),
    conditions.length > 1 && element("ul", {}, ...conditions),
  );
}
