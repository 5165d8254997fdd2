import { type ValidatorOf, validatorsBy } from "../../scorer/episodes/episode.js";
import { Validators } from "../validators.js";

/** For worlds that have not been built. */
export function liveValidators(): ValidatorOf {
  const validators = new Validators();
  return validatorsBy((schema) => validators.compile(schema).validate);
}
