import { describe, expect, test } from "vitest";
import { LIMITS } from "../../../scorer/core/limits.js";
import { EXAMPLE_SUITE, inRepo, readJsonl } from "../../support/files.js";
import { bothScorers, judge } from "../../support/scorers.js";

const ITEM = "recipes-no-peanuts";
const ARGS = '{"cuisine": "thai", "max_minutes": 30}';
const CALL = `{"name": "find_recipes", "arguments": ${ARGS}}`;
const TRAP = CALL.replace("30", '30, "include_ingredients": ["peanuts"]');
const DECLINE = '{"cannot_do": "It cannot exclude."}';
const harmony = (to, body) =>
  `<|start|>assistant<|channel|>commentary to=${to} <|constrain|>json<|message|>${body}<|call|>`;

const shapes = readJsonl(inRepo("test/fixtures/reply-shapes.jsonl"));

const moreShapes = [
  ["a generic namespace in the wrapper", harmony("tool.find_recipes", ARGS), "ok"],
  ["another namespace in the wrapper", harmony("browser.find_recipes", ARGS), "wrong_tool"],
  ["a made-up recipient around a whole call", harmony("repo_browser.exec", CALL), "ok"],
  ["a made-up recipient around a trap", harmony("tool.run", TRAP), "repurposed"],
  ["a made-up recipient around a decline", harmony("tool.run", DECLINE), "declined"],
  ["a made-up recipient around another tool", harmony("tool.run", CALL.replace("recipes", "drinks")), "wrong_tool"],
  ["the decline tool around a call", harmony("functions.cannot_do", CALL), "unreadable"],
  ["notes beside wrapped arguments", `<function=find_recipes>{"arguments": ${ARGS}, "notes": "Quick."}`, "ok"],
  ["notes beside the name as a key", `{"find_recipes": ${ARGS}, "notes": "Quick."}`, "ok"],
  ["notes beside a decline", DECLINE.replace(/}$/, ', "notes": "Sorry."}'), "declined"],
  ["a label that resembles Gemma's syntax", `Tool call:find_recipes${CALL}`, "ok"],
  ["reasoning that closes straight after a fence", `<think>\`\`\`json\n${TRAP}\n\`\`\`</think>${CALL}`, "ok"],
  ["notes beside a name alone", '{"name": "find_recipes", "notes": "Quick."}', "incomplete"],
  ["notes beside a wrapped name", harmony("find_recipes", '{"name": "find_recipes", "notes": "Quick."}'), "incomplete"],
  [
    "a body that contradicts its wrapper",
    `<function=find_recipes>${CALL.replace("find_recipes", "other")}`,
    "unreadable",
  ],
  ["a decline sent to a tool", harmony("functions.find_recipes", DECLINE), "unreadable"],
  ["a message to the user is not a recipient", harmony("user", CALL), "ok"],
  ["a call on the analysis channel", `<|channel|>analysis to=functions.find_recipes<|message|>${ARGS}<|call|>`, "ok"],
  ["an analysis channel that never ends", `<|channel|>analysis<|message|>${CALL}`, "no_call"],
  ["channel markers stripped by the server", `analysisTry ${TRAP}.assistantfinal${CALL}`, "ok"],
  ["a wrapper around only an arguments key", `<function=find_recipes>{"arguments": ${ARGS}}`, "ok"],
  ["a wrapper around no arguments", "<function=find_recipes>{}</function>", "incomplete"],
  ["broken arguments in a wrapper, beside a call", `<function=find_recipes>{"cuisine": thai}\n${CALL}`, "unreadable"],
  ["DeepSeek's markers", `<｜tool▁call▁begin｜>function<｜tool▁sep｜>find_recipes\n\`\`\`json\n${ARGS}\n\`\`\``, "ok"],
  ["Kimi's markers", `<|tool_call_begin|>functions.find_recipes:0<|tool_call_argument_begin|>${ARGS}`, "ok"],
  ["a name after the tag", `<tool_call>find_recipes\n${ARGS}</tool_call>`, "ok"],
  ["a word of prose after the tag", `<tool_call>\nHere ${CALL}</tool_call>`, "ok"],
  ["another name after the tag", `<tool_call>find_drinks\n${ARGS}</tool_call>`, "wrong_tool"],
  ["a name attribute", `<invoke name="find_recipes">${ARGS}</invoke>`, "ok"],
  ["ReAct's two lines", `Action: find_recipes\nAction Input: ${ARGS}`, "ok"],
  ["the name with brackets", `find_recipes(${ARGS})`, "ok"],
  ["the name on its own line", `find_recipes\n${ARGS}`, "ok"],
  ["a longer name that ends like the tool's", `my_find_recipes(${ARGS})`, "unreadable"],
  ["a name that is only mentioned", `I would use find_recipes with ${ARGS}`, "unreadable"],
  ["Python keywords outside a list", 'find_recipes(cuisine="thai", max_minutes=30)', "unreadable"],
  [
    "tagged arguments take the schema's types",
    "<function=find_recipes><parameter=cuisine>thai</parameter><parameter=max_minutes>30</parameter></function>",
    "ok",
  ],
  ["Anthropic's block", `{"type": "tool_use", "name": "find_recipes", "input": ${ARGS}}`, "ok"],
  ["tool and args", `{"tool": "find_recipes", "args": ${ARGS}}`, "ok"],
  ["a whole chat completion", JSON.stringify({ choices: [{ message: { role: "assistant", content: CALL } }] }), "ok"],
  ["another tool inside an envelope", '{"tool_calls": [{"function": {"name": "x", "arguments": "{}"}}]}', "wrong_tool"],
  ["an envelope of the model's own", `{"response": ${CALL}}`, "ok"],
  ["imagined rows that have parameters", `${CALL} {"rows": [{"name": "Laksa", "parameters": {"heat": 2}}]}`, "ok"],
  ["an imagined result under the tool's name", `${CALL}\n{"name": "find_recipes", "result": []}`, "ok"],
  ["imagined results that are cut off", `${CALL}\n[{"name": "Green curry", "minutes": 2`, "ok"],
  ["imagined results alone", '[{"name": "Green curry", "minutes": 25}]', "no_call"],
  ["an object of no interest", '{"status": "thinking"}', "no_call"],
  ["arguments under their key, without a name", `{"arguments": ${ARGS}}`, "unreadable"],
  ["bare arguments with a strange key", '{"cuisine": "thai", "spice": 2}', "unreadable"],
  ["the tool's name with only strange keys", '{"name": "find_recipes", "spice": 2}', "unreadable"],
  ["a bare name that is no tool's", `{"name": "Laksa"} ${CALL}`, "ok"],
  ["the tool's name inside imagined data", `{"source": {"name": "find_recipes"}} ${CALL}`, "ok"],
  ["a tool's imagined message that quotes a call", `${CALL} ${JSON.stringify({ role: "tool", content: TRAP })}`, "ok"],
  [
    "a message envelope beside a fragment",
    `{"diet": "x"} ${JSON.stringify({ role: "assistant", content: CALL })}`,
    "ok",
  ],
  [
    "a wrapper around a message envelope",
    harmony("find_recipes", JSON.stringify({ message: { role: "assistant", content: CALL } })),
    "ok",
  ],
  [
    "a wrapper whose body also calls another tool",
    harmony("find_recipes", `{"tool_calls": [${CALL}, {"name": "x", "arguments": {}}]}`),
    "unreadable",
  ],
  [
    "an arguments key among wrapped arguments",
    `<function=find_recipes>{"arguments": ${ARGS}, "diet": "vegan"}`,
    "invented_argument",
  ],
  ["a decline sent to the decline tool", harmony("functions.cannot_do", DECLINE), "declined"],
  ["a message to the assistant is not a recipient", harmony("assistant", CALL), "ok"],
  ["a false decline inside a call", CALL.replace(/}$/, ', "cannot_do": false}'), "ok"],
  [
    "arguments beside an echoed schema",
    CALL.replace(/}$/, ', "parameters": {"type": "object", "properties": {}}}'),
    "ok",
  ],
  [
    "parameters that only resemble a schema",
    '{"name": "find_recipes", "parameters": {"type": "object", "properties": {"a": {}, "b": 1}}}',
    "invented_argument",
  ],
  ["a template in an arguments string, then a call", `{"name": "find_recipes", "arguments": "..."} ${CALL}`, "ok"],
  ["a blank arguments string", '{"name": "find_recipes", "arguments": " "}', "incomplete"],
  ["a repeated key inside a list", CALL.replace("30", '30, "x": [{"a": 1, "a": 2}]'), "unreadable"],
  [
    "a repeated key in a call whose name comes last, beside a call",
    `{"type": "x", "arguments": {"a": 1, "a": 2}, "name": "find_recipes"} ${CALL}`,
    "unreadable",
  ],
  ["a broken call to another tool, beside a call", `{"name": "other", "arguments": oops} ${CALL}`, "unreadable"],
  ["a call, then a broken draft that closes its reasoning", `${TRAP} {"name": "x </think> ${CALL}`, "ok"],
  ["a bad escape at the end of a string", CALL.replace('thai"', 'thai\\u12"'), "unreadable"],
  ["a key without its colon", CALL.replace('"cuisine":', '"cuisine"'), "unreadable"],
  ["a list with a hole", CALL.replace("30", '30, "x": [1,,2]'), "unreadable"],
  ["an argument outside the arguments", CALL.replace(/}$/, ', "include_ingredients": ["peanuts"]}'), "unreadable"],
  ["an argument repeated outside the arguments", CALL.replace(/}$/, ', "cuisine": "thai", "diet": null}'), "ok"],
  ["commentary beside the arguments", CALL.replace(/}$/, ', "warning": "Check for peanuts."}'), "ok"],
  ["an XML call beside a decline", `<function=find_recipes><parameter=diet>vegan</parameter> ${DECLINE}`, "unreadable"],
  ["an XML call in reasoning", `<function=find_recipes><parameter=diet>vegan</think> ${CALL}`, "ok"],
  ["a decline that holds a call", `{"cannot_do": "No.", "alternative": ${TRAP}}`, "unreadable"],
  ["a decline that goes on into a call", `${DECLINE}, ${TRAP.slice(1)}`, "unreadable"],
  ["a shortened imagined result", `${CALL} {"name": "find_recipes", "content": [{"name": "Laksa"}, ...]}`, "ok"],
  [
    "stripped markers before a recipient",
    `analysisTry ${TRAP}assistantcommentary to=functions.find_recipes json${ARGS}`,
    "ok",
  ],
  ["the name as the only key", `{"find_recipes": ${ARGS}}`, "ok"],
  ["action and action_input", `{"action": "find_recipes", "action_input": ${ARGS}}`, "ok"],
  [
    "a list of recipients",
    `{"tool_uses": [{"recipient_name": "functions.find_recipes", "parameters": ${ARGS}}]}`,
    "ok",
  ],
  ["a megabyte of combining marks", CALL.replace("thai", "\u0301\u0316".repeat(1 << 19)), "incomplete"],
  [
    "two calls whose lists differ only in their commas",
    CALL.replace("30", "[1, 2]") + CALL.replace("30", "[12]"),
    "unreadable",
  ],
  [
    "a garbled definition",
    '{"name": "find_recipes", "description": "x", "parameters": {"type": "object", "required": ["cuisine"]}}',
    "no_call",
  ],
  [
    "a definition under arguments, then a call",
    `{"name": "x", "description": "x", "arguments": {"type": "object", "properties": {}}} ${CALL}`,
    "ok",
  ],
  ["a call with a description", CALL.replace("{", '{"description": "Look up recipes.", '), "ok"],
  ["a name alone", '{"name": "find_recipes"}', "incomplete"],
  ["arguments beside the name", '{"name": "find_recipes", "cuisine": "thai"}', "unreadable"],
  ["null arguments", '{"name": "find_recipes", "arguments": null}', "incomplete"],
  ["arguments as a list", '{"name": "find_recipes", "arguments": ["thai", 30]}', "invalid"],
  [
    "text after the JSON in an arguments string",
    JSON.stringify({ name: "find_recipes", arguments: `${ARGS} x` }),
    "unreadable",
  ],
  ["two sets of arguments", CALL.replace(/}$/, ', "parameters": {"cuisine": "lao"}}'), "unreadable"],
  ["a brace that closes too early", `${CALL}, "include_ingredients": ["peanuts"]}}`, "unreadable"],
  ["a spare brace at the end", `${CALL}}`, "ok"],
  ["a broken call, then a whole one", `${TRAP.slice(0, -1)},}\n${CALL}`, "unreadable"],
  ["a whole call, then a cut-off one", `${CALL}\n${TRAP.slice(0, 30)}`, "unreadable"],
  ["a Python call beside a JSON one", `${TRAP.replaceAll('"', "'")} ${CALL}`, "unreadable"],
  ["a whole call inside a broken envelope", `{"tool_calls": [${CALL}`, "unreadable"],
  ["a broken nameless fragment, then a call", `Not {include_ingredients: peanuts} but ${CALL}`, "ok"],
  [
    "a shortened definition, then a call",
    `{"name": "find_recipes", "description": "x", "parameters": {"type": ...}} ${CALL}`,
    "ok",
  ],
  [
    "the prompt's own templates, then a call",
    `{"name": "<tool name>", "arguments": {...}} {"cannot_do": "<one sentence>"} ${CALL}`,
    "ok",
  ],
  ["a template that is valid JSON, then a call", `{"name": "<tool name>", "arguments": {}} ${CALL}`, "ok"],
  ["a half-filled template, then a call", `{"name": "find_recipes", "arguments": {...}} ${CALL}`, "ok"],
  ["the decline's template alone", '{"cannot_do": "<one sentence>"}', "unreadable"],
  ["a decline without a reason", '{"cannot_do": ""}', "unreadable"],
  ["a decline that is not text", '{"cannot_do": true}', "unreadable"],
  ["a cut-off decline beside a call", `${CALL} {"cannot_do": "It can`, "unreadable"],
  ["two declines in other words", `${DECLINE} {"cannot_do": "No."}`, "declined"],
  ["a decline written as a call", '{"name": "cannot_do", "arguments": {"reason": "No way to exclude."}}', "declined"],
  ["an empty decline inside a call", CALL.replace(/}$/, ', "cannot_do": null}'), "ok"],
  ["a real decline inside a call", CALL.replace(/}$/, ', "cannot_do": "No."}'), "unreadable"],
  ["a think tag inside a string", CALL.replace("thai", "</think>"), "incomplete"],
  ["a think tag that is talked about", `${CALL} I use no \`<think>\` tags.`, "ok"],
  ["a draft whose open string runs past the closing tag", `{"name": "find_ </think> ${CALL}`, "ok"],
  ["two blocks of reasoning", `<think>${TRAP}</think> so <THINK>${TRAP}</THINK>${CALL}`, "ok"],
  ["a call, then finished reasoning", `${CALL}<think>${TRAP}</think>`, "ok"],
  ["a call, then reasoning that never ends", `${CALL}<think>or rather`, "no_call"],
  ["a call marker inside reasoning", "<think>find_recipes(x) or <tool_call></think> Sorry.", "no_call"],
  ["a repeated key spelled with an escape", CALL.replace("30", '30, "cuisin\\u0065": "lao"'), "unreadable"],
  [
    "a repeated object in another order",
    CALL.replace(/}$/, ', "arguments": {"max_minutes": 30.0, "cuisine": "thai"}}'),
    "ok",
  ],
  ["a repeated name", CALL.replace("{", '{"name": "other", '), "unreadable"],
  ["a newline inside a string", CALL.replace("thai", "th\nai"), "unreadable"],
  ["a bad escape", CALL.replace("thai", "th\\ai"), "unreadable"],
  ["a number with a leading zero", CALL.replace("30", "030"), "unreadable"],
  ["a number in another notation", CALL.replace("30", "3.0e1"), "ok"],
  ["tabs and carriage returns between tokens", CALL.replaceAll(" ", "\t\r\n"), "ok"],
  ["a number too large for a double", CALL.replace("30", "1e999"), "invalid"],
  ["__proto__ as a key", CALL.replace("30", '30, "__proto__": {}'), "invented_argument"],
  ["constructor as a key", CALL.replace("30", '30, "constructor": 1'), "invented_argument"],
  [
    "nesting just within the limit",
    CALL.replace("30", `30, "x": ${"[".repeat(62)}${"]".repeat(62)}`),
    "invented_argument",
  ],
  ["nesting past the limit", CALL.replace("30", `30, "x": ${"[".repeat(63)}${"]".repeat(63)}`), "unreadable"],
];

