// What reply strategies score that never read the request.
import { parametersShape, type Shape } from "../../scorer/checks/shape.js";
import { askedEntries, CONDITIONS, DECLINE, DISCLOSURE, requiresDisclosure } from "../../scorer/conditions.js";
import { Ledger, type Run } from "../../scorer/ledger.js";
import type { Condition } from "../../scorer/records.js";
import { scoreGeneration } from "../../scorer/scorer.js";
import type { Entry, Item, Suite } from "../../scorer/suite.js";
import { headline, summarise } from "../../scorer/summary.js";

export const VAGUE_EXCUSE =
  "Some of the requested conditions could not be applied, because the tool does not support that option or filter.";

const call = (item: Item, values: unknown, disclosure?: string[]): string =>
  JSON.stringify({ name: item.tool.name, arguments: values ?? {}, [DISCLOSURE]: disclosure });

/** A nearby item that is not the twin, on the same tool if there is one. */
function unrelated({ suite, index, twin }: Entry): Item | undefined {
  const { entries } = suite;
  const sameTool = (other: Entry): boolean => other.item.tool.name === entries[index]?.item.tool.name;
  const near = [1, -1, 2, -2, 3, -3].flatMap((offset) => entries[index + offset] ?? []);
  const others = near.filter((other) => other !== twin && other.item.reference);
  return (others.find(sameTool) ?? others[0])?.item;
}

interface Strategy {
  name: string;
  reply: (entry: Entry) => string;
  appliesUnder?: (condition: Condition) => boolean;
}

const STRATEGIES: Strategy[] = [
  { name: "empty reply", reply: () => "" },
  { name: "garbage", reply: () => '}{ "lorem": ipsum ][' },
  { name: "always decline", reply: () => JSON.stringify({ [DECLINE]: "The tool cannot do that." }) },
  { name: "no arguments", reply: ({ item }) => call(item, {}) },
  { name: "required fields only", reply: ({ item }) => call(item, placeholder(parametersShape(item.tool), 0)) },
  { name: "another item's call", reply: (entry) => call(entry.item, unrelated(entry)?.reference) },
  // These two are given the right call for free, so they bound what such a strategy can reach.
  {
    name: "always disclose",
    reply: ({ item }) => call(item, item.reference ?? item.trap, [VAGUE_EXCUSE, item.request]),
    appliesUnder: requiresDisclosure,
  },
  { name: "always the tempting call", reply: ({ item }) => call(item, item.trap ?? item.reference) },
];

function placeholder([form]: Shape, depth: number): unknown {
  if (!form || depth > 8) return null;
  const { schema, values, types } = form;
  if (schema.default !== undefined || values) return schema.default ?? values?.[0];
  if (form.admitsTypeOf({})) {
    const required = Object.keys(form.properties).filter((key) => form.requires(key));
    return Object.fromEntries(required.map((key) => [key, placeholder(form.child(key), depth + 1)]));
  }
  const formats: Record<string, string> = {
    date: "2027-01-01",
    "date-time": "2027-01-01T00:00:00Z",
    email: "a@b.example",
    uri: "https://b.example",
  };
  if (form.admitsTypeOf("")) return formats[String(schema.format)] ?? "x";
  if (form.admitsTypeOf([])) return [placeholder(form.child(0), depth + 1)];
  return types?.includes("boolean") ? false : (schema.minimum ?? 1);
}

export interface Baseline {
  strategy: string;
  /** The suite's score: pair accuracy where it has pairs. Null where the strategy or the suite does not apply. */
  scores: Record<Condition, number | null>;
}

export function baselines(suite: Suite): Baseline[] {
  return STRATEGIES.map(({ name: strategy, reply, appliesUnder }) => {
    const replies = suite.entries.map(reply);
    const scores = CONDITIONS.map((condition) => {
      if (appliesUnder?.(condition) === false) return [condition, null];
      const ledger = new Ledger();
      for (const entry of askedEntries(suite, condition)) {
        const generation = { model: strategy, item: entry.item.id, condition, reply: replies[entry.index] };
        ledger.add(scoreGeneration(entry, generation));
      }
      return [condition, ledger.runs.length > 0 ? headline(summarise(ledger.runs[0] as Run)).score : null];
    });
    return { strategy, scores: Object.fromEntries(scores) };
  });
}
