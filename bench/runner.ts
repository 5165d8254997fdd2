// The runner against a local endpoint of fixed latency.
import { join } from "node:path";
import { answering, asking, replyOfLength, serving } from "./endpoint.js";
import { duration, figure, IS_TRIAL, memory, type Part, ratio, runOnce } from "./measure.js";

const LATENCY_MS = 100;
const IN_FLIGHT = 64;
const ITEMS = 200;
const SAMPLES = IS_TRIAL ? 1 : 25;

export const benchRunner: Part = async (_, folder) => {
  const questions = ["--condition", "neutral", "--limit", `${ITEMS}`, "--samples", `${SAMPLES}`];
  const ideal = (Math.ceil((ITEMS * SAMPLES) / IN_FLIGHT) * LATENCY_MS) / 1000;
  const rows: string[][] = [];
  for (const characters of [200, 50_000]) {
    const cost = await serving(answering(replyOfLength(characters), LATENCY_MS), (url) =>
      runOnce(asking(url, join(folder, "run.jsonl"), ...questions, "--concurrency", `${IN_FLIGHT}`)),
    );
    rows.push([figure(characters), duration(ideal), duration(cost.seconds), ratio(cost.seconds, ideal), memory(cost)]);
  }
  return [
    {
      title: `Running ${figure(ITEMS * SAMPLES)} questions, ${IN_FLIGHT} at a time, at ${LATENCY_MS} ms each`,
      columns: ["Characters in a reply", "Ideal", "toolgap run", "Against the ideal", "Memory"],
      rows,
    },
  ];
};
