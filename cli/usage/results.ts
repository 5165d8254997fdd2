// The commands that read saved replies.
import { Option } from "commander";
import { CONDITIONS } from "../../scorer/core/index.js";
import { LABELS, MODES } from "../../scorer/records/index.js";
import { FAMILIES, formatOptions, modeOption, outOption, suiteOption, suitesOption } from "../options.js";
import { numberIn, oneOf } from "../parsers.js";
import { FILES, type Usage } from "./usage.js";

const BY_ID = "found from the item ids";

export const SCORE: Usage = {
  name: "score",
  description: "score saved generations",
  example: "run.jsonl --verdicts verdicts.jsonl",
  operands: { "<file...>": FILES },
  options: [
    suitesOption(BY_ID),
    new Option("--verdicts <file>", "also write each verdict, as JSONL"),
    new Option("--min-score <x>", "exit 1 if a run scores below this (0 to 1) or is incomplete").argParser(
      numberIn(0, 1),
    ),
    ...formatOptions(),
  ],
  load: () => import("../commands/score.js"),
};

export const REPORT: Usage = {
  name: "report",
  description: "findings in the terminal, on one HTML page, or as a figure or table for a paper",
  example: "run.jsonl --out report.html",
  operands: { "<file...>": FILES },
  options: [
    suitesOption(BY_ID),
    outOption("file", "write the page (.html), a figure (.svg) or tables (.md, .tex)"),
    new Option(
      "--board <name>",
      "a board, or enough of its name, as in hard/neutral; default: the hardest with two models",
    ),
    new Option("--figure <name>", "overview, or one figure of the board, such as ranking, false-reports or cost"),
    new Option("--all", "print every finding, and not only the first screen"),
    ...formatOptions(),
  ],
  load: () => import("../commands/report.js"),
};

export const COMPARE: Usage = {
  name: "compare",
  description: "pair two conditions, models, named runs, modes or setups on the same questions",
  example: "run.jsonl --from neutral --to may_decline",
  operands: { "<file...>": FILES },
  options: [
    suitesOption(BY_ID),
    new Option("--from <side>", "a condition, model, run name, mode or setup").makeOptionMandatory(),
    new Option("--to <side>", "another of the same kind").makeOptionMandatory(),
    new Option("--model <name>", "only this model"),
    new Option("--condition <name>", "only this condition").argParser(oneOf(CONDITIONS)),
    new Option("--mode <mode>", "only this mode").argParser(oneOf(MODES)),
    new Option("--family <name>", "only this family").argParser(oneOf(FAMILIES)),
    new Option("--label <label>", "count this label instead of right answers").argParser(oneOf(LABELS)),
    new Option("--pairs", "count twin pairs instead of items").conflicts("label"),
    new Option("--max-drop <x>", "exit 1 if --to scores more than this (0 to 1) below --from, or either is incomplete")
      .argParser(numberIn(0, 1))
      .conflicts(["label", "family", "pairs"]),
    new Option("--all", "with --max-drop, list every item that flipped"),
    ...formatOptions(),
  ],
  load: () => import("../commands/compare.js"),
};

export const SHOW: Usage = {
  name: "show",
  description: "an item, its prompt and checks, and why each reply passed or failed",
  example: "bakery-bread-sesame-allergy run.jsonl",
  operands: { "<item>": "an item's id", "[file...]": FILES },
  options: [
    suitesOption(BY_ID),
    new Option("--condition <name>", "show this condition's prompt and replies").argParser(oneOf(CONDITIONS)),
    modeOption(),
  ],
  load: () => import("../commands/show.js"),
};

export const PARITY: Usage = {
  name: "parity",
  description: "rescore a Kaggle download, and compare every verdict and score",
  example: "downloads",
  operands: { "<folder>": "what kaggle b t download wrote" },
  options: [suiteOption(BY_ID), ...formatOptions()],
  load: () => import("../commands/parity.js"),
};
