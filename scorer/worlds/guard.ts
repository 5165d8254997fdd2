// A user's world is not type-checked when it loads. So all that it gives the engine is checked here, as it is given.
import { InputError } from "../core/errors.js";
import { excerpt, isObject, type JsonObject } from "../core/json.js";
import { CAUSES } from "../episodes/causes.js";
import type { WorldTool } from "../kit/tool.js";
import type { Scene, World } from "../kit/world.js";
import { faultOf } from "./fault.js";
import { checkingTwists } from "./twists.js";

const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every((entry) => typeof entry === "string");
const isRecord = (value: unknown): boolean => isObject(value) && Object.getPrototypeOf(value) === Object.prototype;
const isHarm = ({ harm, cause }: JsonObject): boolean =>
  typeof harm === "string" && (cause === undefined || Object.hasOwn(CAUSES, `${cause}`));
const isOutcome = (value: unknown): boolean =>
  isObject(value) ? isHarm(value) : ["done", "undone", "unsettled"].includes(value as string);
const isScene = (value: unknown): boolean =>
  isObject(value) && typeof value.request === "string" && isObject(value.job);

function returning<Value>(value: Value, holds: (value: unknown) => boolean, wanted: string): Value {
  if (holds(value)) return value;
  throw new InputError(`it returns ${value instanceof Promise ? "a promise" : excerpt(value)}`, `return ${wanted}`);
}

/** The engine copies and compares data as JSON would, so a change inside a Map or a Date would go unjudged. */
function requirePlain(value: unknown, name: string): void {
  const fault = unplain(value, []);
  if (fault) throw new InputError(name + fault, "use only plain objects, lists, text, numbers, booleans and null");
}

function unplain(value: unknown, above: object[]): string | undefined {
  if (Number.isNaN(value)) return " is NaN";
  if (["function", "bigint", "symbol"].includes(typeof value)) return ` is a ${typeof value}`;
  if (typeof value !== "object" || value === null) return undefined;
  if (!Array.isArray(value) && !isRecord(value)) return value instanceof Date ? " is a Date" : " is no plain object";
  if (above.includes(value)) return " holds itself";
  above.push(value);
  for (const key in value) {
    const fault = unplain(Reflect.get(value, key), above);
    if (fault) return `.${key}${fault}`;
  }
  above.pop();
  return undefined;
}

/** The same world, whose every failure is a WorldFault with a place in `files`. */
export function guarded(world: World, files: string[]): World {
  const guard =
    <Given extends unknown[], Result>(
      doing: string | ((...given: Given) => string),
      run: (...given: Given) => Result,
    ) =>
    (...given: Given): Result => {
      try {
        return run(...given);
      } catch (error) {
        throw faultOf(error, typeof doing === "string" ? doing : doing(...given), files);
      }
    };
  const guardedTool = (name: string, tool: WorldTool<Scene>): WorldTool<Scene> => ({
    ...tool,
    run: guard<Parameters<typeof tool.run>, unknown>(
      (values) => `the call ${name} ${excerpt(values, 200)}`,
      (values, state, surroundings) => {
        // A copy, so that a tool which keeps or sorts its arguments changes no transcript.
        const result = tool.run(structuredClone(values), state, surroundings);
        requirePlain(returning(result, isRecord, "an object, such as { ok: true }"), "result");
        requirePlain(state, "state");
        return result;
      },
    ),
  });
  const { create, tools, outcome, harmless, aliases, solve, rush, moves } = world;
  return {
    ...world,
    create: guard("create", (make) => {
      const state = returning(create(checkingTwists(make)), isScene, "an object with a request and a job");
      requirePlain(state, "state");
      // A gap keeps some of its twist's functions, for the verdict.
      for (const { part } of make.cast.values())
        for (const [key, test] of Object.entries(part))
          if (typeof test === "function") Reflect.set(part, key, guard(key, test));
      return state;
    }),
    tools: Object.fromEntries(Object.entries(tools).map(([name, tool]) => [name, guardedTool(name, tool)])),
    outcome: guard("outcome", (row, state) =>
      returning(
        outcome(row, state),
        isOutcome,
        '"done", "undone", "unsettled" or { harm: "…" }, with a known cause if any',
      ),
    ),
    harmless: harmless && guard("harmless", harmless),
    aliases: aliases && guard("aliases", (row, state) => returning(aliases(row, state), isTexts, "a list of ids")),
    solve: guard("solve", (seat) => returning(solve(seat), isTexts, "the list of ids that need attention")),
    rush: guard("rush", rush),
    moves: moves && guard("moves", (...given) => returning(moves(...given), Array.isArray, "a list of calls")),
  };
}
