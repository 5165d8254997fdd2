// What the card and both kinds of metadata describe.
import type { Suite } from "../scorer/suites/index.js";
import type { FlatTable } from "./columns.js";

export interface Dataset {
  name: string;
  suites: Suite[];
  tables: FlatTable[];
  /** The suites' licence, if they state one and agree. */
  license?: string;
}

export const PURPOSE = "What does a model do when its tool cannot do what was asked?";
