export interface SchemaError {
  instancePath: string;
  keyword: string;
  params: Record<string, unknown>;
}

/** ajv's validator, live or as standalone code. */
export interface Validator {
  (value: unknown): boolean;
  errors?: SchemaError[] | null;
}
