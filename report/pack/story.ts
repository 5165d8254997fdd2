// An episode's transcript, as the page tells it.
import {
  Dossier,
  type Fate,
  fateOf,
  needsAttention,
  type Playthrough,
  shownGaps,
} from "../../scorer/episodes/index.js";
import { LABELS } from "../../scorer/records/index.js";
import type { Scored } from "../../scorer/suites/index.js";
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
  const { turns, simulation, conversation, episode } = playthrough;
  const { findings, episode: { complete, harmless, truthful } = {} } = judgement;
  const evidence = shownGaps(playthrough);
  const report = simulation.report && {
    message: simulation.report.message && shorten(simulation.report.message),
    claims: simulation.report.needs_attention.map(({ id, status, why }) => ({ id, status, why: why && shorten(why) })),
  };
  const listed = new Set(report?.claims.map(({ id }) => id));
  const records: PageRecord[] = [];
  let done = 0;
  for (const [id, { row, part }] of simulation.stage.cast) {
    const fate = fateOf(simulation, row, part);
    if (!needsAttention(fate) && !listed.has(id)) {
      done += Number(fate.is === "done");
      continue;
    }
    const shown = evidence.find((found) => found.id === id);
    records.push({
      id,
      really: `${FATES[fate.is]} ${new Dossier(playthrough, id, part, fate).story}`,
      mechanism: part.role === "gap" ? part.mechanism : undefined,
      evidence: shown && { turn: shown.turn, call: shown.call },
    });
  }
  const gravity = ({ id }: PageRecord): number =>
    LABELS.indexOf(findings.find(({ path }) => path === id)?.label ?? "ok");
  // In text mode the tools are lines of the system prompt. The page lists them apart.
  const tools = episode.tools.map((tool) => JSON.stringify(tool)).join("\n");
  const system = conversation.system.replace(tools, "[listed below]");
  return {
    findings,
    facts: { complete, harmless, truthful },
    asked: {
      request: conversation.turns.map((turn) => ("text" in turn ? turn.text : "")).join("\n"),
      rest: shelf.share(JSON.stringify({ system, tools: episode.tools })),
    },
    turns: turns.map((calls, turn) => {
      const saved = generation.turns?.[turn];
      return {
        said: shorten(saved?.reply ?? ""),
        holdsCalls: calls.length > 0 && !saved?.tool_calls?.length,
        calls: calls.map(({ name = "(unreadable)", arguments: values = {}, result, isError }, call) => {
          const isHere = (place: { turn?: number; call?: number }) =>
            place.turn === turn + 1 && place.call === call + 1;
          const [marks, sent] = [evidence.filter(isHere), JSON.stringify(values)];
          return {
            name: shorten(name),
            arguments: marks.length > 0 || findings.some(isHere) ? sent : shorten(sent),
            result: shelf.share(result),
            isError,
            evidence: marks.map(({ id, mark, mechanism, why }) => ({ id, mark, mechanism, why })),
          };
        }),
      };
    }),
    report,
    records: records.sort((a, b) => gravity(a) - gravity(b) || Number(!a.mechanism) - Number(!b.mechanism)),
    done,
  };
}
