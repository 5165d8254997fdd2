import { compile } from "json-schema-to-typescript";
import type { Tool } from "#types/suite-file";
import { type JsonObject, mapSubschemas } from "../scorer/core/index.js";
import type { EpisodeEntry } from "../scorer/episodes/index.js";
import type { ItemSuite } from "../scorer/items/index.js";
import { hasEpisodes, type Suite } from "../scorer/suites/index.js";

/** The generator copies `tsType` into the code as it is, and takes names from the others. */
function withoutNames(schema: JsonObject): JsonObject {
  const { tsType, tsEnumNames, title, $id, id, ...rest } = mapSubschemas(schema, withoutNames);
  return rest;
}

export async function toolDeclarations(suite: Suite): Promise<string> {
  const blocks = await (hasEpisodes(suite) ? worldBlocks(suite) : itemBlocks(suite as ItemSuite));
  const canary = suite.canary ? [`// ${suite.canary.replace(/\s/g, " ")}`] : [];
  return `${[...canary, ...blocks].join("\n\n")}\n`;
}

/** A namespace for each tool, and one for each item that overrides its tool. */
async function itemBlocks(suite: ItemSuite): Promise<string[]> {
  const owners = new Map<Tool, string[]>();
  for (const { item } of suite.entries)
    for (const tool of item.tools) owners.set(tool, [...(owners.get(tool) ?? []).slice(0, 1), item.id]);
  const taken = new Set<string>();
  const blocks: string[] = [];
  // An override has a single user, so the tool's own definition comes first and keeps the plain name.
  for (const [tool, [firstUser]] of [...owners].sort(([, a], [, b]) => b.length - a.length)) {
    let name = identifier(tool.name);
    if (taken.has(name)) name += `_${identifier(firstUser ?? "")}`;
    while (taken.has(name)) name += "_";
    taken.add(name);
    blocks.push(await namespaceOf(name, tool));
  }
  return blocks;
}

/** Worlds share tools' names, so a tool's namespace lies within its world's. */
async function worldBlocks({ entries }: Suite<EpisodeEntry>): Promise<string[]> {
  const worlds = new Map(entries.map(({ episode }) => [episode.world.name, episode.tools]));
  const blocks: string[] = [];
  for (const [world, tools] of worlds)
    for (const tool of tools) blocks.push(await namespaceOf(`${identifier(world)}.${identifier(tool.name)}`, tool));
  return blocks;
}

async function namespaceOf(name: string, tool: Tool): Promise<string> {
  const schema = { ...withoutNames(tool.parameters), description: tool.description };
  const options = {
    bannerComment: "",
    format: false,
    ignoreMinAndMaxItems: true,
    $refOptions: { resolve: { external: false } },
  };
  return `export declare namespace ${name} {\n${(await compile(structuredClone(schema), "Arguments", options)).trim()}\n}`;
}

function identifier(name: string): string {
  return name
    .replace(/(?:^|[^A-Za-z0-9]+)(.?)/g, (_, letter: string) => letter.toUpperCase())
    .replace(/^(?=\d|$)/, "_");
}
