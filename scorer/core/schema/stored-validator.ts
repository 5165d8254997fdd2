// A validator that ajv has written out as code, so that scoring needs no schema compiler.
import { compileFunction } from "node:vm";
import equal from "ajv/dist/runtime/equal.js";
import ucs2length from "ajv/dist/runtime/ucs2length.js";
import { fullFormats } from "ajv-formats/dist/formats.js";
import { hasDuplicates } from "../json.js";
import { compilePattern } from "./shape.js";
import type { Validator } from "./validator.js";

/** All that such code may `require`. Some loaders unwrap the default export of a CommonJS module, and some do not. */
const HELPERS: Record<string, object> = {
  "ajv/dist/runtime/equal": { default: equal.default ?? equal },
  "ajv/dist/runtime/ucs2length": { default: ucs2length.default ?? ucs2length },
  "ajv-formats/dist/formats": { fullFormats },
  toolgap: { compilePattern, hasDuplicates },
};

/** `code` is a CommonJS module from our own build, never a user's or a model's text. */
export function loadValidator(code: string): Validator {
  const module = { exports: {} };
  compileFunction(code, ["module", "require"])(module, (name: string) => HELPERS[name]);
  return module.exports as Validator;
}
