// Finds the pieces of a text, in a single pass over it.

import type { Tool } from "#types/suite-file";
import type { JsonObject } from "../core/json.js";
import { beginsLikeObject, malformedPiece } from "./malformed.js";
import { attempt, broken, FLAWS, fragment, type Piece, piecesOf } from "./pieces.js";
import { CLOSING, lastReasoningEnd, OPENING, reasoningEnd } from "./reasoning.js";
import { scanJson } from "./scan-json.js";
import { MALFORMED } from "./syntaxes/cursor.js";
import { SYNTAX_OPENING, scanSyntax } from "./syntaxes/index.js";
import { hasCallMark, wrapperName } from "./wrappers.js";

/** Keys that go on after the object has closed: a brace came too early, and reading up to it would drop them. */
const DANGLING_KEY = /\s{0,40},\s{0,40}"[^"\n]{1,100}"\s{0,10}:/y;
const UNKNOWN_SYNTAX = "The call is written neither as JSON nor in a model's own syntax.";
/** The next object, mark of reasoning, tagged argument outside any call, or call in a model's own syntax. */
const LANDMARK = new RegExp(
  `\\{|(${OPENING})|(${CLOSING})|(<parameter(?:=| name=)|<arg_key>)|(${SYNTAX_OPENING})`,
  "gi",
);

export interface Contents {
  pieces: Piece[];
  /** Where the JSON and the calls that gave pieces stand. */
  spans: [start: number, end: number][];
  /** Where the last reasoning ended. */
  answerStart: number;
}

export function contentsOf(text: string, tools: Tool[]): Contents {
  return new TextReader(text, tools).read();
}

class TextReader {
  private found: Omit<Contents, "answerStart"> = { pieces: [], spans: [] };
  private at = 0;
  /** Where the last JSON, call or reasoning ended. */
  private proseStart = 0;
  private answerStart = 0;

  constructor(
    private readonly text: string,
    private readonly tools: Tool[],
  ) {}

  read(): Contents {
    const { text } = this;
    while (this.at < text.length) {
      if (text[this.at] === "{") {
        this.readJson();
        continue;
      }
      LANDMARK.lastIndex = this.at;
      const landmark = LANDMARK.exec(text);
      if (!landmark) break;
      const [mark, opening, closing, strayArgument, syntax] = landmark;
      this.at = landmark.index;
      const markEnd = this.at + mark.length;
      if (syntax) this.readSyntax();
      else if (strayArgument) this.add([broken(UNKNOWN_SYNTAX)], markEnd);
      else if (closing) this.restartAt(markEnd);
      else if (opening) {
        const end = reasoningEnd(text, markEnd, opening);
        if (end < 0) return { pieces: [], spans: [], answerStart: text.length };
        this.at = this.proseStart = this.answerStart = end;
      }
    }
    if (this.found.pieces.length === 0) this.found.pieces = unreadCall(text.slice(this.answerStart), this.tools);
    return { pieces: this.found.pieces, spans: this.found.spans, answerStart: this.answerStart };
  }

  private readJson(): void {
    const { text, at: start, tools } = this;
    if (!beginsLikeObject(text, start)) {
      this.at++;
      return;
    }
    const scan = scanJson(text, start);
    const wrapper = wrapperName(text, this.proseStart, start, tools);
    if (scan.flaw) {
      if (scan.flaw === "syntax" && this.dropsDraft(scan.end)) return;
      this.add([malformedPiece(text, start, scan.end, scan.flaw, wrapper !== undefined, tools)], scan.end);
      return;
    }
    const pieces = piecesOf(scan.value as JsonObject, wrapper, tools);
    DANGLING_KEY.lastIndex = scan.end;
    if (pieces.some(({ kind }) => kind === "call" || kind === "decline") && DANGLING_KEY.test(text))
      pieces.push(broken(FLAWS.syntax));
    this.add(pieces, scan.end);
  }

  private readSyntax(): void {
    const { calls, end } = scanSyntax(this.text, this.at, this.tools);
    if (calls || !this.dropsDraft(end)) this.add(calls ?? [broken(MALFORMED.message)], end);
  }

  /** A draft that breaks off inside a value may have swallowed the end of its reasoning. */
  private dropsDraft(end: number): boolean {
    // Going on from the last mark, and not the first, reads no character more than twice.
    const closed = lastReasoningEnd(this.text.slice(this.at, end));
    if (closed > 0) this.restartAt(this.at + closed);
    return closed > 0;
  }

  /** Everything so far was reasoning. */
  private restartAt(start: number): void {
    this.found = { pieces: [], spans: [] };
    this.at = this.proseStart = this.answerStart = start;
  }

  private add(pieces: Piece[], end: number): void {
    for (const piece of pieces) this.found.pieces.push(piece);
    if (pieces.length > 0) this.found.spans.push([this.at, end]);
    this.at = this.proseStart = end;
  }
}

/** Text without an answer may still try to call. Prose that only mentions `name(…)` may tell of an earlier call. */
function unreadCall(text: string, tools: Tool[]): Piece[] {
  const opening = text.replace(/^\s*\[?/, "");
  if (hasCallMark(text) || tools.some(({ name }) => opening.startsWith(`${name}(`))) return [attempt(UNKNOWN_SYNTAX)];
  return tools.some(({ name }) => text.includes(`${name}(`)) ? [fragment(UNKNOWN_SYNTAX)] : [];
}
