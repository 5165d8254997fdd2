import { describe, expect, test } from "vitest";
import { atRate, Chance, forEpisodes, WORLD_COUNT, worldNames } from "../../../bench/made-up-runs.js";
import { beaten } from "../../../report/statistics/beaten.js";
import { clearAmong, mcNemar, PairedTally } from "../../../report/statistics/paired.js";
import { rareRate } from "../../../report/statistics/rare-rate.js";
import { allRight } from "../../../report/statistics/reliability.js";

function shiftOf(names, [before, after], hasCopies = false) {
  const tally = Object.assign(new PairedTally(), { hasCopies });
  for (const [at, name] of names.entries()) tally.add(name, before[at], after[at]);
  return tally.shift;
}

function shareOf(trials, seed, holds) {
  const chance = new Chance(seed);
  return Array.from({ length: trials }, () => holds(chance)).filter(Boolean).length / trials;
}

describe("equal models are called different at most about 5% of the time", () => {
  const ABOUT_5_PERCENT = 0.065;
  /** Equal over all worlds of the kind, though each has weak worlds of its own. */
  const withWeakWorlds = (chance, rate, episodes) =>
    forEpisodes(
      chance.factors(WORLD_COUNT, 0.8).map((factor) => rate * factor),
      episodes,
    );

  test.each([
    [
      "with samples, where one errs steadily and the other at random",
      (chance, count) => [
        chance.run(
          Array.from({ length: count }, () => Number(chance.uniform() < 0.12)),
          5,
        ),
        chance.run(Array(count).fill(0.12), 5),
      ],
    ],
    ["with 1 sample against 5", (chance, count) => [1, 5].map((n) => chance.run(Array(count).fill(0.12), n))],
    ["with samples and rare failures", (chance, count) => [3, 3].map((n) => chance.run(Array(count).fill(0.005), n))],
  ])("%s", (name, runsOf) => {
    const names = worldNames(10);
    const share = shareOf(1000, name, (chance) => shiftOf(names, runsOf(chance, names.length)).p < 0.05);
    expect(share).toBeLessThan(ABOUT_5_PERCENT);
  });

  test("with 20 copies, where McNemar's test alone would be fooled", () => {
    const names = worldNames(60);
    const runs = (chance) => [0, 1].map(() => chance.run(withWeakWorlds(chance, 0.08, 60)));
    const share = (hasCopies) => shareOf(500, "copies", (chance) => shiftOf(names, runs(chance), hasCopies).p < 0.05);
    expect(share(true)).toBeLessThan(ABOUT_5_PERCENT);
    expect(share(false)).toBeGreaterThan(0.15);
  });

  test("on a board of ten, where some two would often differ if each were tested alone", () => {
    const names = worldNames(6);
    const board = (chance) => Array.from({ length: 10 }, () => chance.run(withWeakWorlds(chance, 0.15, 6)));
    const anyAlone = (runs) =>
      runs.some((run, at) => runs.slice(0, at).some((other) => shiftOf(names, [run, other]).clear));
    expect(shareOf(400, "ten", (chance) => beaten(names, board(chance)).flat().length > 0)).toBeLessThan(
      ABOUT_5_PERCENT,
    );
    expect(shareOf(100, "ten", (chance) => anyAlone(board(chance)))).toBeGreaterThan(0.25);
  });
});

test("a real difference with samples is found", () => {
  const names = worldNames(10);
  const runs = (chance) => [0.12, 0.06].map((rate) => chance.run(Array(names.length).fill(rate), 5));
  expect(shareOf(100, "real", (chance) => shiftOf(names, runs(chance)).clear)).toBeGreaterThan(0.95);
});

test("one sample keeps McNemar's test", () => {
  const names = worldNames(1);
  const runs = [18, 6].map((wrong, side) =>
    names.map((_, at) => ({ n: 1, sum: Number(side ? at < 24 - wrong : at >= wrong) })),
  );
  expect(shiftOf(names, runs)).toMatchObject({ test: "mcnemar", improved: 18, worsened: 6, p: mcNemar(18, 6) });
});

test("Holm's method stops at the first comparison that misses its bar", () => {
  const clear = (doubts) => clearAmong(doubts.map((doubt) => ({ doubt }))).map(({ doubt }) => doubt);
  expect([clear([0.04, 0.01, 0.02]), clear([0.04, 0.01, 0.03])]).toEqual([[0.01, 0.02, 0.04], [0.01]]);
});

describe("a rare rate", () => {
  const inWorlds = (events) => Array.from({ length: WORLD_COUNT }, (_, at) => ({ n: 30, sum: events[at] ?? 0 }));

  test("of none has Clopper and Pearson's bound", () => {
    expect(rareRate(inWorlds([]), 720).interval).toEqual([0, expect.closeTo(1 - 0.025 ** (1 / 720), 9)]);
  });

  test("is less sure where its events share a world", () => {
    const [spread, together] = [Array(8).fill(1), [8]].map((events) => rareRate(inWorlds(events), 720).interval[1]);
    expect(together).toBeGreaterThan(2 * spread);
  });

  test.each([0.0005, 0.002, 0.01, 0.05])("of %f is within its interval 95 times in 100", (rate) => {
    const covers = (chance) => {
      const worlds = atRate(rate, chance.factors(WORLD_COUNT, 1));
      const events = chance.run(worlds, 15).map(({ n, sum }) => ({ n, sum: n - sum }));
      const [low, high] = rareRate(events, 15 * WORLD_COUNT).interval;
      return low <= rate && rate <= high;
    };
    expect(shareOf(500, `${rate}`, covers)).toBeGreaterThanOrEqual(0.95);
  });
});

test.each([
  [5, 5, 5, 1],
  [5, 4, 1, 4 / 5],
  [5, 4, 2, 6 / 10],
  [5, 3, 3, 1 / 10],
  [5, 1, 3, 0],
])("of %i samples with %i right, %i are all right with a chance of %f", (n, sum, k, chance) => {
  expect(allRight({ n, sum }, k)).toBeCloseTo(chance, 12);
});
