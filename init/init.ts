import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { proveTool } from "../build/proof/tools.js";
import { Validators } from "../build/validators.js";
import { writeFile } from "../io/output.js";
import { PACKAGE_ROOT } from "../io/package-root.js";
import fileSchema from "../schemas/suite-file.schema.json" with { type: "json" };
import { InputError, isInputError } from "../scorer/errors.js";
import type { Tool } from "../scorer/suite.js";
import { closeObjects } from "./close-objects.js";
import { draftFile, SCHEMA_FILE } from "./draft-file.js";
import { invitations } from "./invitations.js";
import { readTools } from "./read-tools.js";

export interface Started {
  tool: string;
  outcome: "written" | "kept" | "skipped";
  notes: string[];
}

/** Writes a file for each tool that has none yet. */
export function initSuite(from: string, folder: string): { started: Started[]; others: number } {
  const { tools, others } = readTools(from);
  mkdirSync(folder, { recursive: true });
  // Without case, since some file systems have none.
  const stemOf = (name: string): string => name.replace(/\.ya?ml$/i, "").toLowerCase();
  const existing = new Set(
    readdirSync(folder)
      .filter((name) => /\.ya?ml$/i.test(name))
      .map(stemOf),
  );
  const written = new Set<string>();
  const validators = new Validators();
  const started = tools.map((tool): Started => {
    const name = `${tool.name.replace(/[^\w-]/g, "_")}.yaml`;
    if (existing.has(stemOf(name)))
      return { tool: tool.name, outcome: "kept", notes: [`${name} already exists, and was left as it is`] };
    try {
      if (written.has(stemOf(name))) throw new InputError(`another tool also needs the file ${name}`, "rename one");
      const changes = prepare(tool, validators, from);
      const found = invitations(tool);
      writeFile(join(folder, name), draftFile(tool, found, changes));
      written.add(stemOf(name));
      return {
        tool: tool.name,
        outcome: "written",
        notes: [...changes, ...found.map(({ gap }) => `drafted a pair: ${gap}`)],
      };
    } catch (error) {
      if (!isInputError(error)) throw error;
      return { tool: tool.name, outcome: "skipped", notes: [`${error.problem}. Fix: ${error.fix}`] };
    }
  });
  if (!existsSync(join(folder, SCHEMA_FILE)))
    writeFile(join(folder, SCHEMA_FILE), readFileSync(join(PACKAGE_ROOT, "schemas", SCHEMA_FILE)));
  return { started, others };
}

function prepare(tool: Tool, validators: Validators, file: string): string[] {
  if (!new RegExp(fileSchema.definitions.Tool.properties.name.pattern).test(tool.name)) {
    throw new InputError("its name has characters that tool names cannot", "use letters, digits and _ . / -");
  }
  const changes = closeObjects(tool.parameters);
  validators.compile(tool.parameters);
  proveTool(tool, () => ({ file }));
  return changes;
}
