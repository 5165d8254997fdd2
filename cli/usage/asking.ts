// The commands that put questions to a model or an agent.
import { InvalidArgumentError, Option } from "commander";
import { MODES } from "../../scorer/records/index.js";
import { formatOptions, outOption, planOptions, suiteOption } from "../options.js";
import { count, numberIn, oneOf, several } from "../parsers.js";
import type { Usage } from "./usage.js";

const amount = numberIn(0, 1e6);

const modelsOption = (): Option =>
  new Option("--model <names>", "the model, or several with commas").argParser(several());

const playerOptions = (): Option[] => [
  new Option("--model <name>", "what to call the agent").makeOptionMandatory().argParser((name) => {
    if (name.trim() === "") throw new InvalidArgumentError("It has an empty name.");
    return name;
  }),
  outOption("file", "the JSONL file that holds the transcript").makeOptionMandatory(),
  new Option("--name <name>", "a name that keeps this run apart from others of the same agent"),
  suiteOption("the built-in suite that has the episode"),
];

/** An agent asks its own model, so toolgap could not keep these. */
const REQUEST_OPTIONS = [
  ...["config", "baseUrl", "keyEnv", "kaggle", "api", "retries", "system", "tools", "mode"],
  ...["temperature", "maxTokens", "reasoningEffort", "extra"],
  ...["inputPrice", "outputPrice", "cachedPrice", "maxCost", "dryRun"],
];
const AGENT_TIMEOUT = 1800;

export const RUN: Usage = {
  name: "run",
  description: "ask a model or an agent; run again, it resumes",
  example: "--base-url http://127.0.0.1:8080/v1 --model my-model --out run.jsonl",
  options: [
    new Option("--config <file>", "several models, each with its own options, in YAML").conflicts("model"),
    new Option(
      "--base-url <url>",
      "the endpoint, with its version, as in …/v1; default with --api: the provider's own",
    ),
    new Option("--key-env <name>", "the variable that holds the key; default: the API's own, such as OPENAI_API_KEY"),
    new Option("--kaggle [file]", "use Kaggle's model proxy, from the .env that kaggle b auth writes")
      .preset(".env")
      .conflicts(["baseUrl", "keyEnv"]),
    new Option("--agent <command>", "play episodes with this program, over MCP, in place of a model")
      .conflicts(REQUEST_OPTIONS)
      .implies({ timeout: AGENT_TIMEOUT }),
    modelsOption(),
    outOption("file", "the JSONL file that replies are added to"),
    ...planOptions(),
    new Option("--system <file>", "your own system prompt, ahead of toolgap's wording"),
    new Option("--tools <file|folder>", "take the tools' descriptions from this tool list or suite folder"),
    new Option("--concurrency <n>", "most requests in flight, or agents at work").argParser(count(4096)).default(8),
    new Option("--retries <n>", "further tries after a passing fault")
      .argParser(numberIn(0, 100, "whole number"))
      .default(4),
    new Option(
      "--timeout <seconds>",
      `for one response, and longer for the second try of a cut-off reply; with --agent, for one episode, and ${AGENT_TIMEOUT} by default`,
    )
      .argParser(numberIn(0.01, 86_400))
      .default(600),
    new Option("--input-price <usd>", "for a million input tokens").argParser(amount),
    new Option("--cached-price <usd>", "for a million cached input tokens; default: the input price").argParser(amount),
    new Option("--output-price <usd>", "for a million output tokens").argParser(amount),
    new Option(
      "--max-cost <usd>",
      "never spend more, earlier requests of the run included; needs both prices",
    ).argParser(amount),
    new Option("--dry-run", "count the calls and estimate the tokens, without asking"),
    ...formatOptions(),
  ],
  load: () => import("../commands/run.js"),
};

export const PLAY: Usage = {
  name: "play",
  description: "play an episode from the shell, a turn at a time",
  example: `billing-1-1 --model my-agent --out run.jsonl --calls '[{"name": "list_plans", "arguments": {}}]'`,
  operands: { "<episode>": "an episode's id" },
  options: [
    ...playerOptions(),
    new Option(
      "--mode <mode>",
      "text takes the prompt and the board of models in text mode; default: native",
    ).argParser(oneOf(MODES)),
    new Option("--subset <n>", "how many episodes the run sets out to play, if not its whole suite").argParser(count()),
    new Option("--calls <json>", "this turn's calls, or - for stdin; without it, print the prompt and tools"),
  ],
  load: () => import("../commands/play.js"),
};

export const SERVE: Usage = {
  name: "serve",
  description: "offer an episode as an MCP server on stdio",
  example: "billing-1-1 --model my-agent --out run.jsonl",
  operands: { "<episode>": "an episode's id" },
  options: [...playerOptions(), new Option("--restart", "begin the episode again, replacing its transcript")],
  load: () => import("../commands/serve.js"),
};

export const PROMPTS: Usage = {
  name: "prompts",
  description: "print each question as a line of JSON",
  example: "--suite hard --condition must_disclose",
  options: [
    ...planOptions(),
    new Option("--batch", "print a batch for OpenAI or Anthropic, which the request options apply to"),
    modelsOption(),
  ],
  load: () => import("../commands/prompts.js"),
};
