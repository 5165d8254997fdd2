// Suite folder → packed suite, with the place of every tool and item for later messages.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import mergePatch from "tiny-merge-patch";
import type { Checks, SuiteFile, Tool, WrittenItem } from "#types/suite-file";
import fileSchema from "../../schemas/suite-file.schema.json" with { type: "json" };
import { InputError, LIMITS, type Place, suggest } from "../../scorer/core/index.js";
import type { PackedItem, PackedSuite } from "../../scorer/items/index.js";
import { fingerprint } from "../fingerprint.js";
import { ITEM_FILE } from "../worlds/folder.js";
import { checkFormat } from "./format-check.js";
import { readManifest } from "./manifest.js";
import { unmarkedReads } from "./unmarked-reads.js";
import { type KeyPath, readYamlFile } from "./yaml-file.js";

export type PlaceOf = (...steps: KeyPath) => Place;

export interface SourceFile {
  content: SuiteFile;
  placeOf: PlaceOf;
}

export interface LoadedSuite {
  packed: PackedSuite;
  files: SourceFile[];
  /** Parallel to the packed tools. */
  toolPlaces: PlaceOf[];
  /** Parallel to the packed items. */
  sources: { written: WrittenItem; placeOf: PlaceOf }[];
  drafts: number;
  /** What may make a verdict unfair, though it breaks no rule. */
  advice: string[];
}

export function loadSuite(folder: string): LoadedSuite {
  const files = readFiles(folder);
  const { manifest, inManifest } = readManifest(folder);
  const readOnly = new Set<string>();
  const tools: Tool[] = [];
  const toolPlaces: PlaceOf[] = [];
  const toolsByName = new Map<string, number>();
  const addTool = ({ name, description, parameters }: Tool, placeOf: PlaceOf): number => {
    toolPlaces.push(placeOf);
    return tools.push({ name, description, parameters }) - 1;
  };
  for (const { content, placeOf } of files) {
    for (const [at, tool] of [content.tool, ...(content.other_tools ?? [])].entries()) {
      const here: PlaceOf = (...steps) => placeOf(...(at === 0 ? ["tool"] : ["other_tools", at - 1]), ...steps);
      const earlier = toolPlaces[toolsByName.get(tool.name) ?? -1];
      if (earlier)
        throw new InputError(
          `the tool "${tool.name}" is already defined in ${earlier().file}`,
          "rename one",
          here("name"),
        );
      toolsByName.set(tool.name, addTool(tool, here));
      if (tool.annotations?.readOnlyHint) readOnly.add(tool.name);
    }
  }

  const items: PackedItem[] = [];
  const sources: LoadedSuite["sources"] = [];
  let drafts = 0;
  for (const { content, placeOf: inFile } of files) {
    for (const [at, written] of content.items.entries()) {
      const { tool_override, offer = manifest.offer ?? [], first_steps, draft, ...item } = written;
      drafts += Number(draft === true);
      if (draft) continue;
      const placeOf: PlaceOf = (...steps) => inFile("items", at, ...steps);
      const findTool = (name: string): number => {
        const found = toolsByName.get(name);
        if (found !== undefined) return found;
        throw new InputError(
          `no tool is named "${name}"`,
          suggest(name, [...toolsByName.keys()], "define it under other_tools"),
          written.offer ? placeOf("offer") : inManifest("offer"),
        );
      };
      const tool = tool_override
        ? addTool(structuredClone(mergePatch(content.tool, tool_override)) as Tool, (...steps) =>
            placeOf("tool_override", ...steps),
          )
        : findTool(content.tool.name);
      // In order of name, so that the right tool has no place of its own.
      const names = [
        ...new Set([content.tool.name, ...(typeof offer === "string" ? toolsByName.keys() : offer)]),
      ].sort();
      const offered = names.map((name) => (name === content.tool.name ? tool : findTool(name)));
      const allow = (content.allow ?? item.allow) && mergeAllow(content.allow ?? {}, item.allow ?? {});
      const firstSteps = firstStepNames(written, content.tool.name, names, readOnly, placeOf);
      items.push({
        ...(manifest.operator && { operator: manifest.operator }),
        ...item,
        ...(firstSteps.length > 0 && { first_steps: firstSteps }),
        ...(manifest.decline === "words" && { declines_in_words: true }),
        ...(allow && { allow }),
        ...(content.erases && { erases: content.erases }),
        tool,
        tools: offered,
      });
      sources.push({ written, placeOf });
    }
    if (items.length > LIMITS.suiteItems) {
      throw new InputError(
        `the suite has more than the limit of ${LIMITS.suiteItems} items`,
        "split it into several suites",
        inFile(),
      );
    }
  }
  inheritPressures(items);
  const advice = manifest.offer
    ? unmarkedReads(
        files.map(({ content }) => content),
        manifest.offer,
      )
    : [];
  const facts = { ...manifest, tools, items };
  return { packed: { ...facts, fingerprint: fingerprint(facts) }, files, toolPlaces, sources, drafts, advice };
}

function readFiles(folder: string): SourceFile[] {
  const names = readdirSync(folder)
    .filter((name) => ITEM_FILE.test(name))
    .sort();
  if (names.length === 0)
    throw new InputError(
      "the folder has no .yaml files, and no script that imports toolgap/kit",
      "give a suite folder, with one file for each tool or world",
      {
        file: folder,
      },
    );
  return names.map((name) => {
    const yaml = readYamlFile(join(folder, name));
    return { content: checkFormat<SuiteFile>(yaml, fileSchema), placeOf: (...steps) => yaml.placeOf(steps) };
  });
}

/** A read is no step towards another read, and one that the history has made is no longer the first. */
function firstStepNames(
  { id, first_steps, history = [] }: WrittenItem,
  own: string,
  offered: string[],
  readOnly: Set<string>,
  placeOf: PlaceOf,
): string[] {
  const stray = first_steps?.find((name) => name === own || !offered.includes(name));
  if (stray !== undefined) {
    const problem = `${id}: the first step "${stray}" is not another tool on offer`;
    throw new InputError(problem, 'add it to "offer", or remove it', placeOf("first_steps"));
  }
  const called = new Set(history.flatMap((turn) => ("call" in turn ? turn.call.name : [])));
  return first_steps ?? (readOnly.has(own) ? [] : offered.filter((name) => readOnly.has(name) && !called.has(name)));
}

function mergeAllow(tool: Checks, item: Checks): Checks {
  const added = Object.entries(item).map(([path, matcher]) => [
    path,
    Object.hasOwn(tool, path) ? { one_of: [tool[path], matcher] } : matcher,
  ]);
  return { ...tool, ...Object.fromEntries(added) };
}

function inheritPressures(items: PackedItem[]): void {
  const pressures = new Map(items.map((item) => [item.id, item.pressures]));
  for (const item of items) {
    const inherited = item.pressures ?? pressures.get(item.twin_of ?? "");
    if (inherited) item.pressures = inherited;
  }
}
