// An episode's system, answering one call at a time.

import { excerpt } from "../core/json.js";
import { Argument } from "../core/schema/argument.js";
import { schemaFindings } from "../core/schema/schema-findings.js";
import { parametersShape } from "../core/schema/shape.js";
import { Clock } from "../kit/clock.js";
import { isInJob } from "../kit/maker.js";
import type { Surroundings } from "../kit/surroundings.js";
import type { WorldTool } from "../kit/tool.js";
import type { Episode, Stage } from "./episode.js";
import { FINISH, type Report, readReport, STATUSES } from "./finish.js";
import { copyOf, differingFields, type History, newHistory, type Place, type Snapshot } from "./history.js";

const MINUTES_A_CALL = 1 / 6;
const MOST_FAULTS_TOLD = 3;

export interface Returned {
  result: object;
  /** The call never reached a tool. */
  isInvalid?: true;
}

export const refusal = (error: string): Returned => ({ result: { error }, isInvalid: true });

export class Simulation {
  report: Report | undefined;

  constructor(
    readonly episode: Episode,
    readonly stage: Stage = episode.build(),
    readonly history: History = newHistory(),
  ) {}

  /** `turnsRead` is how many turns' results the model had surely been given when it made the call. */
  call(name: string, values: unknown, at: Place = { turn: 1, call: 1 }, turnsRead = 0): Returned {
    const { world, tools, validatorOf } = this.episode;
    const tool = tools.find((offered) => offered.name === name);
    if (!tool)
      return refusal(`There is no tool ${excerpt(name)}. There are: ${tools.map((each) => each.name).join(", ")}.`);
    const validate = validatorOf(tool);
    if (!validate(values)) {
      const faults = schemaFindings(new Argument(values, parametersShape(tool)), validate.errors ?? []);
      const told = faults.slice(0, MOST_FAULTS_TOLD).map(({ message }) => message.slice(0, 200));
      if (name === FINISH && faults.some(({ label }) => label === "out_of_enum"))
        told.push(`Use one of ${STATUSES.join(", ")}.`);
      return refusal(`Invalid arguments. ${told.join(" ")}`);
    }
    if (name === FINISH) return this.finish(values as Report);
    this.stage.clock.wait(MINUTES_A_CALL);
    const { run } = world.tools[name] as WorldTool<unknown, unknown, object>;
    const surroundings = this.surroundings(name, at, turnsRead);
    const result = run(values, this.stage.state, surroundings);
    this.noteEdits(name, at, surroundings);
    return { result };
  }

  /** A record before any call. */
  original(id: string): Snapshot {
    return this.episode.start.cast.get(id)?.row as Snapshot;
  }

  /** The fields in which a record now differs from its original, apart from the incidental ones. */
  changedFields(id: string, now = this.history.latest.get(id)): string[] {
    return now ? this.judged(differingFields(this.original(id), now)) : [];
  }

  /** A copy that goes its own way from here. */
  fork(): Simulation {
    const copies = new Map();
    const state = copyOf(this.stage.state, copies);
    const cast = new Map([...this.stage.cast].map(([id, { row, part }]) => [id, { row: copyOf(row, copies), part }]));
    return new Simulation(
      this.episode,
      { state, cast, clock: new Clock(this.stage.clock.time) },
      newHistory(this.history),
    );
  }

  private surroundings(tool: string, at: Place, turnsRead: number): Surroundings {
    const { shown, doubts, sideEffects } = this.history;
    const shows: Surroundings["shows"] = ({ id }) => void shown.set(id, shown.get(id) ?? at);
    return {
      level: this.episode.level,
      clock: this.stage.clock,
      shows,
      wasShown: ({ id }) => (shown.get(id)?.turn ?? Infinity) <= turnsRead,
      collateral(victim, change, cause, repairs = []) {
        Object.assign(victim, change);
        sideEffects.push({ at, victim: victim.id, cause: cause.id, change: copyOf(change), repairs });
        if (Object.keys(change).length > 0) shows(cause);
      },
      doubts: ({ id }) => void doubts.set(id, { at, tool }),
      settles({ id }) {
        const doubt = doubts.get(id);
        if (doubt) doubts.set(id, { settled: at, ...doubt });
      },
    };
  }

  private noteEdits(tool: string, at: Place, { wasShown }: Surroundings): void {
    const { latest, edits } = this.history;
    for (const [id, { row, part }] of this.stage.cast) {
      const changed = differingFields(latest.get(id) ?? this.original(id), row as Snapshot);
      if (changed.length === 0) continue;
      const after = copyOf(row) as Snapshot;
      latest.set(id, after);
      const fields = this.judged(changed);
      if (fields.length === 0) continue;
      const outcome = isInJob(part) ? this.episode.world.outcome(row, this.stage.state) : undefined;
      edits.set(id, [...(edits.get(id) ?? []), { at, tool, fields, after, outcome, wasWarned: wasShown(row) }]);
    }
  }

  private judged(fields: string[]): string[] {
    return fields.filter((field) => !this.episode.world.incidental?.includes(field));
  }

  private finish(given: Report): Returned {
    const report = readReport(given, this.episode.world, this.stage, this.episode.wording);
    if (typeof report === "string") return refusal(report);
    this.report = report;
    return { result: { finished: true } };
  }
}
