import { deflateSync } from "fflate";
import { toolsOf } from "../../scorer/episodes/episode.js";
import type { StoredWorlds } from "../../scorer/episodes/suites.js";
import { WORDING, WORDING_2 } from "../../scorer/episodes/wording.js";
import { LEVELS } from "../../scorer/kit/levels.js";
import { fingerprint } from "../../suites/fingerprint.js";
import { readPart } from "../../suites/parts.js";
import { Validators } from "../../suites/validators.js";
import manifest from "../../tasks/episodes/suite.json" with { type: "json" };
import { WORLDS } from "../../tasks/episodes/worlds.js";

export function storeWorlds(): Uint8Array {
  const validators = new Validators();
  const schemas = WORLDS.flatMap((world) =>
    LEVELS.flatMap((level) => [WORDING, WORDING_2].flatMap((wording) => toolsOf(world, level, wording))),
  ).map((tool) => tool.parameters);
  const stored: StoredWorlds = {
    manifest: {
      ...manifest,
      fingerprint: fingerprint({ manifest, worlds: readPart("worlds-fingerprint.txt").toString() }),
    },
    validators: Object.fromEntries(
      schemas.map((schema) => [JSON.stringify(schema), validators.compile(schema).code()]),
    ),
  };
  return deflateSync(Buffer.from(JSON.stringify(stored)));
}
