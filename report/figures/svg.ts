// A figure as a standalone SVG file, with its title and legend. The page and the command line both draw with this.
import stringWidth from "string-width";
import { xmlSafe } from "../format.js";
import {
  type BarFigure,
  COLOURS,
  cellPercent,
  type Figure,
  type GridFigure,
  placeOn,
  shadeOf,
  ticksOf,
} from "./figure.js";

interface Drawing {
  width: number;
  height: number;
  marks: string[];
}

const [INK, FAINT, RULE] = ["#16181d", "#5b616b", "#dcdee2"];
const MARGIN = 16;
const LINE = 17;
/** No font is at hand to measure, so this is a generous mean for a letter of 13 px. */
const LETTER = 7.6;
/** A longer name goes on over several lines, so that no two look alike. */
const NAME_LINE = /.{1,40}$|.{19,39}[-_/ ]|.{40}/gsu;

export function svgOf(figure: Figure): string {
  const body = figure.kind === "bars" ? bars(figure) : grid(figure);
  const width = Math.ceil(Math.max(body.width, 560));
  const paragraph = (words: string, top: number): Drawing => {
    const lines = words.match(new RegExp(`\\S.{0,${Math.floor(width / 6.6)}}(?=\\s|$)|\\S+`, "gu")) ?? [];
    const marks = lines.map((line, at) => text(0, top + at * LINE, line, { fill: FAINT, "font-size": 12 }));
    return { width, height: top + lines.length * LINE, marks };
  };
  const subtitle = paragraph(`toolgap: ${figure.subtitle}`, 32);
  const legend = paragraph(figure.legend, subtitle.height + body.height + 18);
  const [fullWidth, fullHeight] = [width + 2 * MARGIN, legend.height + MARGIN + 4];
  const frame = {
    xmlns: "http://www.w3.org/2000/svg",
    width: fullWidth,
    height: fullHeight,
    viewBox: `${-MARGIN} ${-MARGIN} ${fullWidth} ${fullHeight}`,
    "font-family": "Helvetica, Arial, sans-serif",
    "font-size": 13,
    fill: INK,
    role: "img",
  };
  return `${tag("svg", frame, [
    tag("title", {}, [escapeXml(`${figure.title}: ${figure.subtitle}`)]),
    tag("rect", { x: -MARGIN, y: -MARGIN, width: fullWidth, height: fullHeight, fill: "#fff" }),
    text(0, 12, figure.title, { "font-size": 16, "font-weight": "bold" }),
    ...subtitle.marks,
    tag("g", { transform: `translate(0 ${subtitle.height})` }, body.marks),
    ...legend.marks,
  ])}\n`;
}

function bars({ bars: rows, domain, axis }: BarFigure): Drawing {
  const names = nameColumn(
    rows.map(({ label, rank }) => (rank ? `${rank}. ${label}` : label)),
    26,
    0,
  );
  const [left, span] = [names.width + 8, 340];
  const x = (value: number): number => left + placeOn(domain, value) * span;
  const ticks = ticksOf(domain).flatMap(({ place, text: words }) => [
    tag("path", { d: `M${left + place * span} 0V${names.height}`, stroke: words === "0" ? FAINT : RULE }),
    text(left + place * span, names.height + 15, words, { "text-anchor": "middle", fill: FAINT, "font-size": 12 }),
  ]);
  const marks = rows.flatMap(({ value, interval, tone, text: words, detail }, at) => {
    const [y, fill] = [names.middles[at] as number, COLOURS[tone]];
    const figures = [
      text(left + span + 62, y + 4, words, { "text-anchor": "end", "font-weight": "bold" }),
      text(left + span + 72, y + 4, detail, { fill: FAINT, "font-size": 12 }),
    ];
    if (value === null) return figures;
    if (interval === undefined)
      return [tag("rect", { x: left, y: y - 8, width: x(value) - left, height: 16, fill }), ...figures];
    const [from, to] = (interval ?? [value, value]).map(x) as [number, number];
    return [
      tag("rect", { x: from, y: y - 2, width: to - from, height: 4, fill, opacity: 0.55 }),
      tag("circle", { cx: x(value), cy: y, r: 5, fill }),
      ...figures,
    ];
  });
  const label = text(left + span / 2, names.height + 33, axis, { "text-anchor": "middle" });
  return { width: left + span + 168, height: names.height + 40, marks: [...ticks, ...names.marks, ...marks, label] };
}

function grid({ columns, rows }: GridFigure): Drawing {
  const longest = Math.max(...columns.map((name) => stringWidth(name))) * LETTER;
  const counts = rows.flatMap(({ cells }) => cells.map(({ right, of }) => `${right}/${of}`.length));
  const step = Math.max(52, 10 + 6 * Math.max(...counts));
  const isSlanted = longest > step;
  const top = isSlanted ? Math.ceil(longest * 0.6) + 8 : 18;
  const names = nameColumn(
    rows.map(({ label }) => label),
    36,
    top,
  );
  const middle = (column: number): number => names.width + (column + 0.5) * step;
  const heads = columns.map((name, at) =>
    text(
      middle(at),
      top - 6,
      name,
      isSlanted ? { transform: `rotate(-35 ${middle(at)} ${top - 6})` } : { "text-anchor": "middle" },
    ),
  );
  const cells = rows.flatMap((row, line) =>
    row.cells.flatMap((cell, at) => {
      if (cell.of === 0) return [];
      const [x, y, { colour, opacity }] = [middle(at), names.middles[line] as number, shadeOf(cell)];
      return [
        tag("rect", { x: x - step / 2 + 1, y: y - 17, width: step - 2, height: 34, rx: 3, fill: colour, opacity }),
        text(x, y - 1, cellPercent(cell), { "text-anchor": "middle", "font-weight": "bold" }),
        text(x, y + 12, `${cell.right}/${cell.of}`, { "text-anchor": "middle", "font-size": 10 }),
      ];
    }),
  );
  const width = middle(columns.length - 1) + Math.max(step / 2, isSlanted ? longest * 0.82 : 0);
  return { width, height: names.height + 4, marks: [...heads, ...names.marks, ...cells] };
}

/** The names down the left, and the middle of each one's row. */
function nameColumn(names: string[], leastHeight: number, top: number): Drawing & { middles: number[] } {
  const column = { width: 0, height: top, marks: [] as string[], middles: [] as number[] };
  for (const name of names) {
    const lines = xmlSafe(name).match(NAME_LINE) ?? [];
    const height = Math.max(leastHeight, lines.length * LINE + 6);
    const middle = column.height + height / 2;
    column.marks.push(...lines.map((line, at) => text(0, middle + 4 + (at - (lines.length - 1) / 2) * LINE, line)));
    column.middles.push(middle);
    column.width = Math.max(column.width, ...lines.map((line) => Math.ceil(stringWidth(line) * LETTER) + 12));
    column.height += height;
  }
  return column;
}

type Attributes = Record<string, string | number>;

function text(x: number, y: number, words: string, more: Attributes = {}): string {
  return tag("text", { x, y, ...more }, [escapeXml(words)]);
}

/** Attributes never hold text from a model or a user. */
function tag(name: string, attributes: Attributes, children: string[] = []): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? Number(value.toFixed(2)) : value}"`,
  );
  return `<${name}${written.join("")}>${children.join("\n")}</${name}>`;
}

function escapeXml(words: string): string {
  return xmlSafe(words).replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
