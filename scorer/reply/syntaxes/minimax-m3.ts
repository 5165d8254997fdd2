// MiniMax M3: <invoke name="find"><cities><item>Oslo</item></cities></invoke>, with a mark before every tag.
import { LIMITS } from "../../core/limits.js";
import { MINIMAX, NAME } from "../wrappers.js";
import { type Cursor, MALFORMED, type Member, objectOf } from "./cursor.js";
import { type Syntax, sticky } from "./syntax.js";
import { LoneItem, Untyped } from "./untyped.js";

const START_TAG = sticky(`\\s*${MINIMAX}<([^<>/\\n]{1,200})>`);
const END_TAG = sticky(`\\s*${MINIMAX}</([^<>\\n]{1,200})>`);
const NEXT_TAG = new RegExp(MINIMAX, "g");

export const minimaxM3: Syntax = {
  opening: sticky(`${MINIMAX}<invoke name="${NAME}">`),
  read(cursor, [, name = ""]) {
    const members = children(cursor, 1);
    close(cursor, "invoke");
    return [{ name, arguments: objectOf(members) }];
  },
};

function children(cursor: Cursor, depth: number): Member[] {
  if (depth > LIMITS.nesting) throw MALFORMED;
  const members: Member[] = [];
  for (let tag = cursor.take(START_TAG); tag; tag = cursor.take(START_TAG)) {
    const [, key = ""] = tag;
    members.push([key, content(cursor, depth)]);
    close(cursor, key);
  }
  return members;
}

function content(cursor: Cursor, depth: number): unknown {
  const members = children(cursor, depth + 1);
  if (members.length === 0) return new Untyped(cursor.upTo(NEXT_TAG), true);
  if (members.some(([key]) => key !== "item")) return objectOf(members);
  const items = members.map(([, value]) => value);
  return items.length === 1 ? new LoneItem(items[0]) : items;
}

function close(cursor: Cursor, key: string): void {
  if (cursor.expect(END_TAG)[1] !== key) throw MALFORMED;
}
