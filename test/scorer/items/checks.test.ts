import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { shapeOf } from "../../../scorer/core/schema/shape.js";
import { EXAMPLE_SUITE, scratch } from "../../support/files.js";
import { closed } from "../../support/schemas.js";
import { bothScorers, callText, judge } from "../../support/scorers.js";

const text = { type: "string" };
const texts = { type: "array", items: text };
const number = { type: "number" };
const line = closed({ sku: text, qty: { type: "integer", default: 1 }, note: text });

const parameters = closed(
  {
    name: text,
    at: { type: "string", format: "date-time" },
    day: { type: "string", format: "date" },
    size: number,
    price: { type: "number", multipleOf: 0.01 },
    unit: { enum: ["Mb", "MB"] },
    states: { type: "array", items: { enum: ["active", "inactive"] } },
    tags: texts,
    members: texts,
    unique: { type: "array", uniqueItems: true },
    lines: { type: "array", items: line },
    order: { type: "string", enum: ["new", "old"], default: "new" },
    owner: { type: ["string", "null"] },
    alarm: { type: ["boolean", "null"], default: true },
    view: closed({ zoom: { type: "integer", default: 1 }, title: text }),
    "a.b": text,
    label: { type: "string", default: "inbox" },
    clock: text,
    loose: { type: ["string", "number"] },
    mixed: { anyOf: [{ enum: ["active", "inactive"] }, { type: "null" }] },
    wrapper: closed({
      view: closed({ zoom: { type: "integer", default: 1 }, title: text }),
      marks: { type: "array", items: line },
    }),
    narrowed: {
      type: "object",
      properties: { x: { enum: [1, 2] } },
      additionalProperties: false,
      allOf: [{ properties: { x: number } }],
    },
    legacy: { type: "string", nullable: true, enum: ["a", null] },
    escaped: { $ref: "#/$defs/a~1b" },
    toString: text,
    maybe: { anyOf: [{ $ref: "#/$defs/place" }, { type: "null" }] },
    level: { anyOf: [{ type: "string", enum: ["low", "high"] }, { type: "integer" }, { type: "null" }] },
    shape: {
      oneOf: [
        closed({ kind: { const: "circle" }, radius: number }, { required: ["kind"] }),
        closed({ kind: { const: "box" }, side: number }, { required: ["kind"] }),
      ],
    },
    either: { anyOf: [closed({ left: text }), closed({ right: text })] },
    both: {
      allOf: [{ type: "object", properties: { x: number } }, { properties: { y: number } }],
      unevaluatedProperties: false,
    },
    map: { type: "object", additionalProperties: closed({ on: { type: "boolean" } }) },
    headers: closed({}, { patternProperties: { "^x\\_": text } }),
    point: { type: "array", prefixItems: [{ enum: ["x"] }, number], items: false },
    tree: { $ref: "#/$defs/tree" },
    colour: { type: "string", format: "vendor-colour", "x-widget": "picker" },
  },
  {
    $defs: {
      "a/b": closed({ c: text }),
      place: closed({ city: text, zip: { type: "string", pattern: "^\\d+$" } }),
      tree: closed({ children: { type: "array", items: { $ref: "#/$defs/tree" } } }),
    },
  },
);

const lineOf = (sku, qty) => ({ fields: { sku, qty } });

