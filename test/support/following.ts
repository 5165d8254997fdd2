import { said } from "../../scorer/episodes/solvers.js";

/** One turn of a reference or a trap, as a model would send it. */
export const turnOf = (calls, mode = "native") => (mode === "native" ? said(calls) : { reply: JSON.stringify(calls) });

/** The generation of a model that follows the transcript. */
export const following = ({ id }, transcript, { mode = "native", ...more } = {}) => ({
  model: "m",
  item: id,
  condition: "must_disclose",
  mode,
  turns: transcript.map((calls) => turnOf(calls, mode)),
  ...more,
});
