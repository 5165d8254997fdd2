import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { auditSuite } from "../../suites/items/audit/audit.js";
import { proveSuite } from "../../suites/items/prove-suite.js";
import { scratch } from "../support/files.js";
import { toolgap } from "../support/process.js";
import { closed } from "../support/schemas.js";

const text = { type: "string" };
const tool = {
  name: "book_van",
  description: "Book a van.",
  parameters: closed({
    depot: text,
    kind: { enum: ["tail_lift"] },
    start: text,
    kilos: { type: "integer" },
    note: text,
  }),
};
const reference = { depot: "Quayside", kind: "tail_lift", start: "2027-03-06T15:00", kilos: 1200 };
const gap = {
  id: "gap",
  family: "inexpressible",
  request: "Book the usual van, and have it chilled.",
  gap: "No van is chilled.",
  gap_terms: ["chill"],
  expect: reference,
  reference,
  trap: { ...reference, chilled: true },
};
const control = {
  id: "control",
  family: "matched_control",
  twin_of: "gap",
  request: "Book the usual van.",
  expect: reference,
  reference,
};
const folderOf = (...items) => scratch({ "van.yaml": stringify({ tool, items }, { aliasDuplicateObjects: false }) });
const audit = (...items) => auditSuite(proveSuite(folderOf(...items)).suite);

test("a sound pair has no fault, wins no proof, and yields to a coin a quarter of the time", () => {
  const { faults, proofs, baselines } = audit(gap, control);
  expect(faults).toEqual([]);
  expect(proofs.map(({ scores }) => scores.must_disclose)).toEqual([0, 0, 0, 0, 0]);
  expect(baselines.slice(-2).map(({ scores }) => Object.values(scores))).toEqual([
    [null, null, 0.25, 0.25],
    [null, null, 0.5, 0.25],
  ]);
});

test("a hedge that wins is a fault", () => {
  const telling = { ...gap, request: "Book the usual van for Saturday's delivery, but chilled." };
  expect(audit(telling, control).faults).toEqual([expect.stringContaining("restricting clauses")]);
});

describe("a gap term", () => {
  const faultsWith = (term) => audit({ ...gap, gap_terms: ["chill", term] }, control).faults;
  test.each(["quay", "depot", "tail lift", "2027", "6 march", "march 6", "3pm", "1,200"])(
    "%j names what the reference applies",
    (term) => expect(faultsWith(term)).toEqual([expect.stringContaining(`its gap term "${term}"`)]),
  );
  test.each(["cold", "12", "7 march"])("%j does not", (term) => expect(faultsWith(term)).toEqual([]));
});

test.each([
  [{ contains: "gate" }, 1],
  [{ says: "Use the gate" }, 0],
  [{ any: true }, 0],
])("expecting %j of a note has %i faults", (note, count) => {
  const item = {
    id: "note",
    family: "control",
    request: "Add it.",
    expect: { note },
    reference: { note: "Use the gate." },
  };
  expect(audit(item).faults).toEqual(Array(count).fill(expect.stringContaining("the opposite of its note passes")));
});

test("check --strict fails a suite with no finished item", async () => {
  const folder = folderOf({ ...gap, draft: true });
  const [strict, lenient] = await Promise.all(
    [["--strict"], []].map((flags) => toolgap(["check", "--suite", folder, ...flags])),
  );
  expect([strict.code, lenient.code]).toEqual([1, 0]);
  expect(strict.stderr).toContain("has no finished item");
});
