// Changes a user's YAML file only where its data changes, so that her comments and layout stay.
import { isCollection, isMap, isNode, isSeq, type Node, type Pair, parseDocument } from "yaml";
import { InputError, isEmpty, isObject, type JsonObject, own, sameJson } from "../scorer/core/index.js";
import { documentOf } from "./draft-file.js";

interface Edit {
  start: number;
  end: number;
  text: string;
}

const OPTIONS = { schema: "core", merge: true, uniqueKeys: false } as const;

/** `before` is the text's data. Throws unless the result reads as exactly `after`. */
export function editYaml(source: string, before: unknown, after: unknown): string {
  const text = source.replace(/^\ufeff/, "");
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const edits = new Editor(text).within(parseDocument(text, OPTIONS).contents, before, after) ?? [];
  let [edited, done] = ["", 0];
  for (const edit of edits) {
    edited += text.slice(done, edit.start) + edit.text.replaceAll("\n", newline);
    done = edit.end;
  }
  edited += text.slice(done);
  if (!readsAs(edited, after))
    throw new InputError(
      "the file cannot be updated without changing more of it, as when an anchor shares a part that changed",
      "make the change by hand",
    );
  return source.slice(0, source.length - text.length) + edited;
}

function readsAs(text: string, data: unknown): boolean {
  try {
    const document = parseDocument(text, OPTIONS);
    return document.errors.length === 0 && sameJson(document.toJS({ maxAliasCount: -1 }), data);
  } catch {
    return false;
  }
}

/** Its edits come in the order of the text. Undefined means that the node has to be written anew. */
class Editor {
  constructor(private readonly text: string) {}

  within(node: unknown, before: unknown, after: unknown): Edit[] | undefined {
    if (sameJson(before, after)) return [];
    if (isMap(node) && isObject(before) && isObject(after) && !isEmpty(after)) {
      const pairs = node.items as Pair<Node, Node>[];
      const added = Object.fromEntries(Object.entries(after).filter(([key]) => !Object.hasOwn(before, key)));
      const losesKeys = Object.keys(before).some((key) => !Object.hasOwn(after, key));
      if (node.flow && (losesKeys || !isEmpty(added))) return undefined;
      const edits = pairs.flatMap((pair) => this.ofPair(pair, before, after, node.flow));
      return isEmpty(added) ? edits : [...edits, this.append(node, pairs.at(-1)?.value, added)];
    }
    if (!isSeq(node) || node.flow || !Array.isArray(before) || !Array.isArray(after)) return undefined;
    const isLonger = sameJson(before, after.slice(0, before.length));
    if (isLonger) return [this.append(node, node.items.at(-1), after.slice(before.length))];
    const edits = node.items.map((entry, at) => this.within(entry, before[at], after[at]));
    return before.length === after.length && edits.every((edit) => edit !== undefined) ? edits.flat() : undefined;
  }

  private ofPair({ key, value }: Pair<Node, Node>, before: JsonObject, after: JsonObject, inFlow = false): Edit[] {
    const name = String(key);
    const wanted = own(after, name);
    const inner = this.within(value, own(before, name), wanted);
    if (inner) return inner;
    const [start, end] = [key.range?.[0] ?? 0, this.endOf(value)];
    if (wanted === undefined) return [{ start: this.endOfLineBefore(start), end: this.lineEnd(end), text: "" }];
    const isFlow = inFlow || (isCollection(value) && value.flow === true && value.items.length > 0);
    const written = inFlow ? `${JSON.stringify(name)}: ${JSON.stringify(wanted)}` : render({ [name]: wanted }, isFlow);
    return [{ start, end, text: written.replaceAll("\n", `\n${this.indentAt(start)}`) }];
  }

  private append(collection: Node, last: unknown, added: unknown): Edit {
    const end = this.lineEnd(this.endOf(last));
    const text = `\n${render(added, false)}`.replaceAll("\n", `\n${this.indentAt(collection.range?.[0] ?? 0)}`);
    return { start: end, end, text };
  }

  /** Where its last value ends, before any comments and blank lines. */
  private endOf(node: unknown): number {
    if (isMap(node) && !node.flow) return this.endOf(node.items.at(-1)?.value);
    if (isSeq(node) && !node.flow) return this.endOf(node.items.at(-1));
    let end = (isNode(node) && node.range?.[1]) || 0;
    while (/\s/.test(this.text.charAt(end - 1))) end--;
    return end;
  }

  private lineEnd(offset: number): number {
    const end = this.text.indexOf("\n", offset);
    if (end < 0) return this.text.length;
    return this.text[end - 1] === "\r" ? end - 1 : end;
  }

  private endOfLineBefore(offset: number): number {
    return this.lineEnd(this.text.lastIndexOf("\n", offset));
  }

  private indentAt(offset: number): string {
    return " ".repeat(offset - this.text.lastIndexOf("\n", offset) - 1);
  }
}

/** Each text on one line, so that a comment after it stays a comment. */
function render(value: unknown, isFlow: boolean): string {
  const document = documentOf(value);
  const inner = isMap(document.contents) ? document.contents.items[0]?.value : undefined;
  if (isFlow && isCollection(inner)) inner.flow = true;
  if (isSeq(document.contents)) document.contents.flow = false;
  return document.toString({ lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true }).trimEnd();
}
