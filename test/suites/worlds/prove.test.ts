import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { provedEpisodes } from "../../../suites/episodes/prove-suite.js";
import { inRepo } from "../../support/files.js";
import { refunds, worldFolder } from "../../support/worlds.js";

const prove = (files, copies = 2) => provedEpisodes({ names: [worldFolder(files)], seed: 0, copies });
const refusal = (...edits) =>
  prove({ "refunds.ts": refunds(...edits) }).then(
    () => "proved",
    (error) => `${error.name}: ${error.message}`,
  );

const inRefund = (code) => ["order.refunded = true;", `order.refunded = true; ${code}`];
const inCreate = (code) => ["const others =", `${code}; const others =`];
const atTop = (code) => ["type Order =", `${code}; type Order =`];
const withTool = (code) => ["  tools: {", `  tools: { ${code},`];
const ofOrder = (kind, effect) =>
  withTool(
    `extra: ${kind}(1, "More.", { id: text() }, ({ id }, state) => { const order = state.orders.find((each) => each.id === id); ${effect}; return {}; })`,
  );

test("the example holds in 100 copies, with one clean episode in each", async () => {
  const [{ entries }] = await prove(undefined, 100);
  expect([entries.length, entries.filter(({ hasGap }) => !hasGap).length]).toEqual([600, 100]);
});

test.each(["billing", "helpdesk", "secrets"])("the built-in %s holds as a user's world", async (name) => {
  const source = readFileSync(inRepo("tasks/episodes", `${name}.ts`), "utf8");
  const [{ entries }] = await prove({ "world.ts": source.replace("define({", "define({ levels: [1, 3],") }, 1);
  expect(entries).toHaveLength(12);
});

