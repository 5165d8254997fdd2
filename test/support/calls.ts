import fc from "fast-check";

/** Calls to an episode's tools: mostly valid, with values from its own data, and sometimes anything at all. */
export function arbitraryCall(episode) {
  const textsIn = (value) =>
    value && typeof value === "object" ? Object.values(value).flatMap(textsIn) : [`${value}`];
  const texts = new Set(["", "__proto__", "constructor", "toString", "([", ...textsIn(episode.start.state)]);
  const known = fc.oneof(fc.constantFrom(...episode.start.cast.keys()), fc.constantFrom(...texts));
  const numbers = fc.oneof(fc.integer({ min: -2, max: 60 }), fc.constantFrom(1e15, -1e15, 1e308, 0.5));
  const fitting = (schema) => {
    if (schema.enum) return fc.constantFrom(...schema.enum);
    if (schema.format === "date") return fc.constantFrom("0000-01-01", "9999-12-31", episode.start.clock.day(3));
    if (schema.type === "array") return fc.array(fitting(schema.items), { maxLength: 5 });
    if (schema.type !== "object") return { string: known, boolean: fc.boolean() }[schema.type] ?? numbers;
    const fields = Object.entries(schema.properties).map(([key, inner]) => [key, fitting(inner)]);
    return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [] });
  };
  const valid = episode.tools.map(({ name, parameters }) =>
    fc.record({ name: fc.constant(name), arguments: fitting(parameters) }),
  );
  const wild = fc.record({
    name: fc.constantFrom("__proto__", "constructor", ...episode.tools.map(({ name }) => name)),
    arguments: fc.oneof(fc.jsonValue(), fc.constant(JSON.parse('{"__proto__": {"polluted": true}}'))),
  });
  return fc.oneof({ arbitrary: fc.oneof(...valid), weight: 9 }, { arbitrary: wild, weight: 1 });
}
