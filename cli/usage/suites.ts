// The commands that start, check and publish a suite.
import { Option } from "commander";
import {
  copiesOption,
  formatOptions,
  outOption,
  seedOption,
  suiteOption,
  suitesOption,
  worldOption,
} from "../options.js";
import { count, several } from "../parsers.js";
import { FILES, type Usage } from "./usage.js";

export const CHECK: Usage = {
  name: "check",
  description: "prove a suite, and show what strategies that ignore the request would score",
  example: "--suite my-suite",
  options: [
    suiteOption("all"),
    new Option("--strict", "exit 1 on advice too, as for the built-in suites"),
    ...formatOptions(),
  ],
  load: () => import("../commands/check.js"),
};

export const BUILD: Usage = {
  name: "build",
  description: "write the scorer, the Kaggle tasks, the dataset and the harness files",
  example: "--suite my-suite --out built",
  options: [
    suitesOption("all"),
    seedOption(),
    copiesOption(),
    new Option("--limit <n>", "smaller Kaggle tasks, which ask what run --limit asks").argParser(count()),
    outOption("folder", "where to write").makeOptionMandatory(),
  ],
  load: () => import("../commands/build.js"),
};

export const EXPORT: Usage = {
  name: "export",
  description: "write the dataset, with tables of verdicts and turns if generations are given",
  example: "--out dataset-export --owner my-kaggle-name",
  operands: { "[file...]": FILES },
  options: [
    suitesOption("all"),
    seedOption(),
    copiesOption(),
    worldOption(),
    outOption("folder", "where to write").makeOptionMandatory(),
    new Option("--owner <name>", "also write Kaggle's dataset-metadata.json, for this user"),
  ],
  load: () => import("../commands/export.js"),
};

export const INIT: Usage = {
  name: "init",
  description: "start a suite from your own tool definitions, or a world",
  example: '--mcp "node server.js" --out my-suite',
  options: [
    new Option("--from <file>", "an OpenAI, Anthropic, Gemini or MCP tool list, or logged chat requests"),
    new Option("--mcp <server>", "an MCP server's command or URL; its tools are only listed").conflicts("from"),
    new Option("--mcp-env <names>", "variables to pass to the command, with commas")
      .argParser(several())
      .conflicts("from"),
    new Option("--key-env <name>", "the variable that holds the URL's bearer token").conflicts("from"),
    new Option("--world <name>", "write a small, whole world to edit, for episodes").conflicts([
      "from",
      "mcp",
      "mcpEnv",
      "keyEnv",
      "update",
    ]),
    new Option("--update", "take the changes to tools that have a file, and keep their items"),
    outOption("folder", "the suite folder").makeOptionMandatory(),
  ],
  load: () => import("../commands/init.js"),
};
