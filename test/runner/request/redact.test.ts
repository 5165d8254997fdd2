import { expect, test } from "vitest";
import { chat } from "../../../runner/apis/chat.js";
import { redactor, secretsIn } from "../../../runner/request/redact.js";

const KEY = "sk-test/0123+456789abcdef=";
const read = (key, status, body, headers = {}) => chat.interpret(redactor([key]).exchange({ status, headers, body }));
const completion = (content) => JSON.stringify({ choices: [{ message: { content } }] });

test.each([
  ["as it is", KEY],
  ["escaped for JSON", KEY.replace("/", "\\/")],
  ["escaped for JSON twice", KEY.replace("/", "\\\\\\/")],
  ["in Unicode escapes", KEY.replace("/", "\\u002F").replace("s", "\\u0073")],
  ["in a URL", encodeURIComponent(KEY)],
  ["in a URL, in lower case", encodeURIComponent(KEY).toLowerCase()],
  ["in a URL inside a URL", encodeURIComponent(encodeURIComponent(KEY))],
  ["in hexadecimal entities", KEY.replace("/", "&#x2F;").replace("=", "&#x3d;")],
  ["in decimal entities", KEY.replace("/", "&#047;").replace("+", "&#43;")],
  ["in named entities", KEY.replace("/", "&sol;").replace("+", "&plus;")],
  ["in an entity escaped again", KEY.replace("/", "&amp;#x2F;")],
  ["in an entity inside Go's JSON", KEY.replace("/", "\\u0026#x2F;")],
])("a key is hidden %s", (_name, echo) => {
  expect(redactor([KEY]).text(`Bad key ${echo}.`)).toBe("Bad key [key].");
  expect(read(KEY, 200, `{"choices":[{"message":{"content":"It is ${echo}"}}]}`).reply.reply).toBe("It is [key]");
});

test.each([
  ["where an excerpt ends", 502, `${"x".repeat(285)}${KEY}`, {}],
  ["in a redirect", 302, "", { location: `https://other.example/${encodeURIComponent(KEY)}` }],
])("no part of a key shows %s", (_name, status, body, headers) => {
  expect(read(KEY, status, body, headers).error).toMatch(/[x/]\[key\]/);
});

test("a key is hidden in the reason why there was no response", () => {
  expect(redactor([KEY]).exchange({ failure: `No route to /?k=${KEY}` })).toEqual({ failure: "No route to /?k=[key]" });
});

test.each(["ollama", "none", "EMPTY", "x", ""])("the placeholder %j leaves a reply alone", (key) => {
  expect(read(key, 200, completion("ollama has none: EMPTY x")).reply.reply).toBe("ollama has none: EMPTY x");
});

test("a short key is hidden in an error, but not inside other words", () => {
  expect(redactor(["pass"]).text("Bad password: pass")).toBe("Bad password: [key]");
});

test("a short key that is no word is hidden in a reply too", () => {
  expect(read("k7-1x9q2b4", 200, completion("Use k7-1x9q2b4")).reply.reply).toBe("Use [key]");
});

test.each([
  ["null", 400, '{"error":{"message":"Unknown field: max_tokens","param":null}}', "dialect"],
  ["token", 400, '{"error":"The input token count (9) exceeds the maximum number of tokens allowed (8)."}', "context"],
  ["error", 400, '{"error":{"code":"tool_use_failed","failed_generation":"error"}}', "answer"],
])("the placeholder %j does not change what an error means", (key, status, body, kind) => {
  const request = { model: "m", conversation: { turns: [] }, dialect: {} };
  expect(chat.interpret(redactor([key]).exchange({ status, headers: {}, body }), request).kind).toBe(kind);
});

test.each([
  ["a query", "https://host.example/v1?api-version=2027&api-key=abc%2Fd&code=xyz", undefined, ["abc/d", "xyz"]],
  ["a query's plus sign", "https://host.example/?key=a+b", undefined, ["a b", "a+b"]],
  [
    "nested fields",
    undefined,
    { top_p: 1, provider: { apiKey: "k1", headers: [{ Authorization: "Bearer k2" }] } },
    ["k1", "k2"],
  ],
  ["an address among the fields", undefined, { api_base: "https://host.example/?access_token=k3" }, ["k3"]],
  ["ordinary fields", "not a URL", { prompt_cache_key: "a", eos_token: "b", max_tokens: 5, user: "c" }, []],
])("the secrets in %s", (_name, url, extra, secrets) => {
  expect(secretsIn(url, extra)).toEqual(secrets);
});
