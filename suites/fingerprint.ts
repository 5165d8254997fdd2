import { createHash } from "node:crypto";
import { readPart } from "./parts.js";

/** Names one suite under one scorer, whichever other suites share its bundle. */
export function fingerprint(suite: object): string {
  const hash = createHash("sha256").update(JSON.stringify(suite)).update(readPart("code-fingerprint.txt"));
  return hash.digest("hex").slice(0, 16);
}
