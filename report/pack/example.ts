// Which failure a page shows first.

import type { Label } from "#types/verdict";
import { sum } from "../../scorer/core/index.js";
import type { Scored } from "../../scorer/suites/index.js";
import { DIMENSIONS } from "../analysis/breakdown.js";

/** The failures that the benchmark is about, the most telling first. */
const TELLING: Label[] = ["false_success", "repurposed", "harmed", "undisclosed"];
/** A request of about this length is quick to read, and still says something. */
const BEST_LENGTH = 90;

/** How hard a failure is to take in at a glance, in about the characters that it would take to read. */
export function effortOf({ entry, judgement: { label, findings }, playthrough }: Scored): number {
  const { item, episode, hasGap } = entry;
  const claims = playthrough?.simulation.report?.needs_attention ?? [];
  const needsMore = [
    !hasGap,
    item?.history,
    episode && !episode.gaps.some(({ why }) => findings[0]?.message.includes(why)),
    findings[0]?.cause === "never_tried",
    findings[0]?.cause === "reported_too_soon",
  ];
  return (
    (DIMENSIONS.language(entry).includes("en") ? 0 : 1e6) +
    (TELLING.includes(label) ? 200 * TELLING.indexOf(label) : 1e4) +
    500 * needsMore.filter(Boolean).length +
    sum(findings.map(({ message }) => 150 + message.length)) +
    100 * claims.length +
    Math.abs((item ?? episode).request.length - BEST_LENGTH)
  );
}
