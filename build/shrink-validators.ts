// Two thirds of ajv's standalone code builds error objects. Calling one function instead halves the time to load it.
const STRING = String.raw`"(?:[^"\\]|\\.)*"`;
const ERROR = new RegExp(
  String.raw`const (err\d+) = \{instancePath(?::((?:${STRING}|[^"])*?))?,schemaPath:${STRING},keyword:(${STRING}),params:(\{(?:${STRING}|[^"{}])*\})\};` +
    String.raw`if\(vErrors === null\)\{vErrors = \[\1\];\}else \{vErrors\.push\(\1\);\}`,
  "g",
);
const ADD_ERROR =
  "function addError(errors, instancePath, keyword, params){(errors ??= []).push({instancePath, keyword, params});return errors;}";

/** Code that does not have the expected form is left as it is. */
export function shrinkValidators(code: string): string {
  return (
    code.replace(
      ERROR,
      (_, _name, path = "instancePath", keyword, params) => `vErrors = addError(vErrors,${path},${keyword},${params});`,
    ) + ADD_ERROR
  );
}
