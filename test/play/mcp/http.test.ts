import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect, test, vi } from "vitest";
import { McpHost } from "../../../play/mcp/http.js";
import { mcpServer, mcpTranscript } from "../../../play/mcp/server.js";
import { Transcript } from "../../../play/transcript.js";
import { reference } from "../../../scorer/episodes/solvers.js";
import { openScorer } from "../../../suites/open-scorer.js";

const scorer = await openScorer();
const host = new McpHost();
const begin = (id) =>
  mcpTranscript(scorer.entry(id).episode, Transcript.begin(scorer, id, { model: "m" }).heading, "agent");
const offer = (transcript, use, onFailure = expect.unreachable) =>
  host.offer(() => mcpServer(transcript, { afterCall() {}, onFailure }), use);

async function connect(url, mode = "legacy") {
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
  await client.connect(new StreamableHTTPClientTransport(new URL(url)));
  return client;
}

test.each([
  ["legacy", "legacy"],
  ["modern", "auto"],
])("a client of the %s protocol plays with more calls than a model has turns", async (era, mode) => {
  const transcript = begin("billing-1-2");
  const calls = reference(transcript.episode).flat();
  await offer(transcript, async (url) => {
    const client = await connect(url, mode);
    expect(client.getProtocolEra()).toBe(era);
    for (const call of [...Array(12).fill(calls[0]), ...calls]) await client.callTool(call);
    await client.close();
  });
  expect(scorer.verdict(transcript.generation()).label).toBe("ok");
});

test("an address answers no foreign page, and only while its episode lasts", async () => {
  const statusOf = async (url, more = {}) => {
    const headers = { "content-type": "application/json", accept: "application/json, text/event-stream", ...more };
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" });
    const response = await fetch(url, { method: "POST", headers, body });
    await response.text();
    return response.status;
  };
  const used = await offer(begin("billing-1-2"), async (url) => {
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\da-f]{32}\/mcp$/);
    expect(await statusOf(url)).toBe(200);
    expect(await statusOf(url, { origin: "https://page.example" })).toBe(403);
    expect(await statusOf(new URL("/mcp", url))).toBe(404);
    return url;
  });
  expect(await statusOf(used)).toBe(404);
});

test("a fault in the world is the server's, and its message stays hidden", async () => {
  const transcript = begin("billing-1-2");
  vi.spyOn(transcript.playthrough.simulation, "call").mockImplementation(() => {
    throw new Error("the hidden state");
  });
  const onFailure = vi.fn();
  const call = async (url) => (await connect(url)).callTool(reference(transcript.episode)[0][0]);
  await expect(offer(transcript, call, onFailure)).rejects.toThrow(/The server has failed\.$/);
  expect(onFailure).toHaveBeenCalledOnce();
});

test.each([1, 2, 3])("level %i allows three times the calls of any right answer", (level) => {
  for (const { id, episode } of scorer.suite(`episodes-${level}`).entries)
    expect(3 * reference(episode).flat().length, id).toBeLessThanOrEqual(begin(id).heading.max_calls);
});
