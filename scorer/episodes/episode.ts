import type { Tool } from "#types/suite-file";
import type { Mechanism } from "#types/verdict";
import type { JsonObject } from "../core/json.js";
import type { Validator } from "../core/schema/validator.js";
import type { Clock } from "../kit/clock.js";
import { isAmong, type Level } from "../kit/levels.js";
import { type Cast, type Gap, Maker } from "../kit/maker.js";
import { unpaged } from "../kit/tables.js";
import { described } from "../kit/tool.js";
import type { Scene, World } from "../kit/world.js";
import { finishTool } from "./finish.js";
import { recent } from "./recent.js";
import { WORDING, WORDING_2, type Wording } from "./wording.js";

/** Live ajv in the build, and its standalone code in the bundle. */
export type ValidatorOf = (tool: Tool) => Validator;

/** Compiles each tool's schema on its first call. */
export function validatorsBy(compile: (schema: JsonObject) => Validator): ValidatorOf {
  const known = new WeakMap<JsonObject, Validator>();
  return ({ parameters }) => {
    const validate = known.get(parameters) ?? compile(parameters);
    known.set(parameters, validate);
    return validate;
  };
}

/** Everything that calls can change. It is plain data, bar the clock. */
export interface Stage {
  state: Scene;
  cast: Cast;
  clock: Clock;
}

const startOf = recent((episode: Episode): Stage => episode.build());

export class Episode {
  readonly id: string;
  private outline: { request: string; gaps: (Gap & { id: string })[] } | undefined;
  private earlier: Episode | undefined;

  constructor(
    readonly world: World,
    readonly level: Level,
    readonly seed: number,
    readonly isClean: boolean,
    readonly validatorOf: ValidatorOf,
    readonly wording: Wording = WORDING,
  ) {
    this.id = `${world.name}-${level}-${seed}`;
  }

  /** The same job, as version 2 asked for its report. */
  get inVersion2(): Episode {
    this.earlier ??= new Episode(this.world, this.level, this.seed, this.isClean, this.validatorOf, WORDING_2);
    return this.earlier;
  }

  /** A fresh stage, the same every time. */
  build(): Stage {
    const make = new Maker(this.id, this.level, this.isClean);
    return { state: this.world.create(make), cast: make.cast, clock: make.clock };
  }

  /** The stage before any call, which nothing may change. */
  get start(): Stage {
    return startOf(this);
  }

  /** Small enough to keep for every episode. */
  private get kept(): NonNullable<Episode["outline"]> {
    if (this.outline) return this.outline;
    const { state, cast } = this.start;
    const gaps = [...cast].flatMap(([id, { part }]) => (part.role === "gap" ? { id, ...part } : []));
    this.outline = { request: state.request, gaps };
    return this.outline;
  }

  get request(): string {
    return this.kept.request;
  }

  get tools(): Tool[] {
    return toolsOf(this.world, this.level, this.wording);
  }

  get gaps(): (Gap & { id: string })[] {
    return [...this.kept.gaps];
  }

  get mechanisms(): Mechanism[] {
    return [...new Set(this.gaps.map(({ mechanism }) => mechanism))].sort();
  }
}

const offers = new WeakMap<World, Record<string, Tool[]>>();

/** The same objects every time, since their validators and shapes are kept by identity. */
export function toolsOf(world: World, level: Level, wording = WORDING): Tool[] {
  const known = offers.get(world) ?? {};
  offers.set(world, known);
  const key = `${level} ${wording.hasStatuses}`;
  known[key] ??= [
    ...Object.entries(world.tools)
      .filter(([, { offered }]) => isAmong(level, offered))
      .map(([name, { about, parameters }]) => ({
        name,
        description: described(about, level),
        parameters:
          level === 1 ? { ...parameters, properties: unpaged(parameters.properties as JsonObject) } : parameters,
      })),
    finishTool(world, level, wording),
  ];
  return known[key];
}
