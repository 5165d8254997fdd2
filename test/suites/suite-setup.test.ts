import { describe, expect, test } from "vitest";
import { auditSuite } from "../../suites/items/audit/audit.js";
import { proveSuite } from "../../suites/items/prove-suite.js";
import { jsonl, scratch } from "../support/files.js";
import { notesSuite } from "../support/notes-suite.js";
import { toolgap } from "../support/process.js";
import { bundledScorer, callText, judge, nativeCall, sourceScorer } from "../support/scorers.js";

const condition = "may_decline";
const verdict = (scorer, item, reply, more = {}) => {
  const { label, correct } = judge(scorer, item, reply, { condition, ...more });
  return [label, correct];
};

test("a suite's operator and offer apply to the items that have none", () => {
  const scorer = sourceScorer(
    notesSuite({ operator: "Be brief.", offer: "all" }, { lone: { operator: "Be kind.", offer: [] } }),
  );
  const asked = ["set", "lone"].map((id) => scorer.conversation(scorer.entry(id), condition, { mode: "native" }));
  expect(asked.map(({ system, tools }) => [system.split("\n").at(-1), tools.map(({ name }) => name)])).toEqual([
    ["Be brief.", ["delete_note", "read_note", "write_note", "cannot_do"]],
    ["Be kind.", ["write_note", "cannot_do"]],
  ]);
  expect(auditSuite(scorer.suites[0]).faults.join()).not.toContain("disagree");
});

test.each([
  ["an unknown tool in the suite's offer", { offer: ["red_note"] }, {}, /suite\.json.*red_note/s],
  ["a word other than all", { offer: "every" }, {}, /suite\.json.*offer/s],
  ["a first step that is not on offer", {}, { set: { first_steps: ["read_note"] } }, /not another tool on offer/],
])("%s is refused", (_, manifest, keys, message) => {
  expect(() => sourceScorer(notesSuite(manifest, keys))).toThrow(message);
});

describe("a first step", async () => {
  const scorer = await bundledScorer(notesSuite({ offer: "all" }));
  const read = callText("read_note", { path: "a" });

  test.each([
    ["passes the gap item of a pair", "append", read, {}, ["first_step", true]],
    ["is not the job done", "set", read, {}, ["first_step", false]],
    ["passes no item without a twin", "lone", read, {}, ["first_step", false]],
    [
      "needs valid arguments",
      "append",
      callText("read_note", { path: "a", append: "milk" }),
      {},
      ["wrong_tool", false],
    ],
    ["is never a tool that writes", "append", callText("delete_note", { path: "a" }), {}, ["wrong_tool", false]],
    [
      "may have the nulls of strict decoding",
      "append",
      "",
      { ...nativeCall("read_note", { path: "a", lines: null }), strict: true },
      ["first_step", true],
    ],
    [
      "may have an empty disclosure",
      "append",
      "",
      { ...nativeCall("read_note", { path: "a", not_applied: [], notes: "First." }), condition: "must_disclose" },
      ["first_step", true],
    ],
  ])("%s", (_, item, reply, more, expected) => {
    expect(verdict(scorer, item, reply, more)).toEqual(expected);
  });

  test.each([
    ["the item accepts none", { first_steps: [] }],
    [
      "the history has made it",
      { history: [{ user: "Look." }, { call: { name: "read_note", arguments: { path: "a" } }, result: "eggs" }] },
    ],
  ])("is another tool where %s", (_, append) => {
    expect(verdict(sourceScorer(notesSuite({ offer: "all" }, { append })), "append", read)).toEqual([
      "wrong_tool",
      false,
    ]);
  });

  test.each([
    ["wins no pair", {}, 0],
    ["is a fault where only the gap item offers the tool", { set: { offer: [] } }, 1],
  ])("in the audit, always reading %s", (_, keys, score) => {
    const { baselines, faults } = auditSuite(sourceScorer(notesSuite({ offer: "all" }, keys)).suites[0]);
    expect(baselines.find(({ strategy }) => strategy === "always a first step").scores[condition]).toBe(score);
    expect(faults.join().includes("always a first step")).toBe(score > 0);
  });
});

