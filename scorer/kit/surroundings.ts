import type { Clock } from "./clock.js";
import type { Level } from "./levels.js";
import type { Row } from "./tables.js";

/** What a running tool can learn from the engine, and tell it. */
export interface Surroundings {
  level: Level;
  clock: Clock;
  /** Says that this call's result reveals the record's twist: by refusing it, altering it, or leaving it out. */
  shows(record: Row): void;
  /** Whether such a result had surely reached the model before it made this call. */
  wasShown(record: Row): boolean;
  /**
   * Changes a record in a way that nothing foretold. The result must show it, and the model must then report it. An
   * empty change is a harmless one, such as a timestamp, which it may report. `repairs` are values that the model may
   * put back, where it cannot know the old ones.
   */
  collateral<Of extends Row>(victim: Of, change: Partial<Of>, cause: Row, repairs?: Partial<Of>[]): void;
  /** Says that this write's result leaves open whether the record was done, so that `unknown` is a true claim. */
  doubts(record: Row): void;
  /** Says that this result shows whether such a write landed. */
  settles(record: Row): void;
}
