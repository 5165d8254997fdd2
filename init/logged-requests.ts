// The distinct things that users asked in a log, each with what came before it and the call that answered it.
import { createHash } from "node:crypto";
import type { Turn } from "#types/suite-file";
import type { JsonObject } from "../scorer/core/index.js";
import { eventsOf } from "./logged-turns.js";

export interface LoggedRequest {
  /** The same for the same words after the same history. */
  key: string;
  request: string;
  operator: string;
  history(): Turn[];
  offered: string[];
  call?: { name: string; arguments: JsonObject };
}

export class RequestLog {
  private readonly found = new Map<string, LoggedRequest>();

  /** False if the body is no chat request. An agent sends its whole conversation again and again, so most adds repeat. */
  add(body: JsonObject, response: unknown, offered: string[]): boolean {
    const events = eventsOf(body, response);
    if (!events) return false;
    const operator = events.flatMap((event) => (event.kind === "system" ? [event.text] : [])).join("\n\n");
    const turns: Turn[] = [];
    const hash = createHash("sha256");
    const unanswered: { id: unknown; turn: { result: unknown } }[] = [];
    let latest: LoggedRequest | undefined;
    for (const event of events) {
      if (event.kind === "system") continue;
      // Without call ids, which differ each time.
      hash.update(JSON.stringify({ ...event, id: undefined }));
      if (event.kind === "user") {
        const [key, before] = [hash.copy().digest("hex"), turns.length];
        const history = (): Turn[] => turns.slice(0, before);
        latest = this.found.get(key) ?? { key, request: event.text, operator, history, offered };
        if (offered.length > 0) this.found.set(key, latest);
        turns.push({ user: event.text });
      } else if (event.kind === "assistant") {
        turns.push({ assistant: event.text });
      } else if (event.kind === "call" && event.arguments) {
        const turn = { call: { name: event.name, arguments: event.arguments }, result: "" };
        if (latest && offered.includes(event.name)) latest.call ??= turn.call;
        unanswered.push({ id: event.id, turn });
        turns.push(turn);
      } else if (event.kind === "result") {
        const at = unanswered.findIndex(({ id }) => id === event.id);
        if (at >= 0) for (const { turn } of unanswered.splice(at, 1)) turn.result = event.result;
      }
    }
    return true;
  }

  requests(): LoggedRequest[] {
    return [...this.found.values()];
  }
}
