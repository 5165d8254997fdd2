import { byId, fail, list, omit, refuse, stop, text, timeOut, whole, worldOf } from "toolgap/kit";
import { describe, expect, test } from "vitest";
import { Maker } from "../../../scorer/kit/maker.js";
import { described } from "../../../scorer/kit/tool.js";

const { read, write, lookup } = worldOf(() => ({ request: "", job: {} }));
const rowsOf = (...ids) => ids.map((id) => ({ id, size: 1, notes: [], memo: "" }));

/** The result, and what the tool told the engine. */
function run(tool, values, rows, level = 1) {
  const told = [];
  const tell = (verb) => (row) => told.push(`${verb} ${row.id}`);
  return { result: tool.run(values, { rows }, { level, shows: tell("shows"), doubts: tell("doubts") }), told };
}

describe("a batch", () => {
  const steps = { a: "A", b: refuse("no"), c: fail("busy"), d: omit(), e: timeOut("late"), f: stop("jam"), g: "G" };
  const tool = write(1, "", { ids: list(text()) }, ({ ids }, { rows }, { batch }) =>
    batch(rows, ids, "unknown", ({ id }) => steps[id]),
  );
  const sent = (ids) => run(tool, { ids: [...ids] }, rowsOf(...Object.keys(steps)));

  test.each([
    ["a", { done: ["A"], failed: [] }, []],
    ["b", { done: [], failed: [{ id: "b", reason: "no" }] }, ["shows b"]],
    ["c", { done: [], failed: [{ id: "c", reason: "busy" }] }, []],
    ["d", { done: [], failed: [] }, ["shows d"]],
    ["e", { done: [], failed: [{ id: "e", reason: "late" }] }, ["doubts e"]],
    ["zg", { done: ["G"], failed: [{ id: "z", reason: "unknown" }] }, []],
    ["afbg", { done: ["A"], failed: [], stopped: { id: "f", reason: "jam" } }, ["shows f"]],
  ])("of %s", (ids, result, told) => expect(sent(ids)).toEqual({ result, told }));
});

describe("a lookup", () => {
  const missing = { error: "none" };
  const one = lookup({ takes: { key: text() }, find: (id, { rows }) => byId(rows, id), missing });

  test("puts its parameter first, and answers for a record that is not there", () => {
    const tool = one.read(1, "", { more: whole() }, ({ size }, { more }) => ({ size: size + more }));
    expect(tool.parameters.required).toEqual(["key", "more"]);
    expect(run(tool, { key: "a", more: 2 }, rowsOf("a")).result).toEqual({ size: 3 });
    expect(run(tool, { key: "z", more: 2 }, rowsOf("a")).result).toEqual(missing);
  });

  test("edits one record, and shares no list between two", () => {
    const rows = rowsOf("a", "b", "c");
    const tool = one.edit(1, "", {}, { notes: ["reset"] });
    for (const key of "ab") expect(run(tool, { key }, rows).result).toEqual({ ok: true });
    expect(rows.map(({ notes }) => notes)).toEqual([["reset"], ["reset"], []]);
    expect(rows[0].notes).not.toBe(rows[1].notes);
  });

  test.each([
    ["notes", ["x", "y"]],
    ["memo", "y"],
  ])("keeps remarks in %s", (field, kept) => {
    const rows = rowsOf("a");
    const tool = one.note(1, "", { remark: text() }, field);
    for (const remark of "xy") run(tool, { key: "a", remark }, rows);
    expect([tool.isNote, rows[0][field]]).toEqual([true, kept]);
  });
});

test.each([
  [1, '{"rows":[{"id":"a","memo":""}]}', "List. Easy."],
  [2, '{"rows":[{"size":1,"id":"a"}],"total":1}', "List."],
  [3, '{"rows":[{"size":1,"id":"a","memo":""}],"total":1}', "List."],
])("level %i shows what is declared for it", (level, result, about) => {
  const tool = read(1, ["List.", { levels: [1], text: "Easy." }], {}, (_, { rows }, { view, only }) => ({
    rows: view(rows, { size: 2, id: 1, memo: [1, 3] }),
    total: only(2, rows.length),
  }));
  expect(JSON.stringify(run(tool, {}, rowsOf("a"), level).result)).toBe(result);
  expect(described(tool.about, level)).toBe(about);
});

test("a twist's patches make its gap and its look-alike", () => {
  const make = new Maker("seed", 1, false);
  const twist = { mechanism: "limit", why: "", gap: { size: 9 }, alike: ({ size }) => ({ size: size + 1 }) };
  make.inJob(rowsOf("a", "b", "c"), [twist, { ...twist, levels: 2, gap: { size: 0 } }]);
  const sizes = [...make.cast.values()].map(({ row, part }) => `${part.role} ${row.size}`);
  expect(sizes.sort()).toEqual(["gap 9", "look_alike 2", "plain 1"]);
});
