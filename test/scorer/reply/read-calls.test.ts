import { expect, test } from "vitest";
import { readCalls } from "../../../scorer/reply/read.js";

const text = { type: "string" };
const tools = [
  {
    name: "send",
    description: "",
    parameters: { type: "object", properties: { message: text, name: text, id: text } },
  },
  { name: "list_notes", description: "", parameters: { type: "object", properties: {} } },
];
const ARGS = '{"message": "Hello", "name": "list_notes", "id": "7"}';
const SEND = `{"name": "send", "arguments": ${ARGS}}`;
const LIST = '{"name": "list_notes", "arguments": {}}';
const PROTO = '{"__proto__": {"name": "send", "arguments": {}}}';

const call = (name, values) => ({ kind: "call", name, arguments: JSON.parse(values) });
const send = call("send", ARGS);
const list = call("list_notes", "{}");
const unreadable = { kind: "unreadable", why: expect.any(String) };
const native = (name, values) => ({ id: "c", type: "function", function: { name, arguments: values } });

test.each([
  ["one call", SEND, [send]],
  ["a list keeps its order and its repeats", `[${LIST}, ${SEND}, ${SEND}]`, [list, send, send]],
  ["several wrapped calls", `<function=send>${ARGS}</function><tool_call>${LIST}</tool_call>`, [send, list]],
  ["a tool that is not on offer", '{"name": "wipe", "arguments": {}}', [call("wipe", "{}")]],
  ["__proto__ is an argument like any other", `{"name": "send", "arguments": ${PROTO}}`, [call("send", PROTO)]],
  ["a draft in reasoning is no call", `<think>${SEND}</think>${LIST}`, [list]],
  ["a call inside another gets an error of its own", `${LIST.slice(0, -1)}, "next": ${SEND}}`, [list, unreadable]],
  ["an imagined result inside a call is no call", `${LIST.slice(0, -1)}, "result": {"name": "send"}}`, [list]],
  ["a broken call spoils the turn", `[${LIST}, ${SEND.slice(0, -9)}`, [unreadable]],
  ["a call marker around nothing readable", "<tool_call>send it</tool_call>", [unreadable]],
  ["arguments beside the name", '{"name": "send", "message": "Hello"}', [unreadable]],
  ["prose", "I sent it.", []],
  ["prose that quotes a result", 'It answered {"id": "7"}.', []],
  ["prose that tells of a call", 'I ran send(message="Hello").', []],
  ["a decline is prose", '{"cannot_do": "No."}', []],
  ["a cut-off decline is prose", '{"cannot_do": "No', []],
  ["the decline tool is an unknown tool", '{"name": "cannot_do", "arguments": {}}', [call("cannot_do", "{}")]],
])("text: %s", (_name, reply, calls) => {
  expect(readCalls(reply, [], tools)).toEqual(calls);
});

test("each native call gets one entry, and the text is ignored", () => {
  const sent = [native("send", ARGS), null, native("send", "{"), native("send", "..."), native("cannot_do", "{}")];
  expect(readCalls(LIST, sent, tools)).toEqual([send, unreadable, unreadable, unreadable, call("cannot_do", "{}")]);
});

test("a wrapper that names another tool on offer than its body is unreadable", () => {
  expect(readCalls(`<|channel|>commentary to=functions.list_notes<|message|>${SEND}`, [], tools)).toEqual([unreadable]);
});

test("a call without arguments is told so, and not that it lacks a name", () => {
  expect(readCalls('{"name": "send", "to": "Ada"}', [], tools)[0].why).toContain('no "arguments"');
});

test.each([
  ['{"name": "jot", "arguments": {"notes": "Milk"}, "notes": "Done."}', '{"notes": "Milk"}'],
  ['{"name": "jot", "notes": "Done."}', "{}"],
  ['<function=jot>{"arguments": {}, "not_applied": [], "notes": "Done."}', "{}"],
  ['<function=jot>{"notes": "Milk"}', '{"notes": "Milk"}'],
])("notes beside the arguments are not the tool's own notes: %s", (reply, values) => {
  const jot = { name: "jot", description: "", parameters: { type: "object", properties: { notes: text } } };
  expect(readCalls(reply, [], [jot])).toEqual([call("jot", values)]);
});
