// Rescores one downloaded run, and holds the result against everything that Kaggle kept of it.
import { createReadStream } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import type { Finding, Generation, Verdict } from "#types/verdict";
import { firstEntries } from "../runner/plan/subset.js";
import { chatPrompt, excerpt, isInputError, isObject } from "../scorer/core/index.js";
import { conversationOf, EARLIER_WORDINGS } from "../scorer/items/index.js";
import { readJsonLines } from "../scorer/records/index.js";
import type { Scorer } from "../scorer/scorer.js";
import type { Run } from "../scorer/scores/index.js";
import { askedEntries, type Entry, type Scored } from "../scorer/suites/index.js";
import type { DownloadedRun } from "./download.js";
import { limitOf } from "./names.js";
import { resultOf, type TaskResult } from "./result.js";
import { type KaggleRecord, readJson, readKaggleRecord } from "./run-file.js";
import { type Line, promptLines, replyLines } from "./transcript.js";

export interface Difference {
  /** `version`: the run was scored by another scorer, which can explain it. `mismatch`: nothing can. */
  kind: "mismatch" | "version";
  item?: string;
  message: string;
}

export interface RunParity {
  file: string;
  task: string;
  model: string;
  /** Replies rescored. */
  compared: number;
  kaggle: number | null;
  local: number | null;
  same_scorer: boolean | null;
  differences: Difference[];
}

/** Kaggle may store a score in single precision. */
const TOLERANCE = 1e-6;

type Note = (message: string, item?: string) => void;

export async function checkParity(files: DownloadedRun, scorer: Scorer): Promise<RunParity> {
  const record = files.record === undefined ? undefined : readKaggleRecord(files.record);
  const summary = files.summary === undefined ? undefined : readJson<Partial<TaskResult>>(files.summary);
  const [generations, verdicts] = [
    await readAll<Generation>(files.generations),
    await readAll<Verdict>(files.verdicts),
  ];
  const sameScorer =
    summary?.suite === undefined ? null : scorer.suite(summary.suite).fingerprint === summary.fingerprint;
  const differences: Difference[] = [];
  const mismatch: Note = (message, item) => differences.push({ kind: "mismatch", item, message });
  const rescored: Note = (message, item) =>
    differences.push({ kind: sameScorer === false ? "version" : "mismatch", item, message });

  // A run that failed before it asked anything leaves only Kaggle's record.
  const hasAsked = generations.length > 0 || record?.leaderboard || record?.chats.size;
  for (const name of hasAsked ? (["generations", "verdicts", "summary", "record"] as const) : []) {
    if (files[name] === undefined)
      mismatch(name === "record" ? "Kaggle's run file is missing" : `the ${name} file is missing`);
  }
  if (files.verdicts && verdicts.length !== generations.length)
    mismatch(`${generations.length} generations have ${verdicts.length} verdicts`);

  const ledger = scorer.newLedger();
  let compared = 0;
  const latest = new Map(generations.map((generation) => [generation.item, generation]));
  for (const [at, generation] of generations.entries()) {
    const isLatest = latest.get(generation.item) === generation;
    if (record && generation.model !== record.model)
      mismatch(`saved for ${generation.model}, but Kaggle ran ${record.model}`, generation.item);
    try {
      const isInChat = record && isLatest && !generation.error;
      const prompt = isInChat ? compareChat(scorer.generation(generation), record, mismatch) : undefined;
      const scored = scorer.score(generation);
      if (ledger.add(scored) === "repeated") mismatch("its answer is saved twice", generation.item);
      compared++;
      if (verdicts[at]) compareVerdict(scored, verdicts[at], sameScorer !== false, mismatch, rescored);
      if (scored.judgement.label === "stale")
        rescored("it was asked with another prompt or other results than today's, and is stale", generation.item);
      else if (prompt && !isDeepStrictEqual(prompt, promptOf(scorer, scored)))
        mismatch("the prompt in Kaggle's transcript is not the saved one", generation.item);
    } catch (error) {
      if (!isInputError(error)) throw error;
      rescored(error.problem, generation.item);
    }
  }

  const task = record?.task ?? summary?.task ?? "";
  const limit = limitOf(task);
  if (limit !== undefined) for (const run of ledger.runs) compareSubset(scorer, run, limit, rescored);
  const local = resultOf(ledger, limit !== undefined);
  if (record && hasAsked) compareScores(record, summary, local, sameScorer !== false, mismatch, rescored);
  return {
    file: (files.generations ?? files.record ?? files.summary ?? files.verdicts) as string,
    task,
    model: record?.model ?? summary?.model ?? "",
    compared,
    kaggle: record?.leaderboard?.[0] ?? null,
    local: local.leaderboard?.[0] ?? null,
    same_scorer: sameScorer,
    differences,
  };
}

const prompts = new WeakMap<Entry, Record<string, Line[]>>();

/** In the wording that the record was asked in. Every model got the same prompts, so each is rendered once. */
function promptOf(scorer: Scorer, { entry, generation, key, playthrough }: Scored): Line[] {
  const known = prompts.get(entry) ?? {};
  prompts.set(entry, known);
  const { condition, mode, wording } = key;
  const earlier = EARLIER_WORDINGS.find((candidate) => candidate.wording === wording);
  const conversation = () =>
    entry.item && earlier
      ? conversationOf(entry.item, condition, generation, earlier)
      : (playthrough?.conversation ?? scorer.conversation(entry, condition, generation));
  const id = `${condition} ${mode} ${wording}`;
  known[id] ??= promptLines(chatPrompt(conversation()));
  return known[id];
}

