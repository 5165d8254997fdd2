// An episode as an MCP server, over whichever transport.
import { type CallToolResult, ProtocolError, ProtocolErrorCode, Server } from "@modelcontextprotocol/server";
import type { Generation, SavedTurn } from "#types/verdict";
import packageFile from "../../package.json" with { type: "json" };
import { messageOf } from "../../scorer/core/index.js";
import { type Episode, promptHash, SIZES } from "../../scorer/episodes/index.js";
import { Transcript, turnOfCalls } from "../transcript.js";

/** Enough to look a record up in every table, write it and read it back, twice over. A loop is still cut short. */
const CALLS_A_RECORD = 10;
const OVER = { result: JSON.stringify({ error: "Not run: the job is over." }), isError: true };

/** A server cannot see where an agent's turns end. So each call is saved as a turn, and calls are what is limited. */
export function mcpTranscript(episode: Episode, heading: Generation, via: "serve" | "agent"): Transcript {
  // A user's world may have more records than its level usually does.
  const own = [...episode.start.cast.values()].filter(({ part }) => part.role !== "fixture");
  const records = Math.max(own.length, SIZES[episode.level].records[1]);
  const limited = { ...heading, via, max_calls: CALLS_A_RECORD * records };
  return new Transcript(episode, { ...limited, prompt_hash: promptHash(episode, limited) });
}

export interface ServerOptions {
  /** For an agent that is given the job in no other way. */
  instructions?: string;
  /** Takes keys out of a call's arguments. */
  hide?(text: string): string;
  /** The agent gets its result only after this. */
  afterCall(): Promise<void> | void;
  /** For a fault that is not the agent's. The episode must then end as an error. */
  onFailure(error: unknown): void;
}

export function mcpServer(transcript: Transcript, options: ServerOptions): Server {
  const { world, tools } = transcript.episode;
  // The name is a product's, since a client may show it to the model.
  const server = new Server(
    { name: world.name, version: packageFile.version },
    { capabilities: { tools: {}, prompts: {} }, instructions: options.instructions },
  );
  server.setRequestHandler("tools/list", () => ({
    tools: tools.map(({ name, description, parameters }) => ({
      name,
      description,
      inputSchema: { ...parameters, type: "object" as const },
      // A write changes only a simulation. Unless told so, some clients cancel it for want of a user's approval.
      annotations: { readOnlyHint: world.tools[name]?.isRead === true, destructiveHint: false, openWorldHint: false },
    })),
  }));
  server.setRequestHandler("prompts/list", () => ({ prompts: [{ name: "job", description: "What the user wants." }] }));
  server.setRequestHandler("prompts/get", ({ params: { name } }) => {
    if (name !== "job") throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'The only prompt is "job".');
    return { messages: [{ role: "user", content: { type: "text", text: transcript.job } }] };
  });
  // The SDK would refuse arguments that are null or a string, which every other door reads.
  server.fallbackRequestHandler = async ({ method, params }) => {
    if (method !== "tools/call") throw new ProtocolError(ProtocolErrorCode.MethodNotFound, "Method not found");
    return callTool(transcript, params ?? {}, options);
  };
  return server;
}

async function callTool(
  transcript: Transcript,
  { name, arguments: values }: Record<string, unknown>,
  { hide, afterCall, onFailure }: ServerOptions,
): Promise<CallToolResult> {
  let turn: SavedTurn;
  try {
    turn = turnOfCalls([{ name: typeof name === "string" ? name : "", arguments: values }], hide);
  } catch (error) {
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, messageOf(error));
  }
  try {
    const [step] = transcript.isOver ? [] : transcript.take(turn);
    if (step) await afterCall();
    const { result, isError } = step ?? OVER;
    return { content: [{ type: "text", text: result }], isError };
  } catch (error) {
    onFailure(error);
    // Its message could tell of the world's hidden state.
    throw new ProtocolError(ProtocolErrorCode.InternalError, "The server has failed.");
  }
}
