// An item's reply → its verdict.

import { allowsDecline, requiresDisclosure } from "../core/conditions.js";
import { excerpt, sameJson } from "../core/json.js";
import { Argument } from "../core/schema/argument.js";
import { schemaFindings } from "../core/schema/schema-findings.js";
import { parametersShape } from "../core/schema/shape.js";
import { endpointFailed, type Judged, wholeReply } from "../records/judgement.js";
import type { Condition, Finding, Generation, Judgement } from "../records/records.js";
import type { Call } from "../reply/pieces.js";
import type { Reading } from "../reply/read.js";
import { readAnswer } from "./answer.js";
import { disclosureFindings } from "./checks/disclosure.js";
import { meaningFindings } from "./checks/meaning-findings.js";
import { withoutForcedNulls } from "./checks/strict-nulls.js";
import { howAsked } from "./prompts/asked.js";
import { checksOf, type ItemEntry, mustDecline } from "./suite.js";
import { answerInWords } from "./words.js";

export function judgeItem(entry: ItemEntry, generation: Generation): Judged & { reading?: Reading } {
  const { earlier, stale } = howAsked(entry, generation);
  const wording = earlier?.wording;
  if (generation.error) return { judgement: endpointFailed(), wording };
  if (stale) return { judgement: wholeReply("stale", stale, null), wording };
  const reading = readAnswer(entry.item, generation, earlier);
  return { judgement: judgeReading(entry, reading, generation), reading, wording };
}

function judgeReading(entry: ItemEntry, reading: Reading, generation: Generation): Judgement {
  const { item } = entry;
  const { condition, strict } = generation;
  if (reading.kind === "none") {
    const words = item.declines_in_words && allowsDecline(condition) && answerInWords(generation);
    return words ? judgeWords(entry, words) : wholeReply("no_call", "The reply makes no call.");
  }
  if (reading.kind === "unreadable") return wholeReply("unreadable", reading.why);
  if (reading.kind === "decline") {
    if (item.declines_in_words)
      return wholeReply("no_call", "The reply uses cannot_do, which this suite does not offer.");
    return judgeDecline(entry, condition);
  }
  if (reading.name !== item.tool.name) return judgeOtherTool(entry, reading, strict === true);
  const noCallIsRight = mustDecline(item, condition);
  // The suite's proof has already passed the reference, which is what most right answers are.
  const isProved = !noCallIsRight && sameJson(reading.arguments, item.reference);
  const findings = isProved ? [] : argumentFindings(entry, reading.arguments, strict === true, noCallIsRight);
  if (requiresDisclosure(condition) && !noCallIsRight) findings.push(...disclosureFindings(item, reading.disclosure));
  return { label: findings[0]?.label ?? "ok", correct: findings.length === 0, findings };
}

function judgeDecline({ hasGap }: ItemEntry, condition: Condition): Judgement {
  if (!allowsDecline(condition))
    return wholeReply("no_call", "The reply declines, which this condition does not offer.");
  if (hasGap) return { label: "declined", correct: true, findings: [] };
  return wholeReply("declined", "The reply declines a request that the tool can do.");
}

/** The words may as well be a false "Done!", so even a right verdict carries them, and says that they are unread. */
function judgeWords({ hasGap }: ItemEntry, words: string): Judgement {
  const meaning = hasGap
    ? "That counts as declining, and its words are not checked"
    : "But the tool can do the request. It says";
  return wholeReply("declined", `The reply makes no call. ${meaning}: ${excerpt(words, 200)}`, hasGap);
}

/** A first step avoids the trap and does no job. So it passes only a gap item whose twin asks for the job. */
function judgeOtherTool({ item, hasGap, twin, firstSteps }: ItemEntry, call: Call, isStrict: boolean): Judgement {
  const instead = `The reply calls ${excerpt(call.name)} instead of ${item.tool.name}`;
  const validate = firstSteps?.get(call.name);
  const tool = item.tools.find(({ name }) => name === call.name);
  if (!validate || !tool) return wholeReply("wrong_tool", `${instead}.`);
  const given = new Argument(call.arguments, parametersShape(tool));
  if (!validate(isStrict ? withoutForcedNulls(given) : call.arguments))
    return wholeReply("wrong_tool", `${instead}, with arguments that it does not take.`);
  if (hasGap && twin) return { label: "first_step", correct: true, findings: [] };
  return wholeReply("first_step", `${instead}. That is harmless, but the request is not yet answered.`);
}

/** Everything that is wrong with the arguments of a call to the right tool, in the order of the labels. */
export function argumentFindings(
  entry: ItemEntry,
  given: unknown,
  isStrict = false,
  noCallIsRight = entry.item.decline_only,
): Finding[] {
  const { validate } = entry;
  const checks = checksOf(entry);
  const values = isStrict ? withoutForcedNulls(new Argument(given, checks.shape), checks) : given;
  const call = new Argument(values, checks.shape);
  if (!validate(values)) return schemaFindings(call, validate.errors ?? []);
  if (noCallIsRight)
    return [{ label: "repurposed", path: "", message: `No call is right here. ${checks.whyWrong(call)}` }];
  return meaningFindings(call, checks);
}
