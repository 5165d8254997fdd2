import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { proveSuite } from "../build/prove-suite.js";
import { inRepo, scratch } from "./support/files.js";
import { succeed, toolgap, toolgapJson } from "./support/process.js";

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
  expect(drafted).toContain(yamlIn(page));
  writeFileSync(file, drafted.replace("    draft: true\n", "").replace("    draft: true\n", ""));
  expect((await toolgapJson(["check", "--suite", "my-suite", "--strict"], { cwd })).suites).toMatchObject([
    { pairs: 1, drafts: 2 },
  ]);
});
