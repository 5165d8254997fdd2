// The record of a question, from what was paid for.

import type { Generation } from "#types/verdict";
import type { Transcript } from "../../play/transcript.js";
import { type JsonObject, sum } from "../../scorer/core/index.js";
import type { Heading } from "../plan/jobs.js";
import { recordedSettings } from "../plan/settings.js";
import type { AskedReply, PaidTurn, Progress } from "../store/progress.js";

export function itemRecord(heading: Heading, turn: Partial<PaidTurn>): Generation {
  return { ...heading, ...storedTurn(turn, heading), ...timeOf([turn]), ...howAsked(heading, turn.asked) };
}

export function errorRecord(heading: Heading, error: string, turn: Partial<PaidTurn>): Generation {
  return { ...itemRecord(heading, turn), error };
}

export function episodeRecord(transcript: Transcript, progress: Progress, ending?: string): Generation {
  const last = progress.turns.at(-1);
  const finish_reason = ending ?? last?.finish_reason;
  return transcript.generation({
    ...progress.total,
    finish_reason,
    ...timeOf(progress.turns),
    ...howAsked(transcript.heading, last?.asked),
  });
}

/** The time spent waiting for replies, without queues and failed tries. Unknown if a turn's is. */
function timeOf(turns: Partial<PaidTurn>[]): { seconds?: number } {
  const seconds = sum(turns.map((turn) => (turn.seconds ?? Number.NaN) + (turn.cut_off?.seconds ?? 0)));
  return Number.isNaN(seconds) ? {} : { seconds: Math.round(seconds * 1000) / 1000 };
}

function howAsked({ settings = {} }: Heading, asked: AskedReply["asked"] | undefined): JsonObject {
  return { api: asked?.api, settings: recordedSettings(settings, asked?.dialect) };
}

/** Opaque blocks are of use only while the conversation goes on. */
export function storedTurn(
  { opaque, asked, cut_off, reply, ...rest }: Partial<PaidTurn>,
  heading: Heading,
): JsonObject {
  const isUsualCap = asked?.cap === recordedSettings(heading.settings ?? {}).max_tokens;
  return {
    reply: reply ?? "",
    ...rest,
    max_tokens: isUsualCap ? undefined : asked?.cap,
    cut_off: cut_off && storedTurn(cut_off, heading),
  };
}
