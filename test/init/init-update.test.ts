import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { editYaml } from "../../init/edit-yaml.js";
import { initSuite } from "../../init/init.js";
import { sourceOf } from "../../init/source.js";
import { scratch } from "../support/files.js";
import { succeed, toolgap } from "../support/process.js";

const MINE = `# Mine.
tool:
    name: note
    description: 'Saves a note.' # reworded in May
    annotations: {readOnlyHint: false}
    parameters:
        type: object
        additionalProperties: false
        properties:
            # The title.
            title: {type: string,   maxLength: 5}
            colour:
                type: string

# My items.
items:
-   {id: one,    family: control, request: "Hi.", reference: {}}   # fine
`;
const title = { type: "string", maxLength: 5 };
const colour = { type: "string" };
const note = (properties = { title, colour }, description = "Saves a note.") => ({
  name: "note",
  description,
  parameters: { type: "object", properties },
});

function update(text, ...tools) {
  const folder = scratch({ "renamed.yml": text });
  const started = initSuite(sourceOf(tools), folder, true);
  return { started, folder, text: readFileSync(join(folder, "renamed.yml"), "utf8") };
}

test.each([
  ["a description", note(undefined, "Saves: it."), "'Saves a note.'", '"Saves: it."'],
  ["a value in braces", note({ title: { ...title, maxLength: 9 }, colour }), "maxLength: 5", '"maxLength": 9'],
  ["a lost parameter", note({ title }), "            colour:\n                type: string\n", ""],
  [
    "a new parameter",
    note({ title, colour, pin: colour }),
    "\n\n# My",
    "\n            pin:\n              type: string\n\n# My",
  ],
])("%s changes its own text and no other, however the file was saved", (_name, tool, from, to) => {
  for (const saved of [(text) => text, (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`])
    expect(update(saved(MINE), tool)).toMatchObject({
      started: [{ status: "updated" }],
      text: saved(MINE.replace(from, to)),
    });
});

test("a difference is shown and offered, and taken only with --update", async () => {
  const cwd = scratch({ "suite/note.yaml": MINE, "tools.json": JSON.stringify(note(undefined, "Keeps a note.")) });
  const init = (...more) => succeed(toolgap(["init", "--from", "tools.json", "--out", "suite", ...more], { cwd }));
  expect(await init()).toMatch(
    /^note: differs\n {2}description\n {4}- "Saves a note."\n {4}\+ "Keeps a note."\n\n.*--update/,
  );
  expect(readFileSync(join(cwd, "suite/note.yaml"), "utf8")).toBe(MINE);
  expect(await init("--update")).toContain("note: updated");
  expect(await init()).toContain("note: unchanged");
});

test("tools are found under other_tools, and one that is no longer listed stays", () => {
  const text = `${MINE}other_tools:\n  - name: pin\n    description: Old.\n    parameters: { type: object, additionalProperties: false }\n`;
  const result = update(text, { name: "pin", description: "New." });
  expect(result.started).toMatchObject([
    { tool: "pin", status: "updated" },
    { tool: "note", status: "not listed" },
  ]);
  expect(result.text).toBe(text.replace("Old.", "New."));
  expect(readdirSync(result.folder)).not.toContain("pin.yaml");
});

test("an update that would reach an item through an anchor is refused", () => {
  const text = MINE.replace("'Saves", "&said 'Saves").replace('"Hi."', "*said");
  expect(update(text, note(undefined, "New."))).toMatchObject({ started: [{ status: "skipped" }], text });
});

test("any data can be edited into any other", () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(1, null, "", "no", "a: b # c", "two\nlines\n", "long ".repeat(30)),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom("a", "b", "c d", "1"), tie("value"), { noNullPrototype: true }),
    ),
  }));
  const property = fc.property(value, value, fc.constantFrom("any", "flow"), (before, after, collectionStyle) => {
    const text = stringify({ tool: before }, { collectionStyle });
    expect(parse(editYaml(text, { tool: before }, { tool: after }))).toEqual({ tool: after });
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a hint that the user added stays beside those that the list has", () => {
  const folder = scratch();
  const listed = { name: "get_note", annotations: { idempotentHint: true } };
  initSuite(sourceOf([{ ...listed, annotations: { readOnlyHint: true, idempotentHint: true } }]), folder);
  expect(initSuite(sourceOf([listed]), folder, true)).toMatchObject([{ status: "unchanged" }]);
});
