// The record of a question, from what was paid for.
import type { JsonObject } from "../scorer/core/json.js";
import type { Generation } from "../scorer/records/records.js";
import type { Answer, PaidTurn, Progress } from "./progress.js";
import { recordedSettings, type Settings } from "./request.js";

/** The keys of a record that are known before asking. Its settings hold no key. */
export type Heading = Generation & { settings?: Settings; endpoint?: string };

export function itemRecord(heading: Heading, turn: Partial<PaidTurn>): Generation {
  return { ...heading, ...storedTurn(turn, heading), ...howAsked(heading, turn.asked) };
}

export function errorRecord(heading: Heading, error: string, turn: Partial<PaidTurn>): Generation {
  return { ...itemRecord(heading, turn), error };
}

export function episodeRecord(heading: Heading, progress: Progress, results: string[][], ending?: string): Generation {
  const last = progress.turns.at(-1);
  const turns = progress.turns.map((turn, at) => ({ ...storedTurn(turn, heading), results: results[at] }));
  const whole = { turns, ...progress.total, finish_reason: ending ?? last?.finish_reason };
  return { ...heading, ...whole, ...howAsked(heading, last?.asked) };
}

function howAsked({ settings = {} }: Heading, asked: Answer["asked"] | undefined): JsonObject {
  return { api: asked?.api, settings: recordedSettings(settings, asked?.dialect) };
}

/** Opaque blocks are of use only while the conversation goes on. */
function storedTurn({ opaque, asked, cut_off, reply, ...rest }: Partial<PaidTurn>, heading: Heading): JsonObject {
  const isUsualCap = asked?.cap === recordedSettings(heading.settings ?? {}).max_tokens;
  return {
    reply: reply ?? "",
    ...rest,
    max_tokens: isUsualCap ? undefined : asked?.cap,
    cut_off: cut_off && storedTurn(cut_off, heading),
  };
}
