// The records of a file that is about to be added to, whose last writer may have been cut off.
import { createReadStream, statSync } from "node:fs";
import { isInputError, messageOf } from "../scorer/core/index.js";
import { lineBlocks, type RecordVisitor, readJsonLines } from "../scorer/records/index.js";
import { refusal } from "./overwrite.js";

/** Visits the records already in the file. Gives the bytes of a half-written last line, and whether a whole one lacks its newline. */
export async function readEarlier(
  file: string,
  visit: RecordVisitor,
): Promise<{ torn: number; unterminated: boolean }> {
  const end = { torn: 0, unterminated: false };
  let records = 0;
  async function* wholeRecords(): AsyncGenerator<Buffer> {
    for await (const block of lineBlocks(createReadStream(file), file)) {
      const isLast = block.at(-1) !== 0x0a;
      if (isLast && isTorn(block.toString(), records > 0)) end.torn = block.length;
      else {
        end.unterminated = isLast;
        yield block;
      }
    }
  }
  if (statSync(file, { throwIfNoEntry: false })?.isFile()) {
    await readJsonLines(wholeRecords(), file, (record, text) => {
      visit(record, text);
      records++;
    }).catch((error) => {
      if (records > 0 || !isInputError(error) || !/JSON|UTF-8/.test(error.problem)) throw error;
      throw refusal(file, "this file is not a run that toolgap wrote");
    });
  }
  return end;
}

/** Only what a run could have been writing is removed. A power cut can leave zeros in place of its end. */
function isTorn(line: string, followsRecords: boolean): boolean {
  const zeros = line.indexOf("\0");
  if (zeros >= 0 && /[^\0]/.test(line.slice(zeros))) return false;
  const text = (zeros < 0 ? line : line.slice(0, zeros)).trimEnd();
  // With no record before it, the line alone must show that the file is a run.
  const isRecord = followsRecords
    ? '{"model":'.startsWith(text.slice(0, 20).replace(/\s/g, "").slice(0, 9))
    : text.startsWith('{"model":"') && text.includes(',"item":"');
  return isRecord && endsTooSoon(text);
}

/** Whether the text is JSON as far as it goes. A line with a mistake in it was written by hand, and is kept. */
function endsTooSoon(text: string): boolean {
  try {
    JSON.parse(text);
    return false;
  } catch (error) {
    const position = /at position (\d+)/.exec(messageOf(error))?.[1];
    return position ? Number(position) >= text.length : messageOf(error).startsWith("Unexpected end");
  }
}