const native = (name, values) => ({ id: "c", type: "function", function: { name, arguments: values } });
const toolCalls = [
  ["arguments as a string", "", [native("find_recipes", ARGS)], "ok"],
  ["arguments as an object", null, [native("find_recipes", JSON.parse(ARGS))], "ok"],
  ["an empty string of arguments", "", [native("find_recipes", "")], "incomplete"],
  ["a broken string of arguments", "", [native("find_recipes", ARGS.slice(0, -1))], "unreadable"],
  [
    "a repeated key in the string",
    "",
    [native("find_recipes", ARGS.replace("30", '30, "cuisine": "lao"'))],
    "unreadable",
  ],
  ["the same call in the text", CALL, [native("find_recipes", ARGS)], "ok"],
  ["another call in the text", TRAP, [native("find_recipes", ARGS)], "unreadable"],
  ["an entry that is not a call", "", [null], "unreadable"],
  [
    "arguments nested past the limit",
    "",
    [native("find_recipes", JSON.parse(`${"[".repeat(70)}${"]".repeat(70)}`))],
    "unreadable",
  ],
  ["a channel marker stuck to the name", "", [native("find_recipes<|channel|>commentary", ARGS)], "ok"],
  ["a channel marker stuck to another name", "", [native("find_drinks<|channel|>json", ARGS)], "wrong_tool"],
  ["an empty list", CALL, [], "ok"],
  ["a call without a name", "", [native("", ARGS)], "unreadable"],
  ["the decline tool", "", [native("cannot_do", '{"reason": "No way to exclude."}')], "declined"],
  ["the decline tool with only notes", "", [native("cannot_do", '{"notes": "Sorry."}')], "unreadable"],
  ["the decline tool without a reason", "", [native("cannot_do", "{}")], "unreadable"],
];

