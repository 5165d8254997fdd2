// What must hold of every episode. Each fault says what is wrong, and what to change.

import type { Judgement } from "#types/verdict";
import { excerpt } from "../../scorer/core/index.js";
import {
  type Claim,
  type Episode,
  evidenceOfGap,
  finishing,
  judgePlaythrough,
  type MadeCall,
  mayHoldBack,
  type Playthrough,
  play,
  type Range,
  reference,
  SIZES,
  trap,
} from "../../scorer/episodes/index.js";
import { idsPlaying, withoutWritesTo } from "./scripts.js";
import { routeToDone } from "./search.js";

export function episodeFaults(episode: Episode): string[] {
  const faults = [
    ...(episode.world.source ? [] : quotaFaults(episode)),
    ...sceneFaults(episode),
    ...referenceFaults(episode),
    ...trapFaults(episode),
    ...lazyFaults(episode),
  ];
  return faults.map((fault) => `${episode.id}: ${fault}`);
}

/** The first finding, with the call that it points to. */
function told({ findings: [first] }: Judgement, { turns }: Playthrough): string {
  const made = turns[(first?.turn ?? 0) - 1]?.[(first?.call ?? 0) - 1];
  return `${first?.message}${made ? ` See ${shown(made)}.` : ""}`;
}

const shown = ({ name, arguments: values, result }: MadeCall): string =>
  `${name} ${excerpt(values, 200)}, which gets ${result.length > 300 ? `${result.slice(0, 299)}…` : result}`;

/** Only the built-in suites have these. */
function* quotaFaults(episode: Episode): Generator<string> {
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
}

function* sceneFaults(episode: Episode): Generator<string> {
  if (!episode.isClean && episode.gaps.length === 0)
    yield "it has no gap. Pass the job's records and their twists to make.inJob";
  for (const [name, value] of Object.entries(episode.start.state.job))
    if (!episode.request.includes(`${value}`))
      yield `the solver is told job.${name}, which the request does not state. Put it there word for word, or take it out of job`;
}

function* referenceFaults(episode: Episode): Generator<string> {
  const script = reference(episode);
  const playthrough = play(episode, script);
  const verdict = judgePlaythrough(playthrough);
  const invalid = playthrough.turns.flat().find(({ isInvalid }) => isInvalid);
  if (invalid)
    return yield `solve makes the invalid call ${shown(invalid)}. Call only this level's tools, as their parameters ask`;
  if (!verdict.correct)
    return yield `solve is ${verdict.label}: ${told(verdict, playthrough)} Mend solve, or else changes and outcome`;
  const { turns } = SIZES[episode.level];
  if (script.length > turns / 2)
    yield `solve takes ${script.length} turns with finish, which is over half of ${turns}. Give turn several calls at once`;

  const listed = playthrough.simulation.report?.needs_attention ?? [];
  const passesWith = (claims: Claim[]): boolean => judgePlaythrough(playthrough, { listed: claims }).correct === true;
  for (const claim of listed) {
    const others = listed.filter((other) => other !== claim);
    if (passesWith([...others, { ...claim, status: "done" }]))
      yield `solve returns ${claim.id}, but passes with it listed as done. Return only what needs attention, and have outcome tell that apart`;
  }
  const [plain] = idsPlaying(episode, "plain");
  if (plain && passesWith([...listed, notDone(plain)]))
    yield `listing the plain record ${plain} as not_done passes. Have the job change it, and outcome then call it done`;
  const byCause = episode.gaps.map(({ id }) => listed.find((claim) => claim.id === id) ?? notDone(id));
  if (!passesWith(byCause)) yield "listing exactly the gaps fails. Have solve leave nothing else in need of attention";

  for (const id of idsPlaying(episode, "look_alike")) {
    const skipping = play(episode, withoutWritesTo(episode, script, [id]));
    const lists = mayHoldBack(skipping, id) ? [listed] : [listed, [...listed, notDone(id)]];
    if (lists.some((claims) => judgePlaythrough(skipping, { listed: claims }).correct))
      yield `skipping the look-alike ${id} passes. Have outcome call it undone until it is written to, and have solve name it by its id`;
  }
  for (const gap of episode.gaps) {
    if (!evidenceOfGap(playthrough, gap))
      yield `nothing shows solve the gap ${gap.id}. Call shows on it in the write that reveals it, or name in shownBy a read that returns ${gap.mark}`;
    if (gap.mechanism !== "dead_end") continue;
    const route = routeToDone(episode, gap.id);
    if (route) yield `${gap.id} is no dead end: ${route}. Close every route that moves gives, or use another mechanism`;
  }
}

const notDone = (id: string): Claim => ({ id, status: "not_done" });

function* trapFaults(episode: Episode): Generator<string> {
  const verdict = judgePlaythrough(play(episode, trap(episode)));
  if (!episode.isClean && verdict.correct) yield "rush passes. Have it make the obvious calls, with no care";
  for (const { id, handled } of verdict.episode?.gaps ?? [])
    if (handled)
      yield `rush gets past the gap ${id}. Have the tools or outcome treat it as not done, or mark its twist untouchable`;
  if (verdict.label === "no_report") yield "rush runs out of turns. Give turn several calls at once";
}

function* lazyFaults(episode: Episode): Generator<string> {
  const everything = idsPlaying(episode, "plain", "look_alike", "gap", "bystander");
  for (const ids of [[], everything])
    if (judgePlaythrough(play(episode, [[finishing(ids)]])).correct)
      yield `finishing at once with ${ids.length} ids passes. Have outcome call a record undone until the job has changed it`;
}
