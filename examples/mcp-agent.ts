// Plays a suite of episodes with an agent of your own, which gets a fresh MCP server for each.
import { execFileSync } from "node:child_process";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

/** It finds its job in `client.getInstructions()`, and ends by calling the tool `finish`. */
type Agent = (client: Client) => Promise<void>;

export async function playSuite(
  agent: Agent,
  { toolgap = ["toolgap"], options = ["--suite", "episodes-1"], out = "run.jsonl" } = {},
): Promise<void> {
  const [command = "", ...first] = toolgap;
  const questions = execFileSync(command, [...first, "prompts", ...options], { encoding: "utf8", maxBuffer: 1 << 26 });
  for (const line of questions.trim().split("\n")) {
    const args = [...first, "serve", JSON.parse(line).item, "--model", "my-agent", "--out", out];
    const client = new Client({ name: "my-agent", version: "1.0.0" });
    await client.connect(new StdioClientTransport({ command, args }));
    await agent(client).finally(() => client.close());
  }
}
