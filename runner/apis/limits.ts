// Reads a refusal that is about length: is the output cap too large, or the conversation itself?
import type { Fault } from "./api.js";

const CAP_FIELD =
  /max_?(?:completion_|output_?|new_)?tokens|in the (?:completion|output)|(?:completion|output) tokens|for the completion/i;
const TOO_LARGE = /too (?:large|big|high)|exceed|greater than|less than|at most|<=|\d > \d|range|context length/i;
const TOO_LONG =
  /context[ _](?:length|window|size|limit)|(?:prompt|input) is too long|maximum prompt length|too many (?:input tokens|tokens:)|model token limit|reduce the length of the messages|input token count.{0,40}exceeds|longer than the maximum model length/i;

const CONTEXT_SIZE = [
  /context (?:length|window|size) (?:is|of) (?:only )?(\d+)/i,
  /context limit: \d+ \+ \d+ > (\d+)/i,
  /`max_new_tokens` must be <= (\d+)\. Given: \d+ `inputs`/,
];
/** Left out: counts that are only a lower bound, which vLLM gives when it stops reading at the limit. */
const INPUT_SIZE = [
  /(?:has|contains) (\d+) input tokens/i,
  /\((\d+) in (?:the messages|your prompt)[,;] \d+ (?:in|for) the completion/i,
  /context limit: (\d+) \+/i,
  /(\d+) (?:tokens from the input|`inputs` tokens)/i,
];
const TOTAL_AND_CAP = /requested (?:about )?(\d+) tokens \(.{0,120}?(\d+) in the (?:completion|output)\)/i;
const LARGEST_CAP = [
  /at most (\d+) (?:completion|output) tokens/i,
  /\d+ > (\d+), which is the maximum/i,
  /less than or equal to `?(\d+)/i,
  /range.{0,40}\[\d+, ?(\d+)\]/i,
  /Expected a value <= (\d+)/i,
];
const FIRST_CAP_TOO_LARGE = [/to (\d+) \(exclusive\)/i];

/** Limits on the input and the output cap together: what is allowed, then what was asked for. */
const OVER_CONTEXT = /model token limit: (\d+) \(requested: (\d+)\)/i;
const OVER_RATE = /request too large.{0,200}?limit (\d+), requested (\d+)/i;
const AFFORDABLE = /can only afford (\d[\d,]*)/i;

/** The account, and not the model, allows less than this request could use. */
export function allowanceFault(message: string, cap: number): Fault | undefined {
  const affordable = AFFORDABLE.exec(message)?.[1];
  if (affordable) return { kind: "unaffordable", room: Number(affordable.replaceAll(",", "")) };
  const room = roomUnder(OVER_RATE, message, cap);
  return room === undefined ? undefined : room > 0 ? { kind: "cap", room } : { kind: "rejected" };
}

function roomUnder(limit: RegExp, message: string, cap: number): number | undefined {
  const [, allowed, asked] = limit.exec(message) ?? [];
  return asked ? cap - (Number(asked) - Number(allowed)) : undefined;
}

export function lengthFault(message: string, cap = 0): Fault | undefined {
  const left = roomUnder(OVER_CONTEXT, message, cap) ?? 0;
  if (left > 0) return { kind: "cap", room: left };
  const isAboutCap = CAP_FIELD.test(message) && TOO_LARGE.test(message);
  if (!isAboutCap) return TOO_LONG.test(message) ? { kind: "context" } : undefined;
  const room = roomIn(message);
  return room === undefined ? { kind: "cap" } : room > 0 ? { kind: "cap", room } : { kind: "context" };
}

function roomIn(message: string): number | undefined {
  const find = (patterns: RegExp[]): number | undefined =>
    patterns.flatMap((pattern) => pattern.exec(message)?.[1] ?? []).map(Number)[0];
  const [, total, cap] = TOTAL_AND_CAP.exec(message) ?? [];
  const input = total ? Number(total) - Number(cap) : find(INPUT_SIZE);
  const context = find(CONTEXT_SIZE);
  if (context !== undefined && input !== undefined) return context - input;
  const tooLarge = find(FIRST_CAP_TOO_LARGE);
  return tooLarge === undefined ? find(LARGEST_CAP) : tooLarge - 1;
}
