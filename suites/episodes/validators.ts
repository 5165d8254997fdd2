import type { Tool } from "#types/suite-file";
import { type ValidatorOf, validatorsBy } from "../../scorer/episodes/index.js";
import { Validators } from "../validators.js";

/** For worlds that have not been built. */
export function liveValidators(): ValidatorOf {
  const validators = new Validators();
  return validatorsBy((schema) => validators.compile(schema).validate);
}

/** Each validator's code, by its schema's JSON. */
export function validatorCodes(tools: Tool[]): Record<string, string> {
  const validators = new Validators();
  const schemas = new Map(tools.map(({ parameters }) => [JSON.stringify(parameters), parameters]));
  return Object.fromEntries([...schemas].map(([json, schema]) => [json, validators.compile(schema).code()]));
}
