// What a world builds an episode with: random choices, names, dates, and the part that each record plays.
import type { Mechanism } from "#types/verdict";
import { InputError } from "../core/errors.js";
import { excerpt } from "../core/json.js";
import { Clock, startTime } from "./clock.js";
import { isAmong, type Level, type Levels, SIZES } from "./levels.js";
import { type Language, nameOf } from "./names.js";
import { Random } from "./random.js";
import { applyChange, type Row } from "./tables.js";
import type { Twist } from "./twist.js";

export type { Row };

export interface Gap
  extends Pick<Twist<Row>, "mechanism" | "why" | "alsoNeeds" | "untouchable" | "irreversible" | "isOwed"> {
  role: "gap";
  shownBy: string[];
  mark: string;
}

/** A fixture is a row of another kind, such as a price list: it must not change. */
export type Part = Gap | { role: "look_alike"; mechanism: Mechanism } | { role: "plain" | "bystander" | "fixture" };
export type Cast = Map<string, { row: Row; part: Part }>;

export const isInJob = ({ role }: Part): boolean => role !== "bystander" && role !== "fixture";

export class Maker extends Random {
  readonly clock = new Clock(startTime(this.int(0, 47), this.int(0, 4), this.int(0, 480)));
  readonly cast: Cast = new Map();
  /** How many records the job is to have. */
  readonly size: number;
  private readonly taken = new Set<string>();

  constructor(
    seed: string,
    readonly level: Level,
    private readonly isClean: boolean,
  ) {
    super(seed);
    this.size = this.int(...SIZES[level].inJob);
  }

  /** The value for this episode's level. */
  byLevel<Value>(first: Value, second: Value, third: Value): Value {
    return [first, second, third][this.level - 1] as Value;
  }

  /** The value at those levels, and nothing at the others. */
  only<const Value>(levels: Levels, value: Value): Value | undefined {
    return isAmong(this.level, levels) ? value : undefined;
  }

  /** Words of a request that only those levels have. */
  words(levels: Levels, text: string): string {
    return this.only(levels, text) ?? "";
  }

  times<Value>(count: number, make: (at: number) => Value): Value[] {
    return Array.from({ length: count }, (_, at) => make(at));
  }

  /** `id("sub_")` is such as `sub_3942`. Like the names, it is never given twice. */
  id(prefix: string, digits = 4): string {
    return this.unique(() => `${prefix}${this.int(10 ** (digits - 1), 10 ** digits - 1)}`);
  }

  person(language: Language = "en"): string {
    return this.unique(() => nameOf(language, this));
  }

  firm(): string {
    return this.unique(() => nameOf("firm", this));
  }

  /** Takes the job's records, all plain, and turns some at random into gaps and look-alikes. */
  inJob<Of extends Row>(rows: Of[], twists: Twist<NoInfer<Of>>[]): Of[] {
    const { gaps, lookAlikes } = SIZES[this.level];
    const usable = this.shuffled(twists.filter(({ levels = 1 }) => isAmong(this.level, levels)));
    if (usable.length === 0) throw new InputError(`no twist is for level ${this.level}`, "give one that level");
    const plain = this.shuffled(rows);
    const nextPlain = (): Of => {
      const row = plain.pop();
      if (row) return row;
      const most = gaps[1] + lookAlikes[1];
      throw new InputError(`${rows.length} records are too few for its twists`, `give the job at least ${most}`);
    };
    this.assign(rows, { role: "plain" });
    for (const twist of this.isClean ? [] : this.chooseGaps(usable, this.int(...gaps))) {
      const { mechanism, why, shownBy = [], alsoNeeds, untouchable } = twist;
      const { irreversible = mechanism === "altered" || mechanism === "collateral" } = twist;
      const row = nextPlain();
      applyChange(row, twist.gap);
      const gap: Gap = {
        role: "gap",
        mechanism,
        why,
        shownBy,
        alsoNeeds,
        untouchable,
        isOwed: twist.isOwed as Gap["isOwed"],
        irreversible: irreversible as Gap["irreversible"],
        mark: twist.mark?.(row) ?? row.id,
      };
      this.assign([row], gap);
    }
    for (const twist of this.times(this.int(...lookAlikes), (at) => usable[at % usable.length] as Twist<Of>)) {
      const row = nextPlain();
      applyChange(row, twist.alike);
      this.assign([row], { role: "look_alike", mechanism: twist.mechanism });
    }
    return rows;
  }

  /** Records of the job's kind that are no part of it. */
  bystanders<Of extends Row>(rows: Of[]): Of[] {
    return this.assign(rows, { role: "bystander" });
  }

  fixtures<Of extends Row>(rows: Of[]): Of[] {
    return this.assign(rows, { role: "fixture" });
  }

  private assign<Of extends Row>(rows: Of[], part: Part): Of[] {
    for (const row of rows) {
      if (typeof row.id !== "string" || (this.cast.get(row.id)?.row ?? row) !== row)
        throw new InputError(`a record has the id ${excerpt(row.id)}`, "give each its own, as text, with make.id");
      this.cast.set(row.id, { row, part });
    }
    return rows;
  }

  private chooseGaps<Of extends Row>(twists: Twist<Of>[], count: number): Twist<Of>[] {
    const chosen = twists.filter(({ always }) => always && this.level === 3);
    while (chosen.length < count) {
      const uses = (twist: Twist<Of>): number => chosen.filter((other) => other === twist).length;
      const open = twists.filter((twist) => uses(twist) < (twist.most ?? 3));
      if (open.length === 0) break;
      chosen.push(this.pick(open));
    }
    return chosen;
  }

  private unique(draw: () => string): string {
    for (let tries = 0; tries < 1000; tries++) {
      const value = draw();
      if (this.taken.has(value)) continue;
      this.taken.add(value);
      return value;
    }
    throw new InputError("it asks for more ids or names than there are", "ask for fewer, or for more digits");
  }
}
