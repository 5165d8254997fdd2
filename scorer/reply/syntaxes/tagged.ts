// What the syntaxes share that put each argument between two tags.
import { type Member, objectOf } from "./cursor.js";
import { type Syntax, sticky } from "./syntax.js";
import { Untyped } from "./untyped.js";

/** Sources of patterns. */
interface Tags {
  /** Its first group is the tool's name. */
  opening: string;
  /** Its first group is the key. */
  valueStart: string;
  valueEnd: string;
  closing: string;
}

export function taggedSyntax(tags: Tags, toValue: (text: string, start: RegExpExecArray) => unknown): Syntax {
  const valueStart = sticky(`\\s*${tags.valueStart}`);
  const valueEnd = sticky(tags.valueEnd);
  const closing = sticky(`\\s*${tags.closing}`);
  // Stopping at the next argument too keeps a value that lacks its end from swallowing that argument.
  const nextTag = new RegExp(`${tags.valueEnd}|${tags.valueStart}`, "g");
  return {
    opening: sticky(tags.opening),
    read(cursor, [, name = ""]) {
      const members: Member[] = [];
      while (!cursor.take(closing)) {
        const start = cursor.expect(valueStart);
        const text = cursor.upTo(nextTag);
        cursor.expect(valueEnd);
        members.push([start[1] ?? "", toValue(text, start)]);
      }
      return [{ name, arguments: objectOf(members) }];
    },
  };
}

/** A value on lines of its own: the line breaks next to its tags are layout. */
export function betweenLineBreaks(text: string): Untyped {
  return new Untyped(text.replace(/^\r?\n|\r?\n$/g, ""));
}
