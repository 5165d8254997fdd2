// `node scorer.mjs kaggle SETUP`: directs the Kaggle task, one JSON line at a time. Python asks and saves; every decision is made here.
import { createInterface } from "node:readline";
import type { Exchange } from "../runner/apis/api.js";
import { chat } from "../runner/apis/chat.js";
import { Asker } from "../runner/ask.js";
import { Budget } from "../runner/budget.js";
import { Halt } from "../runner/halt.js";
import { type Job, jobOf, slotsOf } from "../runner/jobs.js";
import { type Event, Progress } from "../runner/progress.js";
import { redactor } from "../runner/redact.js";
import { type Letter, Requester } from "../runner/requester.js";
import { Throttle } from "../runner/throttle.js";
import { chatPrompt } from "../scorer/core/chat-prompt.js";
import type { Generation } from "../scorer/records/records.js";
import type { Scorer } from "../scorer/scorer.js";
import type { TaskScope } from "./names.js";
import { resultOf, type TaskResult } from "./result.js";
import { episodeLines, promptLines, replyLines } from "./transcript.js";

interface Setup extends TaskScope {
  task: string;
  model: string;
  concurrency: number;
  max_tokens: number | null;
}

/** A task cannot be resumed, so it is more patient than the runner: about a minute for each question. */
const RETRIES = 7;

export async function kaggle(scorer: Scorer, [argument]: string[]): Promise<void> {
  const { task, condition, mode, limit, model, concurrency, ...setup }: Setup = JSON.parse(argument ?? "");
  const suite = scorer.suite(setup.suite);
  const tell = (order: object): boolean => process.stdout.write(`${JSON.stringify(order)}\n`);

  const waiting = new Map<string, (exchange: Exchange) => void>();
  const input = createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY });
  input.on("line", (line) => {
    const { item, ...exchange } = JSON.parse(line);
    waiting.get(item)?.(exchange);
  });

  const send = ({ item, request: { conversation, dialect }, body }: Letter): Promise<Exchange> => {
    const { messages, tools } = body;
    const tokenField = dialect.tokenField ?? "max_tokens";
    tell({
      ask: item,
      lines: suite.level ? episodeLines(conversation) : promptLines(chatPrompt(conversation)),
      params: { [tokenField]: body[tokenField] },
      // The SDK cannot express tools with our schemas, and drops signatures and reasoning from earlier turns.
      raw: tools || suite.level ? { messages, tools } : {},
      omit: dialect.refused ?? [],
    });
    return new Promise((resolve) => waiting.set(item, resolve));
  };
  const ledger = scorer.newLedger();
  const save = (generation: Generation): void => {
    const scored = scorer.score(generation);
    ledger.add(scored);
    const prompt = promptLines(chatPrompt(scorer.conversation(scored.entry, condition, { mode })));
    tell({
      save: generation.item,
      generation: JSON.stringify(generation),
      lines: generation.error ? [] : [...prompt, ...replyLines(generation)],
    });
  };
  const keep = ({ record }: Job, event: Event): void => {
    if (event.event === "turn" || event.event === "cut_off") tell({ keep: JSON.stringify({ ...record, ...event }) });
  };

  // The task asks for temperature 0, but the SDK does not send it to Kaggle's proxy, so the records name none.
  const settings = { max_tokens: setup.max_tokens ?? undefined };
  const slots = [...slotsOf({ model, conditions: [condition], entries: suite.entries, mode, limit, samples: 1 })];
  const jobs = slots.map(({ entry, record }) => jobOf(scorer, { entry, record: { ...record, settings } }));
  const progress = new Map(jobs.map((job) => [job, new Progress((event) => keep(job, event))]));
  const halt = new Halt();
  const requester = new Requester({
    model,
    api: chat,
    settings: { ...settings, temperature: 0 },
    retries: RETRIES,
    budget: new Budget(),
    throttle: new Throttle(concurrency),
    halt,
    redact: redactor([process.env.MODEL_PROXY_API_KEY ?? ""]),
    send,
    announce: (say) => tell({ say }),
  });
  await new Asker({ jobs, requester, progressOf: (job) => progress.get(job) as Progress, save }).run();

  const { name, version, fingerprint } = suite;
  const scores = resultOf(ledger, limit !== undefined);
  const result: TaskResult = { task, model, suite: name, suite_version: version, fingerprint, ...scores };
  const unanswered = `${slots.length - (result.runs[0]?.n ?? 0)} of ${slots.length} questions have no answer`;
  const cutOff = result.runs[0]?.cut_off;
  if (cutOff)
    tell({ say: `${cutOff} replies were cut off at the cap on output tokens, and are scored as they stand.` });
  tell({ result, shortfall: halt.stopped ? `${unanswered}; stopped by ${halt.stopped.reason}` : unanswered });
  input.close();
  process.stdin.destroy();
}
