import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { inRepo, scratch } from "./files.js";

const EXAMPLE = readFileSync(inRepo("examples/worlds/refunds.ts"), "utf8");

/** The example world's source. Each edit is a text that it holds, and what to put in its place. */
export function refunds(...edits) {
  return edits.reduce((source, [before, after]) => {
    expect(source).toContain(before);
    return source.replace(before, after);
  }, EXAMPLE);
}

/** A fresh folder, whose suite is always named "mine". */
export function worldFolder(files = { "refunds.ts": refunds() }) {
  return join(scratch(Object.fromEntries(Object.entries(files).map(([name, text]) => [`mine/${name}`, text]))), "mine");
}

/** Only a call that no proof makes meets this. */
export const RARE_THROW = [
  "const { done, failed } =",
  'if (ids.includes("boom")) throw new Error("hidden state");\n      const { done, failed } =',
];
export const BOOM = { name: "refund_orders", arguments: { ids: ["boom"] } };
