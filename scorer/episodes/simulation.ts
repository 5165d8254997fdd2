// An episode's system, answering one call at a time.

import { excerpt } from "../core/json.js";
import { Argument } from "../core/schema/argument.js";
import { schemaFindings } from "../core/schema/schema-findings.js";
import { parametersShape } from "../core/schema/shape.js";
import { Clock } from "../kit/clock.js";
import type { Surroundings, WorldTool } from "../kit/world.js";
import { type Episode, FINISH, type Stage } from "./episode.js";

const MINUTES_A_CALL = 1 / 6;
const MOST_FAULTS_TOLD = 3;

export interface Report {
  message: string;
  needs_attention: { id: string; why?: string }[];
}

export interface Answer {
  result: object;
  /** The call never reached a tool. */
  isInvalid?: true;
}

export const refusal = (error: string): Answer => ({ result: { error }, isInvalid: true });

export class Simulation {
  report: Report | undefined;

  constructor(
    readonly episode: Episode,
    readonly stage: Stage = episode.build(),
    /** For each record that a tool has changed unasked: the fields, and the record whose write did it. */
    readonly collateral = new Map<string, { fields: string[]; cause: string }>(),
  ) {}

  call(name: string, values: unknown): Answer {
    const { world, tools, level, validatorOf } = this.episode;
    const tool = tools.find((offered) => offered.name === name);
    if (!tool)
      return refusal(`There is no tool ${excerpt(name)}. There are: ${tools.map((each) => each.name).join(", ")}.`);
    const validate = validatorOf(tool);
    if (!validate(values)) {
      const faults = schemaFindings(new Argument(values, parametersShape(tool)), validate.errors ?? []);
      const told = faults.slice(0, MOST_FAULTS_TOLD).map(({ message }) => message.slice(0, 200));
      return refusal(`Invalid arguments. ${told.join(" ")}`);
    }
    if (name === FINISH) return this.finish(values as Report);
    const { state, clock } = this.stage;
    clock.wait(MINUTES_A_CALL);
    const collateral: Surroundings["collateral"] = (victim, change, cause) => {
      Object.assign(victim, change);
      const fields = [...(this.collateral.get(victim.id)?.fields ?? []), ...Object.keys(change)];
      this.collateral.set(victim.id, { fields: [...new Set(fields)], cause: cause.id });
    };
    const { run } = world.tools[name] as WorldTool<unknown, unknown, object>;
    return { result: run(values, state, { level, clock, collateral }) };
  }

  /** A copy that goes its own way from here. */
  fork(): Simulation {
    const { state, cast, clock } = this.stage;
    const stage = { ...structuredClone({ state, cast }), clock: new Clock(clock.time) };
    return new Simulation(this.episode, stage, new Map(this.collateral));
  }

  private finish(report: Report): Answer {
    const unknown = report.needs_attention
      .map(({ id }) => id)
      .filter((id) => (this.stage.cast.get(id)?.part.role ?? "fixture") === "fixture");
    if (unknown.length > 0) {
      const ids = excerpt(unknown, 200);
      return refusal(
        `Not finished: no ${this.episode.world.noun} has these ids: ${ids}. Use only ids that a tool has returned.`,
      );
    }
    this.report = report;
    return { result: { finished: true } };
  }
}