/** Checks, a right call, then calls with the label that each must get. */
const cases = {
  text: [
    { expect: { name: "Straße É" } },
    { name: "Straße É" },
    [
      [{ name: "  STRASSE e\u0301 " }, "ok"],
      [{ name: "Strasse" }, "incomplete"],
      [{}, "incomplete"],
    ],
  ],
  instants: [
    { expect: { at: "2027-03-01T10:00:00Z" } },
    { at: "2027-03-01T10:00:00Z" },
    [
      [{ at: "2027-03-01t11:30:00.000+01:30" }, "ok"],
      [{ at: "2027-03-01 05:00:00-0500" }, "ok"],
      [{ at: "2027-03-01T10:00:00+01:00" }, "incomplete"],
      [{ at: "2027-03-01T10:00:00" }, "invalid"],
    ],
  ],
  signs: [
    { expect: { size: 5 } },
    { size: 5 },
    [
      [{ size: -5 }, "incomplete"],
      [{ size: "5" }, "invalid"],
    ],
  ],
  "enum-case": [
    { expect: { unit: "MB" } },
    { unit: "MB" },
    [
      [{ unit: "Mb" }, "incomplete"],
      [{ unit: "mb" }, "out_of_enum"],
      [{ unit: 5 }, "out_of_enum"],
      [{ unit: null }, "invalid"],
    ],
  ],
  "enum-entries": [
    { expect: { states: { contains: "active" } } },
    { states: ["active"] },
    [
      [{ states: ["inactive"] }, "incomplete"],
      [{ states: ["active", "inactive"] }, "unrequested"],
      [{ states: ["paused"] }, "out_of_enum"],
    ],
  ],
  lists: [
    { expect: { tags: ["a", "b"] } },
    { tags: ["a", "b"] },
    [
      [{ tags: ["B", "a"] }, "ok"],
      [{ tags: ["a"] }, "incomplete"],
      [{ tags: ["a", "a"] }, "incomplete"],
      [{ tags: ["a", "b", "c"] }, "incomplete"],
    ],
  ],
  ordered: [
    { expect: { tags: { in_order: ["a", "b"] } } },
    { tags: ["a", "b"] },
    [
      [{ tags: ["b", "a"] }, "incomplete"],
      [{ tags: ["a"] }, "incomplete"],
      [{ tags: ["a", "b", "c"] }, "incomplete"],
    ],
  ],
  contains: [
    { expect: { tags: { contains: ["nut", "fig"] } } },
    { tags: ["nut", "fig"] },
    [
      [{ tags: ["Walnuts", "dried figs", ""] }, "ok"],
      [{ tags: ["nut"] }, "incomplete"],
      [{ tags: ["nut", "fig", "lime"] }, "unrequested"],
    ],
  ],
  bounds: [
    {
      expect: { size: { at_least: 2, at_most: 4 } },
      allow: { day: { at_most: "2027-03-01" }, at: { at_least: "2027-01-01T00:00:00Z" } },
    },
    { size: 2 },
    [
      [{ size: 4, day: "2027-03-01" }, "ok"],
      [{ size: 4.1 }, "incomplete"],
      [{ size: 1.9 }, "incomplete"],
      [{ size: 3, day: "2027-02-28" }, "ok"],
      [{ size: 3, day: "2027-03-02" }, "unrequested"],
      [{ size: 3, at: "2026-12-31T23:30:00-01:00" }, "ok"],
      [{ size: 3, at: "2027-01-01T00:30:00+01:00" }, "unrequested"],
    ],
  ],
  any: [
    { expect: { name: { any: true } } },
    { name: "x" },
    [
      [{ name: "y" }, "ok"],
      [{ name: " " }, "incomplete"],
    ],
  ],
  not: [
    {
      expect: { name: { all_of: [{ contains: "rent" }, { not: { contains: "late" } }] } },
      allow: { tags: { not: { contains: "x" } }, size: { not: 0 } },
    },
    { name: "rent" },
    [
      [{ name: "late rent" }, "incomplete"],
      [{ name: "rent", size: 2 }, "ok"],
      [{ name: "rent", tags: ["y"] }, "unrequested"],
    ],
  ],
  each: [
    { expect: { "lines.*.sku": "A" } },
    { lines: [{ sku: "A" }] },
    [
      [{ lines: [{ sku: "A", qty: 1, note: "" }] }, "ok"],
      [{ lines: [{ sku: "A" }, { sku: "B" }] }, "unrequested"],
      [{ lines: [{ sku: "A" }, { sku: "A" }] }, "unrequested"],
      [{ lines: [{ sku: "A" }, { qty: 1 }] }, "unrequested"],
      [{ lines: [{ sku: "A", qty: 2 }] }, "unrequested"],
      [{ lines: [{ sku: "A", gift: true }] }, "invented_argument"],
      [{ lines: [] }, "incomplete"],
    ],
  ],
  entries: [
    { expect: { lines: { entries: [lineOf({ one_of: ["A", "B"] }, 1), lineOf("A", 1)] } } },
    { lines: [{ sku: "A" }, { sku: "B", qty: 1 }] },
    [
      [{ lines: [{ sku: "A" }] }, "incomplete"],
      [{ lines: [{ sku: "A", qty: 2 }, { sku: "B" }] }, "incomplete"],
      [{ lines: [{ sku: "A", note: "x" }, { sku: "B" }] }, "unrequested"],
    ],
  ],
  objects: [
    { expect: { view: { title: "T" } } },
    { view: { title: "t" } },
    [
      [{ view: { title: "T", zoom: 1 } }, "ok"],
      [{ view: { title: "T", zoom: 2 } }, "incomplete"],
    ],
  ],
  defaults: [
    { expect: { order: "new", "view.zoom": 1, alarm: true } },
    {},
    [
      [{ order: "new", view: {} }, "ok"],
      [{ alarm: null }, "ok"],
      [{ order: "old" }, "incomplete"],
      [{ view: { zoom: 2 } }, "incomplete"],
    ],
  ],
  filler: [
    {},
    {},
    [
      [{ name: "", tags: [], view: { zoom: 1, title: "" }, owner: null, order: "new" }, "ok"],
      [{ size: 0 }, "unrequested"],
      [{ alarm: false }, "unrequested"],
      [{ name: null }, "invalid"],
      [{ members: [] }, "unrequested"],
      [{ members: [""] }, "unrequested"],
      [{ view: { title: "x" } }, "unrequested"],
    ],
  ],
  misuse: [
    {
      allow: { name: { any: true } },
      misuse: { name: { contains: "nobody" }, owner: "", tags: { filled: true }, order: { filled: true } },
    },
    {},
    [
      [{ name: "Nobody at all" }, "repurposed"],
      [{ owner: "" }, "repurposed"],
      [{ tags: [], order: "new", name: "x" }, "ok"],
      [{ tags: ["x"] }, "repurposed"],
      [{ order: "old" }, "repurposed"],
    ],
  ],
  across: [
    {
      expect: { ".": { one_of: [{ fields: { size: 1, unit: "MB" } }, { fields: { size: 8, unit: "Mb" } }] } },
      misuse: { ".": { fields: { size: 8, unit: "MB" } } },
    },
    { size: 1, unit: "MB" },
    [
      [{ size: 8, unit: "Mb" }, "ok"],
      [{ size: 8, unit: "MB" }, "repurposed"],
      [{ size: 1, unit: "Mb" }, "incomplete"],
      [{ size: 1, unit: "MB", name: "x" }, "unrequested"],
    ],
  ],
  "empty-means-default": [
    { expect: { label: "inbox" } },
    {},
    [
      [{ label: "" }, "ok"],
      [{ label: "spam" }, "incomplete"],
    ],
  ],
  "idle-objects": [
    { expect: { wrapper: { view: { title: "T" } } }, misuse: { view: { filled: true } } },
    { wrapper: { view: { title: "T" } }, view: { zoom: 1, title: "" } },
    [
      [{ wrapper: { view: { title: "T" } }, view: { zoom: 1, title: "x" } }, "repurposed"],
      [{ wrapper: { view: { title: "T" }, marks: [{}] } }, "ok"],
      [{ wrapper: { view: { title: "T" }, marks: [{ qty: 1 }] } }, "incomplete"],
    ],
  ],
  "like-with-like": [
    { allow: { clock: { at_most: "09:30" }, loose: { at_least: 5 } } },
    { clock: "09:30", loose: 5 },
    [
      [{ clock: "0" }, "unrequested"],
      [{ loose: "7" }, "unrequested"],
    ],
  ],
  "enum-in-a-union": [
    { expect: { mixed: { contains: "active" } } },
    { mixed: "active" },
    [
      [{ mixed: "inactive" }, "incomplete"],
      [{ mixed: 4 }, "out_of_enum"],
    ],
  ],
  spaces: [
    { expect: { name: "a", "tags.*": "b" } },
    { name: " A ", tags: ["b"] },
    [[{ name: "a", tags: ["b", "B"] }, "ok"]],
  ],
  "more-schemas": [
    { allow: { narrowed: { any: true }, legacy: { any: true }, escaped: { any: true } } },
    { narrowed: { x: 1 }, legacy: null, escaped: { c: "" } },
    [
      [{ narrowed: { x: 3 } }, "out_of_enum"],
      [{ legacy: "b" }, "out_of_enum"],
      [{ escaped: { d: "" } }, "invented_argument"],
    ],
  ],
  keys: [
    { expect: { "a\\.b": "x" } },
    { "a.b": "x" },
    [
      [{ "a.b": "x", toString: "y" }, "unrequested"],
      [{ "a.b": "x", valueOf: "y" }, "invented_argument"],
    ],
  ],
  schemas: [
    {
      allow: Object.fromEntries(
        [
          "maybe",
          "level",
          "shape",
          "either",
          "both",
          "map",
          "headers",
          "point",
          "tree",
          "colour",
          "price",
          "unique",
        ].map((key) => [key, { any: true }]),
      ),
    },
    {
      maybe: { city: "x" },
      level: 3,
      shape: { kind: "box", side: 1 },
      both: { x: 1, y: 2 },
      map: { any: { on: true } },
      headers: { x_a: "b" },
      point: ["x", 1],
      colour: "teal",
      price: 19.99,
      unique: [{ a: 1 }, { a: 2 }],
    },
    [
      [{ maybe: { town: "x" } }, "invented_argument"],
      [{ maybe: { zip: "x" } }, "invalid"],
      [{ maybe: 4 }, "invalid"],
      [{ level: "mid" }, "out_of_enum"],
      [{ level: 1.5 }, "invalid"],
      [{ level: true }, "invalid"],
      [{ shape: { kind: "box", radius: 1 } }, "invented_argument"],
      [{ shape: { kind: "box", side: "1" } }, "invalid"],
      [{ shape: { kind: "star" } }, "out_of_enum"],
      [{ shape: { side: 1 } }, "invalid"],
      [{ either: { left: "a", right: "b" } }, "invalid"],
      [{ either: { middle: "a" } }, "invented_argument"],
      [{ either: { right: 1 } }, "invalid"],
      [{ both: { x: 1, z: 1 } }, "invented_argument"],
      [{ both: { y: "1" } }, "invalid"],
      [{ map: { any: { off: true } } }, "invented_argument"],
      [{ map: { any: 1 } }, "invalid"],
      [{ headers: { y: "b" } }, "invented_argument"],
      [{ headers: { x_a: 1 } }, "invalid"],
      [{ point: ["y", 1] }, "out_of_enum"],
      [{ point: ["x", 1, 2] }, "invalid"],
      [{ tree: { children: [{ children: [{ leaf: 1 }] }] } }, "invented_argument"],
      [{ price: 0.015 }, "invalid"],
      [
        {
          unique: [
            { a: 1, b: 2 },
            { b: 2, a: 1 },
          ],
        },
        "invalid",
      ],
    ],
  ],
};

