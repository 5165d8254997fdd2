// The least that drives an API: one request, asked again only when the endpoint wants another dialect.
import { onTestFinished } from "vitest";
import { APIS } from "../../../runner/apis/index.js";
import { mockProvider } from "./index.js";

export const requestFor = (conversation, more = {}) => ({
  model: "m",
  conversation,
  maxTokens: 8192,
  dialect: {},
  ...more,
});

export async function connected(name, script, { model = "m", ...options } = {}) {
  const api = APIS[name];
  const provider = await mockProvider(name, script, { key: "the-key", ...options });
  onTestFinished(provider.close);
  const dialect = {};
  async function ask(conversation, settings = {}, tries = 4) {
    const request = requestFor(conversation, { model, ...settings, dialect: { ...dialect } });
    const { path, body } = api.encode(request);
    const response = await fetch(provider.url + path, {
      method: "POST",
      headers: api.headers("the-key"),
      body: JSON.stringify(body),
    });
    const exchange = {
      status: response.status,
      headers: Object.fromEntries(response.headers),
      body: await response.text(),
    };
    const outcome = api.interpret(exchange, request);
    if (outcome.kind !== "dialect" || tries === 0) return outcome;
    Object.assign(dialect, outcome.change);
    return ask(conversation, settings, tries - 1);
  }
  return { ...provider, dialect, ask };
}
