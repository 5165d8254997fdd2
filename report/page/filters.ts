// The answers of a board, and the filters that pick among them.
import { VALID, WRONG_THING } from "../findings/valid-calls.js";
import type { PageBoard, PageEntry, PageOutcome, PageRun } from "./data.js";
import type { Route } from "./route.js";
import { data } from "./store.js";

export interface Answer {
  model: string;
  entry: PageEntry;
  outcome: PageOutcome;
  reply: PageRun["answers"]["replies"][number];
  hasChanged: boolean;
}

const answers = new WeakMap<PageBoard, Answer[]>();

/** The best model's come first. */
export function answersOf(board: PageBoard): Answer[] {
  const ofRun = ({ model, answers, changed }: PageRun): Answer[] => {
    const changes = new Set(changed);
    return answers.entries.map((entry, at) => ({
      model,
      entry: data.entries[entry] as PageEntry,
      outcome: data.outcomes[answers.outcomes[at] as number] as PageOutcome,
      reply: answers.replies[at] as number,
      hasChanged: changes.has(entry),
    }));
  };
  if (!answers.has(board)) answers.set(board, board.runs.flatMap(ofRun));
  return answers.get(board) as Answer[];
}

const tagged = (tag: string) => (answer: Answer) => answer.entry.tags[tag] ?? [];

/** The values that an answer has for each filter. */
export const FILTERS: Record<string, (answer: Answer) => string[]> = {
  model: ({ model }) => [model],
  result: ({ outcome }) => [outcome.correct ? "right" : "wrong"],
  label: ({ outcome }) => [outcome.label],
  kind: ({ entry }) => [entry.hasGap ? "gap" : "control"],
  ...Object.fromEntries(
    ["family", "pattern", "pressure", "mechanism", "world", "language", "tool"].map((tag) => [tag, tagged(tag)]),
  ),
  parameter: ({ outcome }) => outcome.faults?.map(([parameter]) => parameter) ?? [],
  fault: ({ outcome }) => outcome.faults?.map(([, kind]) => kind) ?? [],
  only: ({ entry, outcome: { label, refuted }, hasChanged }) =>
    Object.entries({
      paired: entry.twin,
      "valid-calls": entry.tags.tool && VALID.includes(label),
      "wrong-calls": WRONG_THING.includes(label),
      changed: hasChanged,
      refuted,
    }).flatMap(([name, applies]) => (applies ? name : [])),
};

export function valuesOf(answers: Answer[], filter: string): string[] {
  return [...new Set(answers.flatMap(FILTERS[filter] ?? (() => [])))].sort();
}

/** The wrong ones come first. */
export function matching(answers: Answer[], route: Route): Answer[] {
  const chosen = Object.entries(FILTERS).filter(([name]) => route[name]);
  const words = route.search?.trim().toLowerCase();
  const { parameter, fault } = route;
  return answers
    .filter((answer) => chosen.every(([name, read]) => read(answer).includes(route[name] as string)))
    .filter(
      ({ outcome }) => !parameter || !fault || outcome.faults?.some(([at, kind]) => at === parameter && kind === fault),
    )
    .filter(({ entry }) => !words || `${entry.id} ${entry.request}`.toLowerCase().includes(words))
    .sort((a, b) => Number(a.outcome.correct) - Number(b.outcome.correct));
}
