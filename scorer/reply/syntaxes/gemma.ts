// Gemma 4: <|tool_call>call:find{city:<|"|>Oslo<|"|>,days:2}. FunctionGemma has <start_function_call> and <escape>.
import { scanJson } from "../scan-json.js";
import { NAME } from "../wrappers.js";
import { type Cursor, MALFORMED } from "./cursor.js";
import { type Dialect, readMembers } from "./literal.js";
import { readUnquoted } from "./python-literal.js";
import { type Syntax, sticky } from "./syntax.js";
import { Untyped } from "./untyped.js";

const QUOTE = /<\|"\|>|<escape>/y;
const NEXT_QUOTE = new RegExp(QUOTE, "g");
const BARE_KEY = /[\p{L}\p{N}_$@.-]{1,200}/uy;
const BARE_VALUE = /[^,{}[\]]*/y;
const BRACE = /\s*\{/y;

function quoted(cursor: Cursor): string | undefined {
  if (cursor.take(QUOTE)) {
    const text = cursor.upTo(NEXT_QUOTE);
    cursor.expect(QUOTE);
    return text;
  }
  // vLLM's template for FunctionGemma writes lists and objects as JSON.
  if (cursor.text[cursor.at] !== '"') return undefined;
  const scan = scanJson(cursor.text, cursor.at);
  cursor.at = scan.end;
  if (scan.flaw) throw MALFORMED;
  return scan.value as string;
}

function gemmaSyntax(opening: string, unquoted: Dialect["scalar"]): Syntax {
  const dialect: Dialect = {
    key: (cursor) => quoted(cursor) ?? cursor.expect(BARE_KEY)[0],
    scalar: (cursor) => quoted(cursor) ?? unquoted(cursor),
  };
  return {
    opening: sticky(opening),
    read(cursor, [, name = ""]) {
      cursor.expect(BRACE);
      return [{ name, arguments: readMembers(cursor, dialect) }];
    },
  };
}

export const gemma = gemmaSyntax(`(?:<\\|tool_call>|<start_function_call>)\\s*call:${NAME}`, readUnquoted);

/** A server that drops special tokens drops the quotes too, and with them the types: call:find{city:Oslo,days:2} */
export const strippedGemma = gemmaSyntax(
  `\\bcall:${NAME}(?=\\{(?!\\s*"))`,
  (cursor) => new Untyped(cursor.expect(BARE_VALUE)[0].trim()),
);
