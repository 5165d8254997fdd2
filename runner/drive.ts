// Takes one question's conversation to its end. An item is a conversation of one turn.
import { turnAfter } from "../scorer/episodes/playthrough.js";
import { type Generation, isCutOff, OUT_OF_CONTEXT } from "../scorer/records/records.js";
import { turnOf } from "./apis/history.js";
import type { Job } from "./jobs.js";
import type { Answer, PaidTurn, Progress } from "./progress.js";
import { episodeRecord, errorRecord, itemRecord } from "./record.js";
import { budgetStop, type Order, type Requester, type Result } from "./requester.js";

/** For a reply that the default cap cut off. */
const LARGER_CAP = 65_536;
const BLANK_TRIES = 3;

export interface Ending {
  kind: Result["kind"];
  /** Absent if the run stopped, and there is no bill to record. */
  generation?: Generation;
}

type Failure = Exclude<Result, { kind: "answer" }> & { reply?: Answer };

/** `trustsBlanks`: the endpoint is known to work, so a blank that keeps coming back is the model's reply. */
export async function drive(job: Job, progress: Progress, requester: Requester, trustsBlanks = false): Promise<Ending> {
  const { record } = job;
  const play = job.begin();
  const results: string[][] = [];
  const turns = [...play.conversation.turns];
  let blankTries = trustsBlanks ? 1 : BLANK_TRIES;
  while (true) {
    // Turns that an earlier run paid for are played again, and not asked again.
    let turn = progress.turns[results.length];
    if (!turn) {
      const order = { item: record.item, conversation: { ...play.conversation, turns }, progress, blankTries };
      const asked = await askTurn(requester, order, trustsBlanks);
      blankTries = BLANK_TRIES;
      if ("kind" in asked) {
        // The opening is ours, so a context too short even for that is the endpoint's fault.
        const isOutgrown = results.length > 0 && (asked.kind === "context" || asked.kind === "cap");
        if (isOutgrown) return { kind: "answer", generation: episodeRecord(record, progress, results, OUT_OF_CONTEXT) };
        return failed(asked, job, progress, requester);
      }
      turn = asked;
      if (play.take) progress.note({ event: "turn", turn });
    }
    if (!play.take) return { kind: "answer", generation: itemRecord(record, turn) };
    const taken = play.take(turn);
    results.push(taken.results);
    if (taken.isOver) return { kind: "answer", generation: episodeRecord(record, progress, results) };
    const said = turnOf(turn);
    turns.push(said, turnAfter(said.calls, taken.results));
  }
}

/** Where the user set no cap, a reply that ours cut off is asked for once more. */
async function askTurn(requester: Requester, order: Order, trustsBlanks: boolean): Promise<PaidTurn | Failure> {
  const { settings, halt, budget } = requester.options;
  const { progress } = order;
  const first = progress.cutOff;
  const cap = first && { most: LARGER_CAP, least: Math.ceil(first.asked.cap * 1.1) };
  const result = await requester.request({ ...order, cap });
  const hasNoMoreRoom = ["cap", "context", "rejected"].includes(result.kind);
  if (first && hasNoMoreRoom) return { ...first, ...progress.bill };
  if (result.kind !== "answer" && !(result.kind === "blank" && trustsBlanks && hasEnded(result.reply))) return result;

  const { reply } = result;
  if (result.kind === "answer" && isCutOff(reply)) {
    if (result.isCapLoweredByBudget) {
      halt.stop(budgetStop(budget));
      return { kind: "stopped", reply };
    }
    if (!first && settings.max_tokens === undefined) {
      progress.note({ event: "cut_off", bill: progress.bill, cut_off: reply });
      return askTurn(requester, order, trustsBlanks);
    }
  }
  return { ...reply, ...progress.bill, cut_off: first };
}

/** A model that says nothing still comes to an end. A server that broke half way reports none. */
function hasEnded({ finish_reason, usage }: Answer): boolean {
  return Boolean(finish_reason) || usage?.output_tokens === 0;
}

function failed({ kind, error, reply }: Failure, { record }: Job, progress: Progress, requester: Requester): Ending {
  const { bill, cutOff } = progress;
  if (kind === "stopped" && !bill.usage && !bill.unreported) return { kind };
  const reason = error ?? `The run stopped before the answer: ${requester.options.halt.stopped?.reason}`;
  return { kind, generation: errorRecord(record, reason, { ...reply, ...bill, cut_off: cutOff }) };
}
