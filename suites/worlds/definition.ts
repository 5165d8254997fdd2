// Whether what a file exports has the form of a world.
import { excerpt, InputError, isObject, type JsonObject, suggest } from "../../scorer/core/index.js";
import { FINISH, LEVELS, WORLD_NAME, type World } from "../../scorer/episodes/index.js";

type Rule = [wanted: string, holds: (value: unknown) => boolean];

const isLevel = (value: unknown): boolean => LEVELS.some((level) => level === value);
const listOf = (holds: Rule[1]) => (value: unknown) => Array.isArray(value) && value.every(holds);
const optional = ([wanted, holds]: Rule): Rule => [wanted, (value) => value === undefined || holds(value)];

const TEXT: Rule = ["text", (value) => typeof value === "string"];
const FIELDS: Rule = ["a list of field names", listOf(TEXT[1])];
const FUNCTION: Rule = ["a function", (value) => typeof value === "function"];

const RULES: Record<Exclude<keyof World, "source">, Rule> = {
  name: [
    "a lower-case letter, then any more, digits or _",
    (value) => typeof value === "string" && WORLD_NAME.test(value),
  ],
  noun: TEXT,
  language: optional(TEXT),
  levels: optional(["a list such as [1, 2]", (value) => listOf(isLevel)(value) && `${value}` !== ""]),
  holdsBack: optional(["1, 2 or 3", isLevel]),
  create: FUNCTION,
  tools: ["an object of tools, by name", isObject],
  changes: FIELDS,
  incidental: optional(FIELDS),
  deferred: optional(FIELDS),
  outcome: FUNCTION,
  harmless: optional(FUNCTION),
  aliases: optional(FUNCTION),
  solve: FUNCTION,
  rush: FUNCTION,
  moves: optional(FUNCTION),
};

export const isDefined = (exported: unknown): exported is JsonObject => isObject(exported) && "create" in exported;

export function requireWorld(exported: unknown, file: string): World {
  const refuse = (problem: string, fix: string): never => {
    throw new InputError(problem, fix, { file });
  };
  if (!isDefined(exported)) return refuse("it exports no world", "end it with export default define({ … })");
  for (const key of Object.keys(exported))
    if (!Object.hasOwn(RULES, key)) refuse(`define takes no "${key}"`, suggest(key, Object.keys(RULES), "remove it"));
  for (const [key, [wanted, holds]] of Object.entries(RULES))
    if (!holds(exported[key])) refuse(`its ${key} is ${excerpt(exported[key])}`, `give ${wanted}`);
  for (const [name, tool] of Object.entries(exported.tools as JsonObject)) {
    if (name === FINISH) refuse(`it has a tool named ${FINISH}, which ends every episode`, "rename it");
    const { offered, about, run } = isObject(tool) ? tool : ({} as JsonObject);
    if (!run || !about || !listOf(isLevel)([offered].flat()))
      refuse(`its tool ${name} is not whole`, "make it with read or write(level, description, parameters, effect)");
  }
  return exported as unknown as World;
}
