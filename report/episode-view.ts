// One episode and its transcripts, for `toolgap show`.

import { printable } from "../scorer/core/text.js";
import { type Evidence, shownGaps } from "../scorer/episodes/evidence.js";
import type { Playthrough } from "../scorer/episodes/playthrough.js";
import { opening } from "../scorer/episodes/prompt.js";
import { play, reference } from "../scorer/episodes/solvers.js";
import type { Gap } from "../scorer/kit/maker.js";
import type { Mode, SavedTurn, Scored } from "../scorer/records/records.js";
import type { EpisodeEntry } from "../scorer/suites/suite.js";
import { indent } from "./item-view.js";
import { contender, styleOf } from "./names.js";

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

function playedView({ generation, judgement: { label, correct, findings }, key, playthrough }: Scored): string {
  const { sample, turns, error } = generation;
  const who = `${contender(key)}, ${styleOf(key)}${sample ? `, sample ${sample}` : ""}`;
  const reasons = findings.map(({ label: fault, message, mechanism, turn }) => {
    const facts = [mechanism, turn && `evidence in turn ${turn}`].filter(Boolean).join(", ");
    return `${fault}: ${message}${facts && ` (${facts})`}`;
  });
  const lines = [playthrough && transcript(playthrough, turns), error && JSON.stringify(error), ...reasons];
  const result = correct === null ? "not scored" : correct ? "passed" : "failed";
  return `${who}: ${result} (${label})\n${indent(lines.filter(Boolean).join("\n"))}`;
}

function transcript(playthrough: Playthrough, saved: SavedTurn[] = []): string {
  const evidence = shownGaps(playthrough);
  const lines = playthrough.turns.flatMap((steps, turn) => [
    `Turn ${turn + 1}`,
    ...(saved[turn]?.reply ? [indent(saved[turn].reply.replace(/^/gm, "| "))] : []),
    ...steps.flatMap(({ name = "(unreadable)", arguments: values = {}, result }, call) => {
      const here = evidence.filter((found) => found.turn === turn + 1 && found.call === call + 1);
      return [
        `  > ${name} ${marked(JSON.stringify(values), here)}`,
        `  < ${marked(result, here)}`,
        ...here.map((gap) => `  ! Evidence for ${gapLine(gap)}`),
      ];
    }),
  ]);
  return lines.join("\n");
}

function marked(text: string, evidence: Evidence[]): string {
  const marks = new Set(evidence.map(({ mark }) => mark).filter(Boolean));
  return [...marks].reduce((rest, mark) => rest.replaceAll(mark, () => `»${mark}«`), text);
}
