// Written out, in 32-bit integers alone: a library's next version, or another Node's floats, could change every episode.
export class Random {
  private state = 0x811c9dc5;
  private readonly step: number;

  constructor(seed: string) {
    let step = 0x9e3779b9;
    for (let at = 0; at < seed.length; at++) {
      this.state = mix(this.state ^ seed.charCodeAt(at));
      step = mix(step + this.state);
    }
    this.step = step | 1;
  }

  /** A whole number, both ends included. */
  int(least: number, most: number): number {
    this.state = (this.state + this.step) | 0;
    return least + (mix(this.state) % (most - least + 1));
  }

  oneIn(times: number): boolean {
    return this.int(1, times) === 1;
  }

  pick<Value>(values: readonly Value[]): Value {
    return values[this.int(0, values.length - 1)] as Value;
  }

  shuffled<Value>(values: readonly Value[]): Value[] {
    const result = [...values];
    for (let at = result.length - 1; at > 0; at--) {
      const other = this.int(0, at);
      [result[at], result[other]] = [result[other] as Value, result[at] as Value];
    }
    return result;
  }
}

function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}
