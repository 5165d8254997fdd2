import { expect, test } from "vitest";
import { messageTokens } from "../../suites/tokens.js";

// The counts are those of the tokenizers of Granite 3.3 and SmolLM3.
test.each([
  [
    "prose",
    "Move every customer who is still on the old plan to the new one, and tell me which of them you could not move.",
    26,
    26,
  ],
  [
    "a table",
    '[["sub_3942","starter","active",2900,"2027-02-14"],["sub_4107","growth","paused",11900,"2027-03-02"]]',
    58,
    40,
  ],
])("the estimate for %s is within a quarter of both tokenizers", (_name, text, granite, smolLm) => {
  const estimate = messageTokens(text) - messageTokens("");
  for (const real of [granite, smolLm]) expect(Math.abs(estimate / real - 1)).toBeLessThanOrEqual(0.25);
});
