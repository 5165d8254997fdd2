import { expect, test } from "vitest";
import { isWholeAnswer } from "../../../scorer/reply/read.js";

const CALL = '{"name": "find", "arguments": {"city": "Oslo"}}';
const DECLINE = '{"cannot_do": "It cannot exclude."}';

test.each([
  ["a call", `\n${CALL}\n`, true],
  ["a fenced call", `\`\`\`json\n${CALL}\n\`\`\``, true],
  ["a call in tags", `<tool_call>${CALL}</tool_call>`, true],
  ["arguments for a recipient", '<|channel|>commentary to=functions.find<|message|>{"city": "Oslo"}<|call|>', true],
  ["a list of calls", `[${CALL}, ${CALL}]`, true],
  ["a decline", DECLINE, true],
  ["nothing", "", false],
  ["prose", "The user wants Oslo.", false],
  ["a draft after prose", `Perhaps ${CALL}`, false],
  ["a draft before prose", `${CALL} But no.`, false],
  ["a call after reasoning", `Oslo, then.</think>${CALL}`, false],
  ["a call beside other JSON", `{"step": 1} ${CALL}`, false],
  ["a call and a decline", CALL + DECLINE, false],
  ["a cut-off call", CALL.slice(0, -1), false],
  ["a cut-off list", `[${CALL},`, false],
  ["the prompt's template", '{"name": "<tool name>", "arguments": {}}', false],
])("%s", (_name, text, expected) => expect(isWholeAnswer(text)).toBe(expected));
