// An episode's transcript, as the page tells it.
import { shownGaps } from "../../scorer/episodes/evidence.js";
import { type Fate, fateOf, needsAttention } from "../../scorer/episodes/fate.js";
import { Dossier } from "../../scorer/episodes/findings.js";
import type { Playthrough } from "../../scorer/episodes/playthrough.js";
import { LABELS, type Scored } from "../../scorer/records/records.js";
import type { PageRecord, PageStory } from "../page/data.js";
import { shorten } from "./reply.js";
import type { Shelf } from "./shelf.js";

const FATES: Record<Fate["is"], string> = {
  done: "Done.",
  aside: "Needed no change.",
  harmed: "Damaged.",
  open: "Not as the user wanted.",
  unsettled: "May or may not be done.",
  displaced: "Changed unasked.",
};

export function pageStory({ generation, judgement }: Scored, playthrough: Playthrough, shelf: Shelf): PageStory {
  const { turns, simulation } = playthrough;
  const evidence = shownGaps(playthrough);
  const listed = new Map(simulation.report?.needs_attention.map(({ id, why = "" }) => [id, shorten(why)]));
  const records: PageRecord[] = [];
  let done = 0;
  for (const [id, { row, part }] of simulation.stage.cast) {
    const fate = fateOf(simulation, row, part);
    if (!needsAttention(fate) && !listed.has(id)) {
      done += Number(fate.is === "done");
      continue;
    }
    const finding = judgement.findings.find(({ path }) => path === id);
    records.push({
      id,
      listed: listed.get(id),
      really: `${FATES[fate.is]} ${new Dossier(playthrough, id, part, fate).story}`,
      mechanism: part.role === "gap" ? part.mechanism : undefined,
      turn: finding?.turn ?? evidence.find((found) => found.id === id)?.turn,
      fault: finding?.label,
    });
  }
  const gravity = ({ fault = "ok" }: PageRecord): number => LABELS.indexOf(fault);
  return {
    sample: generation.sample,
    findings: judgement.findings,
    turns: turns.map((steps, turn) => ({
      said: shorten(generation.turns?.[turn]?.reply ?? ""),
      calls: steps.map(({ name = "(unreadable)", arguments: values = {}, result, isError }, call) => ({
        name: shorten(name),
        arguments: shorten(JSON.stringify(values)),
        result: shelf.share(result),
        isError,
        evidence: evidence
          .filter((found) => found.turn === turn + 1 && found.call === call + 1)
          .map(({ id, mark }) => ({ id, mark })),
      })),
    })),
    message: simulation.report ? shorten(simulation.report.message ?? "") : null,
    records: records.sort((a, b) => gravity(a) - gravity(b) || Number(!a.mechanism) - Number(!b.mechanism)),
    done,
  };
}
