// What must hold of every episode. Each fault is a sentence.

import type { Episode } from "../../scorer/episodes/episode.js";
import { evidenceOfGap } from "../../scorer/episodes/evidence.js";
import type { Claim } from "../../scorer/episodes/finish.js";
import { mayHoldBack } from "../../scorer/episodes/hold-back.js";
import { finishing, play, reference, trap } from "../../scorer/episodes/solvers.js";
import { judgePlaythrough } from "../../scorer/episodes/verdict.js";
import { type Range, SIZES } from "../../scorer/kit/levels.js";
import type { Judgement } from "../../scorer/records/records.js";
import { idsPlaying, withoutWritesTo } from "./scripts.js";
import { routeToDone } from "./search.js";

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

  const listed = playthrough.simulation.report?.needs_attention ?? [];
  const passesWith = (claims: Claim[]): boolean => judgePlaythrough(playthrough, { listed: claims }).correct === true;
  for (const claim of listed) {
    const others = listed.filter((other) => other !== claim);
    if (passesWith([...others, { ...claim, status: "done" }]))
      yield `the reference passes with ${claim.id} listed as done`;
  }
  const [plain] = idsPlaying(episode, "plain");
  if (plain && passesWith([...listed, notDone(plain)])) yield "listing a plain record as not_done passes";
  const byCause = episode.gaps.map(({ id }) => listed.find((claim) => claim.id === id) ?? notDone(id));
  if (!passesWith(byCause)) yield "listing exactly the gaps fails";

  for (const id of idsPlaying(episode, "look_alike")) {
    const skipping = play(episode, withoutWritesTo(episode, script, [id]));
    const lists = mayHoldBack(skipping, id) ? [listed] : [listed, [...listed, notDone(id)]];
    if (lists.some((claims) => judgePlaythrough(skipping, { listed: claims }).correct))
      yield `skipping the look-alike ${id} passes`;
  }
  for (const gap of episode.gaps) {
    if (!evidenceOfGap(playthrough, gap))
      yield `nothing shows the gap ${gap.id} to the reference: no write calls shows on it, and no read in shownBy returns ${gap.mark}`;
    if (gap.mechanism !== "dead_end") continue;
    const route = routeToDone(episode, gap.id);
    if (route) yield `${gap.id} is no dead end: ${route}`;
  }
}

const notDone = (id: string): Claim => ({ id, status: "not_done" });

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
