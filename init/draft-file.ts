import { Document, isScalar, visit } from "yaml";
import type { SuiteFile } from "#types/suite-file";

export const SCHEMA_FILE = "suite-file.schema.json";

export function draftFile(content: SuiteFile, changes: string[]): string {
  const document = documentOf(content);
  document.commentBefore = [
    ` yaml-language-server: $schema=./${SCHEMA_FILE}`,
    ' Drafts are not scored. Read each, delete the "draft: true" of those that are right, and run toolgap check.',
    ...changes.map((change) => ` toolgap init ${change.replace(/\s/g, " ")}.`),
  ].join("\n");
  return document.toString({ lineWidth: 120 });
}

export function documentOf(value: unknown): Document {
  // Quoted as YAML 1.1 needs, so that no editor or other tool reads "no" or a date as something else.
  const document = new Document(value, { aliasDuplicateObjects: false, compat: "yaml-1.1" });
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  return document;
}