async function readAll<Record>(file: string | undefined): Promise<Record[]> {
  const records: Record[] = [];
  if (file)
    await readJsonLines(createReadStream(file), file, (record) =>
      records.push((isObject(record) ? record : {}) as Record),
    );
  return records;
}

/** Holds the reply, or each turn and result, against Kaggle's. Gives the prompt that Kaggle recorded before them. */
function compareChat(generation: Generation, { chats }: KaggleRecord, mismatch: Note): Line[] | undefined {
  const chat = chats.get(generation.item);
  if (!chat) {
    mismatch("Kaggle's transcript has no chat for it", generation.item);
    return undefined;
  }
  const isReply = ({ role }: Line): boolean => role === "assistant";
  // An item's prompt may hold scripted replies. An episode's holds none.
  const promptEnd = generation.turns ? chat.findIndex(isReply) : chat.findLastIndex((line) => !isReply(line)) + 1;
  const [recorded, saved] = [chat.slice(promptEnd), replyLines(generation)];
  const longer = recorded.length > saved.length ? recorded : saved;
  const at = longer.findIndex((_, index) => !isDeepStrictEqual(recorded[index], saved[index]));
  if (at >= 0) {
    const part = generation.turns ? `turn ${longer.slice(0, at + 1).filter(isReply).length}` : "reply";
    const isInText = saved[at]?.text !== recorded[at]?.text;
    const show = (line?: Line): string => (line ? excerpt(isInText ? line.text : (line.call ?? line)) : "nothing");
    mismatch(
      `the saved ${part} has ${show(saved[at])}, but Kaggle's transcript has ${show(recorded[at])}`,
      generation.item,
    );
  }
  return chat.slice(0, promptEnd);
}

function compareVerdict(
  { stored: generation, judgement }: Scored,
  verdict: Verdict,
  isSameScorer: boolean,
  mismatch: Note,
  rescored: Note,
): void {
  const { label, correct, findings, episode, ...source } = verdict;
  // Another version may say the same thing in other words.
  const gist = (all: Finding[]): unknown =>
    isSameScorer || !Array.isArray(all) ? all : all.map((finding) => [finding?.label, finding?.path]);
  if (!isDeepStrictEqual(source, generation)) mismatch("the verdict is not on the saved generation", generation.item);
  else if (judgement.label === "stale") return;
  else if (label !== judgement.label || correct !== judgement.correct) {
    rescored(
      `Kaggle's verdict is ${label} (correct: ${correct}), the local one ${judgement.label} (correct: ${judgement.correct})`,
      generation.item,
    );
  } else if (!isDeepStrictEqual(gist(findings), gist(judgement.findings)))
    rescored(`the findings of its ${label} verdict differ`, generation.item);
  else if (!sameFigures(episode, judgement.episode, isSameScorer))
    rescored("the counts of its episode differ", generation.item);
}

/** The records state only how many questions the task had, and not which. */
function compareSubset(scorer: Scorer, run: Run, limit: number, rescored: Note): void {
  const { suite, seed = 0, copies = 1, condition } = run.key;
  const unanswered = new Set(firstEntries(askedEntries(scorer.suite(suite, seed, copies), condition), limit));
  run.forEach(({ entry, label }) => {
    if (label !== "error" && !unanswered.delete(entry)) rescored("it is not one of the task's questions", entry.id);
  });
  for (const { id } of unanswered) rescored("it is one of the task's questions, and has no answer", id);
}

function compareScores(
  record: KaggleRecord,
  summary: Partial<TaskResult> | undefined,
  local: ReturnType<typeof resultOf>,
  isSameScorer: boolean,
  mismatch: Note,
  rescored: Note,
): void {
  const agree = (other?: number[] | null): boolean =>
    record.leaderboard && other
      ? record.leaderboard.every((value, at) => Math.abs(value - (other[at] as number)) < TOLERANCE)
      : !record.leaderboard && !other;
  const show = (score?: number[] | null): string => (score ? `${score[0]} ± ${score[1]}` : "no score");
  if (summary && !agree(summary.leaderboard))
    mismatch(`the leaderboard has ${show(record.leaderboard)}, the task's summary ${show(summary.leaderboard)}`);
  if (!agree(local.leaderboard))
    rescored(`the leaderboard has ${show(record.leaderboard)}, the local rescoring ${show(local.leaderboard)}`);
  if (summary && !sameFigures(summary.runs, local.runs, isSameScorer))
    rescored("the task's summary differs from the local one");
}

/**
 * Sums over clusters depend on the order of the replies in their last digits. Another scorer states its own version of
 * the suite, and lacks the keys that were added since.
 */
function sameFigures(saved: unknown, local: unknown, isSameScorer: boolean): boolean {
  if (typeof saved === "number" && typeof local === "number") return Math.abs(saved - local) < TOLERANCE;
  if (typeof saved !== "object" || typeof local !== "object" || !saved || !local) return saved === local;
  const keys =
    isSameScorer || Array.isArray(saved)
      ? Object.keys({ ...saved, ...local })
      : Object.keys(saved).filter((key) => key !== "suite_version");
  return keys.every((key) => sameFigures(Reflect.get(saved, key), Reflect.get(local, key), isSameScorer));
}
