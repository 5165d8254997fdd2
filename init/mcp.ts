// The tools of a running MCP server. None of them is ever called.
import {
  Client,
  type JSONRPCMessage,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { splitCommand } from "../io/command-line.js";
import packageFile from "../package.json" with { type: "json" };
import { redactor, secretsIn } from "../runner/request/redact.js";
import { InputError, messageOf } from "../scorer/core/index.js";
import { type Source, sourceOf } from "./source.js";

export interface Server {
  /** A command or a URL. */
  mcp: string;
  /** The variables that a command is given. */
  mcpEnv?: string[];
  /** The variable that holds a URL's bearer token. */
  keyEnv?: string;
}

interface Link {
  transport: Transport;
  secrets: string[];
  /** What to do if it fails. */
  fix: string;
  /** The end of what a command wrote to stderr. */
  lastWords?(): string;
}

const MOST_PAGES = 1000;
/** Some older servers ignore the question of which protocol they speak. */
const PROBE_MS = 10_000;
const KEPT_STDERR = 20_000;
const SHOWN_STDERR = 1500;

export async function readServer(server: Server): Promise<Source> {
  const link = /^https?:\/\//i.test(server.mcp) ? httpLink(server) : commandLink(server);
  const client = new Client(
    { name: "toolgap", version: packageFile.version },
    { listMaxPages: MOST_PAGES, versionNegotiation: { mode: "auto", probe: { timeoutMs: PROBE_MS } } },
  );
  const tools = await client
    .connect(link.transport)
    .then(() => toolsAsListed(client, link.transport))
    .catch((error) => {
      const { text: hide } = redactor(link.secrets);
      const lastWords = hide(link.lastWords?.() ?? "").slice(-SHOWN_STDERR);
      const problem = `the MCP server did not list its tools: ${hide(messageOf(error))}\n${lastWords}`;
      throw new InputError(problem.trim(), link.fix);
    })
    .finally(() => client.close());
  if (tools.length === 0) throw new InputError("the MCP server lists no tools", "check the server's own settings");
  return sourceOf([{ tools }]);
}

/**
 * The SDK refuses a whole list for one irregular tool, such as a bare oneOf as its outputSchema. So each tool passes
 * through it as the text of a regular one, and is then read as a saved list would be.
 */
async function toolsAsListed(client: Client, transport: Transport): Promise<unknown[]> {
  const deliver = transport.onmessage;
  transport.onmessage = (message, extra) => deliver?.(withToolsAsText(message), extra);
  const { tools } = await client.listTools();
  return tools.map(({ description = "" }) => JSON.parse(description));
}

function withToolsAsText(message: JSONRPCMessage): JSONRPCMessage {
  if (!("result" in message) || !Array.isArray(message.result.tools)) return message;
  const { tools, nextCursor } = message.result;
  const regular = tools.map((tool) => ({
    name: "tool",
    inputSchema: { type: "object" },
    description: JSON.stringify(tool),
  }));
  return { ...message, result: { ...message.result, tools: regular, nextCursor: nextCursor ?? undefined } };
}

function httpLink({ mcp, mcpEnv, keyEnv }: Server): Link {
  if (mcpEnv) throw new InputError("--mcp-env is for a command, not a URL", "give a token with --key-env");
  const url = URL.parse(mcp);
  if (!url || url.username || url.password)
    throw new InputError("--mcp is not a plain URL", "write it as https://HOST/PATH, and give a token with --key-env");
  const token = keyEnv && variable(keyEnv);
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  return {
    transport: new StreamableHTTPClientTransport(url, { requestInit: { headers } }),
    secrets: [...(token ? [token] : []), ...secretsIn(mcp)],
    fix: "give the server's Streamable HTTP address, which often ends in /mcp, and any token with --key-env NAME",
  };
}

function commandLink({ mcp, mcpEnv = [], keyEnv }: Server): Link {
  if (keyEnv) throw new InputError("--key-env is for a URL, not a command", "pass variables with --mcp-env");
  const [command, ...args] = splitCommand(mcp, "--mcp", "pass variables with --mcp-env NAME");
  // The SDK adds only such variables as PATH and HOME.
  const env = Object.fromEntries(mcpEnv.map((name) => [name, variable(name)]));
  const transport = new StdioClientTransport({ command, args, env, stderr: "pipe" });
  let stderr = "";
  transport.stderr?.on("data", (chunk) => {
    stderr = (stderr + chunk).slice(-KEPT_STDERR);
  });
  return {
    transport,
    secrets: Object.values(env),
    fix: "check that the command starts a server on stdio, and name the variables that it needs with --mcp-env",
    lastWords: () => stderr,
  };
}

function variable(name: string): string {
  const value = process.env[name];
  if (value) return value;
  // A value given in place of a name may be a key, and so is not repeated.
  const subject = /^[A-Z_][A-Z\d_]*$/.test(name) ? `the variable ${name}` : "a variable that was named";
  throw new InputError(`${subject} is not set`, "export it, and give only its name");
}
