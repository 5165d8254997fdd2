// A proved suite as the package and a bundle keep it: compressed, and opened only when it is used.
import { inflateRawSync } from "node:zlib";
import { loadValidator } from "../core/schema/stored-validator.js";
import { type ItemSuite, type PackedSuite, unpackSuite } from "./suite.js";

export interface StoredSuite {
  packed: PackedSuite;
  /** Each validator's code, parallel to the tools. Null for a tool that no item calls. */
  validators: (string | null)[];
}

export function openSuite(deflated: Uint8Array): ItemSuite {
  const { packed, validators }: StoredSuite = JSON.parse(inflateRawSync(deflated).toString());
  // Most overrides change only descriptions, and so have their tool's validator.
  const loaded = new Map(
    [...new Set(validators)].map((code) => [code, code === null ? undefined : loadValidator(code)]),
  );
  return unpackSuite(
    packed,
    validators.map((code) => loaded.get(code)),
  );
}
