// Which description to fix: the faults of a board's calls, by tool and by parameter.

import type { Tool } from "#types/suite-file";
import { byName, childShape, EACH, excerpt, parametersShape, splitPath } from "../../scorer/core/index.js";
import type { Item } from "../../scorer/items/index.js";
import type { Run } from "../../scorer/scores/index.js";
import type { Scored } from "../../scorer/suites/index.js";
import { boardOf, modelOf } from "../names.js";
import type { Board } from "./boards.js";
import { FAULT_KINDS, type FaultKind, faultsOf } from "./faults.js";

export interface Example {
  item: string;
  model: string;
  sample: number;
  /** The start of the call's arguments. */
  sent: string;
  why: string;
}

/** Each count is of answers. */
export interface ParameterFinding extends Record<FaultKind, number> {
  /** Empty where the fault is in the call as a whole. */
  parameter: string;
  /** Null if it has none, as when the tool has no such parameter. */
  description: string | null;
  examples: Example[];
}

export interface ToolFinding {
  board: string;
  tool: string;
  description: string;
  /** Answers to the items that use this tool. */
  answers: number;
  wrong: number;
  /** Those that called another tool instead. */
  wrong_tool: number;
  parameters: ParameterFinding[];
}

/** A parameter that was got wrong on a board's items. Counts are kept by run, since boards are settled only at the end. */
interface Trouble {
  /** A run for each answer with the fault. */
  runs: Partial<Record<FaultKind, Run[]>>;
  examples: { run: Run; item: Item; sample: number; sent: string; why: string }[];
}

const MOST_EXAMPLES = 2;
const EXAMPLE_LENGTH = 240;
/** Models can invent any number of names. */
const MOST_PARAMETERS = 12;

export const totalFaults = (counts: Record<FaultKind, number>): number =>
  FAULT_KINDS.reduce((sum, kind) => sum + counts[kind], 0);

export class ToolTally {
  /** By suite, condition and mode together with the tool's name, and then by parameter. */
  private readonly troubles = new Map<string, Map<string, Trouble>>();

  add(scored: Scored, run: Run): void {
    const { entry, reading } = scored;
    const faults = faultsOf(scored);
    if (!entry.item || reading?.kind !== "call" || faults.length === 0) return;
    const { item } = entry;
    const place = `${boardOf(run.key)} ${item.tool.name}`;
    const parameters = this.troubles.get(place) ?? new Map<string, Trouble>();
    this.troubles.set(place, parameters);
    const distinct = new Map(faults.map((fault) => [`${fault.kind} ${fault.parameter}`, fault]));
    for (const { parameter, kind, message } of distinct.values()) {
      const { runs, examples } = parameters.get(parameter) ?? { runs: {}, examples: [] };
      parameters.set(parameter, { runs, examples });
      runs[kind] ??= [];
      runs[kind].push(run);
      // Runs on a subset have a board of their own, which needs its own examples.
      const alike = examples.filter((example) => example.run.plannedItems === run.plannedItems);
      if (alike.length < MOST_EXAMPLES && !alike.some((example) => example.item === item))
        examples.push({
          run,
          item,
          sample: scored.generation.sample,
          sent: excerpt(reading.arguments, EXAMPLE_LENGTH),
          why: message,
        });
    }
  }

  findings({ name: board, ranked, unranked }: Board): ToolFinding[] {
    const runs = new Set([...ranked, ...unranked]);
    const tools = new Map<string, ToolFinding>();
    for (const run of runs) {
      run.forEach(({ entry: { item }, label, correct }) => {
        if (!item || correct === null) return;
        const { name: tool, description } = item.tool;
        const finding = tools.get(tool) ?? {
          board,
          tool,
          description,
          answers: 0,
          wrong: 0,
          wrong_tool: 0,
          parameters: this.parameters(`${boardOf(run.key)} ${tool}`, runs, item.tool),
        };
        tools.set(tool, finding);
        finding.answers++;
        finding.wrong += Number(!correct);
        finding.wrong_tool += Number(label === "wrong_tool");
      });
    }
    return [...tools.values()]
      .filter(({ wrong }) => wrong > 0)
      .sort((a, b) => b.wrong / b.answers - a.wrong / a.answers || b.wrong - a.wrong || byName(a.tool, b.tool));
  }

  private parameters(place: string, onBoard: Set<Run>, tool: Tool): ParameterFinding[] {
    const findings = [...(this.troubles.get(place) ?? [])].map(([parameter, trouble]): ParameterFinding => {
      const count = (kind: FaultKind): number => trouble.runs[kind]?.filter((run) => onBoard.has(run)).length ?? 0;
      const examples = trouble.examples.filter(({ run }) => onBoard.has(run));
      return {
        parameter,
        // An item may reword its tool, so the description is the one that the first example was shown.
        description: descriptionOf(examples[0]?.item.tool ?? tool, parameter),
        misused: count("misused"),
        invented: count("invented"),
        left_out: count("left_out"),
        examples: examples.map(({ run, item, ...rest }) => ({ item: item.id, model: modelOf(run.key), ...rest })),
      };
    });
    return findings
      .filter((finding) => totalFaults(finding) > 0)
      .sort((a, b) => totalFaults(b) - totalFaults(a) || byName(a.parameter, b.parameter))
      .slice(0, MOST_PARAMETERS);
  }
}

function descriptionOf(tool: Tool, parameter: string): string | null {
  if (parameter === "") return tool.description;
  const shape = splitPath(parameter).reduce(
    (outer, step) => childShape(outer, step === EACH ? 0 : step),
    parametersShape(tool),
  );
  return shape.map(({ schema }) => schema.description).find((text) => typeof text === "string") ?? null;
}
