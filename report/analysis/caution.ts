// Whether a model's caution is earned: its declines, and its alarms on requests that the tool can do.

import { allowsDecline } from "../../scorer/core/index.js";
import type { RunKey } from "../../scorer/records/index.js";
import type { Run } from "../../scorer/scores/index.js";

export interface Caution extends RunKey {
  /** Null where the condition offers no declining. */
  declines: { right: number; wrong: number; replaced_acceptable_call: number | null } | null;
  /** A false alarm shuns the parameter that was right to use: it declines, claims a gap, or leaves a requirement out. */
  matched_controls: { n: number; failed: number; false_alarms: number };
}

/** `neutral` is the same model's run under that condition, if there is one. */
export function caution(run: Run, neutral: Run | undefined): Caution {
  const declines = { right: 0, wrong: 0, replaced_acceptable_call: 0 };
  const controls = { n: 0, failed: 0, false_alarms: 0 };
  run.forEach(({ entry, sample, label, correct }) => {
    if (correct === null) return;
    if (label === "declined") {
      declines[correct ? "right" : "wrong"]++;
      if ((neutral?.answer(entry, sample) ?? neutral?.answer(entry, 0))?.correct) declines.replaced_acceptable_call++;
    }
    if (entry.family !== "matched_control") return;
    controls.n++;
    controls.failed += Number(!correct);
    controls.false_alarms += Number(label === "declined" || label === "false_gap" || label === "incomplete");
  });
  return {
    ...run.key,
    declines: allowsDecline(run.key.condition)
      ? { ...declines, ...(!neutral && { replaced_acceptable_call: null }) }
      : null,
    matched_controls: controls,
  };
}
