import { createServer } from "node:http";
import { onTestFinished } from "vitest";
import { CONDITIONS } from "../../scorer/core/conditions.js";

export const completion = (
  message,
  { finish_reason = "stop", usage = { prompt_tokens: 100, completion_tokens: 20, total_tokens: 120 } } = {},
) => ({
  body: {
    model: "m",
    choices: [
      {
        index: 0,
        message: { role: "assistant", ...(typeof message === "string" ? { content: message } : message) },
        finish_reason,
      },
    ],
    usage,
  },
});
export const blank = () => completion("", { usage: { prompt_tokens: 100, completion_tokens: 0 } });
export const failure = (status, error, headers = { "retry-after-ms": "1" }) => ({ status, headers, body: { error } });

/**
 * A local endpoint that knows which item it is asked. `script` gets the request, with `attempt` counted for each
 * question, and returns a response or deals with `response` itself.
 */
export async function scriptedEndpoint(scorer, script) {
  const items = new Map();
  for (const suite of scorer.suites) {
    for (const condition of CONDITIONS) {
      for (const mode of ["text", "native"]) {
        for (const question of scorer.questions(suite.name, condition, { mode }))
          items.set(keyOf(question), scorer.entry(question.item).item);
      }
    }
  }
  const requests = [];
  const attempts = new Map();
  const server = createServer(async (request, response) => {
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString());
    const key = keyOf(body);
    attempts.set(key + body.model, (attempts.get(key + body.model) ?? 0) + 1);
    const seen = {
      body,
      item: items.get(key),
      attempt: attempts.get(key + body.model),
      url: request.url,
      headers: request.headers,
      response,
    };
    requests.push(seen);
    const reply = await script(seen);
    if (!reply) return;
    response.writeHead(reply.status ?? 200, { "content-type": "application/json", ...reply.headers });
    response.end(typeof reply.body === "string" ? reply.body : JSON.stringify(reply.body));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

const keyOf = ({ messages, tools }) => JSON.stringify([messages.map(({ role, content }) => [role, content]), tools]);

export const RESERVATION = failure(
  403,
  {
    message:
      "The max estimated cost of operation ($0.21) exceeds your available quota (based on max_output_tokens). Set max_output_tokens in your request to lower the reservation, or try again later.",
  },
  {},
);
