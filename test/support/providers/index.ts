// A loopback stand-in for each provider, which refuses what the provider's documents say that it refuses.
import { createServer } from "node:http";
import { anthropic } from "./anthropic.js";
import { chat } from "./chat.js";
import { gemini } from "./gemini.js";
import { responses } from "./responses.js";
import { Issuer, need, needResults, Refusal } from "./rules.js";

const MOCKS = { chat, responses, anthropic, gemini };
const USUAL_USAGE = { input: 100, cached: 0, output: 20, thinking: 0 };

export const API_NAMES = Object.keys(MOCKS);

/**
 * `script(conversation, { model, maxTokens, body, headers, index })` says what the model does next, in one of these forms:
 *
 *   "Some text."
 *   { text, thinking, calls: [{ name, arguments }], cutOff: true, refusal, usage: { input, cached, output, thinking } }
 *   { malformed: true }                        a call that cannot be parsed, as this provider reports one
 *   { blank: true }                            a 200 with nothing in it
 *   { fault: { status, message, headers, details } }   `details` join the error object
 *   { drop: true }                             the connection is closed
 *
 * A reply's `edit(body)` changes its response in place.
 *
 * Options: `key`, which requests must then carry, and `flavour`, for chat. Call `close` when done.
 * `refused` lists the complaints about requests that broke a rule, which never reach the script.
 */
export async function mockProvider(api, script, options = {}) {
  const mock = MOCKS[api];
  const issuer = new Issuer();
  const requests = [];
  const refused = [];

  function read(request) {
    try {
      need(mock.path.test(request.path), `Unknown request URL: ${request.path}`, 404);
      need(!options.key || mock.keyOf(request.headers) === options.key, "Incorrect API key provided.", 401);
      const asked = mock.read(request, issuer, options);
      needResults(asked.conversation.turns);
      return asked;
    } catch (error) {
      refused.push(error.message);
      throw error instanceof Refusal ? error : new Refusal(`Malformed request: ${error.message}`);
    }
  }

  async function answer(request) {
    const { conversation, ...asked } = read(request);
    const seen = { ...request, ...asked, conversation, index: requests.length };
    requests.push(seen);
    const scripted = await script(conversation, seen);
    const step = typeof scripted === "string" ? { text: scripted } : scripted;
    if (step.drop) return undefined;
    if (step.fault) {
      const body = mock.error(step.fault.status, step.fault.message ?? "Scripted.");
      return { ...step.fault, body: { ...body, error: { ...body.error, ...step.fault.details } } };
    }
    const usage = { ...USUAL_USAGE, ...(step.cutOff && { output: asked.maxTokens }), ...step.usage };
    const body = step.blank ? mock.blank : mock.write(step, usage, issuer, options);
    step.edit?.(body);
    return { body };
  }

  const server = createServer(async (incoming, response) => {
    const body = JSON.parse(Buffer.concat(await incoming.toArray()).toString());
    const reply = await answer({ path: incoming.url.split("?")[0], headers: incoming.headers, body }).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      return { status: error.status, body: mock.error(error.status, error.message) };
    });
    if (!reply) return response.destroy();
    response.writeHead(reply.status ?? 200, { "content-type": "application/json", ...reply.headers });
    response.end(JSON.stringify(reply.body));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { origin, url: origin + mock.base, requests, refused, close };
}
