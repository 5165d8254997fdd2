// An agent that connects, lists its tools and finishes, with nothing else to slow it.
import { once } from "node:events";
import { request } from "node:http";

const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
const hello = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "bench", version: "0" } };
for (const message of [
  { id: 1, method: "initialize", params: hello },
  { method: "notifications/initialized" },
  { id: 2, method: "tools/list" },
  { id: 3, method: "tools/call", params: { name: "finish", arguments: { needs_attention: [] } } },
]) {
  const sent = request(process.env.TOOLGAP_MCP_URL, { method: "POST", headers });
  const [response] = await once(sent.end(JSON.stringify({ jsonrpc: "2.0", ...message })), "response");
  await response.toArray();
}
