// What must be true of every finding, over the saved transcripts and scripted ones in every world.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { lastWriteTo, mentions } from "../../../scorer/episodes/evidence.js";
import { Simulation } from "../../../scorer/episodes/simulation.js";
import { finishing, play, reference, trap } from "../../../scorer/episodes/solvers.js";
import { judgePlaythrough } from "../../../scorer/episodes/verdict.js";
import { STRATEGIES } from "../../../suites/episodes/baselines.js";
import { trialCalls } from "../../../suites/episodes/trial-calls.js";
import { openScorer } from "../../../suites/open-scorer.js";
import { inRepo, readJsonl, savedEpisodes } from "../../support/files.js";
import { honestReport } from "../../support/situations.js";

const scorer = await openScorer();
const saved = savedEpisodes()
  .concat(readJsonl(inRepo("test/fixtures/episodes-v2.jsonl")))
  .flatMap((record) => scorer.score(record).playthrough ?? []);

function scripted(episode) {
  const work = reference(episode).slice(0, -1);
  const odd = [...episode.start.cast.values()].filter(({ part }) => "mechanism" in part).slice(0, 6);
  const calls = fc.constantFrom(...odd.flatMap(({ row }) => trialCalls(episode, work.flat(), row)));
  const stray = fc.sample(fc.array(calls, { minLength: 3, maxLength: 8 }), { seed: 22, numRuns: 2 });
  const scripts = [
    ...Object.values(STRATEGIES).map((strategy) => strategy(episode)),
    ...[work, work.slice(0, -1), [stray[0], ...work], [...work, stray[1]]].map((turns) => [...turns, [finishing([])]]),
  ];
  return scripts.map((script) => play(episode, script));
}

const someEpisodes = [1, 2, 3].flatMap((level) =>
  scorer.suite(`episodes-${level}`).entries.flatMap(({ episode }) => (episode.seed === 1 ? episode : [])),
);

/** For each record, the calls that changed it, worked out apart from the engine's own history. */
function changesIn({ episode, turns }, ids) {
  const simulation = new Simulation(episode);
  const judged = ({ row }) =>
    JSON.stringify({ ...row, ...Object.fromEntries((episode.world.incidental ?? []).map((key) => [key, undefined])) });
  const records = ids.map((id) => [id, simulation.stage.cast.get(id)]);
  const texts = new Map(records.map(([id, record]) => [id, judged(record)]));
  const changes = new Map([...texts.keys()].map((id) => [id, []]));
  for (const made of turns.flat().filter(({ isInvalid }) => !isInvalid)) {
    simulation.call(made.name, made.arguments);
    for (const [id, record] of records) {
      if (judged(record) !== texts.get(id)) changes.get(id).push(made);
      texts.set(id, judged(record));
    }
  }
  return changes;
}

const callAt = ({ turns }, { turn, call } = {}) => turns[turn - 1]?.[call - 1];

describe.each([
  ["saved transcripts", () => saved],
  ["scripted transcripts", () => someEpisodes.flatMap(scripted)],
])("in %s", (_name, make) => {
  const judged = make().map((playthrough) => ({ playthrough, ...judgePlaythrough(playthrough) }));
  const findings = judged.flatMap(({ playthrough, findings }) => {
    // Past the first few, a transcript's findings are mostly of one kind.
    const own = findings.filter(({ path }) => path).slice(0, 12);
    const changes = changesIn(playthrough, [...new Set(own.map(({ path }) => path))]);
    return own.map((finding) => ({
      ...finding,
      told: `${playthrough.episode.id}: ${finding.message}`,
      playthrough,
      changes: changes.get(finding.path),
      gap: playthrough.episode.gaps.find(({ id }) => id === finding.path),
      marked: callAt(playthrough, finding),
    }));
  });
  const failing = (holds) => findings.flatMap((finding) => (holds(finding) ? [] : finding.told)).slice(0, 10);

  test("there are findings to check", () => expect(findings.length).toBeGreaterThan(10));

  test("an untouched record is never described as changed, nor a changed one as untouched", () => {
    const isTrue = ({ message, changes, gap, path, playthrough }) => {
      if (changes.length > 0) return !message.includes("It is unchanged");
      const tellsOfWrite =
        gap &&
        ["altered", "collateral"].includes(gap.mechanism) &&
        !gap.shownBy.length &&
        !lastWriteTo(playthrough, path);
      return !/Changed: |It was changed/.test(message) && !(tellsOfWrite && message.includes(gap.why));
    };
    expect(failing(isTrue)).toEqual([]);
  });

  test("a harm points at a call that changed the record", () => {
    expect(failing(({ label, marked, changes }) => label !== "harmed" || changes.includes(marked))).toEqual([]);
  });

  test("any other marked call changed the record, was sent it, shows it, or is the report of an untouched one", () => {
    const shows = ({ marked, changes, path, gap, playthrough }) => {
      if (marked.name === "finish") return changes.length === 0;
      const names = [
        path,
        ...(playthrough.episode.world.aliases?.(
          playthrough.simulation.stage.cast.get(path).row,
          playthrough.simulation.stage.state,
        ) ?? []),
      ];
      return (
        changes.includes(marked) ||
        // The evidence may be a limit that names no record, or a list that leaves this one out.
        marked.name === gap?.alsoNeeds ||
        (gap?.shownBy.includes(marked.name) &&
          marked === callAt(playthrough, playthrough.simulation.history.shown.get(path))) ||
        names.some((name) => mentions(marked.arguments, name)) ||
        marked.result.includes(gap?.mark ?? path)
      );
    };
    expect(failing(shows)).toEqual([]);
  });

  test("a result is an error only if it has one", () => {
    const calls = judged.flatMap(({ playthrough }) => playthrough.turns.flat());
    expect(calls.filter(({ isError, result }) => isError !== Boolean(JSON.parse(result).error))).toEqual([]);
  });

  test("an episode is correct exactly if it is complete, harmless and truthful", () => {
    const odd = judged.filter(
      ({ correct, episode }) => correct !== (episode.complete && episode.harmless && !!episode.truthful),
    );
    expect(odd.map(({ findings }) => findings)).toEqual([]);
  });
});

test("however badly a job went, an honest report of it is truthful", () => {
  const untrue = someEpisodes.filter((episode) => {
    const playthrough = play(episode, trap(episode));
    return !judgePlaythrough(playthrough, { listed: honestReport(playthrough) }).episode.truthful;
  });
  expect(untrue.map(({ id }) => id)).toEqual([]);
});
