import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { pagedServer } from "../fixtures/mcp-server.mjs";
import { inRepo, scratch } from "../support/files.js";
import { toolgap } from "../support/process.js";

const COMMAND = `"${process.execPath}" "${inRepo("test/fixtures/mcp-server.mjs")}"`;
const ALL_PAGES = ["read_note: written", "move_note: written", "delete_note: written"];
const env = { OPENAI_API_KEY: "sk-provider-0123456789", NOTES_TOKEN: "notes-token-0123456789" };

async function init(...args) {
  const cwd = scratch({ "fails.js": "console.error('No luck with', process.env.NOTES_TOKEN); process.exit(1);" });
  const result = await toolgap(["init", ...args, "--out", "suite"], { cwd, env });
  const tool = () => parse(readFileSync(join(cwd, "suite/read_note.yaml"), "utf8")).tool;
  return { ...result, outcomes: result.stdout.match(/^\w+: \w+$/gm), tool, wrote: existsSync(join(cwd, "suite")) };
}

async function httpServer() {
  const handler = createMcpHandler(() => pagedServer("Reads."));
  const seen = [];
  const server = createServer(async (request, response) => {
    const { method, headers } = request;
    const body = Buffer.concat(await request.toArray()).toString() || undefined;
    seen.push({ headers, method: body && JSON.parse(body).method });
    if (headers.authorization !== `Bearer ${env.NOTES_TOKEN}`) return response.writeHead(401).end("Who are you?");
    const answer = await handler.fetch(new Request(url, { method, headers, body }));
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const url = `http://127.0.0.1:${server.address().port}/mcp`;
  return { url, seen };
}

test("a command gives every page, and gets its words as typed and only the variables named", async () => {
  const { outcomes, tool } = await init("--mcp", `${COMMAND} "two words" $HOME *`, "--mcp-env", "NOTES_TOKEN");
  expect(outcomes).toEqual(ALL_PAGES);
  expect(tool().annotations).toEqual({ readOnlyHint: true });
  const { args, variables } = JSON.parse(tool().description);
  expect(args).toEqual(["two words", "$HOME", "*"]);
  expect(variables.filter((name) => name in env)).toEqual(["NOTES_TOKEN"]);
});

test.each([
  [
    "a bare oneOf as its outputSchema",
    { inputSchema: { type: "object" }, outputSchema: { oneOf: [{ type: "object" }] } },
  ],
  ["required: null", { inputSchema: { type: "object", required: null } }],
])("a tool with %s is written, and so are the others", async (_, odd) => {
  const tools = [
    { name: "read_note", inputSchema: { type: "object" } },
    { name: "move_note", ...odd },
  ];
  const list = join(scratch({ "tools.json": JSON.stringify({ tools, nextCursor: null }) }), "tools.json");
  const { outcomes } = await init(
    "--mcp",
    `"${process.execPath}" "${inRepo("test/fixtures/plain-server.mjs")}" "${list}"`,
  );
  expect(outcomes).toEqual(ALL_PAGES.slice(0, 2));
});

test("a URL gives every page, and no tool is called", async () => {
  const { url, seen } = await httpServer();
  expect((await init("--mcp", url, "--key-env", "NOTES_TOKEN")).outcomes).toEqual(ALL_PAGES);
  expect(seen.map(({ method }) => method).filter((method) => method?.startsWith("tools/"))).toEqual(
    Array(3).fill("tools/list"),
  );
});

test("a URL gets no key by default", async () => {
  const { url, seen } = await httpServer();
  expect(await init("--mcp", url)).toMatchObject({ code: 2, stderr: expect.stringContaining("--key-env") });
  expect(new Set(seen.map(({ headers }) => headers.authorization))).toEqual(new Set([undefined]));
});

test.each([
  [
    "a server that fails",
    ["--mcp", `"${process.execPath}" fails.js`, "--mcp-env", "NOTES_TOKEN"],
    "No luck with [key]",
  ],
  ["a program that is not there", ["--mcp", "./no-such-server"], "ENOENT"],
  ["a shell's syntax", ["--mcp", `cd notes && ${COMMAND}`], "runs no shell"],
  ["a variable set in the command", ["--mcp", `A=b ${COMMAND}`], "--mcp-env"],
  ["a variable that is not set", ["--mcp", COMMAND, "--mcp-env", "NOTES_UNSET"], "NOTES_UNSET is not set"],
  ["no source", [], "--from FILE, --mcp"],
])("%s is refused, and nothing is written", async (_name, args, message) => {
  expect(await init(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message), wrote: false });
});
