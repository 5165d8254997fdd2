import { isObject } from "../../core/json.js";
import type { Argument } from "../../core/schema/argument.js";
import type { ItemChecks } from "./item-checks.js";

/** Strict decoding has to fill every optional key, so its nulls mean "absent", unless the item expects that very null. */
export function withoutForcedNulls(call: Argument, checks: Pick<ItemChecks, "expect">): unknown {
  const expected = new Set(
    checks.expect.flatMap(({ steps, match }) => call.sentAt(steps).filter((sent) => match(sent))),
  );
  const isForced = (child: Argument, { shape }: Argument): boolean =>
    child.value === null &&
    child.declared.length > 0 &&
    !expected.has(child) &&
    !shape.every((form) => form.requires(String(child.key)));
  const rebuild = (argument: Argument): unknown => {
    if (Array.isArray(argument.value)) return argument.children.map(rebuild);
    if (!isObject(argument.value)) return argument.value;
    const kept = argument.children.filter((child) => !isForced(child, argument));
    return Object.fromEntries(kept.map((child) => [child.key, rebuild(child)]));
  };
  return rebuild(call);
}
