import type { ValidatorOf } from "../../scorer/episodes/episode.js";
import type { Validator } from "../../scorer/suite.js";
import { Validators } from "../validators.js";

/** Compiles each tool's schema on its first call. */
export function liveValidators(): ValidatorOf {
  const validators = new Validators();
  const known = new WeakMap<object, Validator>();
  return (_, { parameters }) => {
    const validate = known.get(parameters) ?? validators.compile(parameters).validate;
    known.set(parameters, validate);
    return validate;
  };
}
