import { extname } from "node:path";
import { OutputFile } from "../../io/output.js";
import { boardsInOrder } from "../../report/analysis/board-order.js";
import { type Findings, FindingsCollector } from "../../report/analysis/findings.js";
import { boardFigures } from "../../report/figures/board-figures.js";
import type { Figure } from "../../report/figures/figure.js";
import { overviewFigure } from "../../report/figures/overview.js";
import { svgOf } from "../../report/figures/svg.js";
import { tableOf } from "../../report/figures/table.js";
import { briefTables, findingsTables } from "../../report/findings-tables.js";
import { pageHtml } from "../../report/html.js";
import { latexTables } from "../../report/latex.js";
import { PageIndex } from "../../report/pack/page-index.js";
import { markdownTables } from "../../report/render.js";
import { InputError } from "../../scorer/core/index.js";
import { openScorer } from "../../suites/open-scorer.js";
import { scoreSources, sourcesOf } from "../generations.js";
import { type Format, notify, print } from "../print.js";

interface Options extends Format {
  suite?: string[];
  out?: string;
  board?: string;
  figure?: string;
  all?: boolean;
}

type Form = "html" | "svg" | "md" | "tex";

const FORMS: Record<string, Form> = {
  ".html": "html",
  ".htm": "html",
  ".svg": "svg",
  ".md": "md",
  ".tex": "tex",
};

export async function run(paths: string[], options: Options): Promise<void> {
  const { out, json, markdown, all } = options;
  const form = formOf(options);
  const sources = sourcesOf(paths);
  const inputs = sources.map(({ file }) => file);
  const output = out && form && new OutputFile(out, "report", inputs);
  const collector = new FindingsCollector();
  const page = new PageIndex();
  const { runs } = await scoreSources(await openScorer(options.suite), sources, {
    counted(scored, counting) {
      collector.add(scored, counting);
      if (form === "html") page.add(scored, counting);
    },
  });
  const findings = collector.findings(runs);
  const allBoards = [...boardsInOrder(findings.leaderboard).keys()];
  const board = options.board === undefined ? (allBoards[0] as string) : pickBoard(allBoards, options.board);
  const figure = pickFigure(findings, board, options.figure);
  const tables = () => (options.figure ? [tableOf(figure)] : findingsTables(findings, options.board && board));
  const isBrief = !(json || markdown || all || options.figure);
  if (!output) {
    await print(options, findings, isBrief ? () => briefTables(findings, board) : tables);
    if (isBrief)
      notify(
        `${allBoards.length > 1 ? "--board picks another board, " : ""}--all prints every finding, and --out report.html writes the page.`,
      );
    return;
  }

  const rankings = () =>
    [overviewFigure(findings.leaderboard), ...allBoards.map((name) => pickFigure(findings, name))].map(tableOf);
  const writers: Record<Form, () => Iterable<string>> = {
    html: () => pageHtml(page.data(findings, options.board && board), page.shelf),
    svg: () => [svgOf(figure)],
    md: () => [markdownTables(tables())],
    tex: () => [latexTables(options.board || options.figure ? [tableOf(figure)] : rankings())],
  };
  output.write(writers[form]);
  output.publish();
  if (json || markdown || all) await print(options, findings, tables);
  else if (form === "html") await print(options, findings, () => briefTables(findings, board));
  notify(`Wrote ${out}${AFTERWORDS[form]?.(figure, allBoards.length) ?? ""}`);
}

const AFTERWORDS: Partial<Record<Form, (figure: Figure, boards: number) => string>> = {
  html: () => ". Open it in a browser to go from any score to the replies behind it.",
  svg: ({ name, subtitle }, boards) =>
    `: ${name}, ${subtitle}. ${boards > 1 ? "--board and --figure pick" : "--figure picks"} another.`,
};

function formOf({ out, figure, json }: Options): Form | undefined {
  const form = out === undefined ? undefined : FORMS[extname(out).toLowerCase()];
  if (out !== undefined && !form)
    throw new InputError("a report's form is told from its extension", "end the name in .html, .svg, .md or .tex", {
      file: out,
    });
  if (figure !== undefined && (form === "html" || (json && !form)))
    throw new InputError("the page and --json hold every figure", "use --figure with an --out of .svg, .md or .tex");
  return form;
}

/** By its whole name, or by the parts of it that tell it from the others, as in `hard/neutral`. */
function pickBoard(boards: string[], wanted: string): string {
  const partsOf = (name: string): string[] => name.split("/").map((part) => part.trim());
  const isMeant = (part: string, typed: string): boolean => part === typed || part.startsWith(`${typed} `);
  const fitting = boards.filter((name) =>
    partsOf(wanted).every((typed) => partsOf(name).some((part) => isMeant(part, typed))),
  );
  const exact = fitting.find((name) => partsOf(name).join() === partsOf(wanted).join());
  if (exact || fitting.length === 1) return exact ?? (fitting[0] as string);
  const choices = (fitting.length > 0 ? fitting : boards).map((name) => `"${name}"`).join(", ");
  throw new InputError(
    `${fitting.length > 0 ? "several boards fit" : "no board fits"} "${wanted}"`,
    `use one of ${choices}`,
  );
}

function pickFigure(findings: Findings, board: string, wanted = "ranking"): Figure {
  const figures = [...boardFigures(findings, board), overviewFigure(findings.leaderboard)];
  const figure = figures.find(({ name }) => name === wanted);
  if (figure) return figure;
  const names = figures.map(({ name }) => name).join(", ");
  throw new InputError(`the board "${board}" has no figure "${wanted}"`, `use one of ${names}`);
}
