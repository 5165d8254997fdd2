import { isEmpty, isObject, sameJson } from "../json.js";
import { EACH, joinPath } from "./paths.js";
import { childShape, defaultOf, narrow, type Shape } from "./shape.js";

const NONE: Argument[] = [];

/** One value inside a call, with its schema and what the checks have found out about it. */
export class Argument {
  private narrowed: Shape | undefined;
  readonly children: Argument[] = NONE;
  /** Expected or allowed, with all that it holds. */
  vouched = false;
  /** Already the subject of a finding. */
  reported = false;
  /** An empty value here deletes data. */
  erases = false;

  constructor(
    readonly value: unknown,
    /** Only a value without a parent needs one. */
    private given: Shape | undefined,
    readonly parent?: Argument,
    readonly key: string | number = "",
  ) {
    if (Array.isArray(value)) {
      this.children = value.map((entry, index) => new Argument(entry, undefined, this, index));
    } else if (isObject(value)) {
      this.children = Object.keys(value).map((name) => new Argument(value[name], undefined, this, name));
    }
  }

  /** Looked up on demand: a value that is just what was expected never needs its schema. */
  get declared(): Shape {
    this.given ??= childShape((this.parent as Argument).shape, this.key);
    return this.given;
  }

  get shape(): Shape {
    this.narrowed ??= narrow(this.declared, this.value);
    return this.narrowed;
  }

  get path(): string {
    return this.parent ? joinPath(this.parent.path, this.key) : "";
  }

  get isFiller(): boolean {
    return !this.erases && isEmpty(this.value);
  }

  get doesNothing(): boolean {
    if (this.isFiller || (typeof this.key === "string" && sameJson(this.value, defaultOf(this.declared)))) return true;
    if (this.erases || this.children.length === 0) return false;
    // An entry adds to its list even if it holds nothing but defaults.
    return this.children.every((child) => (Array.isArray(this.value) ? child.isFiller : child.doesNothing));
  }

  sent(key: string): Argument | undefined {
    const wanted = Array.isArray(this.value) ? Number(key) : key;
    for (const child of this.children) if (child.key === wanted) return child;
    return undefined;
  }

  /** What the tool would use for a key: the value sent, or else its default. */
  effective(key: string): Argument | undefined {
    const sent = this.sent(key);
    if (sent && !sent.isFiller) return sent;
    const fallback = defaultOf(childShape(this.shape, key));
    return fallback === undefined ? sent : this.implied(key, fallback);
  }

  /** The values sent at a path. */
  sentAt(steps: string[]): Argument[] {
    return this.follow(steps, 0, false, []);
  }

  /** The values in force at a path. An omitted object still has the defaults of its keys. */
  effectiveAt(steps: string[]): Argument[] {
    return this.follow(steps, 0, true, []);
  }

  private implied(key: string, value: unknown): Argument {
    return new Argument(value, undefined, this, key);
  }

  private follow(steps: string[], at: number, withDefaults: boolean, reached: Argument[]): Argument[] {
    const step = steps[at];
    if (step === undefined) reached.push(this);
    else if (step === EACH) for (const child of this.children) child.follow(steps, at + 1, withDefaults, reached);
    else if (!withDefaults) this.sent(step)?.follow(steps, at + 1, false, reached);
    else {
      const child = this.effective(step) ?? (at + 1 < steps.length ? this.implied(step, {}) : undefined);
      child?.follow(steps, at + 1, true, reached);
    }
    return reached;
  }
}