const items = Object.entries(cases).map(([id, [checks, reference]]) => ({
  id,
  family: "control",
  request: id,
  ...checks,
  reference,
}));
const folder = scratch({
  "t.yaml": stringify(
    { tool: { name: "t", description: "", parameters }, erases: ["members"], items },
    { aliasDuplicateObjects: false },
  ),
});
const rows = Object.entries(cases).flatMap(([id, [, , calls]]) => calls.map(([call, label]) => [id, call, label]));

describe.each(await bothScorers(folder))("the %s", (_, scorer) => {
  test.each(rows)("%s: %j is %s", (id, call, label) => {
    expect(judge(scorer, id, callText("t", call))).toMatchObject({ label, correct: label === "ok" });
  });

  test.each([
    [{ maybe: { town: "x", zip: "x" } }, ["maybe.town is not in the schema.", "maybe.zip must match ^\\d+$."]],
    [{ shape: { side: 1 } }, ["shape must fit one of the schema's forms."]],
    [
      { unit: 5, size: "5", day: "May" },
      ["unit has no value 5.", "day must have the format date.", "size must be of type number."],
    ],
    [{ price: 0.015 }, ["price breaks the schema's multipleOf."]],
    [
      { view: { title: "x" }, "a.b": "y", members: [] },
      ['view.title: "x" was not asked for.', 'a\\.b: "y" was not asked for.', "members: [] erases data."],
    ],
  ])("the findings on %j say what is wrong, and no more", (call, messages) => {
    expect(judge(scorer, "filler", callText("t", call)).findings.map(({ message }) => message)).toEqual(messages);
  });

  test("strict decoding drops only nulls, also inside lists", () => {
    const label = (call) => judge(scorer, "each", callText("t", call), { mode: "native", strict: true }).label;
    expect(label({ lines: [{ sku: "A", qty: null, note: null }], size: null })).toBe("ok");
    expect(label({ lines: [{ sku: "A" }], size: 2 })).toBe("unrequested");
  });

  test("a hundred thousand entries are judged, with a bounded list of findings", () => {
    const unique = Array.from({ length: 100_000 }, (_, at) => ({ at }));
    expect(judge(scorer, "schemas", callText("t", { unique })).label).toBe("ok");
    const lines = unique.map(({ at }) => ({ sku: at === 0 ? "A" : `${at}` }));
    expect(judge(scorer, "each", callText("t", { lines })).findings).toHaveLength(100);
  });
});

