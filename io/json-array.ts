// Generations saved as one JSON array.
import { InputError, locate, messageOf } from "../scorer/errors.js";
import { LIMITS } from "../scorer/limits.js";
import { decode, type RecordVisitor } from "../scorer/lines.js";

export async function readArray(chunks: AsyncIterable<Buffer>, file: string, visit: RecordVisitor): Promise<void> {
  const parts: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of chunks) {
    parts.push(chunk);
    bytes += chunk.length;
    if (bytes > LIMITS.lineBytes)
      throw new InputError(
        `a JSON array is larger than the limit of ${LIMITS.lineBytes} bytes`,
        "write one generation a line, which has no limit",
        { file },
      );
  }
  const text = decode(Buffer.concat(parts), file).replace(/^\ufeff/, "");
  let records: unknown[];
  try {
    records = JSON.parse(text);
  } catch (error) {
    const position = Number(/position (\d+)/.exec(messageOf(error))?.[1] ?? text.length);
    throw new InputError(
      `the array is not valid JSON (${messageOf(error)})`,
      "mend it, or write one generation a line",
      { file, line: lineAt(text, position) },
    );
  }
  for (const [at, record] of records.entries()) {
    try {
      visit(record);
    } catch (error) {
      throw locate(error, { file, line: lineAt(text, entryStart(text, at)) });
    }
  }
}

function lineAt(text: string, position: number): number {
  return text.slice(0, position).split("\n").length;
}

/** Where an entry of a valid array begins. */
function entryStart(text: string, index: number): number {
  let [depth, entry, isInString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const mark = text[at] as string;
    if (isInString) {
      if (mark === "\\") at++;
      else isInString = mark !== '"';
    } else if (depth === 1 && entry === index && mark.trim() !== "") return at;
    else if (mark === '"') isInString = true;
    else if ("[{".includes(mark)) depth++;
    else if ("]}".includes(mark)) depth--;
    else if (mark === "," && depth === 1) entry++;
  }
  return 0;
}
