// What a user's world sees in place of the globals that could make two plays of one seed differ. It is no sandbox.
import { Console } from "node:console";
import { InputError } from "../core/errors.js";

const USE_CLOCK = "take the time from make.clock, or from the clock in a tool's last argument";
const USE_MAKE = "draw what is random in create, with make.int or make.pick, and keep it in the state";
const USE_UTC = 'use Date.UTC, the methods with UTC in their names, and times that end in "Z"';
const USE_STATE = "keep all that the world needs in the state that create returns";

const refusing = (what: string, fix: string) => (): never => {
  throw new InputError(`it uses ${what}, which can differ from one play to the next`, fix);
};

/** Refuses any use of the value. */
function forbidden(name: string, fix: string): [string, unknown] {
  const refuse = refusing(name, fix);
  return [name, new Proxy(Object, { get: refuse, apply: refuse, construct: refuse })];
}

const [realTime, localTime] = [refusing("the real time", USE_CLOCK), refusing("the machine's time zone", USE_UTC)];
const LOCAL_METHOD = /^(?:[gs]et(?!UTC|Time$)|to(?:Date|Time)?String$)/;
const WITH_ZONE = /^\d{4}-\d\d(?:-\d\d)?$|(?:Z|GMT|UTC|\d[+-]\d\d:?\d\d)$/;

/** Text that is no date at all is left to give NaN, since a model may send any. */
const isLocal = (value: unknown): boolean =>
  typeof value === "string" && !WITH_ZONE.test(value) && !Number.isNaN(Date.parse(value));

class UtcDate extends Date {
  constructor(...values: [(string | number)?]) {
    if (values.length === 0) realTime();
    if (values.length > 1 || isLocal(values[0])) localTime();
    super(values[0] as string);
  }

  static override now = realTime;
  static override parse = (text: string): number => new UtcDate(text).getTime();
}
for (const name of Object.getOwnPropertyNames(Date.prototype))
  if (LOCAL_METHOD.test(name)) Object.defineProperty(UtcDate.prototype, name, { value: localTime });

export function pureGlobals(): Record<string, unknown> {
  return {
    Date: new Proxy(UtcDate, { apply: realTime }),
    Math: Object.create(Math, { random: { value: refusing("Math.random", USE_MAKE) } }),
    // Stdout carries results and protocols.
    console: new Console(process.stderr),
    ...Object.fromEntries([
      forbidden("crypto", USE_MAKE),
      forbidden("Intl", "write the text out, as with toFixed"),
      ...["performance", "setTimeout", "setInterval"].map((name) => forbidden(name, USE_CLOCK)),
      ...["process", "fetch", "globalThis", "global"].map((name) => forbidden(name, USE_STATE)),
    ]),
  };
}
