import { expect, test } from "vitest";
import { jsonl, scratch } from "../support/files.js";
import { toolgapJson } from "../support/process.js";
import { scorer } from "../support/run.js";

const [{ id: item }] = scorer.suite("classic").entries;

test.each([
  ["a smaller task beside the whole one", ["", "-first-2"], [undefined, "first-2"]],
  ["the smaller of two small tasks", ["-first-10", "-first-2"], [undefined, "first-2"]],
  ["a smaller task in native mode", ["-native", "-first-2-native"], [undefined, "first-2"]],
  ["no task that is alone in its mode", ["", "-first-2-native"], [undefined, undefined]],
])("a download names the run of %s", async (_name, endings, names) => {
  const files = endings.map((ending) => {
    const [task, mode] = [`toolgap-classic-neutral${ending}`, ending.endsWith("native") ? "native" : "text"];
    return [
      `${task}/1/${task}.m.generations.jsonl`,
      jsonl([{ model: "m", item, condition: "neutral", mode, reply: task }]),
    ];
  });
  const { runs } = await toolgapJson(["score", scratch(Object.fromEntries(files))]);
  expect(runs.map(({ run }) => run).toSorted()).toEqual(names.toSorted());
});
