import { inRepo } from "../support/files.js";
import { execute, succeed } from "../support/process.js";

export const inVenv = (program) => inRepo(".venv/bin", program);

/** Runs one of this folder's scripts on JSON input, and parses its last line. */
export async function pythonJson(script, input, options = {}) {
  const output = await succeed(
    execute(inVenv("python"), [inRepo("test/integration", script)], { input: JSON.stringify(input), ...options }),
  );
  return JSON.parse(output.trim().split("\n").at(-1));
}
