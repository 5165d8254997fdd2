// What a suite is started from: tool lists and logged requests, from a file or a server.
import { readFileSync, statSync } from "node:fs";
import { InputError, isDeeperThan, isObject, type JsonObject, LIMITS, locate } from "../scorer/core/index.js";
import { decode, readJsonLines } from "../scorer/records/index.js";
import { readYamlFile } from "../suites/items/yaml-file.js";
import { type LoggedRequest, RequestLog } from "./logged-requests.js";
import { type ListedTool, toolsIn } from "./read-tools.js";

export interface Source {
  tools: ListedTool[];
  requests: LoggedRequest[];
  /** How many entries were no function tools. */
  others: number;
}

/** Where JSON-RPC, loggers and batch files put a list or a request. */
const WRAPPERS = ["result", "request", "body", "params"];

export async function readSource(file: string): Promise<Source> {
  try {
    return sourceOf(await readRecords(file));
  } catch (error) {
    throw locate(error, { file });
  }
}

async function readRecords(file: string): Promise<unknown[]> {
  if (statSync(file).size > LIMITS.lineBytes)
    throw new InputError(`the file is larger than the limit of ${LIMITS.lineBytes} bytes`, "give a part of it");
  const bytes = readFileSync(file);
  const text = decode(bytes, file).trim();
  try {
    return [JSON.parse(text)].flat();
  } catch {
    const isJsonLines = /\.(?:jsonl|ndjson)$/i.test(file) || /^\{.*\}\s*\n\s*\{/.test(text);
    // JSON is YAML, and this reader knows the line of a fault.
    if (!isJsonLines) return [readYamlFile(file).data].flat();
    const records: unknown[] = [];
    await readJsonLines([bytes], file, (record) => records.push(record));
    return records.flat();
  }
}

/** Each record is a tool, a page of tools, or a logged request. */
export function sourceOf(records: unknown[]): Source {
  if (isDeeperThan(records, LIMITS.nesting))
    throw new InputError(`the input nests deeper than ${LIMITS.nesting} levels`, "flatten it");
  const listed: ListedTool[] = [];
  // A log repeats its tools, and the latest definition counts.
  const logged = new Map<string, ListedTool>();
  const log = new RequestLog();
  const others = new Set<string>();
  let cursor: unknown;
  for (const record of records.filter(isObject)) {
    const body = unwrap(record);
    const found = toolsIn(body);
    const names = found.tools.map(({ name }) => name);
    if (log.add(body, record.response ?? record, names)) for (const tool of found.tools) logged.set(tool.name, tool);
    else for (const tool of found.tools) listed.push(tool);
    for (const other of found.others) others.add(JSON.stringify(other));
    if (Array.isArray(body.tools)) cursor = body.nextCursor ?? body.next_cursor;
  }
  if (cursor)
    throw new InputError(
      "the list has a nextCursor, so it is only one page of the server's tools",
      "use --mcp, which reads every page, or save all the pages in the file, one a line",
    );
  for (const { name } of listed) logged.delete(name);
  const tools = [...listed, ...logged.values()];
  if (tools.length === 0)
    throw new InputError(
      "the file holds no tool definitions",
      "give an OpenAI, Anthropic, Gemini or MCP tool list, or logged requests with their tools",
    );
  return { tools, requests: log.requests(), others: others.size };
}

function unwrap(record: JsonObject): JsonObject {
  const inner = "tools" in record ? undefined : WRAPPERS.map((key) => record[key]).find(isObject);
  return inner && !("name" in record && "properties" in inner) ? unwrap(inner) : record;
}
