// An episode as an MCP server.
import { McpServer } from "@modelcontextprotocol/server";
import packageFile from "../package.json" with { type: "json" };
import { isDeeperThan } from "../scorer/core/json.js";
import { LIMITS } from "../scorer/core/limits.js";
import type { MadeCall, Playthrough } from "../scorer/episodes/playthrough.js";
import { type Planned, said } from "../scorer/episodes/solvers.js";
import type { SavedTurn } from "../scorer/records/records.js";
import { briefing, type Session } from "./session.js";

const OVER = { result: JSON.stringify({ error: "Not run: the job is over." }), isError: true };

export function mcpServer(session: Session, start: Playthrough): McpServer {
  const { world, tools } = session.entry.episode;
  // The name is a product's, since a client may show it to the model.
  const mcp = new McpServer(
    { name: world.name, version: packageFile.version },
    { capabilities: { tools: {} }, instructions: briefing(start) },
  );
  // Below the SDK's own validation, so that an invalid call is answered and counted as everywhere else.
  mcp.server.setRequestHandler("tools/list", () => ({
    tools: tools.map(({ name, description, parameters }) => ({
      name,
      description,
      inputSchema: { ...parameters, type: "object" as const },
      annotations: { readOnlyHint: world.tools[name]?.isRead === true },
    })),
  }));
  let queue: Promise<unknown> = Promise.resolve();
  mcp.server.setRequestHandler("tools/call", async ({ params: { name, arguments: values = {} } }) => {
    if (isDeeperThan(values, LIMITS.nesting))
      throw new Error(`The arguments are nested more than ${LIMITS.nesting} deep.`);
    // Calls that arrive together run in the order of their arrival.
    const answered = queue.then(() => answer(session, { name, arguments: values }));
    queue = answered.catch(() => {});
    const { result, isError } = await answered;
    return { content: [{ type: "text", text: result }], isError };
  });
  return mcp;
}

async function answer(session: Session, call: Planned): Promise<Pick<MadeCall, "result" | "isError">> {
  let isOver = false;
  const { turns } = await session.update((saved, soFar) => {
    const joins = joinsLastTurn(soFar, call.name);
    isOver = soFar.isOver && !joins;
    if (isOver) return saved;
    const earlier = joins ? ((saved.at(-1) as SavedTurn).tool_calls ?? []) : [];
    const turn = said([call], earlier.length);
    return [
      ...saved.slice(0, joins ? -1 : undefined),
      { ...turn, tool_calls: [...earlier, ...(turn.tool_calls ?? [])] },
    ];
  });
  return isOver ? OVER : (turns.at(-1)?.at(-1) as MadeCall);
}

/** A server cannot see where an agent's turns end. So reads in a row are one turn, as are writes in a row. */
function joinsLastTurn({ turns, episode, simulation }: Playthrough, name: string): boolean {
  const last = turns.at(-1) ?? [];
  const isRead = (tool = ""): boolean | undefined => episode.world.tools[tool]?.isRead;
  if (simulation.report || last.length === 0 || last.length >= LIMITS.callsInTurn) return false;
  return isRead(name) !== undefined && isRead(name) === isRead(last[0]?.name);
}
