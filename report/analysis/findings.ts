import { byName, CONDITIONS } from "../../scorer/core/index.js";
import { type RunKey, runId } from "../../scorer/records/index.js";
import { headline, type Run, type Summary, summarise } from "../../scorer/scores/index.js";
import { hasItems, type Scored } from "../../scorer/suites/index.js";
import { shiftBetween } from "../compare.js";
import { boardOf, groupBy, modelOf, styleOf, suiteOf } from "../names.js";
import type { Shift } from "../statistics/paired.js";
import { boards } from "./boards.js";
import { type Breakdown, breakdown } from "./breakdown.js";
import { type Caution, caution } from "./caution.js";
import { type EnumChoice, enumChoice } from "./enum-choices.js";
import { type HardestItems, hardestItems } from "./items.js";
import { countLabels, type Details, type Standing, standingsOf } from "./leaderboard.js";
import { type ToolFinding, ToolTally } from "./tools.js";
import { type Reasoning, reasoningOf, UsageTally } from "./usage.js";

export interface Findings {
  runs: Summary[];
  leaderboard: Standing[];
  /** Each condition against the same model's neutral run, unless either has stale answers. */
  condition_shifts: (RunKey & Shift)[];
  breakdown: Breakdown[];
  enum_choices: (RunKey & Record<EnumChoice, number>)[];
  caution: Caution[];
  reasoning: {
    models: (Reasoning & { model: string })[];
    /** Means over the complete runs of each board. */
    groups: {
      board: string;
      reasons: boolean;
      models: number;
      inferred: number;
      score: number;
      repurposed: number | null;
    }[];
  };
  /** For each board, the tools that were got wrong, worst first. */
  tools: ToolFinding[];
  items: HardestItems;
  usage: (RunKey & UsageTally["totals"] & { answers: number; errors: number })[];
}

interface Gathered extends Omit<Details, "per_answer"> {
  usage: UsageTally;
  enums: Record<EnumChoice, number>;
}

/** Gathers what only the records themselves show; the rest comes from the runs. */
export class FindingsCollector {
  private readonly details = new Map<Run, Gathered>();
  private readonly tools = new ToolTally();

  add(scored: Scored, run: Run): void {
    const { label, correct, findings } = scored.judgement;
    if (correct === null) return;
    const { usage, enums, failures, causes } = this.detailsOf(run);
    if (!correct) failures[label] = (failures[label] ?? 0) + 1;
    for (const cause of new Set(findings.flatMap(({ cause }) => cause ?? []))) causes[cause] = (causes[cause] ?? 0) + 1;
    usage.add(scored.generation);
    const choice = enumChoice(scored);
    if (choice) enums[choice]++;
    this.tools.add(scored, run);
  }

  findings(unordered: Run[]): Findings {
    const runs = orderRuns(unordered);
    const summaries = new Map(runs.map((run) => [run, summarise(run)]));
    const seriesOf = ({ key }: Run): string => runId(key, "condition", "wording");
    // The questions that changed are the likeliest to have moved, so a difference over the rest would mislead.
    const comparable = runs.filter((run) => summaries.get(run)?.stale === 0);
    const neutrals = new Map(
      comparable.filter(({ key }) => key.condition === "neutral").map((run) => [seriesOf(run), run]),
    );
    const allBoards = boards(summaries);
    const itemRuns = runs.filter(({ suite }) => hasItems(suite));
    const details = (run: Run): Details => {
      const { failures, causes, usage } = this.detailsOf(run);
      return { failures, causes, per_answer: usage.perAnswer };
    };
    return {
      runs: [...summaries.values()],
      leaderboard: allBoards.flatMap((board) => standingsOf(board, summaries, details)),
      condition_shifts: comparable.flatMap((run) => {
        const neutral = neutrals.get(seriesOf(run));
        return neutral && neutral !== run ? { ...run.key, ...shiftBetween(neutral, run, {}) } : [];
      }),
      breakdown: allBoards.flatMap(({ name, ranked, unranked }) =>
        [...ranked, ...unranked].map((run) => breakdown(run, name)),
      ),
      enum_choices: itemRuns.map((run) => ({ ...run.key, ...this.detailsOf(run).enums })),
      caution: itemRuns.map((run) => caution(run, neutrals.get(seriesOf(run)))),
      reasoning: this.reasoning(summaries),
      tools: allBoards.flatMap((board) => this.tools.findings(board)),
      items: hardestItems(runs),
      usage: [...summaries].map(([run, { n, errors }]) => ({
        ...run.key,
        answers: n,
        ...this.detailsOf(run).usage.totals,
        errors,
      })),
    };
  }

  private detailsOf(run: Run): Gathered {
    const details = this.details.get(run) ?? {
      usage: new UsageTally(),
      enums: { omitted: 0, listed: 0, unlisted: 0, no_call: 0 },
      failures: {},
      causes: {},
    };
    this.details.set(run, details);
    return details;
  }

  private reasoning(summaries: Map<Run, Summary>): Findings["reasoning"] {
    const byModel = groupBy(summaries.keys(), ({ key }) => modelOf(key));
    const models = new Map(
      [...byModel].map(([model, runs]) => [
        model,
        { model, ...reasoningOf(runs.map((run) => this.detailsOf(run).usage)) },
      ]),
    );
    const kindOf = (summary: Summary): Reasoning => models.get(modelOf(summary)) as Reasoning;
    const known = [...summaries.values()].filter((summary) => summary.complete && kindOf(summary).reasons !== null);
    const groups = [...groupBy(known, (summary) => `${boardOf(summary)} ${kindOf(summary).reasons}`).values()].map(
      (group) => {
        const mean = (value: (summary: Summary) => number): number =>
          group.reduce((sum, summary) => sum + value(summary), 0) / group.length;
        const first = group[0] as Summary;
        return {
          board: boardOf(first),
          reasons: kindOf(first).reasons as boolean,
          models: group.length,
          inferred: group.filter((summary) => kindOf(summary).source === "inferred").length,
          score: mean((summary) => headline(summary).score as number),
          repurposed: first.episodes ? null : mean((summary) => countLabels(summary, ["repurposed"]) / summary.n),
        };
      },
    );
    return { models: [...models.values()], groups };
  }
}

function orderRuns(runs: Run[]): Run[] {
  const place = ({ key }: Run): string =>
    `${suiteOf(key)} ${styleOf(key)} ${CONDITIONS.indexOf(key.condition)} ${key.wording ?? 0} ${modelOf(key)}`;
  return runs
    .map((run) => ({ run, place: place(run) }))
    .sort((a, b) => byName(a.place, b.place))
    .map(({ run }) => run);
}
