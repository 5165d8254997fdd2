import { initSuite } from "../../init/init.js";
import { write } from "../../scorer/stdout.js";
import { printable } from "../../scorer/text.js";
import { notify } from "../print.js";

export async function run({ from, out }: { from: string; out: string }): Promise<void> {
  const { started, others } = initSuite(from, out);
  const skipped = started.filter(({ outcome }) => outcome === "skipped").length;
  if (skipped > 0) process.exitCode = skipped === started.length ? 2 : 1;
  const lines = started.flatMap(({ tool, outcome, notes }) => [
    `${tool}: ${outcome}`,
    ...notes.map((note) => `  ${note}`),
  ]);
  await write(
    printable(`${lines.join("\n")}\n\nNext: finish the drafts that you want, then run toolgap check --suite ${out}\n`),
  );
  if (others > 0) notify(`${others} left out: they have no name, or are a provider's built-in tools with no schema.`);
}
