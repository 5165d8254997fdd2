// A local Chat Completions endpoint, and the command that asks it.
import { hash } from "node:crypto";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import type { Message } from "../scorer/core/index.js";
import { type Program, toolgap } from "./measure.js";
import type { Exchange } from "./transcripts.js";

/** Serves for as long as `use` takes. */
export async function serving<Result>(
  listener: RequestListener,
  use: (url: string) => Promise<Result>,
): Promise<Result> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  try {
    return await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  } finally {
    server.close();
  }
}

/** Every run of it starts afresh. */
export function asking(url: string, out: string, ...options: string[]): Program {
  return {
    ...toolgap("run", "--base-url", url, "--model", "m", "--out", out, ...options),
    prepare: () => rmSync(out, { force: true }),
  };
}

export function completion(message: Message): string {
  const choice = { index: 0, message, finish_reason: message.tool_calls ? "tool_calls" : "stop" };
  const usage = { prompt_tokens: 500, completion_tokens: 50, total_tokens: 550 };
  return JSON.stringify({ id: "c", object: "chat.completion", created: 0, model: "m", choices: [choice], usage });
}

export function replyOfLength(characters: number): string {
  const content = `${"Thinking. ".repeat(characters / 10)}{"name": "x", "arguments": {}}`;
  return completion({ role: "assistant", content });
}

export function answering(body: string, latencyMs: number): RequestListener {
  return async (request, response) => {
    request.resume();
    await setTimeout(latencyMs);
    response.end(body);
  };
}

/** Two episodes can open alike, and then their results tell them apart. */
function placeOf(messages: Message[]): string {
  const given = messages.flatMap(({ role, content }) => (role === "user" || role === "tool" ? [content] : []));
  return hash("sha256", given.join());
}

/** A model that says what the exchanges say, and notes when each request came and its answer left, in seconds. */
export class ScriptedModel {
  readonly visits: { came: number; left: number }[] = [];
  private readonly bodies = new Map<string, string>();

  constructor(
    exchanges: Iterable<Exchange>,
    private readonly latencyMs: number,
  ) {
    for (const { messages, answer } of exchanges) this.bodies.set(placeOf(messages), completion(answer));
  }

  readonly listener: RequestListener = async (request, response) => {
    const came = performance.now() / 1000;
    const waited = this.latencyMs > 0 && setTimeout(this.latencyMs);
    const body = this.bodies.get(placeOf(JSON.parse(await text(request)).messages));
    await waited;
    response.writeHead(body ? 200 : 400, { "content-type": "application/json" });
    this.visits.push({ came, left: performance.now() / 1000 });
    response.end(body ?? '{"error": "The script has no such turn."}');
  };
}
