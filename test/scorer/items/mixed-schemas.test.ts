// Checks of arguments under unions, tuples and defaults.
import { describe, expect, test } from "vitest";
import { MAIL_SUITE } from "../../support/mail-suite.js";
import { bothScorers, callText, judge } from "../../support/scorers.js";

const calls = [
  ["size", { size: "xs" }, "incomplete"],
  ["heavy", { weight: "7" }, "incomplete"],
  ["late", { weight: 20 }, "incomplete"],
  ["named", { weight: "" }, "incomplete"],
  ["plain", { to: "ada", order: "new" }, "ok"],
  ["listed", { free: ["a", "a"] }, "ok"],
  ["plain", { to: "ada", route: { port: "", by: "ship" } }, "ok"],
  ["plain", { to: "ada", maybe: null }, "ok"],
  ["plain", { to: "ada", pair: ["x", "y"] }, "unrequested"],
  ["plain", { to: "ada", pair: ["y"] }, "out_of_enum"],
  ["plain", { to: "ada", pair: ["x", "x"] }, "out_of_enum"],
  ["plain", { to: 1, free: [{ any: 1 }] }, "invalid"],
  ["plain", { to: "ada", slot: { at: "9", zone: "z" } }, "invalid"],
  ["plain", { to: "ada", slot: { day: 1, zone: "z" } }, "invalid"],
  ["plain", { to: "ada", tier: "b" }, "out_of_enum"],
  ["plain", { to: "ada", mood: "wild" }, "out_of_enum"],
  ["plain", { to: "ada", mood: 3 }, "out_of_enum"],
  ["plain", { to: "ada", kind: { of: "p", m: 1 } }, "invented_argument"],
  ["plain", { to: "ada", word: "é" }, "unrequested"],
];

describe.each(await bothScorers(MAIL_SUITE))("the %s", (_, scorer) => {
  test.each(calls)("%s with %j is %s", (item, values, label) => {
    expect(judge(scorer, item, callText("mail", values)).label).toBe(label);
  });
});
