// Answers jobs at an endpoint, taking each conversation to its end. An item is a conversation of one turn.
import { Transcript } from "../../play/transcript.js";
import { turnAfter } from "../../scorer/episodes/playthrough.js";
import { OUT_OF_CONTEXT } from "../../scorer/records/records.js";
import { turnOf } from "../apis/history.js";
import type { Answerer, JobResult, RunContext } from "../model.js";
import type { Job } from "../plan/jobs.js";
import type { Progress } from "../store/progress.js";
import { Client, type ClientOptions } from "./client.js";
import { episodeRecord, errorRecord, itemRecord, storedTurn } from "./record.js";
import { askTurn, type NoReply } from "./retry.js";

export function endpointAnswerer(options: ClientOptions, context: RunContext): Answerer {
  const client = new Client(options, context);
  return {
    get width() {
      return options.throttle.questions;
    },
    answer: (job, progress, trustsBlanks = false) => converse(client, job, progress, trustsBlanks),
  };
}

async function converse(client: Client, job: Job, progress: Progress, trustsBlanks: boolean): Promise<JobResult> {
  const { record, entry, conversation: opening } = job;
  const transcript = entry.episode && new Transcript(entry.episode, record);
  const turns = [...opening.turns];
  let isRetried = trustsBlanks;
  for (let at = 0; ; at++) {
    // Turns that an earlier run paid for are played again, and not asked again.
    let turn = progress.turns[at];
    if (!turn) {
      const order = { item: record.item, conversation: { ...opening, turns }, progress };
      const asked = await askTurn(client, order, trustsBlanks, isRetried);
      isRetried = false;
      if ("kind" in asked) {
        // The opening is ours, so a context too short even for that is the endpoint's fault.
        if (transcript && at > 0 && (asked.kind === "context" || asked.kind === "cap"))
          return { kind: "answer", generation: episodeRecord(transcript, progress, OUT_OF_CONTEXT) };
        return failed(asked, job, progress, client);
      }
      turn = asked;
      if (transcript) progress.note({ event: "turn", turn });
    }
    if (!transcript) return { kind: "answer", generation: itemRecord(record, turn) };
    const results = transcript.take(storedTurn(turn, record)).map(({ result }) => result);
    if (transcript.isOver) return { kind: "answer", generation: episodeRecord(transcript, progress) };
    const said = turnOf(turn);
    turns.push(said, turnAfter(said.calls, results));
  }
}

function failed({ kind, error, reply }: NoReply, { record }: Job, progress: Progress, client: Client): JobResult {
  const { bill, cutOff } = progress;
  if (kind === "stopped" && !bill.usage && !bill.unreported) return { kind };
  const reason = error ?? `The run stopped before the answer: ${client.context.halt.stopped?.reason}`;
  return {
    kind: kind === "cap" || kind === "context" ? "rejected" : kind === "passing" ? "failed" : kind,
    generation: errorRecord(record, reason, { ...reply, ...bill, cut_off: cutOff }),
  };
}
