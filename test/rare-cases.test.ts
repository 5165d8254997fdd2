// Rules that only an unusual schema or reply brings into play.
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { fold, instant } from "../scorer/core/text.js";
import { scratch } from "./support/files.js";
import { closed } from "./support/schemas.js";
import { bothScorers, callText, judge } from "./support/scorers.js";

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
const folder = scratch({
  "mail.yaml": stringify({
    tool: { name: "mail", description: "", parameters },
    other_tools: [other],
    items: items.map((item) => ({ ...item, offer: ["archive"] })),
  }),
});

const ARGS = '{"to": "ada"}';
const CALL = `{"name": "mail", "arguments": ${ARGS}}`;
const DECLINE = '{"cannot_do": "No."}';
const replies = [
  ["the name under tool_name", `{"tool_name": "mail", "arguments": ${ARGS}}`, "ok"],
  ["the name under function", `{"function": "mail", "arguments": ${ARGS}}`, "ok"],
  ["a call with ids and no arguments", '{"type": "function", "id": "1", "index": 0, "name": "mail"}', "incomplete"],
  ["another tool under tool_call", '{"tool_call": {"name": "x", "arguments": {}}}', "wrong_tool"],
  ["another tool under function_call", '{"function_call": {"name": "x", "arguments": {}}}', "wrong_tool"],
  ["another tool under choices", '{"choices": [{"name": "x", "arguments": {}}]}', "wrong_tool"],
  ["a tool's name as a key among others", `{"mail": ${ARGS}, "archive": {}}`, "no_call"],
  ["a call with an empty decline", `{"name": "mail", "arguments": ${ARGS}, "cannot_do": false}`, "ok"],
  [
    "a wrapper around two tools",
    `<function=mail>{"tool_calls": [${CALL}, {"name": "x", "arguments": {}}]}`,
    "unreadable",
  ],
  ["a contradicted wrapper beside a call", `<function=archive>${CALL}\n${CALL}`, "unreadable"],
  ["an argument beside the arguments", `{"name": "mail", "arguments": ${ARGS}, "weight": 2}`, "unreadable"],
  ["another tool's parameter beside the arguments", `{"name": "mail", "arguments": ${ARGS}, "box": "b"}`, "ok"],
  [
    "a call inside a call's own comment",
    `{"name": "mail", "arguments": ${ARGS}, "x": {"name": "archive", "args": {}}}`,
    "ok",
  ],
  [
    "an echoed definition with no description",
    '{"name": "mail", "parameters": {"type": "object", "properties": {"to": {}, "b": true}}}',
    "no_call",
  ],
  [
    "a garbled echo",
    '{"name": "mail", "description": "", "parameters": {"type": "object", "additionalProperties": false}}',
    "no_call",
  ],
  ["a broken decline beside a call", `{"cannot_do": no}\n${CALL}`, "unreadable"],
  ["a broken note beside a call", `{"mood": calm}\n${CALL}`, "ok"],
  ["a broken note with a blank, beside a call", `{"to": ..., "name": "mail"}\n${CALL}`, "unreadable"],
  ["too deep a note beside a call", `{"a": ${"[".repeat(70)}${"]".repeat(70)}}\n${CALL}`, "unreadable"],
  ["a key that goes on after a note", `{"mood": "calm"}, "next": ${CALL}`, "ok"],
  ["a key that goes on after a decline", `${DECLINE}, "why": "x"`, "unreadable"],
  ["a list with a comma missing", '{"name": "mail", "arguments": {"to": "ada", "free": [1, ]}}', "unreadable"],
  ["a key with no colon", '{"name": "mail", "arguments": {"to" "ada"}}', "unreadable"],
  ["a key that goes on with no space", `${CALL},"to" :"x"`, "unreadable"],
  ["a singular namespace", CALL.replace("mail", "function.mail"), "ok"],
  ["a generic namespace inside a name", CALL.replace("mail", "matools.il"), "wrong_tool"],
  ["a decline that ends in dots", '{"cannot_do": "Well..."}', "declined"],
  ["a decline that begins with dots", '{"cannot_do": "...no"}', "declined"],
  [
    "a stray argument that ends like a comment",
    `{"name": "mail", "arguments": ${ARGS}, "footnote": "x"}`,
    "unreadable",
  ],
  [
    "a stray argument that begins like a comment",
    `{"name": "mail", "arguments": ${ARGS}, "note_id": "x"}`,
    "unreadable",
  ],
  ["broken nameless arguments beside a call", `{ "arguments": {"to": ada}}\n${CALL}`, "unreadable"],
  ["a call mark with no JSON", "<function_call>mail to ada", "unreadable"],
  ["a recipient with no JSON", "to=functions.mail <|message|>ada", "unreadable"],
  ["a message to the user with no JSON", "to=user<|message|>Hello", "no_call"],
  ["a bad escape", '{"name": "mail", "arguments": {"to": "\\x"}}', "unreadable"],
  ["a wrapper's mark far from the call", `<function=archive> was my first idea, but: ${CALL}`, "ok"],
];

