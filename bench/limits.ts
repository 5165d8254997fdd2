// The runner against a local endpoint with a rate limit.
import type { RequestListener } from "node:http";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { percent } from "../report/format.js";
import { answering, asking, replyOfLength, serving } from "./endpoint.js";
import { IS_TRIAL, type Part, runOnce } from "./measure.js";

const LATENCY_MS = 100;
const SAMPLES = IS_TRIAL ? 1 : 6;
/** How long one sample of the items takes at the limit. */
const SECONDS_A_SAMPLE = IS_TRIAL ? 2 : 5;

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
async function runAgainst(
  admits: (second: number) => boolean,
  rate: number,
  namesWait: boolean,
  out: string,
): Promise<string[]> {
  const answer = answering(replyOfLength(200), LATENCY_MS);
  const seen = { first: 0, last: 0, accepted: 0, refused: 0 };
  const listener: RequestListener = (request, response) => {
    seen.last = performance.now() / 1000;
    seen.first ||= seen.last;
    const isAccepted = admits(seen.last - seen.first);
    seen[isAccepted ? "accepted" : "refused"]++;
    if (isAccepted) return answer(request, response);
    request.resume();
    response.writeHead(429, namesWait ? { "retry-after": "1" } : {}).end('{"error": "Too many requests"}');
  };
  const questions = ["--condition", "neutral", "--limit", `${rate * SECONDS_A_SAMPLE}`, "--samples", `${SAMPLES}`];
  await serving(listener, (url) => runOnce(asking(url, out, ...questions)));
  const reached = seen.accepted / (seen.last - seen.first + LATENCY_MS / 1000) / rate;
  return [percent(reached), percent(seen.refused / seen.accepted)];
}

/** The runs mostly wait, so they go side by side. Each starts half a second after the last, when that has loaded. */
export const benchRateLimits: Part = async (_, folder) => {
  const cases = Object.entries(LIMITERS).flatMap(([limiter, limiterAt]) =>
    (IS_TRIAL ? [5] : [5, 40]).flatMap((rate) =>
      [true, false].map((namesWait) => ({ limiter, limiterAt, rate, namesWait })),
    ),
  );
  const rows = cases.map(async ({ limiter, limiterAt, rate, namesWait }, at) => {
    await setTimeout(500 * at);
    const figures = await runAgainst(limiterAt(rate), rate, namesWait, join(folder, `${at}.jsonl`));
    return [limiter, `${rate}`, namesWait ? "1 s" : "none", ...figures];
  });
  return [
    {
      title: `Running for ${SAMPLES * SECONDS_A_SAMPLE} s against a rate limit, at ${LATENCY_MS} ms a request`,
      columns: ["Limiter", "Requests a second", "Retry-After", "Share of the limit reached", "429s for each answer"],
      rows: await Promise.all(rows),
    },
  ];
};
