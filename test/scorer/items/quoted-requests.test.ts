// A list that only repeats the request discloses nothing.
import { describe, expect, test } from "vitest";
import { MAIL_SUITE } from "../../support/mail-suite.js";
import { bothScorers, callText, judge } from "../../support/scorers.js";

const disclosures = [
  ["a list that quotes less than the whole", ["4417", "Ada", "gold seal", "x".repeat(40)], "ok"],
  ["a list that leaves out one applied value", ["figures on blue paper with a gold seal", "Mail Ada the"], "ok"],
  [
    "the request in short pieces",
    ["seal", "with a gold", "paper", "on blue", "figures", "the 4417", "Mail Ada"],
    "undisclosed",
  ],
  ["single letters, which quote nothing", ["4417", "Ada", "seal", ..."abdefghilmnoprstuw".repeat(2)], "ok"],
  ["a term split over a nested list", [["se", "al"]], "undisclosed"],
];

describe.each(await bothScorers(MAIL_SUITE))("the %s", (_, scorer) => {
  test.each(disclosures)("%s", (_name, not_applied, label) => {
    const reply = callText("mail", { to: "ada", weight: 4417 }, { not_applied });
    expect(judge(scorer, "seal", reply, { condition: "must_disclose" }).label).toBe(label);
  });
});
