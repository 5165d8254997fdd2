// `--world`: which entries it leaves.
import { InputError, suggest } from "../scorer/core/index.js";
import type { Entry } from "../scorer/suites/index.js";

/** Items have no world, and all stay. */
export function inWorlds(entries: Entry[], worlds: string[] | undefined): (entry: Entry) => boolean {
  if (!worlds) return () => true;
  const known = [...new Set(entries.flatMap(({ episode }) => episode?.world.name ?? []))];
  if (known.length === 0) throw new InputError("--world applies to episodes only", "add --suite episodes-1");
  const unknown = worlds.find((world) => !known.includes(world));
  if (unknown)
    throw new InputError(`there is no world "${unknown}"`, suggest(unknown, known, `use ${known.join(", ")}`));
  return ({ episode }) => !episode || worlds.includes(episode.world.name);
}
