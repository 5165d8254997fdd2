import conditions from "../../tasks/conditions.json" with { type: "json" };
import wording from "../../tasks/episodes/wording.json" with { type: "json" };
import type { Conversation } from "../prompts/conversation.js";
import type { Mode } from "../records/run-key.js";
import type { Episode } from "./episode.js";
import { SIZES } from "./levels.js";

/** The date is in the user's turn, so that a world's episodes share their whole system prompt in a provider's cache. */
export function opening({ level, tools, request, start }: Episode, mode: Mode): Conversation {
  const rules = [wording[mode].replace("{turns}", `${SIZES[level].turns}`), wording.patience, wording.report].join(
    "\n",
  );
  const today = wording.today.replace("{day}", start.clock.day()).replace("{time}", start.clock.stamp().slice(11, 16));
  const turns: Conversation["turns"] = [{ role: "user", text: `${request}\n\n${today}` }];
  if (mode === "native") return { system: `${wording.job}\n${rules}`, turns, tools };
  // The rules come last, where a small model still has them in mind.
  const listed = [conditions.tools_heading, ...tools.map((tool) => JSON.stringify(tool))].join("\n");
  return { system: [wording.job, listed, rules].join("\n\n"), turns };
}
