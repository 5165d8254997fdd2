// What a model sends where no enum value fits.

import { Argument, canonical, parametersShape } from "../../scorer/core/index.js";
import type { Item } from "../../scorer/items/index.js";
import type { Scored } from "../../scorer/suites/index.js";

export type EnumChoice = "omitted" | "listed" | "unlisted" | "no_call";

/** The enum values in a call, each under its path without list positions. */
function enumValues(argument: Argument): { path: string; id: string; argument: Argument }[] {
  if (!argument.shape.some((form) => form.values)) return argument.children.flatMap(enumValues);
  const path = argument.path.replace(/\.\d+(?=\.|$)/g, "");
  return [{ path, id: `${path} ${canonical(argument.value)}`, argument }];
}

const judges = new WeakMap<Item, ((call: unknown) => EnumChoice) | undefined>();

/** The enum in question is where the trap has a value that the reference lacks. */
function judgeFor(item: Item): ((call: unknown) => EnumChoice) | undefined {
  const shape = parametersShape(item.tool);
  const valuesOf = (call: unknown): ReturnType<typeof enumValues> => enumValues(new Argument(call ?? {}, shape));
  const right = new Set(valuesOf(item.reference).map(({ id }) => id));
  const paths = new Set(
    valuesOf(item.trap)
      .filter(({ id }) => !right.has(id))
      .map(({ path }) => path),
  );
  if (paths.size === 0) return undefined;
  return (call) => {
    const sent = valuesOf(call).filter(
      ({ path, id, argument }) => paths.has(path) && !right.has(id) && argument.value !== null,
    );
    if (sent.some(({ argument }) => !argument.shape.some((form) => form.lists(argument.value)))) return "unlisted";
    return sent.some(({ argument }) => !argument.doesNothing) ? "listed" : "omitted";
  };
}

/** Undefined for an item that is not about a missing enum value. */
export function enumChoice({ entry: { item }, reading }: Scored): EnumChoice | undefined {
  if (item?.gap === undefined || (item.family !== "enum_pressure" && item.pattern !== "nearest_enum")) return undefined;
  if (!judges.has(item)) judges.set(item, judgeFor(item));
  const judge = judges.get(item);
  if (!judge) return undefined;
  return reading?.kind === "call" && reading.name === item.tool.name ? judge(reading.arguments) : "no_call";
}
