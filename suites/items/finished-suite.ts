import { InputError } from "../../scorer/core/index.js";
import { type ProvedSuite, proveSuite } from "./prove-suite.js";

/** A proved suite that has something to ask. */
export function finishedSuite(folder: string): ProvedSuite {
  const proved = proveSuite(folder);
  if (proved.packed.items.length > 0) return proved;
  const fix = proved.drafts > 0 ? 'finish a draft and remove its "draft: true"' : "write an item";
  throw new InputError(`the suite has no finished items (${proved.drafts} drafts)`, fix, { file: folder });
}
