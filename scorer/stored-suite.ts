// Inflating one suite is several times faster than having Node scan the source of them all, at every start.
import { inflateRawSync } from "node:zlib";
import { type Suite, unpackSuite } from "./suite.js";

/** Each part is deflated, in base64. */
export interface StoredSuite {
  /** JSON: the packed suite, and its prompts' hashes. */
  data: string;
  /** The body of a function that returns ajv's compiled validators, parallel to the suite's tools. */
  validators: string;
}

export function openSuite({ data, validators }: StoredSuite): Suite {
  const inflate = (part: string): string =>
    inflateRawSync(Buffer.from(part, "base64"), { chunkSize: 1 << 18 }).toString();
  const { packed, hashes } = JSON.parse(inflate(data));
  return unpackSuite(packed, new Function(inflate(validators))(), hashes);
}
