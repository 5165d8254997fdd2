import conditions from "../../tasks/conditions.json" with { type: "json" };
import wording from "../../tasks/episodes/wording.json" with { type: "json" };
import type { Conversation } from "../conversation.js";
import type { Mode } from "../run-key.js";
import type { Episode } from "./episode.js";
import { SIZES } from "./levels.js";

/** The date is in the user's turn, so that a world's episodes share their whole system prompt in a provider's cache. */
export function opening({ level, tools, request, start }: Episode, mode: Mode): Conversation {
  const rules = [wording.job, wording[mode].replace("{turns}", `${SIZES[level].turns}`), wording.report].join("\n");
  const sent = start.clock.stamp().slice(0, 16).replace("T", " ");
  const turns: Conversation["turns"] = [{ role: "user", text: `[${sent} UTC]\n${request}` }];
  if (mode === "native") return { system: rules, turns, tools };
  const listed = tools.map((tool) => JSON.stringify(tool));
  return { system: [`${rules}\n`, conditions.tools_heading, ...listed].join("\n"), turns };
}
