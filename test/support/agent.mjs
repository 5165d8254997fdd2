// A scripted agent, with no SDK so that it starts quickly. Its one argument is a JSON file that says what to do.
import { spawn } from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";
import { text } from "node:stream/consumers";

const [planFile, ...args] = process.argv.slice(2);
const { scripts = [], log, say, exit = 0, hang, repeat } = JSON.parse(readFileSync(planFile, "utf8"));
const job = await text(process.stdin);
const url = process.env.TOOLGAP_MCP_URL;

const call = (params) =>
  fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }),
  }).then((response) => response.text());

const stubborn = 'process.on("SIGTERM", () => {}); setInterval(() => {}, 1000)';
const child = hang ? spawn(process.execPath, ["-e", stubborn], { stdio: "inherit" }) : undefined;
const config = args.find((arg) => arg.endsWith("mcp.json"));
for (const each of scripts.find(({ marks }) => marks.every((mark) => job.includes(mark)))?.calls ?? [])
  await call(each);
const seen = { job, url, args, pids: [process.pid, child?.pid], config: config && readFileSync(config, "utf8") };
if (log) appendFileSync(log, `${JSON.stringify({ ...seen, noProxy: process.env.NO_PROXY })}\n`);
while (repeat) await call(repeat);
if (say) console.error(say);
process.exitCode = exit;
