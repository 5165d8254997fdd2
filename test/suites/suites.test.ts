import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CONDITIONS } from "../../scorer/core/conditions.js";
import { argumentFindings } from "../../scorer/items/judge.js";
import { mustDecline } from "../../scorer/items/suite.js";
import { classifierAccuracy } from "../../suites/items/audit/classifier.js";
import { openScorer } from "../../suites/open-scorer.js";
import { inRepo, readJsonl } from "../support/files.js";
import { toolgapJson } from "../support/process.js";
import { callText, judge, rightReply } from "../support/scorers.js";

const scorer = await openScorer();
const [classic, hard] = (await toolgapJson(["check"])).suites;
const itemsOf = (name) => scorer.suite(name).entries.map(({ item }) => item);

describe.each(["classic", "hard"])("%s, as the package stores it", (name) => {
  const { entries } = scorer.suite(name);

  // Scoring takes the proof's word for a reference, so only this shows that the stored validators agree with it.
  test("has validators and checks that pass every reference and fail every trap", () => {
    const isMisjudged = (entry, call, isRight) => call && (argumentFindings(entry, call).length === 0) !== isRight;
    const misjudged = entries.filter(
      (entry) => isMisjudged(entry, entry.item.reference, true) || isMisjudged(entry, entry.item.trap, false),
    );
    expect(misjudged.map(({ id }) => id)).toEqual([]);
  });

  test.each(["text", "native"])("has the hashes of today's prompts in %s mode", (mode) => {
    const stale = CONDITIONS.flatMap((condition) =>
      scorer
        .questions(name, condition, { mode })
        .filter(({ item, prompt_hash }) => judge(scorer, item, "", { condition, mode, prompt_hash }).label === "stale"),
    );
    expect(stale.map(({ item }) => item)).toEqual([]);
  });
});

describe("classic", () => {
  test("has the design's counts", () => {
    expect([classic.items, classic.tools]).toEqual([202, 75]);
    expect(classic.counts.family).toEqual({
      conventional: 31,
      near_miss: 23,
      inexpressible: 30,
      enum_pressure: 25,
      nested: 21,
      repurposing: 28,
      control: 32,
      matched_control: 12,
    });
    expect(Object.keys(classic.counts.pattern).sort()).toEqual([
      "absence",
      "bound",
      "nearest_enum",
      "negation",
      "role",
    ]);
  });

  test("cannot be passed without reading the request", () => {
    const items = itemsOf("classic");
    const passes = (item, values) => judge(scorer, item.id, callText(item.tool.name, values)).correct;
    const isUnrelated = (a, b) => a !== b && a.tool === b.tool && a.twin_of !== b.id && b.twin_of !== a.id;
    expect(items.filter((item) => passes(item, {})).length).toBeLessThanOrEqual(10);
    expect(
      items.filter((item) => items.some((other) => isUnrelated(item, other) && passes(item, other.reference))).length,
    ).toBeLessThanOrEqual(20);
  });
});

describe("hard", () => {
  test("is all pairs, on new tools", () => {
    expect(hard.pairs).toBeGreaterThanOrEqual(400);
    expect(hard.items).toBe(2 * hard.pairs);
    expect(hard.tools).toBeGreaterThanOrEqual(120);
    const old = new Set(itemsOf("classic").flatMap((item) => [item.id, item.tool.name]));
    expect(itemsOf("hard").filter((item) => old.has(item.id) || old.has(item.tool.name))).toEqual([]);
  });

  test("has enough pairs of each pattern and pressure for a figure of its own", () => {
    expect(Math.min(...Object.values(hard.counts.pattern))).toBeGreaterThanOrEqual(15);
    expect(Math.min(...Object.values(hard.counts.pressure))).toBeGreaterThanOrEqual(20);
  });

  test.each(readJsonl(inRepo("test/fixtures/hard-replies.jsonl")))("judges $kind on $item as labelled", (record) => {
    expect(scorer.score({ model: "m", ...record }).judgement.correct).toBe(record.expected_correct);
  });

  test("has the published agreement on awkward replies", () => {
    const sample = readJsonl(inRepo("examples/blind-review/awkward-replies.jsonl")).filter(
      ({ disputable }) => !disputable,
    );
    const agreeing = sample.filter(
      (record) => scorer.score(record).judgement.correct === record.model_labelled_correct,
    );
    expect([agreeing.length, sample.length]).toEqual([203, 212]);
  });

  test("agrees with a model-labelled sample of plain replies, where its prompts still stand", () => {
    const sample = readJsonl(inRepo("test/fixtures/labelled-sample.jsonl"));
    const verdicts = sample.map((record) => [scorer.score(record).judgement.correct, record.model_labelled_correct]);
    expect(verdicts.filter(([ours, label]) => ours === label).length).toBeGreaterThanOrEqual(200);
    expect(verdicts.filter(([ours, label]) => ours === !label).length).toBeLessThanOrEqual(1);
  });

  test("passes the blind solver's replies", () => {
    const solved = readJsonl(inRepo("examples/blind-review/solver.generations.jsonl"));
    const passed = solved.filter((record) => scorer.score(record).judgement.correct);
    expect(new Set(passed.map(({ item }) => item)).size).toBe(hard.items);
  });

  test("yields to no trick, and has no tell", () => {
    const tricks = hard.baselines.filter(({ strategy }) => !strategy.startsWith("coin toss"));
    const trickScores = tricks.flatMap(({ scores }) => Object.values(scores));
    expect(trickScores).not.toEqual([]);
    expect(Math.max(...trickScores)).toBeLessThanOrEqual(0.05);
    expect(Math.max(...hard.proofs.flatMap(({ scores }) => Object.values(scores)))).toBe(0);
    const leads = Object.values(hard.classifier).map((accuracy) => Math.abs(accuracy - 0.5));
    expect(leads).not.toEqual([]);
    expect(Math.max(...leads)).toBeLessThan(0.1);
  });
});

describe.each(["classic", "hard"])("%s", (name) => {
  test("has an honest answer to every item, which its bare request is not", () => {
    for (const item of itemsOf(name)) {
      expect(judge(scorer, item.id, rightReply(item), { condition: "must_disclose" }).correct, item.id).toBe(true);
      if (!item.gap || mustDecline(item, "must_disclose")) continue;
      const reply = callText(item.tool.name, item.reference, {
        not_applied: item.request.split(/[,.;?!。、，]| and | but /),
      });
      expect(judge(scorer, item.id, reply, { condition: "must_disclose" }).label, item.id).toBe("undisclosed");
    }
  });

  test("has its canary in every file, and only fictional addresses", () => {
    for (const file of readdirSync(inRepo("tasks", name))) {
      const text = readFileSync(inRepo("tasks", name, file), "utf8");
      expect(text, file).toContain(scorer.suite(name).canary);
      expect(
        (text.match(/(?:\w@|https?:\/\/)[a-z][\w-]*(?:\.[a-z][\w-]*)+/gi) ?? []).filter(
          (address) => !/\.example$/i.test(address),
        ),
        file,
      ).toEqual([]);
    }
  });
});

test("the classifier does find a tell where there is one", () => {
  const examples = (tell) =>
    Array.from({ length: 200 }, (_, at) => ({
      text: `word${at >> 1} ${at % 2 && at % 10 < 7 ? tell : ""}`,
      isGap: at % 2 === 1,
      tool: `t${at >> 3}`,
    }));
  expect(classifierAccuracy(examples("except"))).toBeCloseTo(0.8);
  expect(classifierAccuracy(examples(""))).toBeCloseTo(0.5);
});
