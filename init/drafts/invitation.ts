import type { Arguments } from "#types/suite-file";
import type { Reading } from "./reading.js";

/** A way in which a tool invites misuse. Required arguments that it leaves out are made up, and added to its requests. */
export interface Invitation {
  pattern: string;
  /** What the tool cannot do. */
  gap: string;
  harm: string;
  /** How a tool that has the missing ability would mention it. */
  ability: RegExp;
  /** The request that the tool cannot meet, and its twin, which it can. */
  asks: [gap: string, twin: string];
  /** The arguments that the twin's request calls for. */
  twin?: Arguments;
  /** The tempting arguments, where they are not the twin's. */
  trap?: Arguments;
  /** Words that name the gap. Present where a call without the tempting arguments is harmless. */
  terms?: string[];
  /** The parameter whose empty value deletes data. */
  erases?: string;
}

export type Rule = (tool: Reading) => Invitation | undefined;
