// Whatever its endpoint does, a perfect model scores 100% once the run has been resumed, and the cap on cost holds.
import fc from "fast-check";
import { expect, test } from "vitest";
import { firstEntries } from "../../runner/plan/subset.js";
import { API_NAMES } from "../support/providers/index.js";
import { follower, isControl, runnerAgainst, scorer, tokensIn, turnsBefore } from "../support/runner.js";

const entries = firstEntries(scorer.suite("episodes-1").entries, 3);
const follow = follower({ entries });
const prices = { input: 100, output: 10 };
const OUTPUT = 1500;

const refusal =
  (status, message, details = {}) =>
  () => ({ fault: { status, message, details } });
/** Calls the edit with the object that holds the finish reason, and that reason's key. */
const ending = (reasons) => (body) => {
  const [holder, key] = body.choices
    ? [body.choices[0], "finish_reason"]
    : body.candidates
      ? [body.candidates[0], "finishReason"]
      : [body, body.output ? "status" : "stop_reason"];
  holder[key] = reasons[key];
};

/** Each is given the right reply. Those in one list exclude each other, since together they could pass for a model. */
const FAULTS = [
  [() => ({ drop: true })],
  [refusal(500, "Oops"), refusal(503, "Down"), refusal(400, "No."), refusal(401, "Bad key")],
  [
    refusal(429, "Slow"),
    refusal(502, "This request would exceed the rate limit for your organization of 8,000 output tokens per minute."),
  ],
  [
    refusal(402, "Wait.", { metadata: { reason: "in_flight_budget_exhausted" } }),
    refusal(402, "You requested up to 8192 tokens, but can only afford 3000."),
  ],
  [
    refusal(400, "prompt is too long"),
    refusal(400, "Context size has been exceeded."),
    refusal(500, "Out of memory at this context length"),
  ],
  [() => ({ text: "Let", cutOff: true, usage: { output: 30 } })],
  [
    () => ({
      text: "Half",
      edit: ending({
        finish_reason: "abort",
        finishReason: "OTHER",
        status: "failed",
        stop_reason: "schema_enforcement_failed",
      }),
    }),
  ],
  [
    () => ({
      text: "Let me look.",
      edit: ending({
        finish_reason: "tool_calls",
        finishReason: "CONTINUATION",
        status: "in_progress",
        stop_reason: "tool_use",
      }),
    }),
  ],
  [
    () => ({ blank: true }),
    () => ({ text: "", usage: { output: 0 } }),
    refusal(400, "Invalid prompt: your prompt was flagged", { code: "invalid_prompt" }),
  ],
  [
    (right) => ({ ...right, usage: { input: 0, output: 0 } }),
    (right) => ({ ...right, edit: (body) => Object.assign(body.usage ?? {}, { cost: 0 }) }),
    (right, turn) => (turn > 0 ? { text: "What job?", usage: { input: 200 } } : right),
  ],
];

const outage = fc.record({
  kind: fc.nat(FAULTS.length - 1),
  variant: fc.nat(11),
  start: fc.nat(12),
  length: fc.constantFrom(1, 2, 4, 6, 14),
});
const outages = fc.uniqueArray(outage, { selector: ({ kind }) => kind, minLength: 2, maxLength: 5 });

test.each(API_NAMES)(
  "a perfect model survives any faults of a %s endpoint, within the cap",
  async (api) => {
    const property = fc.asyncProperty(
      outages,
      fc.constantFrom("native", "text"),
      fc.constantFrom(1, 3),
      async (planned, mode, concurrency) => {
        const left = planned.map((each) => ({ ...each })).sort((a, b) => a.start - b.start);
        let [spent, rightReplies] = [0, 0];
        const script = (conversation, { maxTokens }) => {
          const right = follow(conversation);
          const now = left.find(({ start, length }) => start <= rightReplies && length > 0);
          if (now) now.length--;
          else if (!isControl(conversation)) rightReplies++;
          const faults = now && FAULTS[now.kind];
          const step = faults ? faults[now.variant % faults.length](right, turnsBefore(conversation)) : right;
          const usage = { input: tokensIn(conversation), output: Math.min(OUTPUT, maxTokens) };
          // What is really billed, whatever is reported. Only a refusal is free, and a short reply is cheap.
          const billed = step.thinking ? usage : { ...usage, ...step.usage };
          if (!step.fault) spent += (billed.input * prices.input + billed.output * prices.output) / 1e6;
          return { ...step, usage: { ...usage, ...step.usage } };
        };
        const { run, labels, close } = await runnerAgainst(api, script, entries, { mode, concurrency, prices });
        try {
          let shortfall = true;
          for (let cap = 1, resumes = 0; shortfall && resumes < 100; resumes++) {
            shortfall = await run(cap);
            expect(spent).toBeLessThanOrEqual(cap);
            if (shortfall?.stopped?.reason.includes("--max-cost")) cap *= 1.5;
          }
          expect(labels()).toEqual(entries.map(() => "ok"));
        } finally {
          close();
        }
      },
    );
    await fc.assert(property, { seed: 24 + API_NAMES.indexOf(api), numRuns: 15, endOnFailure: true });
  },
  120_000,
);
