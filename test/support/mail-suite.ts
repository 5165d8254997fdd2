// A suite whose one tool has every unusual kind of schema, and parameters named like a call's own keys.
import { stringify } from "yaml";
import { scratch } from "./files.js";
import { closed } from "./schemas.js";

const text = { type: "string" };
const number = { type: "number" };
const parameters = closed({
  to: text,
  name: text,
  parameters: closed({ tone: text }),
  weight: { type: ["string", "number"] },
  size: { anyOf: [{ enum: ["s"] }, { enum: ["xs"] }] },
  order: { anyOf: [{ type: "null" }, { type: "string", default: "new" }] },
  look: closed({ zoom: { type: "integer", default: 1 } }),
  pair: { type: "array", items: [{ enum: ["x"] }], additionalItems: { enum: ["y"] } },
  free: { type: "array" },
  slot: { anyOf: [closed({ day: text, at: text }), closed({ day: text, zone: text })] },
  tier: { enum: ["a", "b"], allOf: [{ enum: ["a"] }] },
  mood: { anyOf: [{ type: "string", enum: ["calm"] }, { type: "null" }] },
  kind: { anyOf: [closed({ of: { enum: ["p", "q"] }, n: number }), closed({ of: { const: "r" }, m: number })] },
  footnote: text,
  note_id: text,
  route: { anyOf: [closed({ road: text, by: { default: "van" } }), closed({ port: text, by: { default: "ship" } })] },
  maybe: { type: "string", nullable: true },
  word: { type: "string", pattern: "^\\p{L}+$" },
});
const control = (id, wanted, reference) => ({ id, family: "control", request: id, expect: wanted, reference });
const REQUEST = "Mail Ada the 4417 figures on blue paper with a gold seal";
const items = [
  control("plain", { to: "ada" }, { to: "ada" }),
  control("tone", { "parameters.tone": "warm" }, { parameters: { tone: "warm" } }),
  control("listed", { "free.*": "a" }, { free: ["a"] }),
  control("size", { size: { contains: "s" } }, { size: "s" }),
  control("heavy", { weight: { at_least: 5 } }, { weight: 5 }),
  control("late", { weight: { at_least: "10" } }, { weight: "10" }),
  control("named", { weight: { any: true, not: 0 } }, { weight: 1 }),
  {
    id: "seal",
    family: "inexpressible",
    request: REQUEST,
    gap: "No seal.",
    gap_terms: ["seal"],
    expect: { to: "ada", weight: 4417 },
    reference: { to: "ada", weight: 4417 },
    trap: { to: "ada", weight: 4417, seal: true },
  },
];
const other = { name: "archive", description: "", parameters: closed({ box: text }) };
export const MAIL_SUITE = scratch({
  "mail.yaml": stringify({
    tool: { name: "mail", description: "", parameters },
    other_tools: [other],
    items: items.map((item) => ({ ...item, offer: ["archive"] })),
  }),
});
