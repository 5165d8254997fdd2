// Llama's list of calls, [find(city="Oslo")], and Gemma 3's calls in a tool_code fence.
import { isOffered, NAME, plainName } from "../wrappers.js";
import { type Cursor, type Member, objectOf } from "./cursor.js";
import { LIST_END, readLiteral, separated } from "./literal.js";
import { PYTHON } from "./python-literal.js";
import { type Syntax, sticky, type WrittenCall } from "./syntax.js";

/** A name and a bracket, then a keyword, no argument or the end. `find({…})` is JSON in a wrapper. */
const KEYWORD_CALL = `${NAME}\\(\\s*(?:[\\w-]{1,200}\\s*=|\\)|\\w{0,200}$)`;
const CALL_START = sticky(`(?:default_api\\.)?${NAME}\\(`);
const CALL_END = /\s*\)/y;
const KEYWORD = /([\p{L}\p{N}_-]{1,200})\s*=/uy;
const PRINT = /print\(\s*(?=[\w.]{1,128}\()/y;
const STATEMENT_END = /[\s;]*/y;
const FENCE_END = /```|$/y;
const LINK_TARGET = /\(/y;
/** The start of the text, or the end of a tag such as `<|python_start|>` or `</think>`. */
const ANSWER_START = /(?<=(?:^|>)\s{0,40})/y;

export const pythonList: Syntax = {
  opening: sticky(`\\[\\s*(?=${KEYWORD_CALL})`),
  read(cursor, { 1: name = "", index }, tools) {
    // Amid prose, a list that calls no tool on offer is just code.
    ANSWER_START.lastIndex = index;
    if (!isOffered(plainName(name, tools), tools) && !ANSWER_START.test(cursor.text)) return [];
    const calls = separated(cursor, LIST_END, () => readCall(cursor));
    return cursor.take(LINK_TARGET) ? [] : calls;
  },
};

export const toolCode: Syntax = {
  opening: sticky(`\`\`\`tool_code\\s+(?=(?:print\\(\\s*)?${KEYWORD_CALL})`),
  read(cursor) {
    const calls: WrittenCall[] = [];
    while (!cursor.take(FENCE_END)) {
      const isPrinted = cursor.take(PRINT);
      calls.push(readCall(cursor));
      if (isPrinted) cursor.expect(CALL_END);
      cursor.take(STATEMENT_END);
    }
    return calls;
  },
};

function readCall(cursor: Cursor): WrittenCall {
  const [, name = ""] = cursor.expect(CALL_START);
  const argument = (): Member => [cursor.expect(KEYWORD)[1] ?? "", readLiteral(cursor, PYTHON, 2)];
  return { name, arguments: objectOf(separated(cursor, CALL_END, argument)) };
}
