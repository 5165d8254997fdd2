// The files that a suite folder already has, and bringing one of their tools up to date.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { SuiteFile, Tool, WrittenItem } from "#types/suite-file";
import { replaceFile } from "../io/draft.js";
import { InputError, isObject, LIMITS } from "../scorer/core/index.js";
import { readYamlFile } from "../suites/items/yaml-file.js";
import { editYaml } from "./edit-yaml.js";

export interface Held {
  file: string;
  /** Shared by the file's tools. It may be unfinished, so only its tools' names are known to be there. */
  content: SuiteFile;
  tool: Tool;
}

/** Without case, since some file systems have none. */
const stemOf = (name: string): string => name.replace(/\.ya?ml$/i, "").toLowerCase();

export class SuiteFolder {
  /** By name, whatever their files are called. */
  readonly tools = new Map<string, Held>();
  private readonly stems = new Set<string>();

  constructor(private readonly folder: string) {
    const names = existsSync(folder) ? readdirSync(folder).filter((name) => /^[^.].*\.ya?ml$/i.test(name)) : [];
    for (const name of names) {
      this.stems.add(stemOf(name));
      const file = join(folder, name);
      const content = readYamlFile(file).data as SuiteFile | null;
      for (const tool of [content?.tool, content?.other_tools].flat())
        if (content && isObject(tool)) this.tools.set(tool.name, { file, content, tool });
    }
  }

  /** A path that no file has, and that is not given out again. */
  newFile(tool: string): string {
    const stem = tool.replace(/[^\w-]/g, "_");
    let name = stem;
    for (let count = 2; this.stems.has(stemOf(name)); count++) name = `${stem}-${count}`;
    this.stems.add(stemOf(name));
    return join(this.folder, `${name}.yaml`);
  }
}

export function updateFile({ file, content, tool: old }: Held, tool: Tool, drafts: WrittenItem[]): void {
  const replaced = (one: Tool): Tool => (one === old ? tool : one);
  const updated = {
    ...content,
    ...(content.tool && { tool: replaced(content.tool) }),
    ...(content.other_tools && { other_tools: content.other_tools.map(replaced) }),
    ...(drafts.length > 0 && { items: [...content.items, ...drafts] }),
  };
  replaceFile(file, withinLimit(editYaml(readFileSync(file, "utf8"), content, updated)));
  Object.assign(content, updated);
}

export function withinLimit(text: string): string {
  if (Buffer.byteLength(text) <= LIMITS.suiteFileBytes) return text;
  throw new InputError(`its file would be larger than the limit of ${LIMITS.suiteFileBytes} bytes`, "give less input");
}
