// A proved suite as the package and a bundle keep it: compressed, and opened only when it is used.
import { inflateRawSync } from "node:zlib";
import { loadValidator } from "../core/schema/stored-validator.js";
import { type ItemSuite, type PackedSuite, unpackSuite } from "./suite.js";

export interface StoredSuite {
  packed: PackedSuite;
  /** Each distinct validator's code. Most overrides change only descriptions, and so have their tool's. */
  validators: string[];
  /** Places in that list, parallel to the tools. -1 for a tool that no item calls. */
  validatorOf: number[];
}

export function openSuite(deflated: Uint8Array): ItemSuite {
  const { packed, validators, validatorOf }: StoredSuite = JSON.parse(inflateRawSync(deflated).toString());
  const loaded = validators.map(loadValidator);
  return unpackSuite(
    packed,
    validatorOf.map((at) => loaded[at]),
  );
}
