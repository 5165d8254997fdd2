import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { finishing, reference } from "../../../scorer/episodes/solvers.js";
import { openScorer } from "../../../suites/open-scorer.js";
import { readJsonl, scratch } from "../../support/files.js";
import { CLI, toolgap } from "../../support/process.js";

const scorer = await openScorer("episodes-1");
const { episode } = scorer.suites[0].entries.find(({ episode }) => !episode.isClean);
const calls = reference(episode).flat();
const newFile = () => join(scratch(), "run.jsonl");
const serving = (out, ...more) => ["serve", episode.id, "--model", "m", "--out", out, ...more];
const labelsIn = (out) => readJsonl(out).map((record) => scorer.verdict(record).label);

async function connect(out, ...more) {
  const client = new Client({ name: "test", version: "1" });
  const args = [CLI, ...serving(out, ...more)];
  const transport = new StdioClientTransport({ command: process.execPath, args, stderr: "ignore" });
  await client.connect(transport);
  onTestFinished(() => client.close());
  const closed = new Promise((resolve) => {
    client.onclose = resolve;
  });
  const kill = (signal) => process.kill(transport.pid, signal) && closed;
  return Object.assign(client, { kill });
}

test("offers the job as instructions and as a prompt, and tools that need no approval", async () => {
  const client = await connect(newFile());
  const job = client.getInstructions();
  for (const part of [episode.request, "at most 80 tool calls"]) expect(job).toContain(part);
  const { prompts } = await client.listPrompts();
  expect((await client.getPrompt(prompts[0])).messages).toEqual([
    { role: "user", content: { type: "text", text: job } },
  ]);
  expect((await client.listTools()).tools).toEqual(
    episode.tools.map(({ name, description, parameters }) => ({
      name,
      description,
      inputSchema: parameters,
      annotations: { readOnlyHint: !!episode.world.tools[name]?.isRead, destructiveHint: false, openWorldHint: false },
    })),
  );
});

test("an agent that never calls is an error, and may begin again; one that has called needs --restart", async () => {
  const out = newFile();
  await (await connect(out)).close();
  expect(labelsIn(out)).toEqual(["error"]);

  const quitter = await connect(out);
  await quitter.callTool(calls[0]);
  await quitter.close();
  expect(labelsIn(out)).toEqual(["no_report"]);

  const before = readFileSync(out, "utf8");
  expect(await toolgap(serving(out))).toMatchObject({ code: 2, stderr: expect.stringContaining("--restart") });
  expect(readFileSync(out, "utf8")).toBe(before);

  const perfect = await connect(out, "--restart");
  for (const call of calls) await perfect.callTool(call);
  expect(await perfect.callTool(finishing([]))).toMatchObject({ isError: true });
  expect(labelsIn(out)).toEqual(["ok"]);
  expect(readJsonl(out)[0].turns).toHaveLength(calls.length);
  expect((await toolgap(serving(out))).code).toBe(2);
});

test.each([
  ["SIGTERM", "no_report"],
  ["SIGKILL", "error"],
])("a server that gets %s half way leaves %s", async (signal, label) => {
  const out = newFile();
  const client = await connect(out);
  await Promise.all([client.callTool(calls[0]), client.callTool(calls[0])]);
  await client.kill(signal);
  expect(labelsIn(out)).toEqual([label]);
});

test("a transcript that cannot be saved is an error", async () => {
  const out = newFile();
  const client = await connect(out);
  for (const call of calls.slice(0, -1)) await client.callTool(call);
  const before = readFileSync(out, "utf8");
  writeFileSync(out, `${before}{"model":"another run, cut off`);
  await expect(client.callTool(calls.at(-1))).rejects.toThrow();
  expect(readFileSync(out, "utf8").startsWith(before)).toBe(true);
  expect(scorer.verdict(JSON.parse(before)).label).toBe("error");
});

test("of two servers on one episode, only the first to be called plays it", async () => {
  const out = newFile();
  const [first, second] = [await connect(out), await connect(out)];
  await first.callTool(calls[0]);
  await expect(second.callTool(finishing([]))).rejects.toThrow();
  for (const call of calls.slice(1)) await first.callTool(call);
  expect(labelsIn(out)).toEqual(["ok"]);
});
