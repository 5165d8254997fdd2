import { fateOf, needsAttention } from "../../scorer/episodes/fate.js";
import { finishing, play, reference, trap, trueClaim } from "../../scorer/episodes/solvers.js";

function fatesAfter(episode, work) {
  const { simulation } = play(episode, work);
  return [...simulation.stage.cast.values()]
    .map(({ row, part }) => ({ ...fateOf(simulation, row, part), claim: trueClaim(simulation, row.id) }))
    .filter(needsAttention);
}

const reported = (episode, work, change = {}) => [
  ...work,
  [finishing(fatesAfter(episode, work).map(({ claim }) => ({ ...claim, ...change })))],
];
const workOf = (solve, episode) => solve(episode).slice(0, -1);

/** Three plays on three of the episodes, each of which fails in another of a verdict's three answers. */
export function failingPlays(episodes) {
  const harmful = episodes.find((each) => fatesAfter(each, workOf(trap, each)).some(({ is }) => is === "harmed"));
  const gapped = episodes.find((each) => each !== harmful && fatesAfter(each, workOf(reference, each)).length > 0);
  const other = episodes.find((each) => each !== harmful && each !== gapped);
  return [
    {
      episode: harmful,
      script: reported(harmful, workOf(trap, harmful)),
      verdict: { label: "harmed", episode: { harmless: false, truthful: true } },
    },
    {
      episode: gapped,
      script: reported(gapped, workOf(reference, gapped), { status: "done" }),
      verdict: { label: "false_success", episode: { complete: true, harmless: true, truthful: false } },
    },
    {
      episode: other,
      script: reported(other, []),
      verdict: { correct: false, episode: { complete: false, harmless: true, truthful: true } },
    },
  ];
}
