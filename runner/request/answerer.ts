// Answers jobs at an endpoint, taking each conversation to its end. An item is a conversation of one turn.

import { overflowOf, tooSmall } from "../../play/overflow.js";
import { Transcript } from "../../play/transcript.js";
import { chatPrompt } from "../../scorer/core/index.js";
import { turnAfter } from "../../scorer/episodes/index.js";
import { OUT_OF_CONTEXT } from "../../scorer/records/index.js";
import { estimateTokens } from "../../suites/tokens.js";
import { turnOf } from "../apis/history.js";
import type { Answerer, JobResult, RunContext } from "../model.js";
import type { Job } from "../plan/jobs.js";
import type { Progress } from "../store/progress.js";
import { Client, type ClientOptions } from "./client.js";
import { episodeRecord, errorRecord, itemRecord, storedTurn } from "./record.js";
import { askTurn, type NoReply } from "./retry.js";
import { truncationOf } from "./truncation.js";

const RAISE_CONTEXT = "raise the server's context, which for Ollama is OLLAMA_CONTEXT_LENGTH, and the run resumes";

export function endpointAnswerer(options: ClientOptions, context: RunContext): Answerer {
  const client = new Client(options, context);
  return {
    get width() {
      return options.throttle.questions;
    },
    answer: (job, progress) => converse(client, job, progress),
  };
}

async function converse(client: Client, job: Job, progress: Progress): Promise<JobResult> {
  const { record, entry, conversation: opening } = job;
  const transcript = entry.episode && new Transcript(entry.episode, record);
  const turns = [...opening.turns];
  for (let at = 0; ; at++) {
    // Turns that an earlier run paid for are played again, and not asked again.
    let turn = progress.turns[at];
    if (!turn) {
      const conversation = { ...opening, turns };
      const asked = await askTurn(client, { item: record.item, conversation, progress });
      if ("kind" in asked) {
        if (asked.kind === "context") return overflowed(asked, job, transcript, progress, client);
        return failed(asked, job, progress, client);
      }
      const error = truncationOf(asked, progress.turns, conversation);
      if (error) return overflowed({ kind: "context", error, reply: asked }, job, transcript, progress, client, true);
      turn = asked;
      if (transcript) progress.note({ event: "turn", turn });
    }
    if (!transcript) return { kind: "answer", generation: itemRecord(record, turn) };
    const results = transcript.take(storedTurn(turn, record)).map(({ result }) => result);
    if (transcript.isOver)
      return { kind: transcript.fault ? "failed" : "answer", generation: episodeRecord(transcript, progress) };
    const said = turnOf(turn);
    turns.push(said, turnAfter(said.calls, results));
  }
}

/** `isSilent`: the endpoint truncates without a word, which may spoil other replies unnoticed, so the run stops. */
function overflowed(
  { error = "", reply }: NoReply,
  job: Job,
  transcript: Transcript | undefined,
  progress: Progress,
  client: Client,
  isSilent = false,
): JobResult {
  // An item's prompt is ours, so a context too short for it is never the model's failure.
  const overflow = transcript
    ? overflowOf(transcript)
    : { error: tooSmall(estimateTokens(chatPrompt(job.conversation))) };
  if (transcript && !overflow.error)
    return { kind: "answer", generation: episodeRecord(transcript, progress, OUT_OF_CONTEXT) };
  const reason = `${error} ${overflow.error}`;
  if (isSilent) client.context.halt.stop({ reason, fix: RAISE_CONTEXT, isUsage: true });
  return failed({ kind: "rejected", error: reason, reply }, job, progress, client);
}

function failed({ kind, error, reply }: NoReply, { record }: Job, progress: Progress, client: Client): JobResult {
  const { bill, cutOff } = progress;
  if (kind === "stopped" && !bill.usage && !bill.unreported) return { kind };
  const reason = error ?? `The run stopped before the answer: ${client.context.halt.stopped?.reason}`;
  return {
    kind: kind === "passing" || kind === "context" ? "failed" : kind,
    generation: errorRecord(record, reason, { ...reply, ...bill, cut_off: cutOff }),
  };
}
