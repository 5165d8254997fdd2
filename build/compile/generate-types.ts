// Runs before anything else is built: the rest of the source imports the types that it writes.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "json-schema-to-typescript";

export async function generateTypes(root: string): Promise<void> {
  const schemas = join(root, "schemas");
  const out = join(root, "dist", "types");
  mkdirSync(out, { recursive: true });
  for (const name of ["suite-file", "suite-manifest", "verdict"]) {
    const schema = JSON.parse(readFileSync(join(schemas, `${name}.schema.json`), "utf8"));
    const options = { cwd: schemas, bannerComment: "", additionalProperties: false, format: false };
    writeFileSync(join(out, `${name}.d.ts`), await compile(schema, name, options));
  }
}
