import type { Tool } from "#types/suite-file";
import { InputError, isInputError, locate, parametersShape } from "../../scorer/core/index.js";
import {
  firstStepsOf,
  type ItemEntry,
  type ItemSuite,
  type PackedSuite,
  unpackSuite,
} from "../../scorer/items/index.js";
import { type Compiled, Validators } from "../validators.js";
import { type LoadedSuite, loadSuite } from "./load-suite.js";
import { proveCalls } from "./proof/calls.js";
import { proveChecks } from "./proof/checks.js";
import { proveStructure } from "./proof/structure.js";
import { proveTool } from "./proof/tools.js";

export interface ProvedSuite {
  suite: ItemSuite;
  packed: PackedSuite;
  /** Parallel to the packed tools; absent for those that are only on offer. */
  compiled: (Compiled | undefined)[];
  drafts: number;
  advice: string[];
}

const MOST_PROBLEMS = 30;

/** Gathers problems, so that one run shows many of them. */
class Problems {
  private readonly found: InputError[] = [];

  note(prove: () => void): void {
    try {
      prove();
    } catch (error) {
      if (!isInputError(error)) throw error;
      this.found.push(error);
    }
  }

  raise(): void {
    const [first] = this.found;
    if (!first) return;
    const messages = [...new Set(this.found.map((error) => error.message))];
    const more = messages.length > MOST_PROBLEMS ? [`… and ${messages.length - MOST_PROBLEMS} more`] : [];
    first.message = [...messages.slice(0, MOST_PROBLEMS), ...more].join("\n");
    throw first;
  }
}

/** Loads a suite folder and proves every tool and item, or throws with the place of each fault. */
export function proveSuite(folder: string, validators = new Validators()): ProvedSuite {
  const loaded = loadSuite(folder);
  const { packed, sources, drafts, advice } = loaded;
  const problems = new Problems();
  const compiled = proveTools(loaded, validators, problems);
  problems.raise();

  const suite = unpackSuite(
    packed,
    compiled.map((schema) => schema?.validate),
  );
  for (const { content, placeOf } of loaded.files) {
    const shape = parametersShape(content.tool);
    problems.note(() => proveChecks(content.allow, shape, (path) => placeOf("allow", path)));
    const erases = Object.fromEntries((content.erases ?? []).map((path) => [path, { any: true }]));
    problems.note(() => proveChecks(erases, shape, () => placeOf("erases")));
  }
  for (const [at, { written, placeOf }] of sources.entries()) {
    const entry = suite.entries[at] as ItemEntry;
    const holder = suite.byId.get(written.id) as ItemEntry;
    problems.note(() => {
      if (holder !== entry) {
        const other = sources[holder.index]?.placeOf("id");
        throw new InputError(
          `the id "${written.id}" is used again at ${other?.file}:${other?.line}`,
          "give each item its own id",
          placeOf("id"),
        );
      }
      proveStructure(entry, placeOf);
      const shape = parametersShape(entry.item.tool);
      for (const key of ["expect", "misuse", "allow"] as const)
        proveChecks(written[key], shape, (path) => placeOf(key, path));
      proveCalls(entry, placeOf);
    });
  }
  problems.raise();
  return { suite, packed, compiled, drafts, advice };
}

function proveTools(
  { packed, toolPlaces }: LoadedSuite,
  validators: Validators,
  problems: Problems,
): ProvedSuite["compiled"] {
  const compiled: ProvedSuite["compiled"] = packed.tools.map(() => undefined);
  const called = new Set(packed.items.flatMap((item) => [item.tool, ...firstStepsOf(item, packed.tools)]));
  for (const [at, placeOf] of toolPlaces.entries()) {
    const tool = packed.tools[at] as Tool;
    problems.note(() => {
      try {
        const schema = validators.compile(tool.parameters);
        if (called.has(at)) compiled[at] = schema;
      } catch (error) {
        throw locate(error, placeOf("parameters"));
      }
      proveTool(tool, placeOf);
    });
  }
  return compiled;
}
