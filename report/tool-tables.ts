// The findings by tool and by parameter, for the first board that has any.
import { FAULT_KINDS } from "./analysis/faults.js";
import { type ToolFinding, totalFaults } from "./analysis/tools.js";
import { NOT_APPLICABLE, share, type Table, WHOLE_CALL } from "./format.js";

const MOST_ROWS = 12;

export function toolTables(tools: ToolFinding[], boards: string[]): [tools: Table, parameters: Table, examples: Table] {
  const board = boards.find((name) => tools.some((tool) => tool.board === name));
  const worst = tools.filter((tool) => tool.board === board);
  const parameters = worst
    .flatMap(({ tool, answers, parameters }) => parameters.map((finding) => ({ ...finding, tool, answers })))
    .sort((a, b) => totalFaults(b) / b.answers - totalFaults(a) / a.answers)
    .slice(0, MOST_ROWS);
  return [
    {
      title: `By tool: ${board}`,
      columns: ["tool", "answers wrong", "another tool called", "description"],
      rows: worst
        .slice(0, MOST_ROWS)
        .map(({ tool, wrong, answers, wrong_tool, description }) => [
          tool,
          share(wrong, answers),
          `${wrong_tool}`,
          shortened(description),
        ]),
      note: "Worst first. The page and --json have every tool and board, and --board picks another for these tables.",
    },
    {
      title: `By parameter: ${board}`,
      columns: ["tool", "parameter", "answers", "misused", "invented", "left out", "description"],
      rows: parameters.map((finding) => [
        finding.tool,
        shortened(finding.parameter) || WHOLE_CALL,
        `${finding.answers}`,
        ...FAULT_KINDS.map((kind) => `${finding[kind]}`),
        shortened(finding.description ?? NOT_APPLICABLE),
      ]),
    },
    {
      title: "An example of each",
      columns: ["parameter", "item", "model", "arguments sent"],
      rows: parameters.flatMap(({ parameter, examples }) =>
        examples.slice(0, 1).map(({ item, model, sent }) => [shortened(parameter) || WHOLE_CALL, item, model, sent]),
      ),
      note: "toolgap show ITEM FILE… prints the request, and why each reply failed.",
    },
  ];
}

function shortened(text: string): string {
  return text.replace(/^(.{79}).{2,}$/su, "$1…");
}
