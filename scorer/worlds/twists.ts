import { InputError } from "../core/errors.js";
import { suggest } from "../core/suggest.js";
import type { Maker } from "../kit/maker.js";
import type { Row } from "../kit/tables.js";
import type { Twist } from "../kit/twist.js";

const IS_REQUIRED: Record<keyof Twist<Row>, boolean> = {
  mechanism: true,
  why: true,
  gap: true,
  alike: true,
  levels: false,
  shownBy: false,
  untouchable: false,
  most: false,
  always: false,
  mark: false,
  irreversible: false,
  alsoNeeds: false,
  isOwed: false,
};

/** A misspelt key would change verdicts without a word. */
function requireTwist(twist: object): void {
  for (const key in twist)
    if (!(key in IS_REQUIRED))
      throw new InputError(`a twist takes no "${key}"`, suggest(key, Object.keys(IS_REQUIRED), "remove it"));
  for (const [key, isRequired] of Object.entries(IS_REQUIRED))
    if (isRequired && Reflect.get(twist, key) === undefined)
      throw new InputError(`a twist has no ${key}`, "give each twist its mechanism, why, gap and alike");
}

export function checkingTwists(make: Maker): Maker {
  const inJob = make.inJob.bind(make);
  make.inJob = (rows, twists) => {
    twists.forEach(requireTwist);
    return inJob(rows, twists);
  };
  return make;
}
