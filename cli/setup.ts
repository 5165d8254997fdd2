// `run --system` and `run --tools`: the user's own texts, read and held against the suite.
import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import type { Tool } from "#types/suite-file";
import { rewordings } from "../init/rewordings.js";
import { readSource } from "../init/source.js";
import { InputError, LIMITS, locate } from "../scorer/core/index.js";
import type { Rewording, Setup } from "../scorer/items/index.js";
import { decode } from "../scorer/records/index.js";
import type { Entry } from "../scorer/suites/index.js";
import { loadSuite } from "../suites/items/load-suite.js";
import { notify } from "./print.js";

export async function readSetup(files: { system?: string; tools?: string }, entries: Entry[]): Promise<Setup> {
  const system = files.system === undefined ? undefined : readSystem(files.system);
  const descriptions = files.tools === undefined ? undefined : await readDescriptions(files.tools, entries);
  const kinds = [system && "system", descriptions && "tools"].filter(Boolean).join("+");
  const hash = createHash("sha256").update(JSON.stringify([system, descriptions]));
  return { id: `${kinds}-${hash.digest("hex").slice(0, 8)}`, system, descriptions };
}

function readSystem(file: string): string {
  if (statSync(file).size > LIMITS.suiteFileBytes)
    throw new InputError(`the file is larger than the limit of ${LIMITS.suiteFileBytes} bytes`, "shorten it", { file });
  const text = decode(readFileSync(file), file).replaceAll("\r\n", "\n").trim();
  if (text === "") throw new InputError("the system prompt is empty", "write it, or leave --system out", { file });
  return text;
}

async function readDescriptions(file: string, entries: Entry[]): Promise<Rewording[]> {
  const [suite, other] = new Set(entries.map((entry) => entry.suite));
  if (other) throw new InputError("--tools applies to one suite at a time", "give items of one suite");
  if (!suite?.definedTools)
    throw new InputError("--tools does not apply to episodes, whose descriptions hold their rules", "leave it out");
  const listed = await readTools(file);
  const offered = new Set(entries.flatMap(({ item }) => item?.tools.map(({ name }) => name) ?? []));
  try {
    const descriptions = rewordings(suite.definedTools, listed, offered);
    const unknown = listed.map(({ name }) => name).filter((name) => !suite.definedTools?.has(name));
    if (unknown.length > 0) notify(`Not in the suite, and so not offered: ${unknown.join(", ")}.`);
    return descriptions;
  } catch (error) {
    throw locate(error, { file });
  }
}

async function readTools(path: string): Promise<Tool[]> {
  if (!statSync(path).isDirectory()) return (await readSource(path)).tools;
  return loadSuite(path).files.flatMap(({ content }) => [content.tool, ...(content.other_tools ?? [])]);
}
