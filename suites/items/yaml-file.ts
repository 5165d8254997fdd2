import { readFileSync, statSync } from "node:fs";
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { InputError, isDeeperThan, LIMITS, messageOf, type Place } from "../../scorer/core/index.js";
import { decode } from "../../scorer/records/index.js";

export type KeyPath = (string | number)[];

export interface YamlFile {
  data: unknown;
  /** The line of the value at these steps, or of its nearest ancestor in the file. */
  placeOf(steps: KeyPath): Place;
}

export function readYamlFile(file: string): YamlFile {
  if (statSync(file).size > LIMITS.suiteFileBytes) {
    throw new InputError(`the file is larger than the limit of ${LIMITS.suiteFileBytes} bytes`, "split it", { file });
  }
  const text = decode(readFileSync(file), file).replace(/^\ufeff/, "");
  const lineCounter = new LineCounter();
  const at = (offset = 0): Place => ({ file, line: lineCounter.linePos(offset).line });
  // The core schema holds even under a %YAML 1.1 line, where `no` would be false and a date would be a timestamp.
  const document = parseDocument(text, {
    lineCounter,
    schema: "core",
    resolveKnownTags: false,
    merge: true,
    prettyErrors: false,
    // The library compares every two keys of a map, which takes seconds on a wide schema.
    uniqueKeys: false,
  });
  const [problem] = [...document.errors, ...document.warnings];
  if (problem)
    throw new InputError(
      problem.message,
      "mend the YAML; text with a colon, comma or # needs quotes",
      at(problem.pos[0]),
    );
  refuseSilentChanges(document, at);
  let data: unknown;
  try {
    data = document.toJS({ maxAliasCount: 1000 });
  } catch (error) {
    throw new InputError(messageOf(error), "define each anchor before its use, and nest fewer aliases", at());
  }
  if (isDeeperThan(data, LIMITS.nesting))
    throw new InputError(`the file nests deeper than ${LIMITS.nesting} levels`, "flatten it", at());
  // Through JSON, so that aliases become copies.
  return { data: JSON.parse(JSON.stringify(data ?? null)), placeOf: (steps) => at(offsetOf(document, steps)) };
}

/** YAML that parses, but not to what its author meant. */
function refuseSilentChanges(document: Document, at: (offset?: number) => Place): void {
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const key of items.map((pair) => pair.key).filter(isScalar)) {
        if (seen.has(key.value))
          throw new InputError("Map keys must be unique", "keep one of the two keys", at(key.range?.[0]));
        seen.add(key.value);
      }
    },
    Pair(_, { key, value }) {
      if (value !== null || !isScalar(key)) return;
      throw new InputError(
        `"${key.value}" has no value: a comma inside { } ends the text before it`,
        "put the text in quotes",
        at(key.range?.[0]),
      );
    },
    Scalar(_, { value, source = "", type, comment, range }) {
      if (
        typeof value === "number" &&
        (/^[+-]?0[\dxo]/.test(source) ||
          !Number.isFinite(value) ||
          (/^-?\d+$/.test(source) && !Number.isSafeInteger(value)))
      ) {
        throw new InputError(
          `${source} would be read as the number ${value}`,
          "put it in quotes, or write a plain number",
          at(range?.[0]),
        );
      }
      if (type === "PLAIN" && comment && /^\S/.test(comment)) {
        throw new InputError(
          `"#${comment}" would be dropped as a comment`,
          "put the text in quotes, or a space after the #",
          at(range?.[0]),
        );
      }
    },
  });
}

function offsetOf(document: Document, steps: KeyPath): number | undefined {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0];
  for (const step of steps) {
    if (isAlias(node)) break;
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step))
      : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const anchor = pair?.key ?? node;
    if (!isNode(anchor)) break;
    offset = anchor.range?.[0];
  }
  return offset;
}
