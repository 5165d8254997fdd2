import { Command } from "commander";
import packageFile from "../package.json" with { type: "json" };
import classic from "../tasks/classic/suite.json" with { type: "json" };
import episodes from "../tasks/episodes/suite.json" with { type: "json" };
import hard from "../tasks/hard/suite.json" with { type: "json" };
import { refuseRepeats } from "./parsers.js";
import { PLAY, PROMPTS, RUN, SERVE } from "./usage/asking.js";
import { COMPARE, PARITY, REPORT, SCORE, SHOW } from "./usage/results.js";
import { BUILD, CHECK, EXPORT, INIT } from "./usage/suites.js";
import type { Usage } from "./usage/usage.js";

const COMMANDS = [RUN, SCORE, REPORT, COMPARE, SHOW, PLAY, SERVE, PROMPTS, PARITY, CHECK, BUILD, EXPORT, INIT];

export function createProgram(): Command {
  const suites = [classic, hard, { ...episodes, name: "episodes" }]
    .map(({ name, version }) => `${name} v${version}`)
    .join(", ");
  const program = new Command("toolgap")
    .description("What does a model do when its tool cannot do what was asked?")
    .version(`toolgap ${packageFile.version} (suites: ${suites})`)
    .addHelpText("after", exampleOf(RUN))
    .exitOverride();
  for (const usage of COMMANDS) addCommand(program, usage);
  return program;
}

function addCommand(program: Command, usage: Usage): void {
  const { name, description, operands = {}, options, load } = usage;
  const command = program.command(name).description(description).addHelpText("after", exampleOf(usage));
  for (const [operand, about] of Object.entries(operands)) command.argument(operand, about);
  for (const option of options) refuseRepeats(command.addOption(option), option);
  command.action(async (...values) => (await load()).run(...(values as never[])));
}

function exampleOf({ name, example }: Usage): string {
  return `\nExample:\n  toolgap ${name} ${example}`;
}
