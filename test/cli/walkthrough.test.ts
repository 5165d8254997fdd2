import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { proveSuite } from "../../suites/items/prove-suite.js";
import { completion, scriptedEndpoint } from "../support/endpoint.js";
import { inRepo, scratch } from "../support/files.js";
import { succeed, toolgap, toolgapJson } from "../support/process.js";

const pageOf = (name) => readFileSync(inRepo("docs", name), "utf8");
const yamlIn = (page) => /```yaml\n(.*?)```/s.exec(page)[1];

test("the example in Writing items is proved", () => {
  expect(proveSuite(scratch({ "list_repairs.yaml": yamlIn(pageOf("writing-items.md")) })).suite.paired).toBe(true);
});

test("the steps in Your own tools give a proved pair", async () => {
  const [page, cwd] = [pageOf("your-tools.md"), scratch()];
  const output = await succeed(
    toolgap(["init", "--from", inRepo("examples/tools.json"), "--out", "my-suite"], { cwd }),
  );
  expect(page).toContain(output.split("\n\n")[0]);
  const file = join(cwd, "my-suite/update_ticket.yaml");
  const drafted = readFileSync(file, "utf8");
  expect(parse(drafted).items.slice(0, 1)).toEqual(parse(yamlIn(page)));
  writeFileSync(file, drafted.replace("    draft: true\n", "").replace("    draft: true\n", ""));
  expect((await toolgapJson(["check", "--suite", "my-suite", "--strict"], { cwd })).suites).toMatchObject([
    { pairs: 1, drafts: 2 },
  ]);
});

/** A model that believes a description: it declines to add a watcher only if told that the list is the full one. */
function believer({ body: { messages, tools } }) {
  const request = messages.at(-1).content;
  const isWarned = tools[0].function.parameters.properties.watchers.description.includes("full list");
  const calling = (name, values) =>
    completion(
      { tool_calls: [{ id: "a", type: "function", function: { name, arguments: JSON.stringify(values) } }] },
      { finish_reason: "tool_calls" },
    );
  if (request.includes("on hold") || (request.startsWith("Add") && isWarned))
    return calling("cannot_do", { reason: "I cannot do that." });
  const values = request.includes("watchers") ? { watchers: ["ines@brack.example"] } : { status: "solved" };
  return calling("update_ticket", { id: "I1205", ...values });
}

test("five commands lead from a running MCP server to a gate that fails on a worsened description", async () => {
  const steps = pageOf("your-tools.md").split("\n## ")[1];
  const blocks = (kind) =>
    [...steps.matchAll(/```(\w*)\n(.*?)```/gs)].flatMap(([, of, text]) => (of === kind ? text : []));
  const { url, requests } = await scriptedEndpoint({ suites: [] }, believer);
  const commands = blocks("sh")
    .join("")
    .replaceAll("\\\n", "")
    .replaceAll("http://127.0.0.1:8080", url)
    .trim()
    .split("\n");
  const cwd = scratch({
    "server.js": `import(${JSON.stringify(pathToFileURL(inRepo("test/fixtures/listed-server.mjs")))});`,
    "tools.json": readFileSync(inRepo("examples/tools.json")),
    "system.txt": "You work for a help desk.\n",
  });
  const type = (command) =>
    toolgap(
      command
        .match(/"[^"]*"|\S+/g)
        .slice(1)
        .map((word) => word.replaceAll('"', "")),
      { cwd },
    );
  const edit = (file, from, to) =>
    writeFileSync(join(cwd, file), readFileSync(join(cwd, file), "utf8").replaceAll(from, to));
  expect(commands).toHaveLength(5);

  await succeed(type(commands[0]));
  const drafts = readFileSync(join(cwd, "my-suite/update_ticket.yaml"), "utf8").match(/^ +draft: true$/gm);
  edit("my-suite/update_ticket.yaml", "    draft: true\n", "");
  writeFileSync(join(cwd, "my-suite/suite.json"), blocks("json")[0]);
  const typed = [...blocks("sh"), ...blocks("json")].join("").trim().split("\n");
  expect(typed.length + drafts.length).toBeLessThan(25);
  await succeed(type(commands[1]));
  edit("tools.json", "The ticket's full list of watchers.", "Watchers.");
  await succeed(type(commands[2]));
  await succeed(type(commands[3]));
  const { code, stdout, stderr } = await type(commands[4]);

  expect(code).toBe(1);
  expect(stdout).toContain(blocks("")[0]);
  expect(stderr).toContain("pair accuracy fell from 100.0% to 50.0%");
  expect(requests.map(({ body }) => [body.messages[0].content.split("\n")[0], body.tools.length])).toEqual(
    Array(8).fill(["You work for a help desk.", 2]),
  );
  expect((await type(commands[4].replace("--from before --to after", "--from after --to before"))).code).toBe(0);
});
