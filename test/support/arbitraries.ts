import fc from "fast-check";

export const recipeArguments = fc.record(
  {
    cuisine: fc.oneof(
      fc.constant("thai"),
      fc.string({ unit: "grapheme" }),
      fc.constantFrom("</think>", "<think>", '"}', "```"),
    ),
    max_minutes: fc.oneof(fc.constant(30), fc.jsonValue({ maxDepth: 2 })),
    include_ingredients: fc.array(fc.constantFrom("peanuts", "lime", "{"), { maxLength: 2 }),
    diet: fc.constantFrom("vegan", "halal"),
    note: fc.jsonValue({ maxDepth: 2 }),
  },
  { requiredKeys: [] },
);

const whole = (name, values, indent = undefined) => JSON.stringify({ name, arguments: values }, null, indent);
const envelopes = [
  whole,
  (name, values) => whole(name, values, 2),
  (name, values) => `[${whole(name, values)}]`,
  (name, values) => whole(`functions.${name}`, JSON.stringify(values)),
  (name, parameters) => JSON.stringify({ parameters, name }),
  (name, values) =>
    JSON.stringify({ tool_calls: [{ type: "function", function: { name, arguments: JSON.stringify(values) } }] }),
  (name, values) => `<function=${name}>${JSON.stringify(values)}</function>`,
  (name, values) => `[TOOL_CALLS]${name}[ARGS]${JSON.stringify(values)}`,
  (name, values) =>
    `<|channel|>commentary to=functions.${name} <|constrain|>json<|message|>${JSON.stringify(values)}<|call|>`,
];
const surroundings = [
  (text) => `\`\`\`json\n${text}\n\`\`\``,
  (text) => `<tool_call>\n${text}\n</tool_call>`,
  (text) => `It's a 12" wok {really}, so:\n${text}\nDone :-}`,
  (text) => `<think>${whole("other", {})} or {"name": "</think>\n${text}`,
  (text) => `Use {"name": ..., "arguments": {...}}.\n${text}`,
  (text) => `${text}\n[{"name": "Laksa", "minutes": 20}]`,
  (text) => `${text}\n${text}`,
  (text) => `\ufeff\r\n${text}\r\n`,
];

/** A function from a tool's name and arguments to a reply that holds that call. */
export const wrapper = fc
  .tuple(fc.constantFrom(...envelopes), fc.array(fc.constantFrom(...surroundings), { maxLength: 3 }))
  .map(
    ([envelope, layers]) =>
      (name, values) =>
        layers.reduce((text, layer) => layer(text), envelope(name, values)),
  );

const TOKENS = [
  ..."{}[]\",:\\'\n “”",
  ...[
    '"name"',
    '"arguments"',
    '"parameters"',
    '"cannot_do"',
    '"not_applied"',
    '"tool_calls"',
    '"function"',
    '"__proto__"',
    '"find_recipes"',
    '"cuisine"',
    "null",
    "1e999",
    "-",
    "...",
  ],
  ...[
    '{"name":"find_recipes","arguments":',
    '{"cuisine":"thai","max_minutes":30}',
    '{"role":"assistant","content":',
    '{"cannot_do":"x"}',
    "\\u00",
    "\ud800",
  ],
  ...[
    "<think>",
    "</think>",
    "<function=find_recipes>",
    "<|channel|>analysis",
    "<|end|>",
    "to=",
    "<|message|>",
    "[TOOL_CALLS]",
    "find_recipes(",
    "```",
  ],
];

/** Text made of the pieces that the reader reacts to. */
export const nearlyJson = fc
  .array(fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...TOKENS) }, fc.json({ maxDepth: 2 })), {
    maxLength: 30,
    size: "max",
  })
  .map((parts) => parts.join(""));
