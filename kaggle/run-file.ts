// Reads the JSON files of a downloaded run, above all Kaggle's own record of it.
import { readFileSync } from "node:fs";
import { InputError, messageOf } from "../scorer/core/index.js";
import { decode } from "../scorer/records/index.js";
import type { Line } from "./transcript.js";

export function readJson<Content>(file: string): Content {
  const text = decode(readFileSync(file), file).trim();
  try {
    return JSON.parse(text) ?? {};
  } catch (error) {
    throw new InputError(`the file is not valid JSON (${messageOf(error)})`, "download it again, with --force", {
      file,
    });
  }
}

/** The parts of the SDK's run file that parity reads. It is protobuf JSON, which leaves out zeros and empty values. */
interface RunFile {
  taskVersion?: { name?: string };
  modelVersion?: { slug?: string };
  state?: string;
  results?: { numericResult?: { value?: number; confidenceInterval?: number } }[];
  conversations?: { id?: string; requests?: { contents?: { role?: string; parts?: { text?: string }[] }[] }[] }[];
}

export interface KaggleRecord {
  task: string;
  model: string;
  leaderboard: [number, number] | null;
  /** For each item, its last chat: earlier ones were attempts that failed. */
  chats: Map<string, Line[]>;
}

/** The SDK writes a result together with its call, as JSON inside JSON. */
function withCall(line: Line): Line {
  try {
    const { call_id: id, name, arguments: written, output } = JSON.parse(JSON.parse(line.text));
    return { ...line, text: output, call: { id, name, arguments: written } };
  } catch {
    // As it stands, it matches no saved result, and parity shows it.
    return line;
  }
}

export function readKaggleRecord(file: string): KaggleRecord {
  const run = readJson<RunFile>(file);
  const chats = new Map<string, Line[]>();
  for (const { id = "", requests = [] } of run.conversations ?? []) {
    const lines = requests
      .flatMap(({ contents = [] }) => contents)
      .map(({ role = "", parts = [] }) => ({
        role: role.replace("CONTENT_ROLE_", "").toLowerCase() as Line["role"],
        text: parts.map(({ text = "" }) => text).join(""),
      }))
      .map((line) => (line.role === "context" ? withCall(line) : line));
    if (lines.length > 0) chats.set(id.replace(/-[0-9a-f]{8}$/, ""), lines);
  }
  const result = run.state?.endsWith("COMPLETED") ? run.results?.[0]?.numericResult : undefined;
  return {
    task: run.taskVersion?.name ?? "",
    model: run.modelVersion?.slug ?? "",
    leaderboard: result ? [result.value ?? 0, result.confidenceInterval ?? 0] : null,
    chats,
  };
}
