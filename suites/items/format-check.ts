import { Ajv, type ErrorObject } from "ajv";
import { InputError, splitPointer, suggest } from "../../scorer/core/index.js";
import type { YamlFile } from "./yaml-file.js";

const ajv = new Ajv({ verbose: true, strict: false, validateSchema: false });

/** The file's data, once it is known to fit one of the suite format's schemas. */
export function checkFormat<Data>({ data, placeOf }: YamlFile, schema: object): Data {
  const validate = ajv.compile(schema);
  if (validate(data)) return data as Data;
  const {
    keyword,
    params,
    instancePath,
    message,
    parentSchema,
    data: value,
  } = (validate.errors ?? []).at(-1) as ErrorObject;
  const steps = splitPointer(instancePath);
  const name = steps.join(".") || "the file";
  if (keyword === "additionalProperties") {
    const [key, known] = [params.additionalProperty, Object.keys(parentSchema?.properties ?? {})];
    throw new InputError(
      `"${key}" is not a key of ${name}`,
      suggest(key, known, `use one of ${known.join(", ")}`),
      placeOf([...steps, key]),
    );
  }
  const fixes: Record<string, () => string> = {
    enum: () => suggest(String(value), params.allowedValues, `use one of ${params.allowedValues.join(", ")}`),
    required: () => `add "${params.missingProperty}"`,
    type: () => (params.type === "string" ? "put the text in quotes" : `write a value of type ${params.type}`),
  };
  const fix = fixes[keyword]?.() ?? parentSchema?.description ?? "follow the format in docs/writing-items.md";
  throw new InputError(`${name} ${message}`, fix, placeOf(steps));
}
