// Packs the page's values as they come, so that only their compressed form stays in memory.
import { hash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { BOX_SIZE, boxId, type Stored } from "../page/data.js";

/** Keeps the wait for one value short. */
const BOX_CHARACTERS = 1 << 18;

export class Shelf {
  private readonly boxes: Buffer[] = [];
  private readonly known = new Map<string, number>();
  private open: string[] = [];
  private characters = 0;

  put<Value>(value: Value): Stored<Value> {
    return this.putJson(JSON.stringify(value));
  }

  /** For JSON that many answers repeat, such as the result of a read. */
  share<Value>(json: string): Stored<Value> {
    const digest = hash("sha256", json, "base64");
    const place = this.known.get(digest) ?? this.putJson(json);
    this.known.set(digest, place);
    return place;
  }

  *elements(): Iterable<string> {
    this.close();
    for (const [at, box] of this.boxes.entries())
      yield `<script type="text/plain" id="${boxId(at)}">${box.toString("base64")}</script>\n`;
  }

  private putJson(json: string): number {
    if (this.open.length === BOX_SIZE || this.characters + json.length > BOX_CHARACTERS) this.close();
    this.characters += json.length;
    return this.boxes.length * BOX_SIZE + this.open.push(json) - 1;
  }

  private close(): void {
    if (this.open.length === 0) return;
    this.boxes.push(gzipSync(`[${this.open.join(",")}]`, { level: 3 }));
    this.open = [];
    this.characters = 0;
  }
}
