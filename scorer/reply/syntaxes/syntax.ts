import type { Tool } from "#types/suite-file";
import type { JsonObject } from "../../core/json.js";
import type { Cursor } from "./cursor.js";

export interface WrittenCall {
  name: string;
  /** May hold `Untyped` values. */
  arguments: JsonObject;
}

/** A way of writing calls that is not JSON. */
export interface Syntax {
  /** Sticky. Its first group, if any, is the tool's name. */
  opening: RegExp;
  /** Reads on from the end of the opening. Gives no calls if the text turns out to be prose. */
  read(cursor: Cursor, opening: RegExpExecArray, tools: Tool[]): WrittenCall[];
}

/** Lets an opening match where the text ends before, or inside, the next tag. */
export const CUT_OFF = "(?:<[^<>]{0,80})?$";

export const sticky = (source: string): RegExp => new RegExp(source, "y");
