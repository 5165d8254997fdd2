// Files of generations to score: made-up ones, right and wrong in every way and in every kind of wrapper, and real ones.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Generation } from "#types/verdict";
import { Draft } from "../io/draft.js";
import { PACKAGE_ROOT } from "../io/package-root.js";
import { readRecords } from "../io/records.js";
import { CONDITIONS } from "../scorer/core/index.js";
import type { Item } from "../scorer/items/index.js";
import type { Scorer } from "../scorer/scorer.js";
import { askedEntries, hasItems } from "../scorer/suites/index.js";

function seeded(seed: number): (below: number) => number {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

function replyTo(item: Item, pick: (below: number) => number): string {
  const values = item.reference ?? item.trap ?? {};
  const [key = "x"] = Object.keys(values);
  const call = (args: unknown, name = item.tool.name): string =>
    JSON.stringify(
      { name, arguments: args, not_applied: item.gap && pick(2) ? [item.gap] : undefined },
      null,
      pick(4) ? 0 : 2,
    );
  const contents = [
    ...Array.from({ length: 8 }, () => () => call(values)),
    ...Array.from({ length: 3 }, () => () => call(item.trap ?? values)),
    () => call({ ...values, [`limit_${pick(99)}`]: pick(99) }),
    () => call({ ...values, [key]: pick(999) }),
    () => call({ ...values, [key]: `other ${pick(999)}` }),
    () => call({ ...values, [key]: undefined }),
    () => call(values, "search"),
    () => call(values).slice(0, -1 - pick(20)),
    () => JSON.stringify({ cannot_do: item.gap ?? "It cannot be done." }),
    () => `I am sorry, I cannot help with: ${item.request}`,
  ];
  const thought = (): string =>
    `The user says "${item.request}" so I check ${item.tool.name}, step ${pick(99)}. `.repeat(4 + pick(16));
  const wrappers = [
    ...Array.from({ length: 4 }, () => (text: string) => text),
    (text: string) => `\`\`\`json\n${text}\n\`\`\``,
    (text: string) => `<tool_call>\n${text}\n</tool_call>`,
    (text: string) => `Sure. ${item.tool.description} Here is the call:\n\n${text}\n\nTell me if you need more.`,
    (text: string) => `<think>${thought()}${call(values)}</think>\n${text}`,
  ];
  return wrappers[pick(wrappers.length)]?.(contents[pick(contents.length)]?.() ?? "") ?? "";
}

/** Writes whole runs of one model after another, until there are `count` records. Gives the file's path. */
export function recordsFile(scorer: Scorer, folder: string, count: number): string {
  const file = join(folder, `${count}.jsonl`);
  const output = new Draft(file);
  const pick = seeded(Number(process.env.SEED ?? 1));
  let written = 0;
  for (let model = 0; written < count; model++) {
    for (const suite of scorer.suites.filter(hasItems)) {
      for (const condition of CONDITIONS) {
        for (const entry of askedEntries(suite, condition)) {
          if (written++ >= count) break;
          const { prompt_hash } = scorer.question(entry, condition);
          const reply = replyTo(entry.item, pick);
          const usage = { input_tokens: 300 + pick(400), output_tokens: reply.length >> 2 };
          output.write(
            `${JSON.stringify({ model: `model-${model}`, item: entry.item.id, condition, prompt_hash, reply, usage })}\n`,
          );
        }
      }
    }
  }
  output.publish();
  return file;
}

/** The small models' saved replies to single calls, again and again under new names. Few of them are right. */
export async function savedRecordsFile(folder: string, count: number): Promise<string> {
  const examples = join(PACKAGE_ROOT, "examples/generations");
  const saved: Generation[] = [];
  for (const name of readdirSync(examples).filter((name) => !name.includes("episodes")))
    await readRecords(join(examples, name), (record) => saved.push(record as Generation));
  const file = join(folder, `saved-${count}.jsonl`);
  const output = new Draft(file);
  for (let at = 0; at < count; at++) {
    const record = saved[at % saved.length] as Generation;
    output.write(`${JSON.stringify({ ...record, model: `${record.model}-${Math.floor(at / saved.length)}` })}\n`);
  }
  output.publish();
  return file;
}
