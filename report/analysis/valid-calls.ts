import type { Label } from "#types/verdict";

export const WRONG_THING: Label[] = ["repurposed", "incomplete", "unrequested"];
/** The labels of an item's call that passed schema validation. */
export const VALID: Label[] = [...WRONG_THING, "undisclosed", "false_gap", "ok"];
