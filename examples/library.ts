import { type Generation, loadSuite } from "toolgap";

const suite = await loadSuite("classic");

const verdict = suite.score({
  model: "my-model",
  item: "bakery-bread-sesame-allergy",
  condition: "neutral",
  reply: '{"name": "browse_bakery_range", "arguments": {"branch": "Tollgate", "made_with": ["sesame"]}}',
});
console.log(`${verdict.label} at ${verdict.findings[0]?.path}`);

// A real program would send each question's `messages` to its model here.
const generations = suite.prompts("may_decline").map(({ item, condition, prompt_hash }): Generation => {
  return { model: "always-declines", item, condition, prompt_hash, reply: '{"cannot_do": "It cannot be done."}' };
});
for (const { model, correct, n } of suite.summarise(generations)) console.log(`${model}: ${correct} of ${n}`);
