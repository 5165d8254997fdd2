// The runner against a local endpoint of fixed latency, with and without a rate limit.
import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { percent, type Table } from "../report/format.js";
import { duration, type Program, peakMegabytes, runOnce, TOOLGAP } from "./measure.js";

const LATENCY_MS = 100;
const IN_FLIGHT = 64;
const QUESTIONS = 5000;

const LIMITED_SECONDS = 30;

async function serve(listener: RequestListener): Promise<Server> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  return server;
}

let runs = 0;

function asking(server: Server, folder: string, items: number, ...more: string[]): Program {
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const out = join(folder, `run-${runs++}.jsonl`);
  const questions = ["--condition", "neutral", "--limit", `${items}`];
  return {
    command: [...TOOLGAP, "run", "--base-url", url, "--model", "m", "--out", out, ...questions, ...more],
    env: { OPENAI_API_KEY: "" },
  };
}

function bodyOf(characters: number): string {
  const content = `${"Thinking. ".repeat(characters / 10)}{"name": "x", "arguments": {}}`;
  return JSON.stringify({ choices: [{ message: { content } }] });
}

export async function benchRunner(folder: string): Promise<Table> {
  let body = "";
  const server = await serve((request, response) => {
    request.resume();
    setTimeout(() => response.end(body), LATENCY_MS);
  });
  const program = (): Program =>
    asking(server, folder, 200, "--concurrency", `${IN_FLIGHT}`, "--samples", `${QUESTIONS / 200}`);
  const ideal = (Math.ceil(QUESTIONS / IN_FLIGHT) * LATENCY_MS) / 1000;
  const rows: string[][] = [];
  for (const characters of [200, 50_000]) {
    body = bodyOf(characters);
    const { seconds } = await runOnce(program());
    rows.push([
      `${characters}`,
      duration(ideal),
      duration(seconds),
      `${(seconds / ideal).toFixed(2)}x`,
      `${Math.round(await peakMegabytes(program()))} MB`,
    ]);
  }
  server.close();
  return {
    title: `Running ${QUESTIONS} questions, ${IN_FLIGHT} at a time, at ${LATENCY_MS} ms each`,
    columns: ["characters a reply", "ideal", "toolgap run", "ratio", "peak memory"],
    rows,
  };
}

/** Each gives a function that says whether a request at this second gets in. */
const LIMITERS: Record<string, (rate: number) => (second: number) => boolean> = {
  "fixed window": (rate) => {
    const counts: number[] = [];
    return (second) => {
      const window = Math.floor(second);
      counts[window] = (counts[window] ?? 0) + 1;
      return counts[window] <= rate;
    };
  },
  "sliding window": (rate) => {
    const times: number[] = [];
    return (second) => second - (times.at(-rate) ?? -1) >= 1 && times.push(second) > 0;
  },
  "bucket of 3": (rate) => {
    let [tokens, last] = [3, 0];
    return (second) => {
      tokens = Math.min(3, tokens + (second - last) * rate);
      last = second;
      return tokens >= 1 && tokens-- > 0;
    };
  },
};

/** Under default settings. A question left in error fails the command, and so the benchmark. */
export async function benchRateLimits(folder: string): Promise<Table> {
  const rows: string[][] = [];
  for (const [limiter, limiterAt] of Object.entries(LIMITERS)) {
    const cases = [5, 40].flatMap((rate) => [true, false].map((namesWait) => ({ rate, namesWait })));
    const measured = cases.map(async ({ rate, namesWait }) => {
      const admits = limiterAt(rate);
      const seen = { first: 0, last: 0, accepted: 0, refused: 0 };
      const server = await serve((request, response) => {
        request.resume();
        seen.last = performance.now() / 1000;
        seen.first ||= seen.last;
        const isAccepted = admits(seen.last - seen.first);
        seen[isAccepted ? "accepted" : "refused"]++;
        if (isAccepted) setTimeout(() => response.end(bodyOf(200)), LATENCY_MS);
        else response.writeHead(429, namesWait ? { "retry-after": "1" } : {}).end('{"error": "Too many requests"}');
      });
      await runOnce(asking(server, folder, rate * (LIMITED_SECONDS / 6), "--samples", "6"));
      server.close();
      const reached = seen.accepted / (seen.last - seen.first + LATENCY_MS / 1000) / rate;
      return [limiter, `${rate}`, namesWait ? "1 s" : "none", percent(reached), percent(seen.refused / seen.accepted)];
    });
    rows.push(...(await Promise.all(measured)));
  }
  return {
    title: `Running for ${LIMITED_SECONDS} s against a rate limit, at ${LATENCY_MS} ms a request`,
    columns: ["limiter", "requests a second", "Retry-After", "share of the limit reached", "429s for each answer"],
    rows,
  };
}
