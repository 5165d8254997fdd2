import { expect, test } from "vitest";
import { fold, instant } from "../../../scorer/core/text.js";

test.each([
  ["ΟΔΟΣ", "οδοσ"],
  ["İzmir", "izmir"],
  ["l’eau", "l'eau"],
  [" é ", "é"],
])("%s and %s are the same text", (a, b) => expect(fold(a)).toBe(b));

test.each([" 2027-01-01T09:00:00Z", "2027-01-01T10:00:00+01"])("%j is nine o'clock UTC", (written) => {
  expect(instant(written)).toBe(Date.UTC(2027, 0, 1, 9));
});
