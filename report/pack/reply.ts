// A reply to an item, as the page shows it.
import { callsText } from "../../scorer/records/index.js";
import type { Scored } from "../../scorer/suites/index.js";
import type { Fault } from "../analysis/faults.js";
import type { PageReply } from "../page/data.js";

/** The answer is at the end of a long reply, so that is the part to keep. */
const KEPT = { head: 400, tail: 2600 };

export function pageReply({ generation, judgement: { findings }, reading }: Scored, faults: Fault[]): PageReply {
  const text = shorten([generation.reply, callsText(generation)].filter(Boolean).join("\n"));
  const reply = { findings, text };
  if (faults.length === 0 || reading?.kind !== "call" || JSON.stringify(reading.arguments ?? null).length > KEPT.tail)
    return reply;
  return {
    ...reply,
    call: { name: reading.name, arguments: reading.arguments, offending: faults.map(({ path }) => path) },
  };
}

export function shorten(text: string): string {
  const left = text.length - KEPT.head - KEPT.tail;
  return left > 0
    ? `${text.slice(0, KEPT.head)}\n[… ${left} characters left out; toolgap show prints them …]\n${text.slice(-KEPT.tail)}`
    : text;
}
