const FIRST_BYTES = 1 << 18;
const MOST_BYTES_A_CHARACTER = 3;

/** Gathers text as UTF-8. Joined as a string, one letter outside ASCII would make all of it slow to encode. */
export class TextBuffer {
  private bytes = Buffer.allocUnsafe(FIRST_BYTES);
  length = 0;

  add(text: string): void {
    if (this.length + MOST_BYTES_A_CHARACTER * text.length > this.bytes.length) {
      const needed = this.length + Buffer.byteLength(text);
      if (needed > this.bytes.length) this.bytes = Buffer.concat([this.bytes], needed + this.bytes.length);
    }
    this.length += this.bytes.write(text, this.length);
  }

  /** Empties the buffer. The bytes are a copy, since a stream may write them later. */
  take(): Buffer {
    const taken = Buffer.from(this.bytes.subarray(0, this.length));
    this.length = 0;
    return taken;
  }
}
