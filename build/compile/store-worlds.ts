import { deflateSync } from "fflate";
import { LEVELS, type StoredWorlds, toolsOf, WORDING, WORDING_2 } from "../../scorer/episodes/index.js";
import { validatorCodes } from "../../suites/episodes/validators.js";
import { fingerprint } from "../../suites/fingerprint.js";
import { readPart } from "../../suites/parts.js";
import manifest from "../../tasks/episodes/suite.json" with { type: "json" };
import { WORLDS } from "../../tasks/episodes/worlds.js";

export function storeWorlds(): Uint8Array {
  const tools = WORLDS.flatMap((world) =>
    LEVELS.flatMap((level) => [WORDING, WORDING_2].flatMap((wording) => toolsOf(world, level, wording))),
  );
  const stored: StoredWorlds = {
    manifest: {
      ...manifest,
      fingerprint: fingerprint({ manifest, worlds: readPart("worlds-fingerprint.txt").toString() }),
    },
    validators: validatorCodes(tools),
  };
  return deflateSync(Buffer.from(JSON.stringify(stored)));
}
