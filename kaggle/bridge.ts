// `node scorer.mjs kaggle SETUP`: directs the Kaggle task, one JSON line at a time. Python asks and saves; every decision is made here.
import { createInterface } from "node:readline";
import type { Generation } from "#types/verdict";
import { chat } from "../runner/apis/chat.js";
import type { Model } from "../runner/model.js";
import { endpointAnswerer } from "../runner/request/answerer.js";
import type { Letter } from "../runner/request/client.js";
import { redactor } from "../runner/request/redact.js";
import { Throttle } from "../runner/request/throttle.js";
import type { Delivery } from "../runner/request/transport.js";
import { startRun } from "../runner/run.js";
import { RunFile } from "../runner/store/run-file.js";
import { chatPrompt } from "../scorer/core/index.js";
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

  const waiting = new Map<string, (delivery: Delivery) => void>();
  const input = createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY });
  input.on("line", (line) => {
    const { item, ...delivery } = JSON.parse(line);
    waiting.get(item)?.(delivery);
  });

  const send = ({ item, request: { conversation, dialect }, body, stretch }: Letter): Promise<Delivery> => {
    const { messages, tools } = body;
    const tokenField = dialect.tokenField ?? "max_tokens";
    tell({
      ask: item,
      lines: suite.level ? episodeLines(conversation) : promptLines(chatPrompt(conversation)),
      params: { [tokenField]: body[tokenField] },
      // The SDK cannot express tools with our schemas, and drops signatures and reasoning from earlier turns.
      raw: tools || suite.level ? { messages, tools } : {},
      stretch,
      omit: dialect.refused ?? [],
    });
    return new Promise((resolve) => waiting.set(item, resolve));
  };
  const saved = (generation: Generation): void => {
    const prompt = promptLines(chatPrompt(scorer.conversation(scorer.entry(generation.item), condition, { mode })));
    tell({
      save: generation.item,
      generation: JSON.stringify(generation),
      lines: generation.error ? [] : [...prompt, ...replyLines(generation)],
    });
  };

  // The task asks for temperature 0, but the SDK does not send it to Kaggle's proxy, so the records name none.
  const settings = { max_tokens: setup.max_tokens ?? undefined };
  const redact = redactor([process.env.MODEL_PROXY_API_KEY ?? ""]);
  const client = { model, api: chat, retries: RETRIES, throttle: new Throttle(concurrency), redact, send };
  const asked: Model = {
    plan: { model, conditions: [condition], entries: suite.entries, mode, limit, samples: 1 },
    settings,
    hide: redact.text,
    answerer: (context) => endpointAnswerer({ ...client, settings: { ...settings, temperature: 0 } }, context),
  };
  const file = new RunFile(scorer, [asked], {
    noted(record, event) {
      if (event.event === "turn" || event.event === "cut_off") tell({ keep: JSON.stringify({ ...record, ...event }) });
    },
  });
  const total = file.histories[0]?.count().missing ?? 0;
  const running = startRun(file, { announce: (say) => tell({ say }), saved });
  await running.finished;
  const { stopped, lastError } = running.shortfalls()[0] ?? {};

  const { name, version, fingerprint } = suite;
  const scores = resultOf(file.ledger, limit !== undefined);
  const result: TaskResult = { task, model, suite: name, suite_version: version, fingerprint, ...scores };
  const unanswered = `${total - (result.runs[0]?.n ?? 0)} of ${total} questions have no answer`;
  const cutOff = result.runs[0]?.cut_off;
  if (cutOff)
    tell({ say: `${cutOff} replies were cut off at the cap on output tokens, and are scored as they stand.` });
  // The proxy speaks only Chat Completions, where some models take no tools.
  const hint =
    mode === "native" &&
    stopped?.isUsage &&
    /tool/i.test(stopped.reason) &&
    `if the model takes no tools here, run the text task, ${task.replace(/-native$/, "")}`;
  const why = stopped ? `stopped by ${stopped.reason}` : lastError && `the last error: ${lastError}`;
  tell({ result, shortfall: [unanswered, why, hint].filter(Boolean).join("; ") });
  input.close();
  process.stdin.destroy();
}
