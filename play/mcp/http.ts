// One port on loopback, with a secret address for each episode that is in play.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import {
  createMcpHandler,
  hostHeaderValidationResponse,
  localhostAllowedHostnames,
  localhostAllowedOrigins,
  type McpHttpHandler,
  originValidationResponse,
  type Server,
} from "@modelcontextprotocol/server";

export const LOOPBACK = "127.0.0.1";

export class McpHost {
  private readonly handlers = new Map<string, McpHttpHandler>();
  // An idle connection stays open: closed while a model thinks, it could fail the agent's next call.
  private readonly http = createServer(
    { keepAliveTimeout: 0 },
    getRequestListener((request) => this.answer(request), { overrideGlobalObjects: false }),
  );
  private listening: Promise<unknown> | undefined;

  /** The address lives as long as `use` takes. Each request gets a server of its own. */
  async offer<Result>(newServer: () => Server, use: (url: string) => Promise<Result>): Promise<Result> {
    this.listening ??= once(this.http.listen(0, LOOPBACK).unref(), "listening");
    await this.listening;
    const path = `/${randomBytes(16).toString("hex")}/mcp`;
    const handler = createMcpHandler(newServer);
    this.handlers.set(path, handler);
    try {
      return await use(`http://${LOOPBACK}:${(this.http.address() as AddressInfo).port}${path}`);
    } finally {
      this.handlers.delete(path);
      await handler.close();
    }
  }

  private answer(request: Request): Response | Promise<Response> {
    return (
      hostHeaderValidationResponse(request, localhostAllowedHostnames()) ??
      originValidationResponse(request, localhostAllowedOrigins()) ??
      this.handlers.get(new URL(request.url).pathname.replace(/\/$/, ""))?.fetch(request) ??
      new Response("No episode is in play at this address.", { status: 404 })
    );
  }
}
