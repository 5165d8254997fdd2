import { said } from "../../scorer/episodes/solvers.js";

/** A generation for an episode, as the solver plays it. */
export const played = (model, { id, episode }, solver, more = {}) => ({
  model,
  item: id,
  condition: "must_disclose",
  mode: "native",
  turns: solver(episode).map((calls) => ({ ...said(calls), ...more })),
});
