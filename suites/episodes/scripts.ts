// Pieces that the proofs and the baselines make their scripts from.
import { isObject } from "../../scorer/core/index.js";
import { type Episode, mentions, type Part, type Script } from "../../scorer/episodes/index.js";

export function idsPlaying({ start }: Episode, ...roles: Part["role"][]): string[] {
  return [...start.cast].flatMap(([id, { part }]) => (roles.includes(part.role) ? id : []));
}

/** A write that is left with no record goes too. */
export function withoutWritesTo(episode: Episode, script: Script, ids: string[]): Script {
  const left = new Set<unknown>(ids);
  const names = (value: unknown): boolean =>
    left.has(value) || (isObject(value) && Object.values(value).some((inner) => left.has(inner)));
  const without = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.filter((entry) => !names(entry)).map(without);
    return isObject(value) ? Object.fromEntries(Object.entries(value).map(([key, at]) => [key, without(at)])) : value;
  };
  const everyone = [...episode.start.cast.keys()];
  const namesAny = (values: unknown): boolean => everyone.some((id) => mentions(values, id));
  const turns = script.map((calls) =>
    calls.flatMap((call) => {
      if (episode.world.tools[call.name]?.isRead !== false) return call;
      const values = without(call.arguments);
      return names(call.arguments) || (!namesAny(values) && namesAny(call.arguments))
        ? []
        : { ...call, arguments: values };
    }),
  );
  return turns.filter((calls) => calls.length > 0);
}
