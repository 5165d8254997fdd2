import { EventEmitter, once } from "node:events";

/** Keeps models that share a budget at the same question, so that the fastest does not spend it all. */
export class Lockstep {
  private readonly places = new Set<{ begun: number }>();
  private readonly moves = new EventEmitter().setMaxListeners(0);

  /** `begun` is how many of its questions the model has behind it. */
  join(begun: number): Place {
    const place = { begun };
    this.places.add(place);
    return {
      advance: async () => {
        while ([...this.places].some((other) => other.begun < place.begun)) await once(this.moves, "move");
        place.begun++;
        this.moves.emit("move");
      },
      leave: () => {
        this.places.delete(place);
        this.moves.emit("move");
      },
    };
  }
}

export interface Place {
  /** Resolves when no other model is behind this one. */
  advance(): Promise<void>;
  leave(): void;
}
