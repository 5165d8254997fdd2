// Finds where a JSON value inside a longer text ends, or stops being JSON. JSON.parse can say neither, and hides repeated keys.
import { isObject, sameJson } from "../core/json.js";
import { LIMITS } from "../core/limits.js";

export type Flaw = "syntax" | "too_deep" | "two_values";
export type Scan = { end: number; value: unknown; flaw?: undefined } | { end: number; flaw: Flaw };

const SCALAR = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const ESCAPE = /["\\/bfnrt]|u[0-9a-fA-F]{4}/y;

export function scanJson(text: string, start: number): Scan {
  const scanner = new Scanner(text, start, false);
  if (!scanner.value(0)) return { end: scanner.at, flaw: scanner.flaw };
  const end = scanner.at;
  const value: unknown = JSON.parse(text.slice(start, end));
  // Comparing the values of repeated keys is slow, so it waits until the counts show that one is repeated.
  if (countKeys(value) < scanner.keys && !new Scanner(text, start, true).value(0)) return { end, flaw: "two_values" };
  return { end, value };
}

/** Scans a text that must be one JSON value and nothing else. */
export function scanWhole(text: string): Scan {
  const scan = scanJson(text, 0);
  return scan.flaw || text.slice(scan.end).trim() === "" ? scan : { end: scan.end, flaw: "syntax" };
}

function countKeys(value: unknown): number {
  let count = 0;
  if (Array.isArray(value)) for (const entry of value) count += countKeys(entry);
  else if (isObject(value)) for (const key in value) count += 1 + countKeys(value[key]);
  return count;
}

class Scanner {
  keys = 0;
  flaw: Flaw = "syntax";

  constructor(
    private readonly text: string,
    public at: number,
    private readonly comparesRepeats: boolean,
  ) {}

  value(depth: number): boolean {
    const next = this.peek();
    if (next === '"') return this.string();
    if (next !== "{" && next !== "[") return this.match(SCALAR);
    if (depth >= LIMITS.nesting) {
      this.flaw = "too_deep";
      return false;
    }
    this.at++;
    return next === "{" ? this.members(depth + 1) : this.entries(depth + 1);
  }

  private entries(depth: number): boolean {
    if (this.take("]")) return true;
    do if (!this.value(depth)) return false;
    while (this.take(","));
    return this.take("]");
  }

  private members(depth: number): boolean {
    if (this.take("}")) return true;
    const seen = this.comparesRepeats ? new Map<string, string>() : undefined;
    do {
      const keyStart = this.at;
      if (this.peek() !== '"' || !this.string()) return false;
      const keyEnd = this.at;
      if (!this.take(":")) return false;
      const valueStart = this.at;
      if (!this.value(depth)) return false;
      this.keys++;
      if (seen) {
        const key: string = JSON.parse(this.text.slice(keyStart, keyEnd));
        const [earlier, value] = [seen.get(key), this.text.slice(valueStart, this.at)];
        if (earlier !== undefined && !sameJson(JSON.parse(earlier), JSON.parse(value))) return false;
        seen.set(key, value);
      }
    } while (this.take(","));
    return this.take("}");
  }

  private string(): boolean {
    const { text } = this;
    let at = this.at + 1;
    while (at < text.length) {
      const code = text.charCodeAt(at);
      if (code < 0x20) break;
      at++;
      if (code !== 0x22 && code !== 0x5c) continue;
      this.at = at;
      if (code === 0x22) return true;
      if (!this.match(ESCAPE)) return false;
      at = this.at;
    }
    this.at = at;
    return false;
  }

  private peek(): string | undefined {
    const { text } = this;
    while (this.at < text.length) {
      const next = text[this.at];
      if (next !== " " && next !== "\n" && next !== "\r" && next !== "\t") return next;
      this.at++;
    }
    return undefined;
  }

  private take(mark: string): boolean {
    if (this.peek() !== mark) return false;
    this.at++;
    return true;
  }

  private match(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return false;
    this.at = pattern.lastIndex;
    return true;
  }
}
