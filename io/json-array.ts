// Generations saved as one JSON array.
import { InputError, isInputError, LIMITS, locate, messageOf } from "../scorer/core/index.js";
import { decode, parseJson, type RecordVisitor, replaceNonFinite } from "../scorer/records/index.js";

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
    records = parseJson(text)[0] as unknown[];
  } catch (error) {
    if (isInputError(error)) throw locate(error, { file });
    throw new InputError(
      `the array is not valid JSON (${messageOf(error)})`,
      "mend it, or write one generation a line",
      {
        file,
        line: await lineOf(text),
      },
    );
  }
  for (const [at, record] of records.entries()) {
    try {
      visit(record);
    } catch (error) {
      throw locate(error, { file, line: await lineOf(text, at) });
    }
  }
}

/** The line where an entry begins or, without one, where the array stops being JSON. */
async function lineOf(text: string, entry = Number.POSITIVE_INFINITY): Promise<number> {
  const { JSONParser, TokenType } = await import("@streamparser/json");
  const parser = new JSONParser({ paths: ["$.*"], keepStack: false });
  let [passed, hasBegun] = [0, false];
  parser.onValue = () => passed++;
  parser.onToken = ({ token }) => {
    hasBegun ||= passed >= entry && token !== TokenType.COMMA && token !== TokenType.LEFT_BRACKET;
  };
  const lines = replaceNonFinite(text, "null").trimEnd().split("\n");
  const at = lines.findIndex((line) => {
    try {
      parser.write(`${line}\n`);
      return hasBegun;
    } catch {
      return true;
    }
  });
  return at < 0 ? lines.length : at + 1;
}
