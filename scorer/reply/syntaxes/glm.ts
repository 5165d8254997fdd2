// GLM 4.5 and later: <tool_call>find<arg_key>city</arg_key><arg_value>Oslo</arg_value></tool_call>
import { NAME } from "../wrappers.js";
import { CUT_OFF } from "./syntax.js";
import { taggedSyntax } from "./tagged.js";
import { Untyped } from "./untyped.js";

export const glm = taggedSyntax(
  {
    opening: `<tool_call>\\s*${NAME}(?=\\s*(?:<arg_key>|</tool_call>|${CUT_OFF}))`,
    valueStart: "<arg_key>([^<>\\n]{1,200})</arg_key>\\s*<arg_value>",
    valueEnd: "</arg_value>",
    closing: "</tool_call>",
  },
  (text) => new Untyped(text),
);
