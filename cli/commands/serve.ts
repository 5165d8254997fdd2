import { once } from "node:events";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { mcpServer } from "../../play/mcp-server.js";
import { Session, type SessionOptions } from "../../play/session.js";
import { openScorer } from "../../suites/open-scorer.js";

export async function run(id: string, options: Omit<SessionOptions, "via">): Promise<void> {
  const session = new Session(await openScorer(), id, { ...options, via: "serve" });
  // Saved at once, so that an agent which never makes a call is scored too.
  const start = await session.update((turns) => turns);
  serveStdio(() => mcpServer(session, start));
  await once(process, "beforeExit");
}
