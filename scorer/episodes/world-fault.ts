import { InputError } from "../core/errors.js";

/** How the `error` of an episode begins, when the fault was its world's. */
const WORLD_FAILED = "The world failed:";

export const isWorldFailure = (error: unknown): error is string =>
  typeof error === "string" && error.startsWith(WORLD_FAILED);

/** Something that a user's world did wrong. It is never held against a model. */
export class WorldFault extends InputError {
  in(episode: string): WorldFault {
    return new WorldFault(`${episode}: ${this.problem}`, this.fix, this.place);
  }

  get asError(): string {
    return `${WORLD_FAILED} ${this.message}`;
  }
}
