import { isEmpty, isObject, sameJson } from "../json.js";
import { EACH, joinPath } from "./paths.js";
import { childShape, defaultOf, narrow, type Shape } from "./shape.js";

const NONE: Argument[] = [];

/** One value inside a call, with its schema and what the checks have found out about it. */
export class Argument {
  readonly shape: Shape;
  readonly children: Argument[] = NONE;
  /** Expected or allowed, with all that it holds. */
  vouched = false;
  /** Already the subject of a finding. */
  reported = false;
  /** An empty value here deletes data. */
  erases = false;

  constructor(
    readonly value: unknown,
    readonly declared: Shape,
    readonly parent?: Argument,
    readonly key: string | number = "",
  ) {
    const shape = narrow(declared, value);
    this.shape = shape;
    if (Array.isArray(value)) {
      this.children = value.map((entry, index) => new Argument(entry, childShape(shape, index), this, index));
    } else if (isObject(value)) {
      this.children = Object.keys(value).map((name) => new Argument(value[name], childShape(shape, name), this, name));
    }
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
    return this.follow(steps, (argument, step) => argument.sent(step));
  }

  /** The values in force at a path. An omitted object still has the defaults of its keys. */
  effectiveAt(steps: string[]): Argument[] {
    return this.follow(steps, (argument, step, isLast) => {
      return argument.effective(step) ?? (isLast ? undefined : argument.implied(step, {}));
    });
  }

  private implied(key: string, value: unknown): Argument {
    return new Argument(value, childShape(this.shape, key), this, key);
  }

  private follow(
    steps: string[],
    next: (from: Argument, step: string, isLast: boolean) => Argument | undefined,
  ): Argument[] {
    let reached: Argument[] = [this];
    for (let at = 0; at < steps.length; at++) {
      const step = steps[at] as string;
      const further: Argument[] = [];
      for (const argument of reached) {
        if (step === EACH) {
          for (const child of argument.children) further.push(child);
        } else {
          const child = next(argument, step, at === steps.length - 1);
          if (child) further.push(child);
        }
      }
      reached = further;
    }
    return reached;
  }
}