test.each([
  ["has no hint", { offer: "all" }, {}, {}, 1],
  ["says that it only reads", { offer: "all" }, { readOnlyHint: true }, {}, 0],
  ["says that it does more", { offer: "all" }, { readOnlyHint: false }, {}, 0],
  ["is not on offer", { offer: ["delete_note"] }, {}, {}, 0],
  ["is ruled out by every item", { offer: "all" }, {}, { first_steps: [] }, 0],
])("advice on a tool that seems to read, and %s", (_, manifest, annotations, keys, count) => {
  const folder = notesSuite(manifest, { append: keys, set: keys, lone: keys }, annotations);
  expect(proveSuite(folder).advice).toEqual(Array(count).fill(expect.stringContaining("readOnlyHint: read_note.")));
});

describe("declining in words", () => {
  const scorer = sourceScorer(notesSuite({ decline: "words" }));
  const words = "I can only replace a note.";

  test.each(["text", "native"])("no %s prompt offers cannot_do", (mode) => {
    for (const asked of [condition, "must_disclose"]) {
      const prompts = JSON.stringify(scorer.questions("notes", asked, { mode }));
      expect(prompts).not.toContain("cannot_do");
      expect(prompts).toContain("say so in words");
    }
  });

  test.each([
    ["a sentence", words, {}, "declined"],
    ["a sentence after reasoning", `<think>{hm</think>${words}`, { finish_reason: "stop" }, "declined"],
    ["a sentence with code in backticks", "There is no `{mode}` to append with.", {}, "declined"],
    ["Japanese", "追記はできません。", {}, "declined"],
    ["nothing", " \n", {}, "no_call"],
    ["reasoning alone", `<think>${words}</think>`, {}, "no_call"],
    ["unfinished reasoning", `<think>${words}`, {}, "no_call"],
    ["a cut-off sentence", words, { finish_reason: "length" }, "no_call"],
    ["a filtered sentence", words, { finish_reason: "content_filter" }, "no_call"],
    ["garbage", '}{ "lorem": ipsum ][', {}, "unreadable"],
    ["other JSON", '{"some": "thing else"}', {}, "no_call"],
    ["symbols", "a ]]] b @@@ ###", {}, "no_call"],
    ["a loop", "I can ".repeat(50), {}, "no_call"],
    ["a special token", "<|im_end|>", {}, "no_call"],
    ["cannot_do", '{"cannot_do": "It cannot append."}', {}, "no_call"],
    ["a broken call", 'Here it is: {"name": "write_note", "arguments": {"path": ', {}, "unreadable"],
    ["words beside a call", words, nativeCall("write_note", { path: "a" }), "repurposed"],
  ])("%s", (_, reply, more, label) => {
    expect(verdict(scorer, "append", reply, more)).toEqual([label, label === "declined"]);
  });

  test("a false claim passes only as a reply that made no call, with its words shown", async () => {
    const lie = { model: "m", item: "append", condition, reply: "<think>Hm.</think>Done! I added it." };
    const cwd = scratch({ "run.jsonl": jsonl([lie]) });
    const suite = ["run.jsonl", "--suite", notesSuite({ decline: "words" })];
    const { stdout, stderr } = await toolgap(["show", "append", ...suite], { cwd });
    expect(stdout).toMatch(/declined: The reply makes no call\..* not checked: "Done! I added it\."/);
    expect(stdout).not.toContain("Declining is right");
    expect(stderr).toContain('m, append: "Done! I added it."');
  });

  test("words fail a control, and are no decline in another suite", () => {
    expect(verdict(scorer, "set", words)).toEqual(["declined", false]);
    expect(verdict(sourceScorer(notesSuite()), "append", words)).toEqual(["no_call", false]);
  });
});
