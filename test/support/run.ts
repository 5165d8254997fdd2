import { join } from "node:path";
import { vi } from "vitest";
import { openScorer } from "../../suites/open-scorer.js";
import { completion, scriptedEndpoint } from "./endpoint.js";
import { readJsonl, scratch } from "./files.js";
import { toolgap, toolgapJson } from "./process.js";
import { rightReply } from "./scorers.js";

export const scorer = await openScorer("classic");
export const KEY = "sk-test-0123456789abcdef";
export const right = ({ item }) => completion(rightReply(item));
export const until = (condition) => vi.waitUntil(condition, { timeout: 50_000, interval: 10 });

/** A command whose options each have a value, with `more` in place of those that may be given only once. */
export function withOptions([command, ...options], more) {
  const isReplaced = (name) => more.includes(name) && !["--model", "--condition"].includes(name);
  return [command, ...options.filter((_, at) => !isReplaced(options[at - (at % 2)])), ...more];
}

/** An endpoint, and a way to run against it again and again with one output file. */
export async function setUp(script = right, files = {}) {
  const endpoint = await scriptedEndpoint(scorer, script);
  const cwd = scratch(files);
  const args = [
    "run",
    "--base-url",
    `${endpoint.url}/v1`,
    "--model",
    "m",
    "--out",
    "run.jsonl",
    "--condition",
    "neutral",
    "--limit",
    "8",
  ];
  const run = (...more) => toolgap(withOptions(args, more), { cwd, env: { OPENAI_API_KEY: KEY } });
  const file = join(cwd, "run.jsonl");
  const score = async () => (await toolgapJson(["score", file])).runs;
  return { ...endpoint, cwd, args, file, run, score, records: () => readJsonl(file) };
}
