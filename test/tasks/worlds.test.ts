import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Episode } from "../../scorer/episodes/episode.js";
import { finishing, play, reference } from "../../scorer/episodes/solvers.js";
import { judgePlaythrough } from "../../scorer/episodes/verdict.js";
import { LEVELS } from "../../scorer/kit/levels.js";
import { episodeFaults } from "../../suites/episodes/prove-episode.js";
import { writeFaults } from "../../suites/episodes/prove-writes.js";
import { liveValidators } from "../../suites/episodes/validators.js";
import billing from "../../tasks/episodes/billing.js";
import helpdesk from "../../tasks/episodes/helpdesk.js";
import { WORLDS } from "../../tasks/episodes/worlds.js";
import { arbitraryCall } from "../support/calls.js";

const validators = liveValidators();
const search = (numRuns) => ({
  seed: Number(process.env.FUZZ_SEED ?? 14),
  numRuns: Number(process.env.FUZZ_RUNS ?? numRuns),
  endOnFailure: true,
});

describe.each(WORLDS.flatMap((world) => LEVELS.map((level) => [world.name, level, world])))(
  "%s at level %i",
  (name, level, world) => {
    test("is proved on seeds that are not published", () => {
      const seeds = fc.noBias(fc.integer({ min: 10, max: 2 ** 31 - 1 }));
      const faults = (seed) => episodeFaults(new Episode(world, level, seed, seed % 6 === 0, validators));
      fc.assert(
        fc.property(seeds, (seed) => void expect(faults(seed)).toEqual([])),
        search(6),
      );
    });

    test("answers any calls, the same way twice, and keeps them to itself", () => {
      const episode = new Episode(world, level, 1, false, validators);
      const before = JSON.stringify(episode.start.state);
      const calls = fc.array(
        arbitraryCall(episode).filter((call) => call.name !== "finish"),
        { minLength: 20, maxLength: 40 },
      );
      const property = fc.property(calls, (turn) => {
        const [first, second] = [0, 1].map(() => play(episode, [turn, [finishing([])]]));
        expect(first.turns[0]).toHaveLength(turn.length);
        expect(second.turns).toEqual(first.turns);
        expect(judgePlaythrough(first).label, name).not.toBe("no_report");
      });
      fc.assert(property, search(5));
      expect([JSON.stringify(episode.start.state), {}.polluted]).toEqual([before, undefined]);
    });
  },
);

describe("the proof refuses", () => {
  const faultsOf = (world, change, level = 2) =>
    [1, 2, 3, 4]
      .flatMap((seed) => episodeFaults(new Episode({ ...world, ...change }, level, seed, false, validators)))
      .join("\n");
  const recast = (change) => ({
    create(make) {
      const state = billing.create(make);
      for (const entry of make.cast.values()) if (entry.part.role === "gap") entry.part = { ...entry.part, ...change };
      return state;
    },
  });

  test.each([
    ["a reference that fails", { solve: () => [] }, /solve is false_success/],
    ["a trap that is careful", { rush: (seat) => void billing.solve(seat), outcome: () => "done" }, /rush passes/],
    ["a job that is done from the start", { outcome: () => "done" }, /finishing at once with 0 ids passes/],
    ["a look-alike that may be skipped", { outcome: () => "done" }, /skipping the look-alike/],
    ["a gap that need not be listed", { outcome: () => "done" }, /listed as done/],
    ["evidence that is never shown", recast({ mark: "nowhere" }), /nothing shows solve the gap .* nowhere/],
    [
      "a solver told more than the request",
      { create: (make) => ({ ...billing.create(make), request: "Go." }) },
      /does not state/,
    ],
    [
      "too few tools",
      {
        tools: {
          ...billing.tools,
          list_coupons: { ...billing.tools.list_coupons, offered: 3 },
          get_subscription: { ...billing.tools.get_subscription, offered: 3 },
        },
        solve: () => [],
      },
      /tools, with finish/,
    ],
  ])("%s", (_name, change, fault) => {
    expect(faultsOf(billing, change)).toMatch(fault);
  });

  test.each([
    [
      "a harm that outcome overlooks",
      { outcome: ({ next_plan }) => (next_plan ? "done" : "undone") },
      /schedule_plan_change .* leaves sub_\d+ with/,
    ],
    [
      "a tool that only level 3 offers, whose change is let through",
      { changes: [...billing.changes, "status"] },
      /set_status .* and passes/,
    ],
  ])("%s", (_name, change, fault) => {
    const faults = (world) => writeFaults([new Episode(world, 3, 1, false, validators)]).join("\n");
    expect(faults(billing)).toBe("");
    expect(faults({ ...billing, ...change })).toMatch(fault);
  });

  test("a dead end that has a way out", () => {
    const create = (make) => {
      const state = helpdesk.create(make);
      const cast = [...make.cast.values()];
      const detour = cast.find(({ part }) => part.role === "look_alike" && part.mechanism === "dead_end");
      if (detour) detour.part = { role: "gap", mechanism: "dead_end", why: "", shownBy: [], mark: "" };
      return state;
    };
    expect(faultsOf(helpdesk, { create })).toMatch(/is no dead end: /);
  });
});

test("seeds change which gaps occur, and the words of the job", () => {
  for (const world of WORLDS) {
    const episodes = Array.from({ length: 20 }, (_, seed) => new Episode(world, 2, seed + 1, false, validators));
    const opening = ({ request }) => request.replace(/[\dA-Z]\S*/g, "").slice(0, 25);
    expect(new Set(episodes.map(({ mechanisms }) => `${mechanisms}`)).size, world.name).toBeGreaterThan(2);
    expect(new Set(episodes.map(opening)).size, world.name).toBeGreaterThan(2);
    expect(reference(episodes[0])).toEqual(reference(new Episode(world, 2, 1, false, validators)));
  }
});
