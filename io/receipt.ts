// A hidden file that says what toolgap wrote, for outputs whose format has no room for a checksum.
import { existsSync, readFileSync } from "node:fs";
import { isObject } from "../scorer/core/json.js";
import { replaceFile } from "./draft.js";
import { refusal } from "./overwrite.js";

/** Path → SHA-256. */
export type Checksums = Record<string, string>;

export interface Receipt {
  toolgap_wrote: Checksums;
  /** Path → size and time, of the files that the output's replies came from. */
  sources?: Record<string, string>;
}

export function readReceipt(file: string): Receipt | undefined {
  if (!existsSync(file)) return undefined;
  const text = readFileSync(file, "utf8");
  try {
    const receipt = JSON.parse(text);
    if (isObject(receipt.toolgap_wrote)) return receipt;
  } catch {
    // Refused below, like any other content.
  }
  throw refusal(file, "this file is not a list of checksums that toolgap wrote");
}

export function writeReceipt(file: string, receipt: Receipt): void {
  replaceFile(file, `${JSON.stringify(receipt, null, 2)}\n`);
}
