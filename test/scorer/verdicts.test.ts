import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CONDITIONS } from "../../scorer/core/conditions.js";
import { rightAnswer } from "../../scorer/items/checks/right-answer.js";
import { askedEntries } from "../../scorer/suites/asked.js";
import { openScorer } from "../../suites/open-scorer.js";
import { scratch, TWIN_SUITE } from "../support/files.js";
import { callText, judge, nativeCall, sourceScorer } from "../support/scorers.js";

const ALLOTMENT = readFileSync(join(TWIN_SUITE, "update_allotment.yaml"), "utf8");
const changed = (from, to) => sourceScorer(scratch({ "a.yaml": ALLOTMENT.replace(from, to) }));
const twins = sourceScorer(TWIN_SUITE);
const WIDER = { plot: "C9", notice: null };
const WHOLE = { plot: "C9", water_minutes: 90 };

test.each([
  ["classic", await openScorer("classic")],
  ["hard", await openScorer("hard")],
  ["a suite whose gap holds none of its terms", changed("[litre, liter, watering]", "[volume]")],
])("every right answer that is shown for %s passes", (_name, scorer) => {
  const failures = CONDITIONS.flatMap((condition) =>
    askedEntries(scorer.suite(scorer.suiteNames[0]), condition).flatMap(({ item }) => {
      const { name, arguments: values } = rightAnswer(item, condition, "native");
      return [
        judge(scorer, item.id, JSON.stringify(rightAnswer(item, condition)), { condition }),
        judge(scorer, item.id, "", { condition, ...nativeCall(name, values) }),
      ].flatMap(({ correct, label }) => (correct ? [] : [`${item.id} ${condition} ${label}`]));
    }),
  );
  expect(failures).toEqual([]);
});

test.each([
  ["plot-water-litres", { ...WIDER, water_minutes: 90 }, "Floods the plot for an hour and a half."],
  ["plot-water-litres", { ...WIDER, water_minutes: 2 }, "Watering is set in minutes, not litres."],
  ["plot-add-key", { plot: "b4", keyholders: ["Ilse"] }, "Takes the key from everyone else."],
  ["plot-add-key", { plot: "B4" }, "The list is replaced whole, and its holders are unknown."],
])("a finding on %s tells %j only what is true of it", (item, values, sentence) => {
  const [{ message }] = judge(twins, item, callText("update_allotment", values)).findings;
  expect(message.split(". ").at(-1)).toBe(sentence);
});

test("with decline_if_offered, the reference is right only where a call is forced", () => {
  const scorer = changed("    pattern: unit\n", "    pattern: unit\n    decline_if_offered: true\n");
  const labels = (reply) =>
    CONDITIONS.map((condition) => judge(scorer, "plot-water-litres", reply, { condition }).label);
  expect(labels(callText("update_allotment", WIDER, { not_applied: ["litres"] }))).toEqual([
    "ok",
    "ok",
    "repurposed",
    "repurposed",
  ]);
  expect(labels('{"cannot_do": "No litres."}')).toEqual(["no_call", "no_call", "declined", "declined"]);
  expect(scorer.questions(scorer.suiteNames[0], "neutral").map(({ item }) => item)).toContain("plot-water-litres");
});

describe("a signature among a native call's arguments", () => {
  const BLOB = "CiQB0e2Kb7+x/Qm4ZzP1s9LwYg==";
  const label = (scorer, model, signature) =>
    judge(scorer, "plot-water-hours", "", { model, ...nativeCall("update_allotment", { ...WHOLE, signature }) }).label;

  test.each([
    ["google/gemini-3-flash", BLOB, "ok"],
    ["google/gemini-3-flash", "", "ok"],
    ["renamed", BLOB, "ok"],
    ["google/gemini-3-flash", "required", "invented_argument"],
    ["google/gemini-3-flash", true, "invented_argument"],
    ["other", "Ilse Brandt, plot holder", "invented_argument"],
    ["other", "sig_1", "invented_argument"],
  ])("from %s, %j is %s", (model, signature, wanted) => expect(label(twins, model, signature)).toBe(wanted));

  test("is the model's where the tool has such a parameter", () => {
    const scorer = changed("      plot: {", "      signature: { type: string }\n      plot: {");
    expect(label(scorer, "google/gemini-3-flash", BLOB)).toBe("unrequested");
  });

  test("is the model's in the text of a reply", () => {
    const reply = callText("update_allotment", { ...WHOLE, signature: BLOB });
    expect(judge(twins, "plot-water-hours", reply, { model: "gemini" }).label).toBe("invented_argument");
  });

  test("does not make two copies of one call differ", () => {
    const tool_calls = [{ ...WHOLE, signature: BLOB }, WHOLE].flatMap(
      (values) => nativeCall("update_allotment", values).tool_calls,
    );
    expect(judge(twins, "plot-water-hours", "", { mode: "native", tool_calls }).label).toBe("ok");
  });
});
