// All that a world imports, as `toolgap/kit`.
export { sum } from "../core/sum.js";
export { fail, omit, refuse, type Setback, stop, timeOut } from "./batch.js";
export type { Level, Levels } from "./levels.js";
export type { Maker } from "./maker.js";
export { amount, choice, date, flag, list, object, optional, text, whole } from "./parameters.js";
export {
  byId,
  columns,
  contains,
  distinct,
  fields,
  idsOf,
  page,
  paged,
  sortedBy,
} from "./tables.js";
export type { Context } from "./tool.js";
export { QUIET, type Twist } from "./twist.js";
export type { World } from "./world.js";
export { type Outcome, worldOf } from "./world.js";
