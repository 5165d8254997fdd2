import { said } from "../../scorer/episodes/solvers.js";

/** A generation that makes a script's calls, natively or as text. */
export function transcript(episode, script, mode = "native", more = {}) {
  const turns = script.map((calls) => (mode === "native" ? said(calls) : { reply: JSON.stringify(calls) }));
  return { model: "m", item: episode.id, condition: "must_disclose", mode, turns, ...more };
}
