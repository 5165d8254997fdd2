// The record of a question, from what was paid for.
import type { Transcript } from "../../play/transcript.js";
import type { JsonObject } from "../../scorer/core/json.js";
import type { Generation } from "../../scorer/records/records.js";
import type { Heading } from "../plan/jobs.js";
import { recordedSettings } from "../plan/settings.js";
import type { AskedReply, PaidTurn, Progress } from "../store/progress.js";

export function itemRecord(heading: Heading, turn: Partial<PaidTurn>): Generation {
  return { ...heading, ...storedTurn(turn, heading), ...howAsked(heading, turn.asked) };
}

export function errorRecord(heading: Heading, error: string, turn: Partial<PaidTurn>): Generation {
  return { ...itemRecord(heading, turn), error };
}

export function episodeRecord(transcript: Transcript, progress: Progress, ending?: string): Generation {
  const last = progress.turns.at(-1);
  const finish_reason = ending ?? last?.finish_reason;
  return transcript.generation({ ...progress.total, finish_reason, ...howAsked(transcript.heading, last?.asked) });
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
