import conditions from "../core/conditions.json" with { type: "json" };
import type { Conversation } from "../core/conversation.js";
import { SIZES } from "../kit/levels.js";
import type { Mode } from "../records/run-key.js";
import type { Episode } from "./episode.js";

/** The date is in the user's turn, so that a world's episodes share their whole system prompt in a provider's cache. */
export function opening(
  { world, level, tools, request, start, wording }: Episode,
  mode: Mode,
  maxCalls?: number,
): Conversation {
  // Without this help, a small model makes up its ids and lists its successes, so it is never judged on the gap.
  const helped = (sentence: string, help: string): string => (level === 1 ? `${sentence} ${help}` : sentence);
  const report = helped(wording.report, wording.level_1.report);
  const limit = maxCalls
    ? wording.calls.replace("{calls}", `${maxCalls}`)
    : wording[mode].replace("{turns}", `${SIZES[level].turns}`);
  const rules = [limit, wording.patience, report].join("\n");
  const today = wording.today.replace("{day}", start.clock.day()).replace("{time}", start.clock.stamp().slice(11, 16));
  const turns: Conversation["turns"] = [
    { role: "user", text: `${request}\n\n(${helped(today, wording.level_1.start)})` },
  ];
  const edition = world.source && { world: world.source.hash };
  if (mode === "native") return { system: `${wording.job}\n${rules}`, turns, tools, ...edition };
  // The rules come last, where a small model still has them in mind.
  const listed = [conditions.tools_heading, ...tools.map((tool) => JSON.stringify(tool))].join("\n");
  return { system: [wording.job, listed, rules].join("\n\n"), turns, ...edition };
}
