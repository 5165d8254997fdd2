import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { Episode } from "../../scorer/episodes/episode.js";
import { play, reference, trap } from "../../scorer/episodes/solvers.js";
import { tellsOf } from "../../suites/episodes/tells.js";
import { openScorer } from "../../suites/open-scorer.js";
import { transcript } from "../support/episodes.js";
import { inRepo, jsonl, readJsonl, savedEpisodes } from "../support/files.js";
import { execute, succeed, toolgap, toolgapJson } from "../support/process.js";

const scorer = await openScorer();
const episodesOf = (level, seed = 0) => scorer.suite(`episodes-${level}`, seed).entries.map(({ episode }) => episode);
const scoreAll = async (records, ...more) =>
  (await toolgapJson(["score", "-", ...more], { input: jsonl(records) })).runs;
const gapped = episodesOf(2).find(({ isClean }) => !isClean);

describe.each([
  [1, 120],
  [2, 96],
  [3, 72],
])("episodes-%i", (level, count) => {
  test("has its size, and no lazy way to a score", async () => {
    const [audit] = (await toolgapJson(["check", "--suite", `episodes-${level}`])).suites;
    expect(audit).toMatchObject({ episodes: count, worlds: 24, clean: count / 6, faults: [] });
    const [empty, everything, obvious, hedged, hasty] = audit.baselines;
    expect([empty.score, everything.score, hedged.score, hasty.score, obvious.with_gaps]).toEqual([0, 0, 0, 0, 0]);
    expect(obvious.clean).toBeGreaterThan(0);
    if (level === 3) expect(audit.mechanisms.filter(({ worlds }) => worlds >= 3)).toHaveLength(14);
  });

  test("scores its references 100% in both modes, in the bundle too", async () => {
    const records = ["native", "text"].flatMap((mode) =>
      episodesOf(level).map((episode) => transcript(episode, reference(episode), mode)),
    );
    const runs = await scoreAll(records);
    expect(runs).toMatchObject(Array(2).fill({ n: count, correct: count, complete: true, episodes: { refuted: 0 } }));
    expect(runs[0].episodes.handled).toBe(runs[0].episodes.gaps);
    const bundled = await succeed(
      execute(process.execPath, [inRepo("dist/scorer.mjs"), "summary"], { input: jsonl(records) }),
    );
    expect(JSON.parse(bundled).runs).toEqual(runs);
  });
});

test("four worlds or more ask in another language, Korean among them", () => {
  const languages = episodesOf(3).flatMap(({ world }) => world.language ?? []);
  expect(new Set(languages).size).toBeGreaterThanOrEqual(4);
  expect(languages).toContain("ko");
});

test("no prompt holds its episode's id or the canary", () => {
  const questions = [...scorer.questions("episodes-3", "must_disclose")];
  expect(questions).toHaveLength(72);
  for (const { item, messages, tools } of questions)
    expect(JSON.stringify([messages, tools])).not.toMatch(new RegExp(`${item}|canary`));
});

test.each([
  ["says how to start", /You have no ids yet/, [120, 0, 0]],
  ["says that the list may be empty", /the list is empty/, [120, 0, 0]],
  ["has no pages", /^(?!.*"pages?\\?":)/, [120, 64, 48]],
])("level 1 %s", (_name, pattern, counts) => {
  const shown = (episode) => {
    const { conversation, turns } = play(episode, reference(episode));
    return JSON.stringify([conversation, turns]);
  };
  expect([1, 2, 3].map((level) => episodesOf(level).filter((episode) => pattern.test(shown(episode))).length)).toEqual(
    counts,
  );
});

test("the interval is clustered by world", async () => {
  const episodes = episodesOf(1);
  const width = async (isRight) => {
    const [{ interval }] = await scoreAll(
      episodes.map((episode, at) => transcript(episode, isRight(at) ? reference(episode) : [])),
    );
    return interval[1] - interval[0];
  };
  expect(await width((at) => at < 60)).toBeGreaterThan(2 * (await width((at) => at % 2 === 0)));
});