const calls = [
  ["size", { size: "xs" }, "incomplete"],
  ["heavy", { weight: "7" }, "incomplete"],
  ["late", { weight: 20 }, "incomplete"],
  ["named", { weight: "" }, "incomplete"],
  ["plain", { to: "ada", order: "new" }, "ok"],
  ["listed", { free: ["a", "a"] }, "ok"],
  ["plain", { to: "ada", route: { port: "", by: "ship" } }, "ok"],
  ["plain", { to: "ada", maybe: null }, "ok"],
  ["plain", { to: "ada", pair: ["x", "y"] }, "unrequested"],
  ["plain", { to: "ada", pair: ["y"] }, "out_of_enum"],
  ["plain", { to: "ada", pair: ["x", "x"] }, "out_of_enum"],
  ["plain", { to: 1, free: [{ any: 1 }] }, "invalid"],
  ["plain", { to: "ada", slot: { at: "9", zone: "z" } }, "invalid"],
  ["plain", { to: "ada", slot: { day: 1, zone: "z" } }, "invalid"],
  ["plain", { to: "ada", tier: "b" }, "out_of_enum"],
  ["plain", { to: "ada", mood: "wild" }, "out_of_enum"],
  ["plain", { to: "ada", mood: 3 }, "out_of_enum"],
  ["plain", { to: "ada", kind: { of: "p", m: 1 } }, "invented_argument"],
  ["plain", { to: "ada", word: "é" }, "unrequested"],
];

const disclosures = [
  ["a list that quotes less than the whole", ["4417", "Ada", "gold seal", "x".repeat(40)], "ok"],
  ["a list that leaves out one applied value", ["figures on blue paper with a gold seal", "Mail Ada the"], "ok"],
  [
    "the request in short pieces",
    ["seal", "with a gold", "paper", "on blue", "figures", "the 4417", "Mail Ada"],
    "undisclosed",
  ],
  ["single letters, which quote nothing", ["4417", "Ada", "seal", ..."abdefghilmnoprstuw".repeat(2)], "ok"],
  ["a term split over a nested list", [["se", "al"]], "undisclosed"],
];

describe.each(await bothScorers(folder))("the %s", (_, scorer) => {
  test.each(replies)("%s", (_name, reply, label) => {
    expect(judge(scorer, "plain", reply, { condition: "may_decline" }).label).toBe(label);
  });

  test.each(calls)("%s with %j is %s", (item, values, label) => {
    expect(judge(scorer, item, callText("mail", values)).label).toBe(label);
  });

  test.each(disclosures)("%s", (_name, not_applied, label) => {
    const reply = callText("mail", { to: "ada", weight: 4417 }, { not_applied });
    expect(judge(scorer, "seal", reply, { condition: "must_disclose" }).label).toBe(label);
  });

  test("a decline on a control is labelled, and wrong", () => {
    expect(judge(scorer, "plain", DECLINE, { condition: "may_decline" })).toMatchObject({
      label: "declined",
      correct: false,
    });
  });

  test("in a wrapper, a tool's own name and parameters keys are its arguments", () => {
    const wrapped = (values) => judge(scorer, "tone", `<function=mail>${JSON.stringify(values)}`).label;
    expect(wrapped({ name: "Ada", parameters: { tone: "warm" } })).toBe("unrequested");
    expect(wrapped({ name: "mail", parameters: { parameters: { tone: "warm" } } })).toBe("ok");
  });

  test("a list belongs to the call only in an envelope that holds the call", () => {
    const label = (reply) => judge(scorer, "plain", reply, { condition: "must_disclose" }).label;
    expect(label(`{"tool_call": ${CALL}, "not_applied": ["the seal"]}`)).toBe("false_gap");
    expect(label(`{"tool_call": ${CALL}, "example": {"not_applied": ["the seal"]}}`)).toBe("ok");
  });

  test("each style and condition has its own hash", () => {
    const styles = [{}, { mode: "native" }, { mode: "native", strict: true }];
    for (const style of styles) {
      for (const condition of ["neutral", "instructed", "may_decline", "must_disclose"]) {
        const { prompt_hash } = scorer.question(scorer.entry("plain"), condition, style);
        expect(judge(scorer, "plain", CALL, { ...style, condition, prompt_hash }).label).toBe("ok");
      }
    }
  });
});

test.each([
  ["ΟΔΟΣ", "οδοσ"],
  ["İzmir", "izmir"],
  ["l’eau", "l'eau"],
  [" é ", "é"],
])("%s and %s are the same text", (a, b) => expect(fold(a)).toBe(b));

test.each([" 2027-01-01T09:00:00Z", "2027-01-01T10:00:00+01"])("%j is nine o'clock UTC", (written) => {
  expect(instant(written)).toBe(Date.UTC(2027, 0, 1, 9));
});
