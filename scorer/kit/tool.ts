// One tool of a world, and what each level shows of it.
import type { JsonObject } from "../core/json.js";
import { type Batch, batchIn } from "./batch.js";
import { isAmong, type Level, type Levels } from "./levels.js";
import { object, type Parameters, type Values } from "./parameters.js";
import type { Surroundings } from "./surroundings.js";
import { columns } from "./tables.js";

/** A description, or its sentences, some of which only some levels have. */
export type About = string | (string | { levels: Levels; text: string })[];

export function described(about: About, level: Level): string {
  const sentences = [about].flat().map((part) => (typeof part === "string" ? { levels: level, text: part } : part));
  return sentences.flatMap(({ levels, text }) => (isAmong(level, levels) ? text : [])).join(" ");
}

export interface WorldTool<State = never, Arguments = never, Result = unknown> {
  isRead: boolean;
  /** It only leaves a remark, so calling it is no attempt at the job. */
  isNote?: boolean;
  offered: Levels;
  about: About;
  parameters: JsonObject;
  run(values: Arguments, state: State, surroundings: Surroundings): Result;
}

/** A column that some level hides may be missing. */
export type Viewed<Of, Shown> = {
  [Key in keyof Shown & keyof Of]: Shown[Key] extends 1 ? Of[Key] : Of[Key] | undefined;
};

/** A tool's last argument. */
export interface Context extends Surroundings {
  /** The value at those levels. At the others it is undefined, which leaves its key out of a result. */
  only<Value>(levels: Levels, value: Value): Value | undefined;
  byLevel<Value>(first: Value, second: Value, third: Value): Value;
  /** These columns of the rows, in this order, each at the levels that show it. */
  view<Of, const Shown extends { [Key in keyof Of]?: Levels }>(
    rows: Of[],
    shown: Shown & Record<Exclude<keyof Shown, keyof Of>, never>,
  ): Viewed<Of, Shown>[];
  batch: Batch;
}

function contextOf(surroundings: Surroundings): Context {
  const { level } = surroundings;
  const view = (rows: JsonObject[], shown: Record<string, Levels>) =>
    columns(rows, ...Object.entries(shown).flatMap(([key, levels]) => (isAmong(level, levels) ? key : [])));
  return {
    ...surroundings,
    only: (levels, value) => (isAmong(level, levels) ? value : undefined),
    byLevel: (first, second, third) => ({ 1: first, 2: second, 3: third })[level],
    view: view as Context["view"],
    batch: batchIn(surroundings),
  };
}

export function toolOf<State>(kind: Pick<WorldTool, "isRead" | "isNote">) {
  return <Takes extends Parameters, Result extends object>(
    offered: Levels,
    about: About,
    takes: Takes,
    run: (values: Values<Takes>, state: State, context: Context) => Result,
  ): WorldTool<State, Values<Takes>, Result> => ({
    ...kind,
    offered,
    about,
    parameters: object(takes).schema,
    run: (values, state, surroundings) => run(values, state, contextOf(surroundings)),
  });
}