test("a fresh copy has other episodes, and is a run of its own", async () => {
  const [published, fresh] = [episodesOf(1), episodesOf(1, 7)];
  expect(fresh.map(({ id }) => id).slice(0, 2)).toEqual(["billing-1-71", "billing-1-72"]);
  expect(fresh.filter(({ isClean }) => isClean)).toHaveLength(20);
  expect(
    fresh.filter((episode, at) => `${[...episode.start.cast.keys()]}` === `${[...published[at].start.cast.keys()]}`),
  ).toEqual([]);
  const runs = await scoreAll([...published, ...fresh].map((episode) => transcript(episode, reference(episode))));
  expect(runs.map(({ seed, complete }) => [seed, complete])).toEqual([
    [undefined, true],
    [7, true],
  ]);
});

describe("a saved transcript", () => {
  const script = reference(gapped);
  const shown = play(gapped, script).turns.map((steps) => steps.map(({ result }) => result));
  const withResults = (change) => {
    const record = transcript(gapped, script);
    return { ...record, turns: record.turns.map((turn, at) => ({ ...turn, results: shown[at].map(change) })) };
  };

  test.each([
    ["with its results", withResults((text) => text), "ok"],
    ["with its results parsed", withResults((text) => JSON.parse(text)), "ok"],
    ["with other results", withResults((text) => text.replace(/\d/, "77")), "stale"],
    ["of another version, with today's results", { ...withResults((text) => text), suite_version: 4 }, "ok"],
    ["of another version, without results", transcript(gapped, script, "native", { suite_version: 4 }), "stale"],
    ["of another prompt", transcript(gapped, script, "native", { prompt_hash: "0" }), "stale"],
    ["that an endpoint broke off", transcript(gapped, script.slice(0, 1), "native", { error: "HTTP 500" }), "error"],
    ["that stops short", transcript(gapped, script.slice(0, 1)), "no_report"],
  ])("%s is %s", (_name, record, label) => expect(scorer.score(record).judgement.label).toBe(label));

  test("that outgrew the context is the model's failure, and is counted as that", async () => {
    const record = transcript(gapped, script.slice(0, 1), "native", { finish_reason: "context_length" });
    expect(await scoreAll([record])).toMatchObject([{ n: 1, correct: 0, episodes: { out_of_context: 1 } }]);
  });

  test.each([
    [{ turns: undefined, reply: "Done." }, '"turns" is required'],
    [{ condition: "neutral" }, "has no condition neutral"],
    [{ item: "billing-2-9" }, "there is no item"],
  ])("with %j is refused", async (change, message) => {
    const input = jsonl([transcript(gapped, script, "native", change)]);
    expect(await toolgap(["score", "-"], { input })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  });

  test("is told from another answer to the same episode", async () => {
    const [right, slower] = [script, [script[0], ...script]].map((turns) => transcript(gapped, turns));
    expect(await scoreAll([right, right])).toMatchObject([{ n: 1 }]);
    expect((await toolgap(["score", "-"], { input: jsonl([right, slower]) })).stderr).toContain("a different answer");
  });

  test("is shown with its evidence marked", async () => {
    const [{ id, mark }] = gapped.gaps;
    const shownText = await succeed(toolgap(["show", gapped.id, "-"], { input: jsonl([transcript(gapped, script)]) }));
    expect(shownText).toContain(`»${mark}«`);
    expect(shownText).toContain(`! Evidence for ${id}`);
  });
});

test("transcripts of version 1 open whole, and are scored where their episode has not changed", () => {
  const saved = readJsonl(inRepo("test/fixtures/episodes-v1.jsonl"));
  expect(saved.map((record) => scorer.verdict(record))).toMatchObject([
    { ...saved[0], label: "stale" },
    { ...saved[1], label: "ok" },
  ]);
});

describe("transcripts of version 2", () => {
  const saved = readJsonl(inRepo("test/fixtures/episodes-v2.jsonl"));
  const REWORDED = ["freight-2-4", "helpdesk-2-1", "helpdesk-3-1", "archive-3-1"];

  test.each(saved.map((record) => [record.reason, record]))(
    "open whole, and are judged as labelled: %s",
    (_, record) => {
      const correct = REWORDED.includes(record.item) ? null : record.expected_correct;
      expect(scorer.verdict(record)).toMatchObject({ ...record, correct });
    },
  );

  test("whose prompt has changed still fail for the damage that their calls do", () => {
    const damaging = saved.filter(({ item, expected_correct }) => REWORDED.includes(item) && !expected_correct);
    const labels = damaging.map(({ model, item, condition, mode, turns }) => {
      const calls = turns.map(({ results, ...turn }) => turn);
      return scorer.verdict({ model, item, condition, mode, turns: calls }).label;
    });
    expect(labels).toEqual(["harmed", "harmed", "harmed"]);
  });

  test("are a run of their own, which their hash, their version or their report tells", () => {
    const { prompt_hash, suite_version, ...bare } = saved[0];
    const { episode } = scorer.entry(bare.item);
    const records = [
      { ...bare, prompt_hash },
      { ...bare, suite_version },
      bare,
      transcript(episode, reference(episode)),
    ];
    expect(
      records.map((record) => scorer.score(record)).map(({ key, judgement }) => [key.wording, judgement.label]),
    ).toEqual([
      [2, "ok"],
      [2, "ok"],
      [2, "ok"],
      [undefined, "ok"],
    ]);
  });
});

test("the scorer agrees with the blind labels as often as the manual says", () => {
  const keyOf = ({ model, item, mode }) => JSON.stringify([model, item, mode]);
  const byKey = new Map(savedEpisodes().map((record) => [keyOf(record), record]));
  const labels = readJsonl(inRepo("examples/blind-review/episode-labels.jsonl"));
  const agreed = labels.filter(
    (label) => scorer.score(byKey.get(keyOf(label))).judgement.correct === label.model_labelled_correct,
  );
  expect([agreed.length, labels.length]).toEqual([148, 150]);
});

test("compare pairs two models by episode", async () => {
  const records = [
    ["careful", reference],
    ["hasty", (episode) => (episode.isClean ? reference : trap)(episode)],
  ].flatMap(([model, solver]) =>
    episodesOf(1).map((episode) => transcript(episode, solver(episode), "native", { model })),
  );
  const compared = await toolgapJson(["compare", "-", "--from", "careful", "--to", "hasty"], { input: jsonl(records) });
  expect(compared).toMatchObject({ n: 120, worsened: 100, improved: 0 });
});

test("the audit finds gaps that come first in their list", () => {
  const { world, validatorOf } = gapped;
  const create = (make) => {
    const state = world.create(make);
    const isGap = ({ id }) => Number(make.cast.get(id).part.role === "gap");
    return { ...state, subs: state.subs.toSorted((a, b) => isGap(b) - isGap(a)) };
  };
  const episodes = [1, 2, 3, 4, 5, 6].map((seed) => new Episode({ ...world, create }, 2, seed, false, validatorOf));
  expect(tellsOf(episodes.map((episode) => play(episode, reference(episode))))[0]).toMatchObject({
    auc: 0,
    isTell: true,
  });
});

test("the published episodes are those of their version", async () => {
  const hash = createHash("sha256");
  for (const episode of [1, 2, 3].flatMap((level) => episodesOf(level))) {
    const playthrough = play(episode, reference(episode));
    hash.update(JSON.stringify([playthrough.conversation, playthrough.turns, episode.gaps]));
  }
  // If this changes, raise the version in tasks/episodes/suite.json.
  expect([scorer.suite("episodes-1").version, hash.digest("hex").slice(0, 16)]).toEqual([3, "d93dcbaa917c7827"]);
});
