import fc from "fast-check";
import { expect, test } from "vitest";
import { decode, readJsonLines } from "../../../scorer/records/lines.js";
import { verdictLine } from "../../../scorer/suites/verdict-line.js";

const SEEDED = { seed: 7, numRuns: 50 };

async function read(...chunks) {
  const seen = [];
  const bytes = chunks.map((chunk) => Buffer.from(chunk));
  await readJsonLines(bytes, "f", (record, text) => seen.push({ record, text }));
  return seen;
}

test("records are the same wherever the chunks end, even inside a letter", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.record({ reply: fc.string({ unit: "grapheme" }) }, { noNullPrototype: true })),
      fc.constantFrom("\n", "\r\n", "\n \n"),
      fc.constantFrom("", "\n"),
      fc.integer({ min: 1, max: 40 }),
      async (records, between, last, size) => {
        const wanted = records.map((record) => ({ record, text: JSON.stringify(record) }));
        const bytes = Buffer.from(`\ufeff${wanted.map(({ text }) => text).join(between)}${last}`);
        const chunks = Array.from({ length: bytes.length / size + 1 }, (_, at) =>
          bytes.subarray(at * size, (at + 1) * size),
        );
        expect(await read(...chunks)).toEqual(wanted);
      },
    ),
    SEEDED,
  ));

test.each([
  ["a broken line", ["{}\n\n", "{}\n{\n{}\n"], "f:4: the line is not valid JSON"],
  ["a cut-off last line", ["{}\n{"], "f:2: the last line is cut off"],
  ["a last line of prose", ["{}\nend"], "f:2: the line is not valid JSON"],
  ["NaN inside a call", ['{"tool_calls": [{"arguments": {"n": NaN}}]}'], "f:1: a tool call holds NaN"],
  ["lone carriage returns", ["{}\r{}\r"], "f:1: its lines end in a lone carriage return"],
  ["Latin-1", ["{}\n", Buffer.from('{}\n{"a":"é"}\n{}\n', "latin1")], "f:3: the text is not UTF-8"],
  ["UTF-16 without a mark", [Buffer.from("{}\n", "utf16le")], "f:1: the text is not UTF-8"],
])("%s is refused, with its line", (_, chunks, message) => expect(read(...chunks)).rejects.toThrow(message));

test.each([
  ["bare tokens are null", '{"a": NaN, "b": [Infinity, -Infinity]}', { a: null, b: [null, null] }],
  ["text keeps them", '{"reply": "\\"NaN\\\\", "Infinity": NaN}', { reply: '"NaN\\', Infinity: null }],
  ["absent calls are null", '{"tool_calls": NaN}', { tool_calls: null }],
])("in Python's NaN and Infinity, %s", async (_, line, record) => {
  const [seen] = await read(line);
  expect([seen.record, JSON.parse(seen.text)]).toEqual([record, record]);
});

test("a whole file is refused unless it is UTF-8", () => {
  expect(decode(Buffer.from("é\n"), "f")).toBe("é\n");
  expect(() => decode(Buffer.from("a\né", "latin1"), "f")).toThrow("f:2: the text is not UTF-8");
});

const right = { label: "ok", correct: true, findings: [] };
const wrong = { label: "no_call", correct: false, findings: [{ label: "no_call", path: "", message: "None." }] };

test.each([
  ["a right answer", { reply: "" }, right],
  ["a wrong answer", { reply: "" }, wrong],
  ["an earlier label", { label: "ok" }, wrong],
  ["an earlier correct", { correct: true }, wrong],
  ["earlier findings", { findings: [] }, wrong],
  ["no score", { reply: "" }, { ...wrong, label: "stale", correct: null }],
  ["an episode", { turns: [] }, { ...right, episode: { complete: true } }],
  ["an earlier episode", { episode: {} }, { ...right, episode: { complete: true } }],
])("a verdict's line has each key once, with %s", (_, generation, judgement) => {
  const wanted = `${JSON.stringify({ ...generation, ...judgement })}\n`;
  expect(verdictLine({ stored: generation, judgement }, JSON.stringify(generation))).toBe(wanted);
  expect(verdictLine({ stored: generation, judgement })).toBe(wanted);
});

test("a verdict keeps a number that JSON.parse would round", () => {
  const text = '{"id": 12345678901234567890}';
  expect(verdictLine({ stored: JSON.parse(text), judgement: right }, text)).toContain(text.slice(0, -1));
});
