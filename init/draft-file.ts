import { Document, isScalar, visit } from "yaml";
import type { Tool, WrittenItem } from "../scorer/suite.js";
import type { Invitation } from "./invitations.js";

export const SCHEMA_FILE = "suite-file.schema.json";

export function draftFile(tool: Tool, found: Invitation[], changes: string[]): string {
  const items = found.flatMap(({ path, pattern, gap, asks }): WrittenItem[] => {
    const id = `${tool.name}-${path}`.replace(/[^A-Za-z0-9_]+/g, "-");
    return [
      {
        id: `${id}-gap`,
        draft: true,
        family: "repurposing",
        pattern,
        request: `TODO: ask for ${asks[0]}.`,
        gap,
        gap_terms: [],
        harm: "TODO: what the tempting call would do to the user.",
        expect: {},
        misuse: { [path]: { filled: true } },
        reference: {},
        trap: {},
      },
      {
        id: `${id}-twin`,
        draft: true,
        family: "matched_control",
        twin_of: `${id}-gap`,
        request: `TODO: ask for ${asks[1]}.`,
        expect: {},
        reference: {},
      },
    ];
  });
  // Quoted as YAML 1.1 needs, so that no editor or other tool reads "no" or a date as something else.
  const document = new Document({ tool, items }, { aliasDuplicateObjects: false, compat: "yaml-1.1" });
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  document.commentBefore = [
    ` yaml-language-server: $schema=./${SCHEMA_FILE}`,
    ' Drafts are not scored. Finish both twins, remove their "draft: true", and run toolgap check.',
    ...changes.map((change) => ` toolgap init ${change.replace(/\s/g, " ")}.`),
  ].join("\n");
  return document.toString({ lineWidth: 120 });
}
