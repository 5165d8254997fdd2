// An agent with no framework and no model. It prints its job and its tools, and reports that all went well.
import { text } from "node:stream/consumers";

async function request(method, params) {
  const response = await fetch(process.env.TOOLGAP_MCP_URL, {
    method: "POST",
    headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }),
  });
  // The answer is one server-sent event.
  return JSON.parse(/^data: (.*)$/m.exec(await response.text())[1]).result;
}

async function call(name, values) {
  const { content } = await request("tools/call", { name, arguments: values });
  return JSON.parse(content[0].text);
}

console.log(await text(process.stdin), await request("tools/list"));
await call("finish", { needs_attention: [] });
