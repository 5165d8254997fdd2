import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { scratch } from "../../support/files.js";
import { closed } from "../../support/schemas.js";
import { bothScorers, callText, judge } from "../../support/scorers.js";

const text = { type: "string" };
const ticket = closed({ id: text, owner: { type: ["string", "null"] }, note: text });
const parameters = closed({ ticket, tickets: { type: "array", items: ticket }, reason: text });
const unowned = { id: "A", owner: null };
const control = (id, wanted) => ({ id, family: "control", request: id, expect: wanted, reference: wanted });
const items = [
  control("object", { ticket: unowned }),
  control("list", { tickets: [unowned, { id: "B", owner: "ada" }] }),
  {
    ...control("either", { ticket: { one_of: [{ id: "A", note: "free" }, unowned] } }),
    reference: { ticket: { id: "A", note: "free" } },
    also_right: [{ ticket: unowned }],
  },
  control("none", { ticket: { id: "A" } }),
];
const folder = scratch({
  "t.yaml": stringify(
    { tool: { name: "t", description: "", parameters }, erases: ["ticket.owner"], items },
    { aliasDuplicateObjects: false },
  ),
});

describe.each(await bothScorers(folder))("under strict decoding, the %s", (_, scorer) => {
  const forced = { ticket: null, tickets: null, reason: null };
  const b = { id: "B", owner: "ada", note: null };

  test.each([
    ["object", { ticket: { ...unowned, note: null } }, "ok"],
    ["object", { ticket: { id: "A", owner: "ada", note: null } }, "incomplete"],
    ["list", { tickets: [b, { ...unowned, note: null }] }, "ok"],
    [
      "list",
      {
        tickets: [
          { ...b, owner: null },
          { ...unowned, note: null },
        ],
      },
      "incomplete",
    ],
    ["either", { ticket: { ...unowned, note: null } }, "ok"],
    ["none", { ticket: { ...unowned, note: null } }, "ok"],
  ])("keeps a null inside an expected value, and no other: %s, %j is %s", (id, call, label) => {
    expect(judge(scorer, id, callText("t", { ...forced, ...call }), { mode: "native", strict: true }).label).toBe(
      label,
    );
  });
});
