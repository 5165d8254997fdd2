import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Arguments, Tool, WrittenItem } from "#types/suite-file";
import { writeFile } from "../io/output.js";
import { PACKAGE_ROOT } from "../io/package-root.js";
import fileSchema from "../schemas/suite-file.schema.json" with { type: "json" };
import { type Difference, differences, InputError, isInputError } from "../scorer/core/index.js";
import { proveTool } from "../suites/items/proof/tools.js";
import { Validators } from "../suites/validators.js";
import { closeObjects } from "./close-objects.js";
import { asJsonSchema } from "./dialects.js";
import { draftFile, SCHEMA_FILE } from "./draft-file.js";
import { loggedDrafts, requestsByTool } from "./drafts/logged.js";
import { draftPairs } from "./drafts/pairs.js";
import { type Reading, readTool } from "./drafts/reading.js";
import type { ListedTool } from "./read-tools.js";
import type { Source } from "./source.js";
import { type Held, SuiteFolder, updateFile, withinLimit } from "./suite-folder.js";

export interface Started {
  tool: string;
  status: "written" | "unchanged" | "differs" | "updated" | "skipped" | "not listed";
  notes: string[];
}

interface Prepared {
  tool: Tool;
  reading: Reading;
  changes: string[];
  isValid(call: Arguments): boolean;
}

const TOOL_NAME = new RegExp(fileSchema.definitions.Tool.properties.name.pattern);

/** Writes a file for each tool that has none, and compares the others. Only `update` changes a file that exists. */
export function initSuite({ tools, requests }: Source, path: string, update = false): Started[] {
  const folder = new SuiteFolder(path);
  const validators = new Validators();
  const names = new Set<string>();
  const usable = new Set<string>();
  const prepared = tools.map((listed) =>
    orSkipped(listed.name, () => {
      if (names.has(listed.name)) throw new InputError("an earlier tool has the same name", "rename one");
      names.add(listed.name);
      const ready = prepare(listed, validators);
      usable.add(listed.name);
      return ready;
    }),
  );
  const logged = requestsByTool(requests, usable);
  const readings = prepared.flatMap((ready) => ("reading" in ready ? ready.reading : []));
  const started = prepared.map((ready): Started => {
    if ("status" in ready) return ready;
    const { name } = ready.tool;
    const asked = logged.get(name) ?? [];
    const drafts = loggedDrafts(name, asked, usable);
    const held = folder.tools.get(name);
    const result = orSkipped(name, () =>
      held ? compare(held, ready.tool, drafts, update) : start(folder.newFile(name), ready, readings, drafts),
    );
    if (drafts.length < asked.length)
      result.notes.push(`logged requests that one file has no room for: ${asked.length - drafts.length}`);
    return result;
  });
  if (!existsSync(join(path, SCHEMA_FILE)))
    writeFile(join(path, SCHEMA_FILE), readFileSync(join(PACKAGE_ROOT, "schemas", SCHEMA_FILE)));
  const unlisted = [...folder.tools].filter(([name]) => !names.has(name));
  return [
    ...started,
    ...unlisted.map(
      ([tool, { file }]): Started => ({ tool, status: "not listed", notes: [`${file} was left as it is`] }),
    ),
  ];
}

function orSkipped<Result>(tool: string, work: () => Result): Result | Started {
  try {
    return work();
  } catch (error) {
    if (!isInputError(error)) throw error;
    return { tool, status: "skipped", notes: [`${error.problem}. Fix: ${error.fix}`] };
  }
}

function prepare({ unreadKey, ...listed }: ListedTool, validators: Validators): Prepared {
  if (!TOOL_NAME.test(listed.name))
    throw new InputError("its name has characters that tool names cannot", "use letters, digits and _ . : / -");
  if (unreadKey)
    throw new InputError(`"${unreadKey}" is not read as its schema`, 'put a JSON Schema under "parameters"');
  const tool = { ...listed, parameters: { type: "object", ...asJsonSchema(listed.parameters) } };
  const changes = closeObjects(tool.parameters);
  const { validate } = validators.compile(tool.parameters);
  proveTool(tool, () => ({ file: tool.name }));
  return { tool, reading: readTool(tool), changes, isValid: (call) => validate(call) };
}

function start(
  file: string,
  { tool, reading, changes, isValid }: Prepared,
  tools: Reading[],
  logged: WrittenItem[],
): Started {
  const { pairs, leftOut } = draftPairs(reading, tools, isValid);
  const erases = pairs.flatMap((pair) => pair.erases);
  const items = [...pairs.flatMap((pair) => pair.items), ...logged];
  writeFile(file, withinLimit(draftFile({ tool, ...(erases.length > 0 && { erases }), items }, changes)));
  const drafted = pairs.map(({ items: [{ gap }] }) => `drafted a pair: ${gap}`);
  const fromLog = logged.length > 0 ? [`drafts from logged requests: ${logged.length}`] : [];
  return { tool: tool.name, status: "written", notes: [...changes, ...drafted, ...leftOut, ...fromLog] };
}

function compare(held: Held, listed: Tool, logged: WrittenItem[], update: boolean): Started {
  // Most lists lack some hints, which is no reason to drop those that the user has put in the file.
  const tool = {
    ...listed,
    ...(held.tool.annotations && { annotations: { ...held.tool.annotations, ...listed.annotations } }),
  };
  const { items, tool: owner } = held.content;
  const takesItems = owner === held.tool && Array.isArray(items);
  const ids = new Set(takesItems ? items.map((item) => item?.id) : []);
  const drafts = takesItems ? logged.filter(({ id }) => !ids.has(id)) : [];
  const notes = differences(held.tool, tool).flatMap(differenceLines);
  if (drafts.length > 0) notes.push(`new logged requests: ${drafts.length}`);
  if (notes.length === 0) return { tool: tool.name, status: "unchanged", notes };
  if (!update) return { tool: tool.name, status: "differs", notes };
  updateFile(held, tool, drafts);
  return { tool: tool.name, status: "updated", notes };
}

function differenceLines({ steps, before, after }: Difference): string[] {
  const side = (sign: string, value: unknown): string[] =>
    value === undefined ? [] : [`  ${sign} ${JSON.stringify(value)}`];
  return [steps.join("."), ...side("-", before), ...side("+", after)];
}
