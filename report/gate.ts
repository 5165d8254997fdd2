// `score --min-score`: why a run does not pass.
import { headline, isFinished, type Summary } from "../scorer/scores/index.js";
import { percent } from "./format.js";
import { boardOf, modelOf } from "./names.js";

/** A sentence for each run that fails. None where no bar is set. */
export function gateFailures(summaries: Summary[], minScore: number | undefined): string[] {
  if (minScore === undefined) return [];
  return summaries.flatMap((summary) => {
    const reason = failureOf(summary, minScore);
    const { subset, cut_off } = summary;
    const scope = subset ? ` (a subset of ${subset.items} items)` : "";
    const cutOff = cut_off > 0 ? `, with ${cut_off} cut off` : "";
    return reason ? `${modelOf(summary)} on ${boardOf(summary)}${scope} ${reason}${cutOff}.` : [];
  });
}

/** Pairs and unpaired items each meet the bar on their own, so that neither can make up for the other. */
function failureOf(summary: Summary, minScore: number): string | undefined {
  if (!isFinished(summary)) return "is incomplete";
  const { score } = headline(summary);
  const below = `below ${percent(minScore)}`;
  if (score === null) return "has no whole pair to score";
  if (score < minScore) return `scores ${percent(score)}, ${below}`;
  const { unpaired } = summary;
  if (unpaired && unpaired.accuracy < minScore)
    return `scores ${percent(unpaired.accuracy)} on the items without a twin, ${below}`;
  return undefined;
}
