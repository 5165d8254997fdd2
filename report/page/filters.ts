// The answers of a board, and the filters that pick among them.
import { fold } from "../../scorer/core/index.js";
import type { PageBoard, PageEntry, PageRun, PageVerdict } from "./data.js";
import type { Route } from "./route.js";
import { data } from "./store.js";

export interface PageAnswer {
  model: string;
  entry: PageEntry;
  sample: number;
  verdict: PageVerdict;
  reply: PageRun["answers"]["replies"][number];
  hasChanged: boolean;
}

export function answerAt({ model, answers }: PageRun, at: number, hasChanged = false): PageAnswer {
  return {
    model,
    entry: data.entries[answers.entries[at] as number] as PageEntry,
    sample: answers.samples[at] as number,
    verdict: data.verdicts[answers.verdicts[at] as number] as PageVerdict,
    reply: answers.replies[at] as number,
    hasChanged,
  };
}

const answers = new WeakMap<PageBoard, PageAnswer[]>();

/** The best model's come first. */
export function answersOf(board: PageBoard): PageAnswer[] {
  const ofRun = (run: PageRun): PageAnswer[] => {
    const changes = new Set(run.changed);
    return run.answers.entries.map((entry, at) => answerAt(run, at, changes.has(entry)));
  };
  if (!answers.has(board)) answers.set(board, board.runs.flatMap(ofRun));
  return answers.get(board) as PageAnswer[];
}

const tagged = (tag: string) => (answer: PageAnswer) => answer.entry.tags[tag] ?? [];

/** The values that an answer has for each filter. */
export const FILTERS: Record<string, (answer: PageAnswer) => string[]> = {
  model: ({ model }) => [model],
  result: ({ verdict }) => [verdict.correct ? "right" : "wrong"],
  label: ({ verdict }) => [verdict.label],
  cause: ({ verdict }) => verdict.causes,
  kind: ({ entry }) => [entry.hasGap ? "gap" : "control"],
  ...Object.fromEntries(
    ["family", "pattern", "pressure", "mechanism", "world", "language", "tool"].map((tag) => [tag, tagged(tag)]),
  ),
  parameter: ({ verdict }) => verdict.faults.map(([parameter]) => parameter),
  fault: ({ verdict }) => verdict.faults.map(([, kind]) => kind),
  only: ({ entry, verdict, hasChanged }) => [
    ...verdict.kinds,
    ...(entry.twin ? ["paired"] : []),
    ...(hasChanged ? ["changed"] : []),
  ],
};

export function valuesOf(answers: PageAnswer[], filter: string): string[] {
  return [...new Set(answers.flatMap(FILTERS[filter] ?? (() => [])))].sort();
}

/** Whether each of the answer's gaps of a mechanism was handled. */
export function gapsOf({ verdict }: PageAnswer, mechanism: string | undefined): boolean[] {
  return verdict.gaps.flatMap(([name, handled]) => (name === mechanism ? handled : []));
}

/** Without case, accents or apostrophes. */
const plain = (text: string): string =>
  fold(text)
    .normalize("NFD")
    .replace(/[\u0300-\u036f'‘`"“”]/g, "")
    .normalize("NFC");

/** The wrong ones come first, and before them those that mishandle the chosen mechanism. */
export function matching(answers: PageAnswer[], route: Route): PageAnswer[] {
  const chosen = Object.entries(FILTERS).filter(([name]) => route[name]);
  const { parameter, fault, mechanism, search = "" } = route;
  const words = plain(search).split(/\s+/).filter(Boolean);
  const holdsWords = ({ id, request }: PageEntry): boolean => {
    const text = plain(`${id} ${request}`);
    return words.every((word) => text.includes(word));
  };
  const found = words.length > 0 && new Set(data.entries.filter(holdsWords));
  const merit = (answer: PageAnswer): number =>
    Number(answer.verdict.correct) + Number(!mechanism || gapsOf(answer, mechanism).every(Boolean));
  return answers
    .filter((answer) => chosen.every(([name, read]) => read(answer).includes(route[name] as string)))
    .filter(
      ({ verdict }) => !parameter || !fault || verdict.faults.some(([at, kind]) => at === parameter && kind === fault),
    )
    .filter(({ entry }) => !found || found.has(entry))
    .sort((a, b) => merit(a) - merit(b));
}
