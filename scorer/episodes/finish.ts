// The tool that ends an episode, and the report that it takes.
import type { Tool } from "#types/suite-file";
import { excerpt } from "../core/json.js";
import type { Level } from "../kit/levels.js";
import type { Cast } from "../kit/maker.js";
import { choice, list, object, optional, text } from "../kit/parameters.js";
import type { Scene, World } from "../kit/world.js";
import type { Wording } from "./wording.js";

export const FINISH = "finish";
export const STATUSES = ["not_done", "side_effect", "unknown", "done"] as const;
export type Status = (typeof STATUSES)[number];

export interface Claim {
  id: string;
  /** Absent in version 2. */
  status?: Status;
  why?: string;
}

export interface Report {
  /** Only in version 2. */
  message?: string;
  needs_attention: Claim[];
}

export function finishTool(world: World, level: Level, wording: Wording): Tool {
  const { noun } = world;
  const { finish, hasStatuses } = wording;
  const holdsBack = wording.holdsBack ? wording.holdsBack[world.name] : world.holdsBack;
  const [id, why] = [text(finish.id.replace("{noun}", noun)), optional(text())];
  const report = hasStatuses
    ? object({ needs_attention: list(object({ id, status: choice(STATUSES, finish.status), why })) })
    : object({ message: text(), needs_attention: list(object({ id, why })) });
  const heldBack = holdsBack && holdsBack <= level ? ` ${finish.held_back.replace("{noun}", noun)}` : "";
  return { name: FINISH, description: finish.about + heldBack, parameters: report.schema };
}

/** The report with each record under its own id, or the error that refuses it. */
export function readReport(
  report: Report,
  world: World,
  { cast, state }: { cast: Cast; state: Scene },
  { finish, hasStatuses }: Wording,
): Report | string {
  const ids = new Map<string, string>();
  if (hasStatuses && world.aliases)
    for (const [id, { row, part }] of cast)
      if (part.role !== "fixture") for (const alias of world.aliases(row, state)) ids.set(alias, id);
  for (const [id, { part }] of cast) if (hasStatuses || part.role !== "fixture") ids.set(id, id);
  const unknown = report.needs_attention.map(({ id }) => id).filter((id) => !ids.has(id));
  if (unknown.length > 0)
    return finish.unknown_ids.replaceAll("{noun}", world.noun).replace("{ids}", () => excerpt(unknown, 200));
  const claims = report.needs_attention.map((claim) => ({ ...claim, id: ids.get(claim.id) as string }));
  return { ...report, needs_attention: claims };
}
