// Qwen3-Coder: <function=find><parameter=city>Oslo</parameter></function>
import { NAME } from "../wrappers.js";
import { CUT_OFF } from "./syntax.js";
import { betweenLineBreaks, taggedSyntax } from "./tagged.js";

export const qwen = taggedSyntax(
  {
    opening: `<function=${NAME}>(?=\\s*(?:<parameter=|</function>|${CUT_OFF}))`,
    valueStart: "<parameter=([^<>\\n]{1,200})>",
    valueEnd: "</parameter>",
    closing: "</function>",
  },
  betweenLineBreaks,
);
