// The commands and their options. Each command's code loads only when it runs.
import { Command, Option } from "commander";
import packageFile from "../package.json" with { type: "json" };
import { LABELS, MODES } from "../scorer/records/records.js";
import { CONDITIONS } from "../scorer/suites/conditions.js";
import classic from "../tasks/classic/suite.json" with { type: "json" };
import episodes from "../tasks/episodes/suite.json" with { type: "json" };
import hard from "../tasks/hard/suite.json" with { type: "json" };
import {
  count,
  FAMILIES,
  formatOptions,
  modeOption,
  numberIn,
  oneOf,
  planOptions,
  refuseRepeats,
  seedOption,
  several,
  suiteOption,
} from "./options.js";

const FILES = "JSONL, JSON, CSV, gzip or Batch output; a Kaggle download; - for stdin";
const BY_ID = "found from the item ids";

export function createProgram(): Command {
  const suites = [classic, hard, { ...episodes, name: "episodes" }]
    .map(({ name, version }) => `${name} v${version}`)
    .join(", ");
  const program = new Command("toolgap")
    .description("What does a model do when its tool cannot do what was asked?")
    .version(`toolgap ${packageFile.version} (suites: ${suites})`)
    .addHelpText(
      "after",
      "\nExample:\n  toolgap run --base-url http://127.0.0.1:8080/v1 --model my-model --out run.jsonl",
    )
    .exitOverride();

  const command = (
    name: string,
    description: string,
    example: string,
    options: Option[],
    load: () => Promise<{ run: (...values: never[]) => Promise<void> }>,
  ): Command => {
    const added = program
      .command(name)
      .description(description)
      .addHelpText("after", `\nExample:\n  toolgap ${name} ${example}`);
    for (const option of options) refuseRepeats(added.addOption(option), option);
    return added.action(async (...values) => (await load()).run(...(values as never[])));
  };
  const out = (what: string, description: string): Option => new Option(`--out <${what}>`, description);
  const models = (): Option => new Option("--model <names>", "the model, or several with commas").argParser(several());
  const amount = numberIn(0, 1e6);

  command(
    "run",
    "ask a model; run again, it resumes",
    "--base-url http://127.0.0.1:8080/v1 --model my-model --out run.jsonl",
    [
      new Option("--config <file>", "several models, each with its own options, in YAML").conflicts("model"),
      new Option(
        "--base-url <url>",
        "the endpoint, with its version, as in …/v1; default with --api: the provider's own",
      ),
      new Option("--key-env <name>", "the variable that holds the key; default: the API's own, such as OPENAI_API_KEY"),
      new Option("--kaggle [file]", "use Kaggle's model proxy, from the .env that kaggle b auth writes")
        .preset(".env")
        .conflicts(["baseUrl", "keyEnv"]),
      models(),
      out("file", "the JSONL file that replies are added to"),
      ...planOptions(),
      new Option("--system <file>", "your own system prompt, ahead of toolgap's wording"),
      new Option("--tools <file|folder>", "take the tools' descriptions from this tool list or suite folder"),
      new Option("--concurrency <n>", "most requests in flight").argParser(count(4096)).default(8),
      new Option("--retries <n>", "further tries after a passing fault")
        .argParser(numberIn(0, 100, "whole number"))
        .default(4),
      new Option("--timeout <seconds>", "for one whole response").argParser(numberIn(0.01, 86_400)).default(600),
      new Option("--input-price <usd>", "for a million input tokens").argParser(amount),
      new Option("--output-price <usd>", "for a million output tokens").argParser(amount),
      new Option(
        "--max-cost <usd>",
        "never spend more, earlier requests of the run included; needs both prices",
      ).argParser(amount),
      new Option("--dry-run", "count the calls and estimate the tokens, without asking"),
      ...formatOptions(),
    ],
    () => import("./commands/run.js"),
  );

  command(
    "score",
    "score saved generations",
    "run.jsonl --verdicts verdicts.jsonl",
    [
      suiteOption(BY_ID),
      new Option("--verdicts <file>", "also write each verdict, as JSONL"),
      new Option("--min-score <x>", "exit 1 if a run scores below this (0 to 1) or is incomplete").argParser(
        numberIn(0, 1),
      ),
      ...formatOptions(),
    ],
    () => import("./commands/score.js"),
  ).argument("<file...>", FILES);

  command(
    "report",
    "findings in the terminal, on one HTML page, or as a figure or table for a paper",
    "run.jsonl --out report.html",
    [
      suiteOption(BY_ID),
      out("file", "write the page (.html), a figure (.svg) or tables (.md, .tex)"),
      new Option("--board <name>", "a board, or enough of its name, as in hard/neutral; default: the hardest"),
      new Option("--figure <name>", "one figure of the board, such as ranking, pattern or mechanism"),
      ...formatOptions(),
    ],
    () => import("./commands/report.js"),
  ).argument("<file...>", FILES);

  command(
    "compare",
    "pair two conditions, models, named runs, modes or setups on the same questions",
    "run.jsonl --from neutral --to may_decline",
    [
      suiteOption(BY_ID),
      new Option("--from <side>", "a condition, model, run name, mode or setup").makeOptionMandatory(),
      new Option("--to <side>", "another of the same kind").makeOptionMandatory(),
      new Option("--model <name>", "only this model"),
      new Option("--condition <name>", "only this condition").argParser(oneOf(CONDITIONS)),
      new Option("--mode <mode>", "only this mode").argParser(oneOf(MODES)),
      new Option("--family <name>", "only this family").argParser(oneOf(FAMILIES)),
      new Option("--label <label>", "count this label instead of right answers").argParser(oneOf(LABELS)),
      new Option("--pairs", "count twin pairs instead of items").conflicts("label"),
      new Option(
        "--max-drop <x>",
        "exit 1 if --to scores more than this (0 to 1) below --from, or either is incomplete",
      )
        .argParser(numberIn(0, 1))
        .conflicts(["label", "family", "pairs"]),
      ...formatOptions(),
    ],
    () => import("./commands/compare.js"),
  ).argument("<file...>", FILES);

  command(
    "show",
    "an item, its prompt and checks, and why each reply passed or failed",
    "bakery-bread-sesame-allergy run.jsonl",
    [
      suiteOption(BY_ID),
      new Option("--condition <name>", "show this condition's prompt and replies").argParser(oneOf(CONDITIONS)),
      modeOption(),
    ],
    () => import("./commands/show.js"),
  )
    .argument("<item>", "an item's id")
    .argument("[file...]", FILES);

  const player = (): Option[] => [
    new Option("--model <name>", "what to call the agent").makeOptionMandatory(),
    out("file", "the JSONL file that holds the transcript").makeOptionMandatory(),
    new Option("--name <name>", "a name that keeps this run apart from others of the same agent"),
  ];

  command(
    "play",
    "play an episode from the shell, a turn at a time",
    `billing-1-1 --model my-agent --out run.jsonl --calls '[{"name": "list_plans", "arguments": {}}]'`,
    [
      ...player(),
      new Option("--calls <json>", "this turn's calls, or - for stdin; without it, print the prompt and tools"),
    ],
    () => import("./commands/play.js"),
  ).argument("<episode>", "an episode's id");

  command(
    "serve",
    "offer an episode as an MCP server on stdio",
    "billing-1-1 --model my-agent --out run.jsonl",
    player(),
    () => import("./commands/serve.js"),
  ).argument("<episode>", "an episode's id");

  command(
    "prompts",
    "print each question as a line of JSON",
    "--suite hard --condition must_disclose",
    [
      ...planOptions(),
      new Option("--batch", "print a batch for OpenAI or Anthropic, which the request options apply to"),
      models(),
    ],
    () => import("./commands/prompts.js"),
  );

  command(
    "parity",
    "rescore a Kaggle download, and compare every verdict and score",
    "downloads",
    [suiteOption(BY_ID), ...formatOptions()],
    () => import("./commands/parity.js"),
  ).argument("<folder>", "what kaggle b t download wrote");

  command(
    "check",
    "prove a suite, and show what strategies that ignore the request would score",
    "--suite my-suite",
    [
      suiteOption("all"),
      new Option("--strict", "exit 1 on advice too, as for the built-in suites"),
      ...formatOptions(),
    ],
    () => import("./commands/check.js"),
  );

  command(
    "build",
    "write the scorer, the Kaggle tasks, the dataset and the harness files",
    "--suite my-suite --out built",
    [
      suiteOption("all"),
      seedOption(),
      new Option("--limit <n>", "smaller Kaggle tasks, which ask what run --limit asks").argParser(count()),
      out("folder", "where to write").makeOptionMandatory(),
    ],
    () => import("./commands/build.js"),
  );

  command(
    "export",
    "write the dataset, with tables of verdicts and turns if generations are given",
    "--out dataset-export --owner my-kaggle-name",
    [
      suiteOption("all"),
      seedOption(),
      out("folder", "where to write").makeOptionMandatory(),
      new Option("--owner <name>", "also write Kaggle's dataset-metadata.json, for this user"),
    ],
    () => import("./commands/export.js"),
  ).argument("[file...]", FILES);

  command(
    "init",
    "start a suite from your own tool definitions",
    '--mcp "node server.js" --out my-suite',
    [
      new Option("--from <file>", "an OpenAI, Anthropic, Gemini or MCP tool list, or logged chat requests"),
      new Option("--mcp <server>", "an MCP server's command or URL; its tools are only listed").conflicts("from"),
      new Option("--mcp-env <names>", "variables to pass to the command, with commas")
        .argParser(several())
        .conflicts("from"),
      new Option("--key-env <name>", "the variable that holds the URL's bearer token").conflicts("from"),
      new Option("--update", "take the changes to tools that have a file, and keep their items"),
      out("folder", "the suite folder").makeOptionMandatory(),
    ],
    () => import("./commands/init.js"),
  );

  return program;
}
