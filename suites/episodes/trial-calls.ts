// Calls of every write on one record, with ordinary values and absurd ones.
import { isObject, type JsonObject } from "../../scorer/core/index.js";
import type { Episode, Planned, Row } from "../../scorer/episodes/index.js";

const MOST_CHOICES = 8;

interface Sources {
  episode: Episode;
  row: Row;
  /** What the reference sent, by the parameter's name. What it sent for this record comes first. */
  sent: Map<string, unknown[]>;
  /** Text that might name something: the record's values, the job's, and those of the world's other tables. */
  words: string[];
}

export function trialCalls(episode: Episode, reference: Planned[], row: Row, withReads = false): Planned[] {
  const { world, tools, start } = episode;
  const tables = Object.values(start.state).flatMap((value) => (Array.isArray(value) ? value : []));
  const links = tables.filter(
    (other) => other?.id !== row.id && isObject(other) && Object.values(other).includes(row.id),
  );
  // A short table is likely a list of choices, such as plans, so each of its rows is tried.
  const samples = Object.values(start.state).flatMap((value) =>
    Array.isArray(value) && value.length > MOST_CHOICES ? value[0] : value,
  );
  const named = samples.map((sample) => (isObject(sample) ? [sample.id, sample.name] : sample));
  const words = wordsIn([row, start.state.job, links, named]).filter((word) => word.length < 60);
  const sources = { episode, row, sent: sentValues(reference, row), words };
  return tools
    .filter(({ name }) => world.tools[name] && (withReads || !world.tools[name].isRead))
    .flatMap(({ name, parameters }) =>
      valuesOf(parameters, "", sources, world.tools[name]?.isNote).map((values) => ({ name, arguments: values })),
    );
}

function wordsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value ? [...new Set(Object.values(value).flatMap(wordsIn))] : [];
}

function sentValues(reference: Planned[], { id }: Row): Sources["sent"] {
  const sent: Sources["sent"] = new Map();
  const visit = (value: unknown, key: string, isOwn: boolean): void => {
    if (Array.isArray(value)) for (const entry of value) visit(entry, key, isOwn);
    else if (isObject(value))
      for (const [name, inner] of Object.entries(value)) visit(inner, name, Object.values(value).flat().includes(id));
    else if (isOwn || !sent.has(key)) sent.set(key, [value, ...(sent.get(key) ?? [])].slice(0, 2));
  };
  for (const call of reference) visit(call.arguments, "", false);
  return sent;
}

/** The likeliest value comes first. An object varies one key at a time, from each key that could take the record's id. */
function valuesOf(schema: JsonObject, key: string, sources: Sources, isNote = false): unknown[] {
  const { episode, row, sent, words } = sources;
  const { clock, cast } = episode.start;
  const usual = (sent.get(key) ?? []).map((value) => (cast.has(value as string) ? row.id : value));
  if (schema.enum) return [...new Set([...usual, ...(schema.enum as unknown[])])];
  if (schema.type === "array") return valuesOf(schema.items as JsonObject, key, sources).map((entry) => [entry]);
  if (schema.type === "boolean") return [true, false];
  if (schema.type === "integer" || schema.type === "number") {
    const near = usual.flatMap((value) => (typeof value === "number" ? [value, value - 1, value + 1] : []));
    return [...new Set([...near, schema.minimum ?? 1, schema.maximum ?? 1_000_000])];
  }
  if (schema.format === "date") return [...new Set([...usual, clock.day(7), "2099-01-05", "1999-01-04"])];
  if (schema.type === "string") {
    // Such as the "HH:MM" of a time, which no other word would pass for.
    const parts = words.flatMap((word) => word.split(" ").slice(1, 2));
    return [...new Set([...usual, row.id, "nonsense", ...words, ...parts])];
  }
  const options = Object.entries(schema.properties as Record<string, JsonObject>).map(
    ([name, inner]) => [name, valuesOf(inner, name, sources).slice(0, isNote ? 2 : undefined)] as const,
  );
  const likeliest = Object.fromEntries(options.map(([name, values]) => [name, values[0]]));
  const required = Object.fromEntries(((schema.required ?? []) as string[]).map((name) => [name, likeliest[name]]));
  const varied = options.flatMap(([name, values]) => values.map((value) => ({ ...required, [name]: value })));
  return [...new Map([required, ...varied].map((values) => [JSON.stringify(values), values])).values()];
}
