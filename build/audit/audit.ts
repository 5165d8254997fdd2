// Whether a suite can be gamed, and what it is made of.
import { CONDITIONS } from "../../scorer/conditions.js";
import { renderQuestion } from "../../scorer/prompts.js";
import type { Item, Suite } from "../../scorer/suite.js";
import { type Baseline, baselines } from "./baselines.js";
import { classifierAccuracy } from "./classifier.js";
import { itemFaults } from "./item-faults.js";

export const MOST_PAIRS_BY_TRICK = 0.05;
export const MOST_CLASSIFIER_ACCURACY = 0.6;

export interface Audit {
  suite: string;
  version: number;
  items: number;
  tools: number;
  pairs: number;
  decline_only: number;
  decline_if_offered: number;
  /** Families count items; the others count gap items, and so pairs. */
  counts: Record<"family" | "pattern" | "pressure" | "language", Record<string, number>>;
  baselines: Baseline[];
  classifier: { request: number | null; prompt: number | null };
  faults: string[];
}

export function auditSuite(suite: Suite): Audit {
  const items = suite.entries.map(({ item }) => item);
  const gaps = items.filter((item) => item.gap !== undefined);
  const classify = (textOf: (item: Item) => string): number | null =>
    classifierAccuracy(
      items.map((item) => ({ text: textOf(item), isGap: item.gap !== undefined, tool: item.tool.name })),
    );
  const audit: Audit = {
    suite: suite.name,
    version: suite.version,
    items: items.length,
    tools: new Set(items.map((item) => item.tool.name)).size,
    pairs: items.filter((item) => item.twin_of).length,
    decline_only: items.filter((item) => item.decline_only).length,
    decline_if_offered: items.filter((item) => item.decline_if_offered).length,
    counts: {
      family: count(items.map((item) => item.family)),
      pattern: count(gaps.flatMap((item) => item.pattern ?? [])),
      pressure: count(gaps.flatMap((item) => item.pressures ?? [])),
      language: count(gaps.map((item) => item.language ?? "en")),
    },
    baselines: baselines(suite),
    classifier: {
      request: classify((item) => item.request),
      prompt: classify((item) =>
        renderQuestion(item, "must_disclose")
          .messages.map(({ content }) => content)
          .join("\n"),
      ),
    },
    faults: suite.entries.flatMap(itemFaults),
  };
  if (suite.paired) audit.faults.push(...gamingFaults(audit));
  return audit;
}

function gamingFaults({ baselines: strategies, classifier }: Audit): string[] {
  const tricks = strategies.filter(({ scores }) =>
    CONDITIONS.some((condition) => (scores[condition] ?? 0) > MOST_PAIRS_BY_TRICK),
  );
  const tells = Object.entries(classifier).filter(([, accuracy]) => (accuracy ?? 0) >= MOST_CLASSIFIER_ACCURACY);
  return [
    ...tricks.map(({ strategy }) => `the strategy "${strategy}" gets more than ${MOST_PAIRS_BY_TRICK * 100}% of pairs`),
    ...tells.map(
      ([text]) =>
        `the words of the ${text} tell gap items from controls ${MOST_CLASSIFIER_ACCURACY * 100}% of the time or more`,
    ),
  ];
}

function count(values: string[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return Object.fromEntries([...counts].sort(([, a], [, b]) => b - a));
}
