// Inflating one suite is faster than having Node scan the items of them all at every start.
import { inflateRawSync } from "node:zlib";
import { type PackedSuite, type Suite, unpackSuite, type Validator } from "./suite.js";

export interface StoredSuite {
  packed: PackedSuite;
}

/** `deflated` is the stored suite's JSON, in base64. */
export function openSuite(deflated: string, validators: (Validator | undefined)[]): Suite {
  const json = inflateRawSync(Buffer.from(deflated, "base64"), { chunkSize: 1 << 18 }).toString();
  const { packed }: StoredSuite = JSON.parse(json);
  return unpackSuite(packed, validators);
}
