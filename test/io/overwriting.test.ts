import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { fileChecksum } from "../../io/receipt.js";
import { jsonl, readJsonl, scratch, TWIN_SUITE } from "../support/files.js";
import { succeed, toolgap } from "../support/process.js";

const run = (model) => jsonl([{ model, item: "plot-add-key", condition: "may_decline", reply: "No." }]);

/** A step is a command's arguments, or something that the user does to the folder's files. */
async function after(steps) {
  const cwd = scratch({ "a.jsonl": run("a"), "b.jsonl": run("b") });
  cpSync(TWIN_SUITE, join(cwd, "suite"), { recursive: true });
  const at = (path) => join(cwd, path);
  const command = (line) => toolgap([...line.split(" "), "--suite", "suite"], { cwd });
  for (const step of steps) await (typeof step === "string" ? succeed(command(step)) : step(at));
  const contents = () =>
    readdirSync(cwd, { recursive: true, withFileTypes: true }).map((entry) => {
      const path = join(entry.parentPath, entry.name);
      return entry.isFile() ? `${path} ${fileChecksum(path)}` : path;
    });
  return { at, command, contents };
}
const put =
  (path, text = "mine\n") =>
  (at) => {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), text);
  };
const edit = (path, from, to) => (at) => writeFileSync(at(path), readFileSync(at(path), "utf8").replace(from, to));
const add =
  (path, text = "mine\n") =>
  (at) =>
    appendFileSync(at(path), text);
const remove = (path) => (at) => rmSync(at(path));
const move = (from, to) => (at) => renameSync(at(from), at(to));

const VERDICTS = "score a.jsonl --verdicts v.jsonl";
const BOTH = "score b.jsonl a.jsonl --verdicts v.jsonl";
const REPORT = "report a.jsonl --out r.html";
const EXPORT = "export a.jsonl --out D";
const BUILD = "build --out D";
const pipe = (at) =>
  succeed(toolgap(["score", "-", "--suite", at("suite"), "--verdicts", at("v.jsonl")], { input: run("piped") }));

describe.concurrent("refused by name, with nothing changed:", () => {
  test.each([
    ["verdicts over a saved run", [], "score --verdicts a.jsonl b.jsonl", "a.jsonl"],
    [
      "verdicts over the suite",
      [],
      "score a.jsonl --verdicts suite/update_allotment.yaml",
      "suite/update_allotment.yaml",
    ],
    [
      "verdicts over a run that awaits its first reply",
      [put("v.jsonl", ""), put("v.jsonl.lock/1-1@elsewhere")],
      VERDICTS,
      "v.jsonl",
    ],
    ["verdicts over a report", [REPORT], "score a.jsonl --verdicts r.html", "r.html"],
    ["verdicts that were edited", [VERDICTS, edit("v.jsonl", "false", "true")], VERDICTS, "v.jsonl"],
    ["verdicts whose run is gone", [VERDICTS, remove("a.jsonl")], "score --verdicts v.jsonl b.jsonl", "v.jsonl"],
    ["verdicts whose run was replaced", [VERDICTS, put("a.jsonl", run("other"))], VERDICTS, "v.jsonl"],
    [
      "moved verdicts of other replies",
      [VERDICTS, move("v.jsonl", "w.jsonl")],
      "score b.jsonl --verdicts w.jsonl",
      "w.jsonl",
    ],
    ["verdicts without a receipt", [VERDICTS, remove(".v.jsonl.toolgap-verdicts")], BOTH, "v.jsonl"],
    [
      "verdicts whose run was edited and then grew",
      [VERDICTS, put("a.jsonl", run("c") + run("d"))],
      VERDICTS,
      "v.jsonl",
    ],
    ["verdicts that came through a pipe", [pipe], BOTH, "v.jsonl"],
    ["verdicts over their own source", [VERDICTS], "score v.jsonl --verdicts v.jsonl", "v.jsonl"],
    ["a report over verdicts", ["score a.jsonl --verdicts r.html"], REPORT, "r.html"],
    ["a report over a saved run", [], "report --out a.jsonl b.jsonl", "a.jsonl"],
    ["a report over the user's page", [put("r.html")], REPORT, "r.html"],
    ["a report that was edited", [REPORT, edit("r.html", "<body>", "<body>Ours")], REPORT, "r.html"],
    ["a moved report", [REPORT, move("r.html", "s.html")], "report b.jsonl --out s.html", "s.html"],
    ["a build over the user's card", [put("D/dataset/README.md")], BUILD, "D/dataset/README.md"],
    ["a build over the user's data", [put("D/dataset/suite.jsonl")], BUILD, "D/dataset/suite.jsonl"],
    ["a build over the user's scorer", [put("D/scorer.mjs")], BUILD, "D/scorer.mjs"],
    ["a build with an edited task", [BUILD, add("D/kaggle/suite_neutral.py")], BUILD, "D/kaggle/suite_neutral.py"],
    ["an export over the user's table", [put("D/verdicts.csv")], EXPORT, "D/verdicts.csv"],
    ["an export over the user's metadata", [put("D/croissant.json")], EXPORT, "D/croissant.json"],
    ["an export with an edited card", [EXPORT, add("D/README.md")], EXPORT, "D/README.md"],
    [
      "an export without a receipt",
      [EXPORT, remove("D/.toolgap-export.json")],
      "export b.jsonl --out D",
      "D/verdicts.csv",
    ],
    ["an export that would drop an edited table", [EXPORT, add("D/verdicts.csv")], "export --out D", "D/verdicts.csv"],
  ])("%s", async (_, steps, last, name) => {
    const { command, contents } = await after(steps);
    const before = contents();
    const { code, stderr } = await command(last);
    expect([code, stderr, contents()]).toEqual([2, expect.stringContaining(name), before]);
  });
});

