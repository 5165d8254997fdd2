// Calls in a model's own syntax, which a server without the right parser leaves in the text.
import type { Tool } from "#types/suite-file";
import { bare, call, type Piece } from "../pieces.js";
import { plainName } from "../wrappers.js";
import { Cursor, unlessMalformed } from "./cursor.js";
import { dsml } from "./dsml.js";
import { gemma, strippedGemma } from "./gemma.js";
import { glm } from "./glm.js";
import { minimaxM2 } from "./minimax-m2.js";
import { minimaxM3 } from "./minimax-m3.js";
import { pythonList, toolCode } from "./python.js";
import { qwen } from "./qwen.js";
import type { WrittenCall } from "./syntax.js";
import { typedArguments } from "./untyped.js";

const SYNTAXES = [qwen, glm, dsml, minimaxM2, minimaxM3, gemma, strippedGemma, pythonList, toolCode];

export const SYNTAX_OPENING = SYNTAXES.map(({ opening }) => opening.source).join("|");

/** The calls that begin at `start`, and where reading stopped. `calls` is missing if one is malformed or cut off. */
export function scanSyntax(text: string, start: number, tools: Tool[]): { end: number; calls: Piece[] | undefined } {
  const cursor = new Cursor(text, start);
  for (const syntax of SYNTAXES) {
    const opening = cursor.take(syntax.opening);
    if (!opening) continue;
    const written = unlessMalformed(() => syntax.read(cursor, opening, tools));
    return { end: cursor.at, calls: written?.map((each) => typedCall(each, tools)) };
  }
  return { end: start + 1, calls: [] };
}

function typedCall(written: WrittenCall, tools: Tool[]): Piece {
  const name = plainName(written.name, tools);
  const tool = tools.find((offered) => offered.name === name);
  return bare(call(name, typedArguments(written.arguments, tool)));
}
