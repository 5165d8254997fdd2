// What every wire protocol provides. All of it is pure, so the Kaggle task shares it through the bundle.

import type { Generation, Usage } from "#types/verdict";
import type { Conversation, JsonObject, Opaque } from "../../scorer/core/index.js";

export type ApiName = "chat" | "responses" | "anthropic" | "gemini";

/** One request, before it is put into a provider's format. */
export interface Request {
  model: string;
  conversation: Conversation;
  maxTokens: number;
  temperature?: number;
  reasoningEffort?: string;
  extra?: JsonObject;
  dialect: Dialect;
  continuing?: Continuing;
}

/** A reply that the server has paused, and goes on with when it is handed the token. */
export interface Continuing {
  token: string;
  parts: JsonObject[];
  /** How many requests it has taken so far. */
  count: number;
}

/** What one model's endpoint has turned out to need. It starts empty. */
export interface Dialect {
  /** Request fields to leave out. */
  refused?: string[];
  tokenField?: "max_tokens" | "max_completion_tokens";
  /** How calls that no provider wrote are sent, where plain calls are refused. */
  scriptedCalls?: "with_reasoning" | "signed" | "signed_in_arguments" | "as_text";
  /** The server shows the model only part of a schema, so descriptions repeat the rest. */
  repeatsRules?: boolean;
  /** The server refuses `oneOf` and its like at the top of a schema, so they move into the description. */
  plainSchemaRoot?: boolean;
  /** How Claude or Gemini is asked to think: by a level of effort, or by a budget of tokens. */
  thinking?: "level" | "budget";
  /** The server refuses the call ids that it gave out, so earlier calls get others. */
  plainIds?: boolean;
  /** The most calls that the server takes in one message. A longer turn goes back as several. */
  mostCalls?: number;
  /** The server is a router that lets Claude cache only on request. */
  marksCache?: boolean;
}

/** A response, or the reason why there was none. */
export type Exchange =
  { status: number; headers: Record<string, string | undefined>; body: string } | { failure: string };

/** What the model said. Calls are in OpenAI's shape whatever the API, and a cut-off is always "length". */
export type Reply = Pick<Generation, "reply" | "tool_calls" | "finish_reason" | "usage"> & {
  reasoning?: string;
  refusal?: string;
  opaque?: Opaque;
};

export type Fault =
  /** Worth another try. `isOverflow`: if it lasts, it is a proxy's way to say `context`. */
  | { kind: "passing"; waitMs?: number; isOverflow?: boolean }
  /** Too many requests, or too much reserved: worth another try with fewer in flight. */
  | { kind: "crowded"; waitMs?: number }
  /** Empty or filtered, with no sign that the model wrote anything. Outages look like this too. */
  | { kind: "blank"; reply: Reply }
  | { kind: "unfinished"; continuing: Continuing }
  /** The endpoint wants its requests in another form. */
  | { kind: "dialect"; change: Dialect }
  /** The model is served by another API at the same address. */
  | { kind: "other_api"; api: ApiName }
  /** The output cap is too large. `room` is the most that fits, where the endpoint says. */
  | { kind: "cap"; room?: number }
  /** The account's credit pays for an output cap of only `room`. */
  | { kind: "unaffordable"; room: number }
  /** The conversation does not fit the context. `isShared`: other requests may be what fills it. */
  | { kind: "context"; isShared?: boolean }
  /** This request will never succeed, though others may. */
  | { kind: "rejected" }
  /** No request will succeed until a person acts. */
  | { kind: "fatal"; status: number; fix?: string };

/** A failed request has `usage` if it was billed all the same. */
export type Interpreted = { kind: "answer"; reply: Reply } | (Fault & { error: string; usage?: Usage });

export interface Api {
  name: ApiName;
  /** The provider's own address, and the variable that usually holds its key. */
  baseUrl: string;
  keyEnv: string;
  /** Settings that this API has no field for. They are never sent, so a record must not claim them. */
  lacks?: string[];
  /** The effort that is sent and recorded in place of one that the model lacks. */
  nearestEffort?(effort: string, model: string): string;
  headers(key: string | undefined): Record<string, string>;
  /** `path` goes after the base URL. */
  encode(request: Request): { path: string; body: JsonObject };
  /** Without `request`, nothing is learnt about the dialect, and tools keep their names on the wire. */
  interpret(exchange: Exchange, request?: Request): Interpreted;
}
