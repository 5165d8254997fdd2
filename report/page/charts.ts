import * as Plot from "@observablehq/plot";
import type { Breakdown, Dimension } from "../findings/breakdown.js";
import type { Findings } from "../findings/findings.js";
import type { Standing } from "../findings/leaderboard.js";
import { percent, points, xmlSafe } from "../format.js";
import { contender } from "../names.js";
import { element } from "./dom.js";

// Both read well on white and on near-black, so a downloaded chart needs no theme.
const BLUE = "#3b82c4";
const ORANGE = "#d9702a";
const GREY = "#8a8f98";
const ROW = 28;
const LETTER = 6.8;

/** Options for a chart with a row for each name. Long names are cut in the middle, where they differ least. */
function rowsOf(names: string[], width: number): Plot.PlotOptions {
  const longest = Math.max(...names.map((name) => name.length));
  const letters = Math.min(longest, Math.floor((width * 0.42) / LETTER));
  const cut = (name: string): string =>
    name.length > letters
      ? `${name.slice(0, Math.ceil(letters / 2) - 1)}…${name.slice(-Math.floor(letters / 2))}`
      : name;
  return {
    width,
    height: names.length * ROW + 56,
    marginLeft: letters * LETTER + 14,
    marginRight: 64,
    marginTop: 6,
    marginBottom: 50,
    style: { fontSize: "12px", background: "transparent" },
    y: { domain: names, label: null, tickSize: 0, tickFormat: cut },
  };
}

const axis = (label: string, width: number): Plot.ScaleOptions => ({
  label,
  grid: true,
  labelAnchor: "center",
  labelArrow: "none",
  labelOffset: 40,
  ticks: width < 500 ? 3 : 5,
});
const rateAxis = (label: string, width: number): Plot.ScaleOptions => ({
  ...axis(label, width),
  domain: [0, 1],
  tickFormat: ".0%",
});

function valueLabels<Row>(rows: Row[], y: (row: Row) => string, text: (row: Row) => string): Plot.Markish {
  return Plot.text(rows, { y, text, frameAnchor: "right", textAnchor: "end", dx: 62, fontWeight: 600 });
}

export function intervalChart(standings: Standing[], width: number): Element {
  const colour = (standing: Standing): string => (standing.rank === null ? GREY : BLUE);
  const name = (row: Standing): string => `${contender(row)}${row.cut_off > 0 ? ` (${row.cut_off} cut off)` : ""}`;
  const { metric, subset_items } = standings[0] as Standing;
  const scope = subset_items ? ` on a subset of ${subset_items} items` : "";
  return Plot.plot({
    ...rowsOf(standings.map(name), width),
    x: rateAxis(`${metric.replace("_", " ")}${scope}, with 95% interval`, width),
    color: { type: "identity" },
    marks: [
      Plot.ruleY(standings, {
        y: name,
        x1: (row) => row.interval[0],
        x2: (row) => row.interval[1],
        stroke: colour,
        strokeWidth: 3,
        strokeOpacity: 0.55,
      }),
      Plot.dot(standings, { y: name, x: "score", fill: colour, r: 5 }),
      valueLabels(standings, name, (row) => percent(row.score)),
    ],
  });
}

export function wrongThingChart(standings: Standing[], width: number): Element {
  const rate = (row: Standing): number => row.valid_but_wrong / row.valid_calls;
  return Plot.plot({
    ...rowsOf(standings.map(contender), width),
    x: rateAxis("share of valid calls", width),
    marks: [
      Plot.barX(standings, { y: contender, x: rate, fill: ORANGE, insetTop: 3, insetBottom: 3, rx: 2 }),
      valueLabels(standings, contender, (row) => percent(rate(row))),
    ],
  });
}

type ShiftRow = Findings["condition_shifts"][number];

export function shiftChart(shifts: ShiftRow[], reach: number, width: number): Element {
  const colour = ({ interval, p }: ShiftRow): string =>
    !interval || p >= 0.05 ? GREY : interval[0] > 0 ? BLUE : interval[1] < 0 ? ORANGE : GREY;
  return Plot.plot({
    ...rowsOf(shifts.map(contender), width),
    x: {
      ...axis("points of accuracy", width),
      domain: [-reach, reach],
      tickFormat: (value: number) => points(value).replace(".0", ""),
    },
    color: { type: "identity" },
    marks: [
      Plot.ruleX([0], { strokeOpacity: 0.6 }),
      Plot.ruleY(shifts, {
        y: contender,
        x1: (row) => row.interval?.[0],
        x2: (row) => row.interval?.[1],
        stroke: colour,
        strokeWidth: 3,
        strokeOpacity: 0.55,
      }),
      Plot.dot(shifts, { y: contender, x: "difference", fill: colour, r: 5 }),
      valueLabels(shifts, contender, (row) => points(row.difference)),
    ],
  });
}

export function heatMap(runs: Breakdown[], dimension: Dimension, available: number): Element {
  const cells = runs.flatMap((run) =>
    Object.entries(run[dimension]).map(([value, { n, correct }]) => ({
      model: contender(run),
      value,
      n,
      correct,
      rate: correct / n,
    })),
  );
  const values = [...new Set(cells.map(({ value }) => value))].sort();
  const frame = rowsOf(runs.map(contender), Math.max(available, 480));
  const column = Math.max(42, Math.min(130, (available - (frame.marginLeft ?? 0) - 70) / values.length));
  const isSlanted = values.some((value) => value.length * LETTER > column);
  const marginTop = isSlanted ? 80 : 26;
  return Plot.plot({
    ...frame,
    width: (frame.marginLeft ?? 0) + values.length * column + 70,
    height: runs.length * ROW + marginTop + 6,
    marginTop,
    marginRight: 70,
    marginBottom: 6,
    padding: 0.05,
    x: { domain: values, axis: "top", label: null, tickSize: 0, tickRotate: isSlanted ? -35 : 0 },
    color: { type: "linear", domain: [0, 0.5, 1], range: ["#f0a66e", "#f3f0e8", "#7db4e3"] },
    marks: [
      Plot.cell(cells, {
        x: "value",
        y: "model",
        fill: "rate",
        rx: 3,
        title: (cell) => `${cell.correct} of ${cell.n} correct`,
      }),
      Plot.text(cells, {
        x: "value",
        y: "model",
        text: (cell) => `${Math.round(cell.rate * 100)}%`,
        fill: "#16181d",
        pointerEvents: "none",
      }),
    ],
  });
}

export function figure(title: string, chart: Element): HTMLElement {
  chart.setAttribute("role", "img");
  chart.setAttribute("aria-label", title);
  const button = element("button", { type: "button", ariaLabel: `Download SVG: ${title}` }, "Download SVG");
  button.addEventListener("click", () => {
    const copy = chart.cloneNode(true) as SVGElement;
    copy.style.background = "white";
    const href = URL.createObjectURL(
      new Blob([xmlSafe(new XMLSerializer().serializeToString(copy))], { type: "image/svg+xml" }),
    );
    element("a", { href, download: `toolgap-${title.toLowerCase().replace(/\W+/g, "-")}.svg` }).click();
  });
  return element(
    "figure",
    {},
    element("figcaption", {}, element("span", {}, title), button),
    element("div", { className: "scroll" }, chart),
  );
}
