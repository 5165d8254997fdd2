// A whole run beside Inspect: a plain task of its own, and the task that toolgap builds.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Mode } from "../scorer/records/index.js";
import type { Scorer } from "../scorer/scorer.js";
import { asking, ScriptedModel, serving } from "./endpoint.js";
import { duration, figure, IS_TRIAL, type Part, type Program, ratio, runOnce, VENV } from "./measure.js";
import { type Exchange, exchangesOf } from "./transcripts.js";

const LATENCY_MS = 500;
const IN_FLIGHT = 64;
const TRIAL_ENTRIES = 4;

/** What the peer is given of a conversation: its opening, and what the tools answered. */
function forThePeer(exchanges: Exchange[]): object {
  const { messages, tools } = exchanges[0] as Exchange;
  const results = exchanges.at(-1)?.messages.flatMap(({ role, content }) => (role === "tool" ? [content] : [])) ?? [];
  return { messages, tools, turns: exchanges.length, results: [...results, "Finished."] };
}

function inspect(url: string, folder: string, task: string, ...options: string[]): Program {
  const model = ["--model", "openai-api/local/m", "--max-connections", `${IN_FLIGHT}`];
  return {
    command: [join(VENV, "inspect"), "eval", task, ...model, "--display", "none", ...options],
    env: { LOCAL_BASE_URL: url, LOCAL_API_KEY: "none", INSPECT_LOG_DIR: folder, PYTHONDONTWRITEBYTECODE: "1" },
  };
}

async function rowOf(scorer: Scorer, folder: string, suite: string, mode: Mode): Promise<string[]> {
  const entries = scorer.suite(suite).entries.slice(0, IS_TRIAL ? TRIAL_ENTRIES : undefined);
  const conversations = entries.map((entry) => exchangesOf(scorer, entry, mode));
  const requests = conversations.flat().length;
  const questions = join(folder, "questions.json");
  writeFileSync(questions, JSON.stringify(conversations.map(forThePeer)));

  const timed = async (program: (url: string) => Program): Promise<number> => {
    const { listener, visits } = new ScriptedModel(conversations.flat(), LATENCY_MS);
    const { seconds } = await serving(listener, (url) => runOnce(program(url)));
    // Inspect exits with 0 even when its task fails.
    if (visits.length !== requests) throw new Error(`${suite} took ${visits.length} requests, and not ${requests}`);
    return seconds;
  };
  const asked = ["--suite", suite, "--condition", "must_disclose", "--concurrency", `${IN_FLIGHT}`];
  const [ourFew, theirFew] = IS_TRIAL
    ? [
        ["--item", entries.map(({ id }) => id).join()],
        ["--limit", `${TRIAL_ENTRIES}`],
      ]
    : [[], []];
  const run = await timed((url) => asking(url, join(folder, "run.jsonl"), ...asked, ...ourFew));
  const plain = await timed((url) => inspect(url, folder, "bench/inspect_peer.py", "-T", `file=${questions}`));
  const task = await timed((url) =>
    inspect(url, folder, "dist/harness/inspect_task.py", "-T", `suite=${suite}`, ...theirFew),
  );

  // No schedule beats a full endpoint, or the longest conversation.
  const waits = Math.max(Math.ceil(requests / IN_FLIGHT), ...conversations.map(({ length }) => length));
  const ideal = (waits * LATENCY_MS) / 1000;
  return [
    suite,
    figure(requests),
    ...[ideal, run, plain, task].map(duration),
    ratio(run, ideal),
    ratio(run, plain),
    ratio(task, plain),
  ];
}

export const benchInspect: Part = async (scorer, folder) => [
  {
    title: `A whole run, ${IN_FLIGHT} requests at a time, at ${LATENCY_MS} ms each`,
    columns: [
      "Suite",
      "Requests",
      "Ideal",
      "toolgap run",
      "Plain Inspect",
      "Our Inspect task",
      "run against the ideal",
      "run against plain",
      "Our task against plain",
    ],
    rows: [await rowOf(scorer, folder, "hard", "text"), await rowOf(scorer, folder, "episodes-2", "native")],
  },
];
