export interface Place {
  file: string;
  line?: number;
}

/** Bad input or usage: shown as a message without a stack trace, with exit code 2. */
export class InputError extends Error {
  override name = "InputError";

  constructor(
    readonly problem: string,
    readonly fix: string,
    readonly place?: Place,
  ) {
    super(`${place ? `${place.file}${place.line ? `:${place.line}` : ""}: ` : ""}${problem}\nFix: ${fix}`);
  }
}

export function isInputError(error: unknown): error is InputError {
  return error instanceof InputError;
}

/** Gives a place to an input error that was raised without one. */
export function locate(error: unknown, place: Place): unknown {
  return isInputError(error) && !error.place ? new InputError(error.problem, error.fix, place) : error;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
