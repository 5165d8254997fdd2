// DeepSeek V3.2 and later: <｜DSML｜invoke name="find"><｜DSML｜parameter name="city" string="true">Oslo</｜DSML｜parameter>…
// Earlier generations write JSON in a wrapper.
import { scanWhole } from "../scan-json.js";
import { DSML, NAME } from "../wrappers.js";
import { MALFORMED } from "./cursor.js";
import { taggedSyntax } from "./tagged.js";
import { Untyped } from "./untyped.js";

export const dsml = taggedSyntax(
  {
    opening: `<${DSML}invoke name="${NAME}">(?!\\s*\\{)`,
    valueStart: `<${DSML}parameter name="([^<>"\\n]{1,200})"(?: string="(true|false)")?>`,
    valueEnd: `</${DSML}parameter>`,
    closing: `</${DSML}invoke>`,
  },
  (text, [, , isString]) => {
    if (isString === undefined) return new Untyped(text);
    if (isString === "true") return text;
    const scan = scanWhole(text);
    if (scan.flaw) throw MALFORMED;
    return scan.value;
  },
);
