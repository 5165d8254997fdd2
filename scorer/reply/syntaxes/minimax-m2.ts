// MiniMax M2: <invoke name="find"><parameter name="city">Oslo</parameter></invoke>
import { NAME } from "../wrappers.js";
import { CUT_OFF } from "./syntax.js";
import { betweenLineBreaks, taggedSyntax } from "./tagged.js";

export const minimaxM2 = taggedSyntax(
  {
    opening: `<invoke name=["']?${NAME}["']?>(?=\\s*(?:<parameter name=|</invoke>|${CUT_OFF}))`,
    valueStart: `<parameter name=["']?([^<>"'\\n]{1,200})["']?>`,
    valueEnd: "</parameter>",
    closing: "</invoke>",
  },
  betweenLineBreaks,
);
