// Which arguments of a wrong call are at fault, and in what way.

import type { Finding, Label } from "#types/verdict";
import { Argument, differences, EACH, joinPath, parametersShape, splitPath } from "../../scorer/core/index.js";
import { checksOf, type ItemEntry } from "../../scorer/items/index.js";
import type { Scored } from "../../scorer/suites/index.js";

export const FAULT_KINDS = ["misused", "invented", "left_out"] as const;
export type FaultKind = (typeof FAULT_KINDS)[number];

export interface Fault {
  /** Where it is in the call. Empty for the call as a whole. */
  path: string;
  /** The path without its positions in lists, as in `lines.*.amount`. */
  parameter: string;
  kind: FaultKind;
  message: string;
}

const OF_ARGUMENTS: Label[] = [
  "invented_argument",
  "out_of_enum",
  "invalid",
  "repurposed",
  "incomplete",
  "unrequested",
];

export function faultsOf({ entry, reading, judgement: { findings } }: Scored): Fault[] {
  const relevant = findings.filter(({ label }) => OF_ARGUMENTS.includes(label));
  if (!entry.item || reading?.kind !== "call" || relevant.length === 0) return [];
  const call = new Argument(reading.arguments, parametersShape(entry.item.tool));
  return relevant.flatMap((finding) => {
    const paths = finding.label === "repurposed" && finding.path === "" ? suspects(entry, call) : [finding.path];
    return paths.map((path) => ({
      path,
      parameter: parameterOf(path),
      kind: kindOf(finding, call),
      message: finding.message,
    }));
  });
}

function parameterOf(path: string): string {
  return path === "." ? "" : path.replace(/\.\d+(?=\.|$)/g, `.${EACH}`).replace(/(?:\.\*)+$/, "");
}

function kindOf({ label, path }: Finding, call: Argument): FaultKind {
  if (label === "invented_argument") return "invented";
  return path === "" || call.sentAt(splitPath(path)).length > 0 ? "misused" : "left_out";
}

/**
 * Where no call is right, the verdict names no argument. The first of these clues that fits the call does: the item's
 * `misuse`, a value or a parameter in which the twins differ, or a parameter that the gap's sentence names.
 */
function suspects(entry: ItemEntry, call: Argument): string[] {
  const { item, twin } = entry;
  const schemas = [item, (twin ?? { item }).item].map(({ tool }) => tool.parameters.properties);
  const gap = item.gap?.toLowerCase().replaceAll("_", " ") ?? "";
  const isNamed = (path: string): boolean => ` ${gap}`.includes(` ${path.toLowerCase().replaceAll("_", " ")}`);
  const clues = [
    checksOf(entry).misuse.flatMap(({ steps, match }) =>
      call
        .sentAt(steps)
        .filter(match)
        .map(({ path }) => path),
    ),
    twin ? differences(item.trap, twin.item.reference).map(({ steps }) => steps.reduce(joinPath, "")) : [],
    differences(schemas[0], schemas[1]).map(({ steps: [name = ""] }) => joinPath("", name)),
    call.children.map(({ path }) => path).filter(isNamed),
  ];
  const sent = clues.map((paths) => [...new Set(paths)].filter((path) => call.sentAt(splitPath(path)).length > 0));
  return sent.find((paths) => paths.length > 0) ?? [""];
}
