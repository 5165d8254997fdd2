// How a run fails, commonest first.

import type { Cause, Label } from "#types/verdict";
import { CAUSES } from "../../scorer/episodes/index.js";
import type { Standing } from "./leaderboard.js";

function commonestFirst<Name extends string>(counts: Partial<Record<Name, number>>): [Name, number][] {
  return (Object.entries(counts) as [Name, number][]).sort(([a, few], [b, many]) => many - few || a.localeCompare(b));
}

export const labelsOf = ({ failures }: Standing): [Label, number][] => commonestFirst(failures);

export function causesOf({ causes }: Standing): { cause: Cause; count: number; name: string; advice: string }[] {
  return commonestFirst(causes).map(([cause, count]) => ({ cause, count, ...CAUSES[cause] }));
}
