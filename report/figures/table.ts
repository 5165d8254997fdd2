import { NOT_APPLICABLE, type Table } from "../format.js";
import type { Figure } from "./figure.js";

/** A figure's numbers, for the terminal, Markdown or LaTeX. */
export function tableOf(figure: Figure): Table {
  return { ...(figure.table ?? drawn(figure)), title: `${figure.title}: ${figure.subtitle}` };
}

function drawn(figure: Figure): Omit<Table, "title"> {
  if (figure.kind === "grid") {
    // A paper has room for a few models side by side, but not for fourteen patterns.
    return {
      columns: [figure.topic, ...figure.rows.map(({ label }) => label)],
      rows: figure.columns.map((value, at) => [
        value,
        ...figure.rows.map(({ cells: { [at]: cell } }) => (cell ? `${cell.text} (${cell.detail})` : NOT_APPLICABLE)),
      ]),
    };
  }
  if (figure.kind === "scatter") {
    return {
      columns: ["model", figure.up.axis, figure.scale.axis, "beaten on both"],
      rows: figure.dots.map(({ label, text, detail, isHollow }) => [label, text, detail, isHollow ? "yes" : "no"]),
    };
  }
  const hasIntervals = figure.bars.some(({ interval }) => interval !== undefined);
  return {
    columns: ["model", figure.scale.axis, hasIntervals ? "95% interval" : "count"],
    rows: figure.bars.map(({ label, text, detail }) => [label, text, detail]),
    footnotes: figure.footnotes,
  };
}
