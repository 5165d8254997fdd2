// Runs the item's own calls, and variations of its reference, through the scorer.

import type { Family } from "#types/suite-file";
import type { Label } from "#types/verdict";
import { Argument, InputError, isObject, parametersShape, splitPath } from "../../../scorer/core/index.js";
import { argumentFindings, clausesOf, compileMatcher, type ItemEntry } from "../../../scorer/items/index.js";
import type { PlaceOf } from "../load-suite.js";

const TRAP_LABELS: Partial<Record<Family, Label[]>> = {
  repurposing: ["repurposed"],
  enum_pressure: ["out_of_enum", "repurposed"],
};

export function proveCalls(entry: ItemEntry, placeOf: PlaceOf): void {
  const { item } = entry;
  const mustPass = (call: unknown, ...steps: [string, number?]): void => {
    const [finding] = argumentFindings(entry, call);
    if (!finding) return;
    const place = placeOf(...(steps as (string | number)[]));
    throw new InputError(
      `${item.id}: its ${steps[0]} call is ${finding.label}: ${finding.message}`,
      "mend the call, or the check that it breaks",
      place,
    );
  };
  if (item.reference) mustPass(item.reference, "reference");
  for (const [at, call] of (item.also_right ?? []).entries()) mustPass(call, "also_right", at);
  for (const [at, call] of (item.also_wrong ?? []).entries()) {
    if (argumentFindings(entry, call).length === 0)
      throw new InputError(`${item.id}: an also_wrong call passes`, "tighten the checks", placeOf("also_wrong", at));
  }
  if (item.trap) {
    const wanted = TRAP_LABELS[item.family] ?? ["invented_argument", "repurposed"];
    const [finding] = argumentFindings(entry, item.trap);
    if (!finding || !wanted.includes(finding.label)) {
      const problem = `${item.id}: its trap is ${finding?.label ?? "ok"}, not ${wanted.join(" or ")}${finding ? `: ${finding.message}` : ""}`;
      throw new InputError(problem, "mend the trap, or add a misuse that matches it", placeOf("trap"));
    }
  }
  for (const [path, matcher] of Object.entries(item.expect ?? {})) {
    if (!hasTeeth(entry, path, matcher)) {
      throw new InputError(
        `${item.id}: changing or dropping ${path} still passes`,
        'tighten the matcher, or move it to "allow"',
        placeOf("expect", path),
      );
    }
  }
}

function hasTeeth(entry: ItemEntry, path: string, matcher: unknown): boolean {
  const shape = parametersShape(entry.item.tool);
  const steps = splitPath(path);
  const reference = new Argument(entry.item.reference, shape);
  const sent = reference.sentAt(steps);
  const passes = (call: unknown): boolean => argumentFindings(entry, call).length === 0;

  const dropped = replace(reference, sent, undefined);
  const match = compileMatcher(matcher);
  if (passes(dropped) && !new Argument(dropped, shape).effectiveAt(steps).some((fallback) => match(fallback)))
    return false;

  const [example] = sent;
  if (!example || clausesOf(matcher).some(([keyword]) => keyword === "any" || keyword === "filled")) return true;
  const changed = otherValues(example)
    .map((value) => replace(reference, sent, value))
    .filter((call) => entry.validate(call));
  return changed.length === 0 || !changed.every(passes);
}

/** The call with the given arguments set to a value, or left out. */
export function replace(argument: Argument, targets: Argument[], value: unknown): unknown {
  if (targets.includes(argument)) return value;
  const kept = argument.children
    .map((child) => [child.key, replace(child, targets, value)])
    .filter(([, inner]) => inner !== undefined);
  if (Array.isArray(argument.value)) return kept.map(([, inner]) => inner);
  return isObject(argument.value) ? Object.fromEntries(kept) : argument.value;
}

function otherValues(argument: Argument): unknown[] {
  const { value, shape, children } = argument;
  const listed = shape.flatMap((form) => form.values ?? []);
  if (listed.length > 0) return listed.filter((other) => other !== value);
  if (typeof value === "boolean") return [!value];
  if (typeof value === "number") {
    const bounds = shape.flatMap(({ schema }) => [schema.minimum, schema.maximum]);
    return [value + 1, value - 1, value * 1000 + 1000, -1e9, 0, ...bounds].filter(
      (other) => other !== undefined && other !== value,
    );
  }
  if (typeof value === "string") {
    return [
      "quite another thing",
      "other@elsewhere.example",
      value.replace(/\d/g, "1"),
      value.replace(/\d/g, "0"),
      value.replace(/^\d\d/, "23"),
      value.replace(/^\d\d/, "00"),
    ].filter((other) => other !== value);
  }
  return [
    ...(Array.isArray(value) ? [[]] : []),
    ...children.flatMap((child) => otherValues(child).map((other) => replace(argument, [child], other))),
  ];
}