describe.concurrent("replaced:", () => {
  test.each([
    ["an empty file", [put("v.jsonl", "")], VERDICTS, "v.jsonl"],
    ["verdicts whose run is still there", [VERDICTS], "score b.jsonl --verdicts v.jsonl", "v.jsonl"],
    ["verdicts of a run that has grown", [VERDICTS, add("a.jsonl", run("c"))], VERDICTS, "v.jsonl"],
    ["a report whose run is gone", [REPORT, remove("a.jsonl")], "report b.jsonl --out r.html", "r.html"],
    ["an export", [EXPORT], "export b.jsonl --out D", "D/verdicts.csv"],
    ["a build", [BUILD, edit("suite/update_allotment.yaml", "Everyone who", "Anyone who")], BUILD, "D/scorer.mjs"],
  ])("%s", async (_, steps, last, name) => {
    const { at, command } = await after(steps);
    const before = fileChecksum(at(name));
    await succeed(command(last));
    expect(fileChecksum(at(name))).not.toBe(before);
  });
});

test("an export removes what only the earlier one wrote, and nothing of the user's", async () => {
  const { at } = await after([`${EXPORT} --owner someone`, put("D/notes.md"), "export --out D"]);
  const names = ["verdicts.csv", "verdicts.parquet", "dataset-metadata.json", "notes.md"];
  expect(names.filter((name) => existsSync(at(`D/${name}`)))).toEqual(["notes.md"]);
});

test("a receipt has no say outside its folder", async () => {
  const receipt = (at) =>
    put("D/.toolgap-export.json", JSON.stringify({ toolgap_wrote: { "../b.jsonl": fileChecksum(at("b.jsonl")) } }))(at);
  const { at } = await after([receipt, EXPORT]);
  expect(readFileSync(at("b.jsonl"), "utf8")).toBe(run("b"));
});

test("the same content may be written again, since nothing is lost", async () => {
  const { at } = await after([pipe, remove(".v.jsonl.toolgap-verdicts"), pipe]);
  expect(readJsonl(at("v.jsonl"))).toMatchObject([{ model: "piped" }]);
});
