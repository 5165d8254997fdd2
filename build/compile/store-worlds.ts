import { deflateSync } from "fflate";
import { toolsOf } from "../../scorer/episodes/episode.js";
import type { StoredWorlds } from "../../scorer/episodes/suites.js";
import { WORDING, WORDING_2 } from "../../scorer/episodes/wording.js";
import { LEVELS } from "../../scorer/kit/levels.js";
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
