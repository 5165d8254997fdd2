// Suite folder → packed suite, with the place of every tool and item for later messages.
import { existsSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import mergePatch from "tiny-merge-patch";
import type { SuiteFile } from "#types/suite-file";
import type { SuiteManifest } from "#types/suite-manifest";
import fileSchema from "../schemas/suite-file.schema.json" with { type: "json" };
import manifestSchema from "../schemas/suite-manifest.schema.json" with { type: "json" };
import { InputError, type Place } from "../scorer/errors.js";
import { LIMITS } from "../scorer/limits.js";
import { suggest } from "../scorer/suggest.js";
import type { Checks, PackedItem, PackedSuite, Tool, WrittenItem } from "../scorer/suite.js";
import { fingerprint } from "./fingerprint.js";
import { checkFormat } from "./format-check.js";
import { readYamlFile, type Steps } from "./yaml-file.js";

export type PlaceOf = (...steps: Steps) => Place;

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
}

const MANIFEST = "suite.json";

export function loadSuite(folder: string): LoadedSuite {
  const files = readFiles(folder);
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
    }
  }

  const items: PackedItem[] = [];
  const sources: LoadedSuite["sources"] = [];
  let drafts = 0;
  for (const { content, placeOf: inFile } of files) {
    for (const [at, written] of content.items.entries()) {
      const { tool_override, offer = [], draft, ...item } = written;
      drafts += Number(draft === true);
      if (draft) continue;
      const placeOf: PlaceOf = (...steps) => inFile("items", at, ...steps);
      const findTool = (name: string): number => {
        const found = toolsByName.get(name);
        if (found !== undefined) return found;
        throw new InputError(
          `no tool is named "${name}"`,
          suggest(name, [...toolsByName.keys()], "define it under other_tools"),
          placeOf("offer"),
        );
      };
      const tool = tool_override
        ? addTool(structuredClone(mergePatch(content.tool, tool_override)) as Tool, (...steps) =>
            placeOf("tool_override", ...steps),
          )
        : findTool(content.tool.name);
      // In order of name, so that the right tool has no place of its own.
      const names = [...new Set([content.tool.name, ...offer])].sort();
      const offered = names.map((name) => (name === content.tool.name ? tool : findTool(name)));
      const allow = (content.allow ?? item.allow) && mergeAllow(content.allow ?? {}, item.allow ?? {});
      items.push({
        ...item,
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
  const facts = { ...readManifest(folder), tools, items };
  return { packed: { ...facts, fingerprint: fingerprint(facts) }, files, toolPlaces, sources, drafts };
}

function readFiles(folder: string): SourceFile[] {
  const names = readdirSync(folder)
    .filter((name) => /^[^.].*\.ya?ml$/i.test(name))
    .sort();
  if (names.length === 0)
    throw new InputError("the folder has no .yaml files", "give a suite folder, with one file for each tool", {
      file: folder,
    });
  return names.map((name) => {
    const yaml = readYamlFile(join(folder, name));
    return { content: checkFormat<SuiteFile>(yaml, fileSchema), placeOf: (...steps) => yaml.placeOf(steps) };
  });
}

function readManifest(folder: string): SuiteManifest & { name: string; version: number } {
  const file = join(folder, MANIFEST);
  const manifest = existsSync(file) ? checkFormat<SuiteManifest>(readYamlFile(file), manifestSchema) : {};
  // The name becomes file names and a Kaggle slug.
  const name =
    basename(resolve(folder))
      .toLowerCase()
      .replace(/[^a-z0-9_]+/g, "-")
      .replace(/^[-_]+|-+$/g, "")
      .slice(0, 40) || "suite";
  return { name, version: 1, ...manifest };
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