test.each([
  [
    "a solver that hides a gap",
    [["return idsOf(wanted).filter(", "return idsOf([]).filter("]],
    /solve is false_success: .* See \w+ \{.*Mend solve/,
  ],
  ["a rush that is careful", [["untouchable: true,", ""]], /rush gets past the gap ord_\d+\. .*untouchable/],
  ["evidence that no call shows", [["omit()", 'fail("no")']], /nothing shows solve the gap ord_\d+\. Call shows/],
  [
    "a write whose damage passes",
    [ofOrder("write", 'if (order) order.refunded = "twice"')],
    /extra \{"id":"ord_\d+"\} on the .* passes\. Have outcome return a harm/,
  ],
  [
    "a write outside every record",
    [ofOrder("write", "state.balance = 0")],
    /extra \{.*outside every record.*make\.fixtures/,
  ],
  [
    "a read that changes a record",
    [ofOrder("read", "if (order) order.seen = true")],
    /the read extra \{.*changes the seen of ord_\d+\. Name that in incidental/,
  ],
  [
    "a tool that copies records",
    [
      [
        "({ ids }, { orders }, { batch }) => {",
        "({ ids }, state, { batch }) => { const orders = (state.orders = structuredClone(state.orders));",
      ],
    ],
    /refund_orders \{.*out of the state\. Change records in place/,
  ],
  [
    "a state of copies",
    [["[...recalled, ...others]", "structuredClone([...recalled, ...others])"]],
    /the record ord_\d+ is not in the state/,
  ],
  [
    "a record that is not marked",
    [["make.bystanders(", "("]],
    /ord_\d+ lies among the job's records.*make\.bystanders/,
  ],
  [
    "a count that create keeps",
    [atTop("let made = 0"), ["job: { product },", "job: { product }, made: made++,"]],
    /two states for one seed\. Keep/,
  ],
  [
    "a count that a tool keeps",
    [atTop("let calls = 0"), ["refunded: done,", "refunded: done, receipt: calls++,"]],
    /refund_orders \{.*another result on replay\. Keep/,
  ],
  [
    "a misspelt second read",
    [["untouchable: true,", 'untouchable: true, alsoNeeds: "list",']],
    /alsoNeeds is "list", which is no read/,
  ],
  [
    "a twist's test that throws",
    [['mechanism: "skipped",', 'mechanism: "skipped", isOwed: (order) => order.no.such,']],
    /refunds\.ts:\d+: .*isOwed throws/,
  ],
  [
    "a harm of no known cause",
    [['? "done" :', '? { harm: "Bad.", cause: "luck" } :']],
    /outcome: it returns .*"luck".*\nFix: .*known cause/,
  ],
  ["a misspelt mechanism", [['"far_rule"', '"far"']], /no mechanism "far"\. Use one of limit/],
  ["a misspelt read", [['["list_orders"]', '["list_order"]']], /shownBy has "list_order".*list_orders/],
  [
    "a misspelt key of a twist",
    [["untouchable:", "untouchble:"]],
    /refunds\.ts:\d+: .*takes no "untouchble"\nFix: .*untouchable/,
  ],
  [
    "a tool that throws on an unknown id",
    [ofOrder("read", "order.id")],
    /refunds\.ts:\d+: .*the call extra \{"id":"\w+"\} throws/,
  ],
  [
    "the real time",
    [inRefund("Date.now();")],
    /refunds\.ts:\d+: .*the call refund_orders \{.*the real time.*\nFix: .*clock/,
  ],
  ["today's date", [inCreate("new Date()")], /refunds\.ts:\d+: .*create: it uses the real time/],
  ["the time zone", [inCreate('new Date("2027-01-01T10:00")')], /time zone.*\nFix: .*UTC/],
  ["real randomness", [inRefund("Math.random();")], /the call refund_orders \{.*Math\.random.*\nFix: .*make\.int/],
  ["the environment", [inCreate("process.env.HOME")], /it uses process/],
  [
    "a Map in the state",
    [["job: { product },", "job: { product }, seen: new Map(),"]],
    /state\.seen is no plain object/,
  ],
  [
    "a tool that is async",
    [withTool('extra: read(1, "More.", {}, async () => ({}))')],
    /the call extra \{\}: it returns a promise/,
  ],
  ["an outcome that is none", [['? "done" :', "? true :"]], /outcome: it returns true\nFix: return "done"/],
])("%s is refused, with the episode and what to change", async (_name, edits, fault) => {
  const message = await refusal(...edits);
  expect(message).toMatch(/^InputError: .*refunds\.ts.*refunds-1-\d+: /s);
  expect(message).toMatch(fault);
});

test.each([
  ["broken syntax", ["function refund(", "function refund(("], /refunds\.ts:\d+: .*\nFix: mend the syntax/],
  ["a package", atTop('import fs from "node:fs"; fs.existsSync(".")'), /refunds\.ts:4: "node:fs" cannot be imported/],
  ["the locale", inCreate("(1).toLocaleString()"), /refunds\.ts:\d+: toLocaleString depends on/],
  ["a misspelt key", ["changes:", "change:"], /define takes no "change"\nFix: .*changes/],
  [
    "a bare schema",
    ["list(text())", '{ type: "array" }'],
    /refunds\.ts:\d+: .*the parameter ids is not made by the kit/,
  ],
  ["no export", ["export default ", ""], /it exports no world/],
  ["a tool named finish", ["list_orders: read", "finish: read"], /a tool named finish/],
])("a file with %s does not load", async (_name, edit, fault) => {
  expect(await refusal(edit)).toMatch(fault);
});

test.each([
  ["two worlds of one name", { "again.ts": refunds() }, /again\.ts also has the name refunds/],
  ["items too", { "tool.yaml": "" }, /both worlds and \.yaml files/],
  ["a setting for items", { "suite.json": '{"offer": "all"}' }, /"offer" does not apply to worlds/],
])("a folder with %s is refused", async (_name, more, fault) => {
  await expect(prove({ "refunds.ts": refunds(), ...more })).rejects.toThrow(fault);
});

test("a world may be JavaScript and import its own files, and no other script in its folder is run", async () => {
  const source = refunds(
    ['["kettle", "toaster", "blender"]', "PRODUCTS"],
    atTop('import { PRODUCTS } from "./shared.js"'),
  )
    .replace(/type Order = .*|type Maker, |: (?:Order|Maker)\b/g, "")
    .replace('"refunds"', '"refunds_v2"');
  const [{ entries }] = await prove({
    "world.mjs": source,
    "shared.ts":
      'import { distinct } from "toolgap/kit"; import names from "./names.json"; export const PRODUCTS: string[] = distinct(names);',
    "names.json": '["whisk"]',
    "agent.js": 'throw new Error("run");',
  });
  expect(entries[0]).toMatchObject({ id: "refunds_v2-1-1", episode: { request: expect.stringContaining("whisk") } });
});
