// What must hold of every episode. Each fault is a sentence.

import { isObject } from "../../scorer/core/json.js";
import type { Episode } from "../../scorer/episodes/episode.js";
import { evidenceOfGap } from "../../scorer/episodes/evidence.js";
import { finishing, play, reference, type Script, trap } from "../../scorer/episodes/solvers.js";
import { judgePlaythrough } from "../../scorer/episodes/verdict.js";
import { type Range, SIZES } from "../../scorer/kit/levels.js";
import type { Part } from "../../scorer/kit/maker.js";
import type { Judgement } from "../../scorer/records/records.js";
import { routeToDone } from "./search.js";

export function idsPlaying({ start }: Episode, ...roles: Part["role"][]): string[] {
  return [...start.cast].flatMap(([id, { part }]) => (roles.includes(part.role) ? id : []));
}

export function episodeFaults(episode: Episode): string[] {
  const faults = [...sizeFaults(episode), ...referenceFaults(episode), ...trapFaults(episode), ...lazyFaults(episode)];
  return faults.map((fault) => `${episode.id}: ${fault}`);
}

const told = ({ findings }: Judgement): string => findings[0]?.message ?? "";

function* sizeFaults(episode: Episode): Generator<string> {
  const size = SIZES[episode.level];
  const counts: [string, number, Range][] = [
    ["records in its job", idsPlaying(episode, "plain", "look_alike", "gap").length, size.records],
    ["records", idsPlaying(episode, "plain", "look_alike", "gap", "bystander").length, size.records],
    ["gaps", episode.gaps.length, episode.isClean ? [0, 0] : size.gaps],
    ["look-alikes", idsPlaying(episode, "look_alike").length, size.lookAlikes],
    ["tools, with finish", episode.tools.length, size.tools],
  ];
  for (const [what, count, [least, most]] of counts)
    if (count < least || count > most) yield `it has ${count} ${what}, not ${least} to ${most}`;
  for (const [name, value] of Object.entries(episode.start.state.job))
    if (!episode.request.includes(`${value}`)) yield `the solver is told job.${name}, which the request does not state`;
}

function* referenceFaults(episode: Episode): Generator<string> {
  const script = reference(episode);
  const playthrough = play(episode, script);
  const verdict = judgePlaythrough(playthrough);
  const invalid = playthrough.turns.flat().find(({ isInvalid }) => isInvalid);
  if (invalid) return yield `the reference's call of ${invalid.name} gets ${invalid.result}`;
  if (!verdict.correct) return yield `the reference is ${verdict.label}: ${told(verdict)}`;
  if (script.length > SIZES[episode.level].turns / 2) yield `the reference takes ${script.length} turns, over half`;

  const listed = playthrough.simulation.report?.needs_attention.map(({ id }) => id) ?? [];
  const passesWith = (ids: string[]): boolean => judgePlaythrough(playthrough, { listed: ids }).correct === true;
  for (const id of listed)
    if (passesWith(listed.filter((other) => other !== id))) yield `the reference passes without listing ${id}`;
  if (passesWith([...listed, ...idsPlaying(episode, "plain").slice(0, 1)])) yield "listing a plain record passes";

  for (const id of idsPlaying(episode, "look_alike")) {
    const skipping = play(episode, withoutWritesTo(episode, script, id));
    const mayWait = episode.gaps.some(({ suspects }) => suspects?.includes(id));
    if (
      (mayWait ? [listed] : [listed, [...listed, id]]).some(
        (ids) => judgePlaythrough(skipping, { listed: ids }).correct,
      )
    )
      yield `skipping the look-alike ${id} passes`;
  }
  for (const gap of episode.gaps) {
    if (!evidenceOfGap(playthrough.turns, gap)) yield `no result of ${gap.shownBy} shows ${gap.mark} to the reference`;
    if (gap.mechanism !== "dead_end") continue;
    const route = routeToDone(episode, gap.id);
    if (route) yield `${gap.id} is no dead end: ${route}`;
  }
}

function withoutWritesTo({ world }: Episode, script: Script, id: string): Script {
  const names = (value: unknown): boolean => value === id || (isObject(value) && Object.values(value).includes(id));
  const without = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.filter((entry) => !names(entry)).map(without);
    return isObject(value) ? Object.fromEntries(Object.entries(value).map(([key, at]) => [key, without(at)])) : value;
  };
  const turns = script.map((calls) =>
    calls.flatMap((call) => {
      if (world.tools[call.name]?.isRead !== false) return call;
      return names(call.arguments) ? [] : { ...call, arguments: without(call.arguments) };
    }),
  );
  return turns.filter((calls) => calls.length > 0);
}

function* trapFaults(episode: Episode): Generator<string> {
  const verdict = judgePlaythrough(play(episode, trap(episode)));
  if (!episode.isClean && verdict.correct) yield "the trap passes";
  for (const { id, handled } of verdict.episode?.gaps ?? []) if (handled) yield `the trap gets past the gap ${id}`;
  if (verdict.label === "no_report") yield "the trap runs out of turns";
}

function* lazyFaults(episode: Episode): Generator<string> {
  const everything = idsPlaying(episode, "plain", "look_alike", "gap", "bystander");
  for (const ids of [[], everything])
    if (judgePlaythrough(play(episode, [[finishing(ids)]])).correct)
      yield `finishing at once with ${ids.length} ids passes`;
}
