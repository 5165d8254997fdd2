// The commands that prove, build and start suites.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { replaceFile } from "../io/draft.js";
import { PACKAGE_ROOT } from "../io/package-root.js";
import { type Case, commandTable } from "./commands.js";
import { figure, IS_TRIAL, type Part, type Program, toolgap } from "./measure.js";
import { recordsFile } from "./records.js";

const COPIES = IS_TRIAL ? 1 : 10;
const RECORDS = IS_TRIAL ? 1000 : 100_000;
const PROPERTIES = IS_TRIAL ? 10 : 200;

function writeCopiesOfHard(folder: string): void {
  const hard = join(PACKAGE_ROOT, "tasks/hard");
  const names = readdirSync(hard).filter((name) => name.endsWith(".yaml"));
  const texts = names.map((name) => readFileSync(join(hard, name), "utf8"));
  const tools = new RegExp(
    `\\b(?:${[...texts.join("\n").matchAll(/^ {2}(?:- )?(?:\{\s*)?name: (\w+)/gm)].map(([, name]) => name).join("|")})\\b`,
    "g",
  );
  for (let copy = 0; copy < COPIES; copy++) {
    for (const [at, text] of texts.entries()) {
      // Each copy has its own ids, tools and schemas, so that nothing is compiled once for all.
      const renamed = text
        .replace(/^( {2}- id| {4}twin_of): (\S+)/gm, `$1: $2-${copy}`)
        .replace(tools, `$&_${copy}`)
        .replace(/^ {4}type: object$/m, `$&\n    maxProperties: ${100 + copy}`);
      replaceFile(join(folder, `${copy}-${names[at]}`), renamed);
    }
  }
}

/** One tool, whose parameters are of the kinds that `init` drafts items from. */
function toolWith(properties: number): object {
  const kinds = [
    { type: "string", enum: ["open", "closed", "held"] },
    { type: "integer", minimum: 1, maximum: 50 },
    { type: "string", format: "date" },
    { type: "array", items: { type: "string" }, maxItems: 3 },
    { type: "object", properties: { note: { type: "string", maxLength: 40 }, notify: { type: "boolean" } } },
  ];
  const fields = Array.from({ length: properties }, (_, at) => [`field_${at}`, kinds[at % kinds.length]]);
  const parameters = { type: "object", properties: Object.fromEntries(fields), required: ["field_0"] };
  return { name: "update_order", description: "Updates an order.", parameters };
}

export const benchSuites: Part = async (scorer, folder) => {
  const [copies, out] = [join(folder, "copies"), join(folder, "out")];
  writeCopiesOfHard(copies);
  const writing = (...args: string[]): Program => ({
    ...toolgap(...args, "--out", out),
    prepare: () => rmSync(out, { recursive: true, force: true }),
  });
  const init = (properties: number): Case => {
    const tools = join(folder, `tools-${properties}.json`);
    replaceFile(tools, JSON.stringify({ tools: [toolWith(properties)] }));
    return ["init", `a tool of ${figure(properties)} parameters`, writing("init", "--from", tools)];
  };
  return [
    await commandTable("Commands that prove, build and start suites", [
      ["check", "hard", toolgap("check", "--suite", "hard")],
      ["check", `${COPIES} copies of hard`, toolgap("check", "--suite", copies)],
      ["build", "classic", writing("build", "--suite", "classic")],
      ["build", "every suite", writing("build")],
      ["export", "classic, and 404 records", writing("export", "--suite", "classic", recordsFile(scorer, folder, 404))],
      [
        "export",
        `every suite, and ${figure(RECORDS)} records`,
        writing("export", recordsFile(scorer, folder, RECORDS)),
      ],
      init(PROPERTIES),
      init(10 * PROPERTIES),
    ]),
  ];
};