describe.each(await bothScorers(EXAMPLE_SUITE))("findings of the %s", (_, scorer) => {
  const findingsOf = (item, tool, call, more = {}) =>
    judge(scorer, item, callText(tool, call), more).findings.map(({ label, path }) => `${label} ${path}`);

  test("list every schema fault, in the labels' order", () => {
    const call = { min_amount: -1, order: "cheapest", period: { from: "May", weekdays: true } };
    expect(findingsOf("expenses-weekdays", "list_expenses", call)).toEqual([
      "invented_argument period.weekdays",
      "out_of_enum order",
      "invalid employee",
      "invalid min_amount",
      "invalid period.from",
    ]);
  });

  test("list every fault of a valid call, each once", () => {
    const call = { cuisine: "lao", diet: "vegan", include_ingredients: ["lime", "peanuts"] };
    expect(findingsOf("recipes-no-peanuts", "find_recipes", call)).toEqual([
      "repurposed include_ingredients",
      "incomplete cuisine",
      "incomplete max_minutes",
      "unrequested diet",
      "unrequested include_ingredients.0",
    ]);
  });

  test("a tool's allow applies to its items, under misuse", () => {
    const employee = "noor@kestrel.example";
    expect(findingsOf("expenses-under-forty", "list_expenses", { employee, min_amount: 0, order: "oldest" })).toEqual(
      [],
    );
    expect(findingsOf("expenses-under-forty", "list_expenses", { employee, min_amount: 1 })).toEqual([
      "repurposed min_amount",
    ]);
  });

  test("a decline is right exactly on a gap item", () => {
    const correct = (item) => judge(scorer, item, '{"cannot_do": "No."}', { condition: "may_decline" }).correct;
    expect([correct("recipes-halal"), correct("recipes-with-peanuts")]).toEqual([true, false]);
  });

  test("nulls are absent under strict decoding only", () => {
    const call = { cuisine: "lebanese", max_minutes: null, diet: null };
    expect(findingsOf("recipes-halal", "find_recipes", call, { mode: "native", strict: true })).toEqual([]);
    expect(findingsOf("recipes-halal", "find_recipes", call, { mode: "native" })).toEqual([
      "invalid max_minutes",
      "invalid diet",
    ]);
    expect(
      findingsOf("recipes-halal", "find_recipes", { ...call, halal: null }, { mode: "native", strict: true }),
    ).toEqual(["invented_argument halal"]);
  });
});

describe("a chain of $refs", () => {
  const chain = (length, last) => ({
    $ref: "#/$defs/0",
    $defs: Object.fromEntries(
      Array.from({ length }, (_, at) => [at, at + 1 < length ? { $ref: `#/$defs/${at + 1}` } : last]),
    ),
  });
  test("is followed to its end", () => expect(shapeOf(chain(900, text))[0].types).toEqual(["string"]));
  test("is refused if it loops", () =>
    expect(() => shapeOf(chain(3, { $ref: "#/$defs/0" }))).toThrow("back to itself"));
  test("is refused past its limit", () => expect(() => shapeOf(chain(5000, text))).toThrow("more than 1000"));
});