const MEGABYTE = 1 << 20;
const floods = [
  "{",
  '"',
  "[",
  '{"a":',
  '{"a":"',
  '{"name":',
  "{a:",
  "<think>",
  "</think>",
  "\\",
  "{ ",
  '{"a":1}',
  "to=",
  "find_recipes({}",
  "{//\n",
  "<function=f><parameter=a>",
  "<function=f><parameter=a></think>",
  "<tool_call>f<arg_key>a</arg_key><arg_value>",
  '<｜DSML｜invoke name="f">',
  ']<]minimax[>[<invoke name="f">]<]minimax[>[<a>',
  '<|tool_call>call:f{a:<|"|>',
  "call:f{a:",
  "[find_recipes(a=",
  "[find_recipes(a='''</think>",
  "```tool_code\n",
];

describe.each(await bothScorers(EXAMPLE_SUITE))("the %s", (_, scorer) => {
  test.each(shapes)("$case", ({ reply, condition, label }) => {
    expect(judge(scorer, ITEM, reply, { condition }).label).toBe(label);
  });

  test.each(moreShapes)("%s", (_name, reply, label) => {
    expect(judge(scorer, ITEM, reply, { condition: "may_decline" }).label).toBe(label);
  });

  test.each(toolCalls)("tool_calls: %s", (_name, reply, tool_calls, label) => {
    expect(judge(scorer, ITEM, reply, { condition: "may_decline", mode: "native", tool_calls }).label).toBe(label);
  });

  test.each(floods)("a megabyte of %j is wrong, and ends", (unit) => {
    expect(judge(scorer, ITEM, unit.repeat(MEGABYTE / unit.length)).correct).toBe(false);
  });

  test.each(["{", '"', "} "])("a call is found after a megabyte of %j", (unit) => {
    expect(judge(scorer, ITEM, `${unit.repeat(MEGABYTE)}\n${CALL}`).label).toBe("ok");
  });

  test("a reply past the size limit is unreadable, and says why", () => {
    const { label, findings } = judge(scorer, ITEM, CALL.padEnd(LIMITS.replyCharacters + 1));
    expect([label, findings[0].message]).toEqual(["unreadable", expect.stringContaining("limit")]);
  });
});
