// `node scorer.mjs kaggle SETUP`: directs the Kaggle task, one JSON line at a time. Python asks and saves; every decision is made here.
import { createInterface } from "node:readline";
import { Asker, type Job } from "../runner/ask.js";
import { jobOf, slotsOf } from "../runner/jobs.js";
import { DEFAULT_MAX_TOKENS, type Dialect } from "../runner/request.js";
import type { Exchange } from "../runner/response.js";
import type { Condition, Generation, Mode } from "../scorer/records.js";
import type { Scorer } from "../scorer/scorer.js";
import { resultOf, type TaskResult } from "./result.js";
import { promptLines, replyLines } from "./transcript.js";

interface Setup {
  task: string;
  suite: string;
  condition: Condition;
  mode: Mode;
  model: string;
  concurrency: number;
  max_tokens: number | null;
}

/** A task cannot be resumed, so it is more patient than the runner: about a minute for each question. */
const RETRIES = 7;

export async function kaggle(scorer: Scorer, [argument]: string[]): Promise<void> {
  const { task, condition, mode, model, concurrency, ...setup }: Setup = JSON.parse(argument ?? "");
  const suite = scorer.suite(setup.suite);
  const max_tokens = setup.max_tokens ?? DEFAULT_MAX_TOKENS;
  const tell = (order: object): boolean => process.stdout.write(`${JSON.stringify(order)}\n`);

  const waiting = new Map<string, (exchange: Exchange) => void>();
  const input = createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY });
  input.on("line", (line) => {
    const { item, ...exchange } = JSON.parse(line);
    waiting.get(item)?.(exchange);
  });

  const send = ({ question }: Job, { tokenField, refused }: Dialect): Promise<Exchange> =>
    new Promise((resolve) => {
      waiting.set(question.item, resolve);
      // The SDK cannot express tools with our schemas, or their calls, so those travel as raw request fields.
      const raw = question.tools ? { messages: question.messages, tools: question.tools } : {};
      tell({
        ask: question.item,
        lines: promptLines(question),
        params: { [tokenField]: max_tokens },
        raw,
        omit: refused,
      });
    });
  const ledger = scorer.newLedger();
  const save = (generation: Generation): void => {
    ledger.add(scorer.score(generation));
    tell({
      save: generation.item,
      generation: JSON.stringify(generation),
      lines: generation.error ? [] : replyLines(generation),
    });
  };

  const slots = [...slotsOf({ models: [model], conditions: [condition], entries: suite.entries, mode, samples: 1 })];
  const jobs = slots.map((slot) => jobOf(scorer, slot)).values();
  // The settings name no temperature: the task asks for 0, but the SDK does not send it to Kaggle's proxy.
  const asker = new Asker({
    jobs,
    settings: { max_tokens },
    concurrency,
    retries: RETRIES,
    key: process.env.MODEL_PROXY_API_KEY,
    send,
    save,
  });
  await asker.run();

  const { name, version, fingerprint } = suite;
  const result: TaskResult = { task, model, suite: name, suite_version: version, fingerprint, ...resultOf(ledger) };
  const unanswered = `${slots.length - (result.runs[0]?.n ?? 0)} of ${slots.length} questions have no answer`;
  tell({ result, shortfall: asker.stopped ? `${unanswered}; stopped by ${asker.stopped.reason}` : unanswered });
  input.close();
  process.stdin.destroy();
}
