// A folder of worlds → a suite. Its episodes are proved when they are about to be asked.
import { join } from "node:path";
import { InputError } from "../../scorer/core/index.js";
import type { SuiteLoader } from "../../scorer/suites/index.js";
import {
  defaultExport,
  ownSuite,
  type PackedWorlds,
  type StoredFolder,
  unpackWorlds,
} from "../../scorer/worlds/index.js";
import { liveValidators, validatorCodes } from "../episodes/validators.js";
import { fingerprint } from "../fingerprint.js";
import { readManifest } from "../items/manifest.js";
import { readPart } from "../parts.js";
import { isDefined, requireWorld } from "./definition.js";
import { worldFiles } from "./folder.js";
import { Sources } from "./sources.js";

const FOR_ITEMS = ["changed_prompts", "score_by", "operator", "offer", "decline"];

export interface WorldFolder {
  name: string;
  load: SuiteLoader;
  stored(): StoredFolder;
}

export function openWorlds(folder: string): WorldFolder {
  const nameOf = (path: string): string => join(folder, path);
  const packed = pack(folder, nameOf);
  const worlds = unpackWorlds(packed, nameOf);
  const validatorOf = liveValidators();
  const load = (seed: number) => ownSuite(packed, worlds, validatorOf, seed);
  const tools = () => load(0).entries.flatMap(({ episode }) => episode.tools);
  return { name: packed.facts.name, load, stored: () => ({ ...packed, validators: validatorCodes(tools()) }) };
}

function pack(folder: string, nameOf: (path: string) => string): PackedWorlds {
  const { manifest, inManifest } = readManifest(folder);
  const misplaced = FOR_ITEMS.find((key) => key in manifest);
  if (misplaced) throw new InputError(`"${misplaced}" does not apply to worlds`, "remove it", inManifest(misplaced));
  const paths = worldFiles(folder);
  const sources = new Sources(folder);
  for (const path of paths) sources.add(path);
  const { modules } = sources;
  const imported = new Set(Object.values(modules).flatMap(({ imports }) => Object.values(imports)));
  const hashes: PackedWorlds["hashes"] = {};
  const owners = new Map<string, string>();
  for (const path of paths) {
    const exported = defaultExport(path, modules, nameOf);
    // A file that others import may only hold their shared pieces.
    if (imported.has(path) && !isDefined(exported)) continue;
    const { name } = requireWorld(exported, nameOf(path));
    if (owners.has(name))
      throw new InputError(`${owners.get(name)} also has the name ${name}`, "rename one world", { file: nameOf(path) });
    owners.set(name, path);
    hashes[path] = sources.hashOf(path);
  }
  const engine = readPart("worlds-fingerprint.txt").toString();
  return { facts: { ...manifest, fingerprint: fingerprint({ manifest, hashes, engine }) }, modules, hashes };
}
