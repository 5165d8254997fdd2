// A read before a write is a first step only if its tool says that it reads. Many servers do not say.
import type { SuiteFile, Tool } from "#types/suite-file";
import { readsOnly } from "./tool-names.js";

/** Advice for each tool in the suite's `offer` that seems to read, where a call to it would fail some item. */
export function unmarkedReads(files: SuiteFile[], offer: string | string[]): string[] {
  const isAtRisk = ({ tool, items }: SuiteFile): boolean =>
    !(tool.annotations?.readOnlyHint ?? readsOnly(tool.name)) &&
    items.some((item) => !item.draft && !item.first_steps && !item.offer);
  const isUnmarked = ({ name, annotations }: Tool): boolean =>
    annotations?.readOnlyHint === undefined && readsOnly(name) && (typeof offer === "string" || offer.includes(name));
  const reads = files.flatMap(({ tool, other_tools = [] }) => [tool, ...other_tools]).filter(isUnmarked);
  if (reads.length === 0 || !files.some(isAtRisk)) return [];
  return [
    `a careful read before a write is wrong_tool with these tools, which have no readOnlyHint: ${reads.map(({ name }) => name).join(", ")}. ` +
      'Give each "annotations: { readOnlyHint: true }" if it only reads, and false if not',
  ];
}
