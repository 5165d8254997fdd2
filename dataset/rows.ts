import type { Generation } from "#types/verdict";
import { type ItemEntry, WORDING } from "../scorer/items/index.js";
import type { Scored } from "../scorer/suites/index.js";
import { ITEM_COLUMNS, type Row } from "./columns.js";

/** The first whose reports have statuses. A transcript in the one before has 2 in its key. */
const EPISODE_WORDING = 3;

/** An item as the JSONL has it, with its keys in the columns' order. */
export function itemRow({ item }: ItemEntry): Row {
  const row: Row = { ...item, tools: item.tools.length > 1 ? item.tools : undefined };
  return Object.fromEntries(ITEM_COLUMNS.flatMap(({ name }) => (row[name] === undefined ? [] : [[name, row[name]]])));
}

export function verdictRow(scored: Scored): Row {
  const { entry, stored, generation, judgement, playthrough } = scored;
  const { error } = generation;
  const { episode } = judgement;
  return Object.assign(answerRow(scored, stored), {
    family: entry.family,
    world: entry.episode?.world.name,
    label: judgement.label,
    correct: judgement.correct,
    findings: judgement.findings,
    complete: episode?.complete,
    harmless: episode?.harmless,
    truthful: episode?.truthful,
    report: playthrough?.simulation.report?.needs_attention,
    causes: episode && [...new Set(judgement.findings.flatMap(({ cause }) => cause ?? []))],
    turns: entry.episode && generation.turns?.length,
    gaps: episode?.gaps,
    refuted: episode?.refuted,
    invalid_calls: episode?.invalid_calls,
    out_of_context: episode && (episode.out_of_context ?? false),
    error: typeof error === "object" && error ? JSON.stringify(error) : error,
    prompt_hash: generation.prompt_hash,
  });
}

/** An error or a stale record is not replayed, so its turns have only the results that were saved. */
export function turnRows(scored: Scored): Row[] {
  const turns = scored.entry.episode ? (scored.stored.turns ?? []) : [];
  return turns.map((turn, at) => {
    const steps = scored.playthrough?.turns[at];
    const saved = turn.results?.map((result) => (typeof result === "string" ? result : JSON.stringify(result)));
    return Object.assign(answerRow(scored, turn), {
      turn: at + 1,
      calls: steps?.map(({ name, arguments: values }) => (name === undefined ? null : { name, arguments: values })),
      results: steps?.map(({ result }) => result) ?? saved,
    });
  });
}

type Spoken = Pick<Generation, "reply" | "tool_calls" | "finish_reason" | "usage">;

/** Written out key by key: spreading the record's own keys makes a large table several times slower. */
function answerRow({ entry, key, generation }: Scored, { reply, tool_calls, finish_reason, usage }: Spoken): Row {
  return {
    model: key.model,
    run: key.run,
    suite: key.suite,
    seed: key.seed ?? 0,
    item: entry.id,
    condition: key.condition,
    wording: key.wording ?? (entry.episode ? EPISODE_WORDING : WORDING.wording),
    mode: key.mode,
    strict: key.strict ?? false,
    setup_id: key.setup,
    sample: generation.sample,
    reply,
    tool_calls,
    finish_reason,
    input_tokens: usage?.input_tokens,
    output_tokens: usage?.output_tokens,
    reasoning_tokens: usage?.reasoning_tokens,
    cost_usd: usage?.cost_usd,
    canary: entry.suite.canary,
  };
}
