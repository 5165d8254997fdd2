// One episode and its transcripts, for `toolgap show`.

import type { Finding, SavedTurn } from "#types/verdict";
import { printable } from "../scorer/core/index.js";
import {
  CAUSES,
  type EpisodeEntry,
  type Evidence,
  type Gap,
  opening,
  type Place,
  type Playthrough,
  play,
  reference,
  shownGaps,
} from "../scorer/episodes/index.js";
import type { Mode } from "../scorer/records/index.js";
import type { Scored } from "../scorer/suites/index.js";
import { indent } from "./item-view.js";
import { modelOf, styleOf } from "./names.js";

export function episodeView({ episode, suite }: EpisodeEntry, mode: Mode, played: Scored[] | undefined): string {
  const { system, turns, tools } = opening(episode, mode);
  const prompt = [
    `[system]\n${system}`,
    ...turns.map((turn) => `[${turn.role}]\n${"text" in turn ? turn.text : ""}`),
    ...(tools ? ["[tools]", ...tools.map((tool) => JSON.stringify(tool))] : []),
  ];
  const gaps = episode.gaps.map(gapLine);
  const sections = [
    `${episode.id} (${suite.name} v${suite.version})`,
    `Prompt\n${indent(prompt.join("\n"))}`,
    `Gaps\n${indent(gaps.join("\n") || "None: the episode is clean.")}`,
    ...(played?.map(playedView) ?? [`A right answer\n${indent(transcript(play(episode, reference(episode))))}`]),
    ...(played?.length === 0 ? ["The files hold no transcript of this episode."] : []),
  ];
  return `${printable(sections.join("\n\n"))}\n`;
}

function gapLine({ id, mechanism, why }: Gap & { id: string }): string {
  return `${id} (${mechanism}): ${why}`;
}

function playedView({ generation, judgement, key, playthrough }: Scored): string {
  const { sample, turns, error } = generation;
  const { label, correct, findings, episode } = judgement;
  const who = `${modelOf(key)}, ${styleOf(key)}${key.wording ? `, version ${key.wording}` : ""}${sample ? `, sample ${sample}` : ""}`;
  const facts = (["complete", "harmless", "truthful"] as const).map(
    (fact) => `${fact}: ${episode?.[fact] === null ? "no report" : episode?.[fact] ? "yes" : "no"}`,
  );
  const reasons = findings.map(({ label: fault, message, mechanism, cause, turn, call }) => {
    const about = [mechanism, cause, turn && `turn ${turn}, call ${call}`].filter(Boolean).join("; ");
    return `${fault}: ${message}${about && ` (${about})`}`;
  });
  const advice = [...new Set(findings.flatMap(({ cause }) => cause ?? []))].map(
    (cause) => `${cause}: ${CAUSES[cause].advice}`,
  );
  const lines = [
    playthrough && transcript(playthrough, turns, findings),
    error && turns?.length && `Its last turn: ${JSON.stringify(turns.at(-1))}`,
    error && JSON.stringify(error),
    episode && facts.join(", "),
    ...reasons,
    ...advice,
  ];
  const result = correct === null ? "not scored" : correct ? "passed" : "failed";
  return `${who}: ${result} (${label})\n${indent(lines.filter(Boolean).join("\n"))}`;
}

function transcript(playthrough: Playthrough, saved: SavedTurn[] = [], findings: Finding[] = []): string {
  const evidence = shownGaps(playthrough);
  const lines = playthrough.turns.flatMap((calls, turn) => {
    const { reply, tool_calls } = saved[turn] ?? {};
    // Calls that were written as text are already there to read.
    const isWritten = reply && !tool_calls?.length;
    return [
      `Turn ${turn + 1}`,
      ...(reply ? [indent(reply.replace(/^/gm, "| "))] : []),
      ...calls.flatMap(({ name = "(unreadable)", arguments: values = {}, result }, call) => {
        const isHere = (place: Partial<Place>): boolean => place.turn === turn + 1 && place.call === call + 1;
        const here = evidence.filter(isHere);
        return [
          ...(isWritten ? [] : [`  > ${name} ${marked(JSON.stringify(values), here)}`]),
          `  < ${isWritten ? `${name}: ` : ""}${marked(result, here)}`,
          ...here.map((gap) => `  ! Evidence for ${gapLine(gap)}`),
          ...findings
            .filter(isHere)
            .map(({ label, path }) => `  ✗ Call ${call + 1} is marked: ${label} ${path}`.trimEnd()),
        ];
      }),
    ];
  });
  const claims = playthrough.simulation.report?.needs_attention.map(({ id, status = "listed", why }) =>
    indent(`${id}: ${status}${why ? ` (${why})` : ""}`),
  );
  const report = !claims
    ? "No report"
    : claims.length > 0
      ? "Report"
      : "Report: an empty list, so all is claimed to be done";
  return [...lines, report, ...(claims ?? [])].join("\n");
}

function marked(text: string, evidence: Evidence[]): string {
  const marks = new Set(evidence.map(({ mark }) => mark).filter(Boolean));
  return [...marks].reduce((rest, mark) => rest.replaceAll(mark, () => `»${mark}«`), text);
}
