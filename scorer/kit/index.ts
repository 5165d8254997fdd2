// All that a world imports.
export type { Maker } from "./maker.js";
export { amount, choice, date, flag, list, object, optional, text, whole } from "./parameters.js";
export { ascending, byId, type Change, changeRow, columns, idsOf, page, paged } from "./tables.js";
export { type Outcome, worldOf } from "./world.js";
