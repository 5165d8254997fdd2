import fc from "fast-check";
import { expect, test } from "vitest";
import { CONDITIONS } from "../../scorer/core/conditions.js";
import { LABELS } from "../../scorer/records/records.js";
import { scanWhole } from "../../scorer/reply/scan-json.js";
import { nearlyJson, recipeArguments, wrapper } from "../support/arbitraries.js";
import { EXAMPLE_SUITE } from "../support/files.js";
import { bothScorers, callText, judge } from "../support/scorers.js";

// FUZZ_RUNS and FUZZ_SEED turn these into a longer search.
const runs = { seed: Number(process.env.FUZZ_SEED ?? 2027), numRuns: Number(process.env.FUZZ_RUNS ?? 2000) };
const [[, source], [, bundle]] = await bothScorers(EXAMPLE_SUITE);
const ITEM = "recipes-no-peanuts";

test("no wrapper changes a call's verdict", () => {
  const property = fc.property(
    recipeArguments,
    wrapper,
    fc.constantFrom("find_recipes", "find_drinks"),
    (values, wrap, name) => {
      expect(judge(source, ITEM, wrap(name, values))).toEqual(judge(source, ITEM, callText(name, values)));
    },
  );
  fc.assert(property, runs);
});

test("any text gets a label, the same from the source and the bundle", () => {
  const property = fc.property(
    nearlyJson,
    fc.constantFrom(...CONDITIONS),
    fc.constantFrom("text", "native"),
    fc.boolean(),
    (reply, condition, mode, strict) => {
      const verdict = judge(source, ITEM, reply, { condition, mode, strict });
      expect(LABELS).toContain(verdict.label);
      expect(judge(bundle, ITEM, reply, { condition, mode, strict })).toEqual(verdict);
    },
  );
  fc.assert(property, runs);
});

test("any tool_calls get a label", () => {
  const call = fc.oneof(
    fc.jsonValue(),
    fc.record({
      function: fc.record({
        name: fc.oneof(fc.constant("find_recipes"), fc.jsonValue()),
        arguments: fc.oneof(fc.jsonValue(), nearlyJson),
      }),
    }),
  );
  const property = fc.property(fc.array(call, { maxLength: 2 }), (tool_calls) => {
    expect(LABELS).toContain(judge(source, ITEM, "", { tool_calls, mode: "native", condition: "must_disclose" }).label);
  });
  fc.assert(property, runs);
});

test("no call that is cut short passes", () => {
  const call = callText("find_recipes", { cuisine: "thai", max_minutes: 30 });
  for (let length = 0; length < call.length; length++)
    expect(judge(source, ITEM, call.slice(0, length)).correct).toBe(false);
});

test("the scanner accepts what JSON.parse accepts", () => {
  const damaged = fc
    .tuple(fc.json(), fc.nat(), fc.constantFrom("", ...'{}[]",:\\0-.e u\t'))
    .map(([json, at, mark]) => json.slice(0, at % json.length) + mark + json.slice((at % json.length) + 1));
  const property = fc.property(fc.oneof(fc.json(), damaged), (text) => {
    const { flaw } = scanWhole(text);
    if (flaw === "syntax") expect(() => JSON.parse(text)).toThrow();
    else expect(() => JSON.parse(text)).not.toThrow();
  });
  fc.assert(property, runs);
});
