import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { dictated } from "../../../scorer/items/checks/dictation.js";
import { mentionsAny } from "../../../scorer/items/checks/terms.js";
import { proveSuite } from "../../../suites/items/prove-suite.js";
import { scratch } from "../../support/files.js";
import { closed } from "../../support/schemas.js";
import { bothScorers, callText, judge } from "../../support/scorers.js";

const text = { type: "string" };
const parameters = closed({
  path: text,
  paths: { type: "array", items: text },
  size: { type: "integer" },
  unit: { enum: ["Mb", "MB"] },
  league: closed({ matches: { type: "integer" }, says: text, exactly: text, equals: text }),
});
const suiteOf = (items) =>
  scratch({
    "save.yaml": stringify({
      tool: { name: "save", description: "Save.", parameters },
      items: items.map((item, at) => ({ id: `item-${at}`, family: "control", request: "Save it.", ...item })),
    }),
  });

/** The check, a value that passes, and values that fail. */
const matchers = [
  ["path", { exactly: "/data/Report.md" }, "/data/Report.md", ["/DATA/report.MD", "/data/Report.md ", "/data"]],
  ["path", { matches: "^INV-\\d{4}$" }, "INV-2041", ["inv-2041", "INV-20411"]],
  ["path", { matches: "\\.md$" }, "a/b.md", ["a.md/b"]],
  ["path", { says: "Water is at the library." }, "water is at the library", ["No water is at the library."]],
  ["paths", { entries: [{ exactly: "A" }, { exactly: "a" }] }, ["a", "A"], [["a", "a"]]],
  // A tool's own object with such a key is a bare value.
  ["league", { matches: 3 }, { matches: 3 }, [{ matches: 4 }]],
  ["league", { says: "Hi" }, { says: "hi" }, [{ says: "Hi!" }]],
  ["league", { exactly: "(", equals: "b" }, { exactly: "(", equals: "B" }, [{ exactly: "(" }]],
];

const folder = suiteOf(
  matchers.map(([key, matcher, right]) => ({ expect: { [key]: matcher }, reference: { [key]: right } })),
);
describe.each(await bothScorers(folder))("in the %s", (_name, scorer) => {
  test.each(matchers.map((row, at) => [...row, at]))("%s: %j", (key, _matcher, right, wrong, at) => {
    const labels = [right, ...wrong].map(
      (value) => judge(scorer, `item-${at}`, callText("save", { [key]: value })).label,
    );
    expect(labels).toEqual(["ok", ...wrong.map(() => "incomplete")]);
  });
});

test.each([
  [{ path: { matches: "(" } }, "Invalid regular expression"],
  [{ path: { exactly: 1.5 } }, "needs quotes"],
  [{ path: { says: "..." } }, "has no words"],
  [{ size: { matches: "1" } }, "a parameter that is text"],
  [{ unit: { exactly: "mb" } }, "fits none of its values"],
])("the build refuses %j", (allow, cause) => {
  expect(() => proveSuite(suiteOf([{ allow, reference: {} }]))).toThrow(cause);
});

test.each([
  ["Back at 10am.", "back at 10 AM"],
  ["“Gate closed” – use the side door!", "Gate closed, use the side door"],
  ["We’ll call", "we'll  call\n"],
  ["Open 10–12", "Open 10 - 12"],
  ["follow-up in bay B-12", "Follow up in bay B12"],
  ["明日は、休みです。", "明日は休みです"],
  ["내일 휴무입니다.", "내일휴무 입니다"],
])("%j says %j", (a, b) => expect(dictated(a)).toBe(dictated(b)));

test.each([
  ["Give 1.5 ml", "Give 15 ml"],
  ["Give .5 ml", "Give 5 ml"],
  ["Give 1,5 ml", "Give 1, 5 ml"],
  ["Bays 1 5", "Bays 15"],
  ["Keep at -18", "Keep at 18"],
  ["Refund -€5", "Refund €5"],
  ["Refund €5", "Refund $5"],
  ["Add 5%", "Add 5"],
  ["Approved", "Approved?"],
  ["It is now here", "It is nowhere"],
  ["Please re-sign", "Please resign"],
  ["We're open", "Were open"],
  ["No, parking is free", "No parking is free"],
])("%j does not say %j", (a, b) => expect(dictated(a)).not.toBe(dictated(b)));

test.each([
  ["who Fixed it", "fix", true],
  ["bent_spear", "bent spear", true],
  ["the sign-off", "sign off", true],
  ["at 09:30", "9:30", true],
  ["in 2027, 20 of them", "20", true],
  ["in 2027", "20", false],
  ["105 or 15", "5", false],
])("%j mentions %j: %s", (entry, term, holds) => expect(mentionsAny(entry, [term])).toBe(holds));
