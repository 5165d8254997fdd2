import { initSuite, type Started } from "../../init/init.js";
import type { Server } from "../../init/mcp.js";
import { readSource, type Source } from "../../init/source.js";
import { initWorld } from "../../init/world.js";
import { InputError, printable } from "../../scorer/core/index.js";
import { write } from "../../scorer/stdout.js";
import { notify } from "../print.js";

interface Options extends Partial<Server> {
  from?: string;
  world?: string;
  out: string;
  update?: boolean;
}

export async function run(options: Options): Promise<void> {
  if (options.world !== undefined) {
    const file = initWorld(options.world, options.out);
    return write(printable(`Wrote ${file}\n\nNext: edit it, then run toolgap check --suite ${options.out}\n`));
  }
  const source = await sourceFor(options);
  const started = initSuite(source, options.out, options.update);
  const skipped = started.filter(({ status }) => status === "skipped").length;
  if (skipped > 0) process.exitCode = skipped === source.tools.length ? 2 : 1;
  const lines = started.flatMap(({ tool, status, notes }) => [
    `${tool}: ${status}`,
    ...notes.map((note) => `  ${note}`),
  ]);
  await write(printable(`${lines.join("\n")}\n\nNext: ${nextStep(started, options.out)}\n`));
  if (source.others > 0)
    notify(`${source.others} left out: they have no name, or are a provider's built-in tools with no schema.`);
}

async function sourceFor({ from, mcp, mcpEnv, keyEnv }: Options): Promise<Source> {
  if (from !== undefined) return readSource(from);
  if (mcp === undefined)
    throw new InputError("there are no tools to start from", "give --from FILE, --mcp COMMAND or --world NAME");
  const { readServer } = await import("../../init/mcp.js");
  return readServer({ mcp, mcpEnv, keyEnv });
}

function nextStep(started: Started[], folder: string): string {
  const check = `run toolgap check --suite ${folder}`;
  const any = (wanted: Started["status"]): boolean => started.some(({ status }) => status === wanted);
  if (any("differs")) return "to take these changes and keep your items, run the same command with --update";
  return any("updated")
    ? `${check}, to see whether your items still hold`
    : `finish the drafts that you want, then ${check}`;
}
