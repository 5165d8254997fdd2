// Why a call is invalid. Keys and enums are judged against the form that was aimed at, since ajv reports every form of a union.

import type { Finding } from "#types/verdict";
import { excerpt } from "../json.js";
import { LIMITS } from "../limits.js";
import type { Argument } from "./argument.js";
import { joinPath } from "./paths.js";
import { splitPointer } from "./shape.js";
import type { SchemaError } from "./validator.js";

const UNIONS = new Set(["anyOf", "oneOf"]);
const JUDGED_BY_FORM = new Set(["additionalProperties", "unevaluatedProperties", "enum", "const"]);

export function schemaFindings(call: Argument, errors: SchemaError[]): Finding[] {
  const invented: Finding[] = [];
  const unlisted: Finding[] = [];
  findUnknown(call, invented, unlisted);
  const findings = invented.concat(unlisted);
  const paths = new Set(findings.map(({ path }) => path));
  const unions = new Set(errors.filter(({ keyword }) => UNIONS.has(keyword)).map((error) => error.instancePath));
  for (const error of errors) {
    if (findings.length >= LIMITS.findings) break;
    const isOtherForm = unions.has(error.instancePath) && (error.keyword === "type" || error.keyword === "required");
    if (isOtherForm || UNIONS.has(error.keyword) || JUDGED_BY_FORM.has(error.keyword)) continue;
    const finding = invalid(error);
    if (!paths.has(finding.path)) findings.push(finding);
    paths.add(finding.path);
  }
  return findings.length > 0 ? findings : errors.slice(-1).map(invalid);
}

function findUnknown(argument: Argument, invented: Finding[], unlisted: Finding[]): void {
  for (const child of argument.children) {
    if (child.declared.length > 0 && !isUnlisted(child)) findUnknown(child, invented, unlisted);
    else if (child.declared.length > 0) note(unlisted, "out_of_enum", child, `has no value ${excerpt(child.value)}`);
    else if (typeof child.key === "string") note(invented, "invented_argument", child, "is not in the schema");
  }
}

function note(findings: Finding[], label: Finding["label"], { path }: Argument, says: string): void {
  if (findings.length < LIMITS.findings) findings.push({ label, path, message: `${path} ${says}.` });
}

function isUnlisted({ shape, value }: Argument): boolean {
  if (value === null) return false;
  let hasEnum = false;
  for (const form of shape) {
    if (form.types?.every((type) => type === "null")) continue;
    if (form.lists(value)) return false;
    hasEnum = true;
  }
  return hasEnum;
}

function invalid(error: SchemaError): Finding {
  const steps = splitPointer(error.instancePath);
  if (error.keyword === "required") steps.push(String(error.params.missingProperty));
  const path = steps.reduce(joinPath, "");
  return { label: "invalid", path, message: `${path || "The call"} ${describeError(error)}.` };
}

export function describeError({ keyword, params }: SchemaError): string {
  if (keyword === "required") return "is required";
  if (keyword === "type") return `must be of type ${[params.type].flat().join(" or ")}`;
  if (keyword === "format") return `must have the format ${params.format}`;
  if (keyword === "pattern") return `must match ${params.pattern}`;
  if (keyword === "enum")
    return `must be one of ${(params.allowedValues as unknown[]).filter((value) => value !== null).join(", ")}`;
  if (UNIONS.has(keyword)) return "must fit one of the schema's forms";
  if (params.comparison) return `must be ${params.comparison} ${params.limit}`;
  return `breaks the schema's ${keyword}${params.limit === undefined ? "" : ` of ${params.limit}`}`;
}
