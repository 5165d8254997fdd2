import { share, type Table } from "../format.js";
import type { Figure } from "./figure.js";

/** A figure's numbers, for Markdown or LaTeX. */
export function tableOf(figure: Figure): Table {
  const title = `${figure.title}: ${figure.subtitle}`;
  if (figure.kind === "grid") {
    // A paper has room for a few models side by side, but not for fourteen patterns.
    return {
      title,
      columns: [figure.topic, ...figure.rows.map(({ label }) => label)],
      rows: figure.columns.map((value, at) => [
        value,
        ...figure.rows.map(({ cells }) => share(cells[at]?.right ?? 0, cells[at]?.of ?? 0)),
      ]),
    };
  }
  const hasIntervals = figure.bars.some(({ interval }) => interval !== undefined);
  return {
    columns: ["model", figure.axis, hasIntervals ? "95% interval" : "count"],
    rows: figure.bars.map(({ label, text, detail }) => [label, text, detail]),
    ...figure.table,
    title,
  };
}
