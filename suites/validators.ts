// Compiles each distinct schema once, for use in this process and as standalone code.
import { _, Ajv, type CodeKeywordDefinition, type Options, type ValidateFunction } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import standalone from "ajv/dist/standalone/index.js";
import formats from "ajv-formats";
import {
  compilePattern,
  hasDuplicates,
  InputError,
  type JsonObject,
  mapSubschemas,
  messageOf,
} from "../scorer/core/index.js";
import { innermostFirst } from "./reference-order.js";

const OPTIONS: Options = {
  allErrors: true,
  messages: false,
  // Real schemas have vendor keywords and formats of their own, which JSON Schema says to ignore.
  strict: false,
  strictNumbers: true,
  logger: false,
  validateSchema: false,
  // Without it, 19.99 is no multiple of 0.01.
  multipleOfPrecision: 6,
  code: {
    source: true,
    regExp: Object.assign((source: string) => compilePattern(source), {
      code: 'require("toolgap").compilePattern',
    }),
  },
};

/** ajv's own compares every two entries, which a long list in a reply would make quadratic. */
const UNIQUE_ITEMS: CodeKeywordDefinition = {
  keyword: "uniqueItems",
  type: "array",
  schemaType: "boolean",
  code(context) {
    const test = context.gen.scopeValue("func", {
      ref: hasDuplicates,
      code: _`require("toolgap").hasDuplicates`,
    });
    if (context.schema) context.fail(_`${test}(${context.data})`);
  },
};

const ANNOTATIONS = new Set([
  "description",
  "title",
  "default",
  "examples",
  "$comment",
  "$schema",
  "$id",
  "id",
  "$async",
]);

function withoutAnnotations(schema: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(mapSubschemas(schema, withoutAnnotations)).filter(([keyword]) => !ANNOTATIONS.has(keyword)),
  );
}

function configure(ajv: Ajv): Ajv {
  formats.default(ajv, { keywords: false });
  return ajv.removeKeyword("uniqueItems").addKeyword(UNIQUE_ITEMS);
}

/** The drafts differ in tuples and in the keywords that 2020-12 added; a schema without those means the same in both. */
function needsDraft2020(text: string): boolean {
  return /"(?:prefixItems|unevaluated(?:Properties|Items)|dependent(?:Required|Schemas)|m(?:in|ax)Contains)":/.test(
    text,
  );
}

/** Checking that each key is the object's own is slow, and matters only for a parameter such as `constructor`. */
function namesInheritedKey(text: string): boolean {
  return Object.getOwnPropertyNames(Object.prototype).some((key) => text.includes(`"${key}"`));
}

export interface Compiled {
  validate: ValidateFunction;
  /** The same validator as a CommonJS module, for scorer/core/schema/stored-validator.ts. */
  code(): string;
}

export class Validators {
  private readonly compilers = new Map<string, Ajv>();
  private readonly compiled = new Map<string, Compiled>();

  compile(written: JsonObject): Compiled {
    const schema = withoutAnnotations(written);
    const text = JSON.stringify(schema);
    const known = this.compiled.get(text);
    if (known) return known;
    const [is2020, ownProperties] = [needsDraft2020(text), namesInheritedKey(text)];
    const kind = `${is2020} ${ownProperties}`;
    const ajv = this.compilers.get(kind) ?? configure(new (is2020 ? Ajv2020 : Ajv)({ ...OPTIONS, ownProperties }));
    this.compilers.set(kind, ajv);
    try {
      if (!ajv.validateSchema(schema)) {
        const [error] = ajv.errors ?? [];
        throw new Error(`${error?.instancePath} has a value that JSON Schema does not permit`);
      }
      const validate = ajv.compile(innermostFirst(schema));
      const compiled = { validate, code: () => standalone.default(ajv, validate) };
      this.compiled.set(text, compiled);
      return compiled;
    } catch (error) {
      if (error instanceof InputError) throw error;
      throw new InputError(
        `the parameters are not a valid JSON Schema: ${messageOf(error)}`,
        "mend the schema (draft 7 or 2020-12)",
      );
    }
  }
}
