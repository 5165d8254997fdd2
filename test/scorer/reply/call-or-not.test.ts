// What in a reply is the call, and what only stands beside it.
import { describe, expect, test } from "vitest";
import { MAIL_SUITE } from "../../support/mail-suite.js";
import { bothScorers, judge } from "../../support/scorers.js";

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

describe.each(await bothScorers(MAIL_SUITE))("the %s", (_, scorer) => {
  test.each(replies)("%s", (_name, reply, label) => {
    expect(judge(scorer, "plain", reply, { condition: "may_decline" }).label).toBe(label);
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
});
