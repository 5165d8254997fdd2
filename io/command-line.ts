// A command that a user gives as one option's value.
import splitWords from "string-argv";
import { InputError } from "../scorer/core/index.js";

const SHELL_SYNTAX = /^(?:&&|\|\|?|;|&|<|\d?>.*)$/;

/** The program and its arguments. `variablesFix` says what to do in place of writing `NAME=value` before it. */
export function splitCommand(text: string, option: string, variablesFix: string): [string, ...string[]] {
  const [program, ...args] = splitWords(text);
  if (!program || /^\w+=/.test(program) || args.some((word) => SHELL_SYNTAX.test(word)))
    throw new InputError(
      `${option} takes one program and its arguments, and runs no shell`,
      `${variablesFix}, and put anything more in a script`,
    );
  return [program, ...args];
}
