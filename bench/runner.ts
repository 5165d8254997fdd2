// The runner against a local endpoint of fixed latency.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Table } from "../report/format.js";
import { duration, type Program, peakMegabytes, runOnce, TOOLGAP } from "./measure.js";

const LATENCY_MS = 100;
const IN_FLIGHT = 64;
const QUESTIONS = 5000;

export async function benchRunner(folder: string): Promise<Table> {
  let body = "";
  const server = createServer((request, response) => {
    request.resume();
    setTimeout(() => response.end(body), LATENCY_MS);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  let runs = 0;
  const program = (): Program => ({
    command: [
      ...TOOLGAP,
      "run",
      "--base-url",
      url,
      "--model",
      "m",
      "--out",
      join(folder, `run-${runs++}.jsonl`),
      "--concurrency",
      `${IN_FLIGHT}`,
      "--condition",
      "neutral",
      "--limit",
      "200",
      "--samples",
      `${QUESTIONS / 200}`,
    ],
    env: { OPENAI_API_KEY: "" },
  });
  const ideal = (Math.ceil(QUESTIONS / IN_FLIGHT) * LATENCY_MS) / 1000;
  const rows: string[][] = [];
  for (const characters of [200, 50_000]) {
    body = JSON.stringify({
      choices: [{ message: { content: `${"Thinking. ".repeat(characters / 10)}{"name": "x", "arguments": {}}` } }],
    });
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
