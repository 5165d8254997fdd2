// `run --agent`: a program plays each episode, through an MCP server that is its alone.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { Generation } from "#types/verdict";
import { InputError, messageOf } from "../../scorer/core/index.js";
import type { Episode } from "../../scorer/episodes/index.js";
import { LOOPBACK, McpHost } from "../mcp/http.js";
import { mcpServer, mcpTranscript } from "../mcp/server.js";
import { type Exit, runProgram } from "./program.js";

/** For the agent to say its last words and tidy up, once nothing that it does can count. */
const LEAVING_MS = 5000;
const SHOWN_CHARACTERS = 1500;
const PLACEHOLDER = /\{(job|url|mcp_config)\}/g;
/** Clients put it before each tool's name, where the model sees it. */
const SERVER_NAME = "records";

export interface AgentOptions {
  /** The program and its arguments. */
  command: string[];
  /** For one episode. */
  timeoutSeconds: number;
  /** These take keys out of what is saved. */
  hideInOutput(text: string): string;
  hideInCalls(text: string): string;
}

export class Agent {
  private readonly host = new McpHost();

  constructor(private readonly options: AgentOptions) {}

  /** Gives no record if `interrupt` cuts the episode short. Throws an input error if the program cannot be started. */
  async play(episode: Episode, heading: Generation, interrupt: AbortSignal): Promise<Generation | undefined> {
    const { timeoutSeconds, hideInCalls, hideInOutput } = this.options;
    const transcript = mcpTranscript(episode, heading, "agent");
    const started = performance.now();
    const elapsed = (): number => Math.round(performance.now() - started) / 1000;
    let seconds: number | undefined;
    let hasReached = false;
    let failure: string | undefined;
    let isOver = false;

    const ending = new AbortController();
    const end = (): void => ending.abort();
    const fail = (why: string): void => {
      failure ??= why;
      end();
    };
    let timer = setTimeout(fail, timeoutSeconds * 1000, `The agent ran past the --timeout of ${timeoutSeconds} s.`);
    const afterCall = (): void => {
      if (!transcript.isOver || ending.signal.aborted) return;
      [isOver, seconds] = [true, elapsed()];
      clearTimeout(timer);
      timer = setTimeout(end, LEAVING_MS);
    };
    const onFailure = (error: unknown): void => fail(`toolgap's server failed: ${messageOf(error)}`);
    const newServer = () => {
      hasReached = true;
      return mcpServer(transcript, { hide: hideInCalls, afterCall, onFailure });
    };

    interrupt.addEventListener("abort", end);
    const exit = await this.host
      .offer(newServer, (url) => this.run(transcript.job, url, ending.signal))
      .finally(() => {
        clearTimeout(timer);
        interrupt.removeEventListener("abort", end);
      });
    if (isOver) return transcript.generation({ seconds });
    if (interrupt.aborted) return undefined;
    failure ??= faultOf(exit, hasReached);
    if (!failure) return transcript.generation({ seconds: elapsed() });
    // Keys go first, since the cut could leave half of one.
    const output = hideInOutput(stripVTControlCharacters(exit.output)).trim().slice(-SHOWN_CHARACTERS);
    return transcript.generation({ error: output ? `${failure} Its output ended:\n${output}` : failure });
  }

  private async run(job: string, url: string, signal: AbortSignal): Promise<Exit> {
    const { command } = this.options;
    const folder = command.some((word) => word.includes("{mcp_config}")) && mkdtempSync(join(tmpdir(), "mcp-"));
    try {
      const mcp_config = folder ? join(folder, "mcp.json") : "";
      if (folder) writeFileSync(mcp_config, JSON.stringify({ mcpServers: { [SERVER_NAME]: { type: "http", url } } }));
      const values = { job, url, mcp_config };
      const words = command.map((word) => word.replace(PLACEHOLDER, (_, name: keyof typeof values) => values[name]));
      const env = { ...process.env, ...proxyExceptions(), TOOLGAP_MCP_URL: url };
      return await runProgram(words, { input: job, env, signal }).catch((error) => {
        throw new InputError(
          `the agent cannot be started (${this.options.hideInOutput(messageOf(error))})`,
          "begin --agent with a program that is on the PATH, or with the path of one that may be executed",
        );
      });
    } finally {
      if (folder) rmSync(folder, { recursive: true, force: true });
    }
  }
}

function faultOf({ status }: Exit, hasReached: boolean): string | undefined {
  if (typeof status === "string") return `The agent was ended by ${status}.`;
  if (status !== 0) return `The agent exited with code ${status}.`;
  return hasReached ? undefined : "The agent exited without reaching the MCP server at TOOLGAP_MCP_URL.";
}

/** Many clients would send a proxy even their requests for loopback. */
function proxyExceptions(): NodeJS.ProcessEnv {
  if (!Object.keys(process.env).some((name) => /^(?:http|all)_proxy$/i.test(name))) return {};
  const earlier = process.env.no_proxy || process.env.NO_PROXY;
  const hosts = earlier === "*" ? earlier : [earlier, LOOPBACK].filter(Boolean).join(",");
  return { no_proxy: hosts, NO_PROXY: hosts };
}
