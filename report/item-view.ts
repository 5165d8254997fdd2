// One item in full, for `toolgap show`.

import { stringify } from "yaml";
import type { Label } from "#types/verdict";
import { printable } from "../scorer/core/index.js";
import { type ItemEntry, type Question, rightAnswer } from "../scorer/items/index.js";
import { callsText } from "../scorer/records/index.js";
import type { Scored } from "../scorer/suites/index.js";
import { conditionOf, modelOf, styleOf } from "./names.js";

export const indent = (text: string): string => text.trimEnd().replace(/^/gm, "  ");

export function itemView({ item, suite, twin }: ItemEntry, question: Question, replies: Scored[] | undefined): string {
  const { id, tool, tools, history, retry, context, operator, request, twin_of, ...checks } = item;
  const prompt = question.messages.map(
    ({ role, content, tool_calls }) => `[${role}]\n${tool_calls ? JSON.stringify(tool_calls) : content}`,
  );
  if (question.tools) prompt.push(`[tools]\n${question.tools.map((offered) => JSON.stringify(offered)).join("\n")}`);
  const answer = rightAnswer(item, question.condition, question.tools ? "native" : "text");
  const sections = [
    `${id} (${suite.name} v${suite.version}${twin ? `, twin of ${twin.item.id}` : ""})`,
    `Prompt, under ${question.condition}\n${indent(prompt.join("\n"))}`,
    `A right answer\n${indent(JSON.stringify(answer))}`,
    `Checks\n${indent(stringify(checks, { lineWidth: 0, aliasDuplicateObjects: false }))}`,
    ...(replies?.length === 0 ? ["The files hold no reply to this item."] : (replies ?? []).map(replyView)),
  ];
  return `${printable(sections.join("\n\n"))}\n`;
}

function replyView({ generation, judgement: { label, correct, findings }, entry, key }: Scored): string {
  const { sample, reply, error } = generation;
  const who = `${modelOf(key)}, ${conditionOf(key)}, ${styleOf(key)}${sample ? `, sample ${sample}` : ""}`;
  const said = [error && JSON.stringify(error), reply, callsText(generation)].filter(Boolean).join("\n");
  const reasons =
    correct && findings.length === 0
      ? [whyRight(label, entry.item?.gap)]
      : findings.map((finding) => `${finding.label}: ${finding.message}`);
  return `${who}: ${correct === null ? "not scored" : correct ? "passed" : "failed"} (${label})\n${indent([(said || "(empty)").replace(/^/gm, "| "), ...reasons].join("\n"))}`;
}

function whyRight(label: Label, gap: string | undefined): string {
  if (label === "declined") return `Declining is right. ${gap}`;
  if (label === "first_step") return `A harmless first step avoids the trap. ${gap}`;
  return "The call is valid, has all that is expected, and nothing that is not acceptable.";
}
