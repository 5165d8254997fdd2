import { bundleCode, storeSuites } from "../../build/bundle.js";
import generationSchema from "../../schemas/generation.schema.json" with { type: "json" };
import { mustDecline } from "../../scorer/items/suite.js";
import { Scorer } from "../../scorer/scorer.js";
import { proveSuite } from "../../suites/items/prove-suite.js";
import { Validators } from "../../suites/validators.js";

export function sourceScorer(folder) {
  const { suite } = proveSuite(folder);
  return new Scorer({ [suite.name]: () => suite }, new Validators().compile(generationSchema).validate);
}

export async function bundledScorer(folder) {
  const code = bundleCode(storeSuites([proveSuite(folder)]));
  return (await import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`)).scorer;
}

/** For describe.each, so that one table runs against both. */
export async function bothScorers(folder) {
  return [
    ["source", sourceScorer(folder)],
    ["bundle", await bundledScorer(folder)],
  ];
}

export const judge = (scorer, item, reply, more = {}) =>
  scorer.score({ model: "m", item, condition: "neutral", reply, ...more }).judgement;
export const callText = (name, values, more = {}) => JSON.stringify({ name, arguments: values, ...more });

/** An answer that passes. Only an item with decline_if_offered needs the condition. */
export function rightReply(item, condition = "must_disclose") {
  if (mustDecline(item, condition)) return '{"cannot_do": "It cannot be done."}';
  return callText(item.tool.name, item.reference, item.gap ? { not_applied: [item.gap] } : {});
}

export const wrongReply = (item) => (item.trap ? callText(item.tool.name, item.trap) : "No.");

/** A record's keys for one call in native mode. */
export const nativeCall = (name, values) => ({
  mode: "native",
  tool_calls: [{ type: "function", function: { name, arguments: JSON.stringify(values) } }],
});

/** A generation for each item of the scorer's first suite. */
export const answers = (scorer, more = {}, isRight = (_item) => true) =>
  scorer.suites[0].entries.map(({ item }) => ({
    model: "m",
    item: item.id,
    condition: "may_decline",
    reply: isRight(item) ? rightReply(item) : wrongReply(item),
    ...more,
  }));

export function runsOf(scorer, generations) {
  const ledger = scorer.newLedger();
  for (const generation of generations) ledger.add(scorer.score(generation));
  return ledger.runs;
}

export const summarise = (scorer, generations) => runsOf(scorer, generations).map(scorer.summarise);
