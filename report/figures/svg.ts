// A figure as a standalone SVG file, with its title and legend. The page and the command line both draw with this.
import stringWidth from "string-width";
import { xmlSafe } from "../format.js";
import {
  type Bar,
  type BarFigure,
  COLOURS,
  type Figure,
  type GridFigure,
  placeOn,
  type Scale,
  type ScatterFigure,
  shadeOf,
  ticksOf,
} from "./figure.js";

interface Drawing {
  width: number;
  height: number;
  marks: string[];
}

const [INK, FAINT, RULE] = ["#16181d", "#5b616b", "#dcdee2"];
const SMALL = { fill: FAINT, "font-size": 12 };
const CENTRED = { "text-anchor": "middle" };
const MARGIN = 16;
const LINE = 17;
/** No font is at hand to measure, so this is a generous mean for a letter of 13 px. */
const LETTER = 7.6;
/** A longer name goes on over several lines, so that no two look alike. */
const NAME_LINE = /.{1,40}$|.{19,39}[-_/ ]|.{40}/gsu;

export function svgOf(figure: Figure): string {
  const body = figure.kind === "bars" ? bars(figure) : figure.kind === "grid" ? grid(figure) : scatter(figure);
  const width = Math.ceil(Math.max(body.width, 560));
  const paragraph = (all: string[], top: number): Drawing => {
    const lines = all.flatMap((words) => wrapped(words, width));
    const marks = lines.map((line, at) => text(0, top + at * LINE, line, SMALL));
    return { width, height: top + lines.length * LINE, marks };
  };
  const subtitle = paragraph([`toolgap: ${figure.subtitle}`], 32);
  const legend = paragraph([figure.legend, ...(figure.footnotes ?? [])], subtitle.height + body.height + 18);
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

function wrapped(words: string, width: number): string[] {
  return words.match(new RegExp(`\\S.{0,${Math.floor(width / 6.6)}}(?=\\s|$)|\\S+`, "gu")) ?? [];
}

function dot(cx: number, cy: number, r: number, { tone, isHollow }: Bar): string {
  return tag("circle", {
    cx,
    cy,
    r,
    fill: isHollow ? "#fff" : COLOURS[tone],
    stroke: COLOURS[tone],
    "stroke-width": 1.5,
  });
}

/** The upright rules of a scale, with its ticks and name beneath. */
function across(scale: Scale, left: number, span: number, height: number): string[] {
  const ticks = ticksOf(scale).flatMap(({ place, text: words }) => [
    tag("path", { d: `M${left + place * span} 0V${height}`, stroke: words === "0" ? FAINT : RULE }),
    text(left + place * span, height + 15, words, { ...CENTRED, ...SMALL }),
  ]);
  return [...ticks, text(left + span / 2, height + 33, `${scale.axis}${scale.isLog ? " (log scale)" : ""}`, CENTRED)];
}

function bars({ bars: rows, scale }: BarFigure): Drawing {
  const [span, beside] = [340, 168];
  const remarks = rows.map(({ remark = "" }) => wrapped(remark, span + beside));
  const names = nameColumn(
    rows.map(({ label, rank }) => (rank ? `${rank}. ${label}` : label)),
    26,
    0,
    remarks.map(({ length }) => length * LINE),
  );
  const left = names.width + 8;
  const x = (value: number): number => left + placeOn(scale, value) * span;
  const marks = rows.flatMap((bar, at) => {
    const { value, interval, tone, text: words, detail } = bar;
    const [y, fill] = [names.middles[at] as number, COLOURS[tone]];
    const figures = [
      text(left + span + 62, y + 4, words, { "text-anchor": "end", "font-weight": "bold" }),
      text(left + span + 72, y + 4, detail, SMALL),
      ...(remarks[at] ?? []).map((line, row) => text(left + 4, y + 20 + row * LINE, line, SMALL)),
    ];
    if (interval === undefined)
      return [tag("rect", { x: left, y: y - 8, width: x(value ?? 0) - left, height: 16, fill }), ...figures];
    const [from, to] = (interval ?? [0, 0]).map(x) as [number, number];
    return [
      ...(interval ? [tag("rect", { x: from, y: y - 2, width: to - from, height: 4, fill, opacity: 0.55 })] : []),
      ...(value === null ? [] : [dot(x(value), y, 4.5, bar)]),
      ...figures,
    ];
  });
  return {
    width: left + span + beside,
    height: names.height + 40,
    marks: [...across(scale, left, span, names.height), ...names.marks, ...marks],
  };
}

function scatter({ dots, scale, up }: ScatterFigure): Drawing {
  const [left, span, height] = [64, 440, 280];
  const y = (place: number): number => 10 + (1 - place) * (height - 10);
  const rules = ticksOf(up).flatMap(({ place, text: words }) => [
    tag("path", { d: `M${left} ${y(place)}h${span}`, stroke: RULE }),
    text(left - 12, y(place) + 4, words, { "text-anchor": "end", ...SMALL }),
  ]);
  const upName = text(10, height / 2, up.axis, { ...CENTRED, transform: `rotate(-90 10 ${height / 2})` });
  const marks = dots.flatMap((each, at) => {
    const [cx, cy] = [left + placeOn(scale, each.value) * span, y(placeOn(up, each.score))];
    const number = { ...CENTRED, "font-size": 11, "font-weight": "bold", fill: each.isHollow ? INK : "#fff" };
    return [dot(cx, cy, 9, each), text(cx, cy + 4, `${at + 1}`, number)];
  });
  const key = nameColumn(
    dots.map(({ label }, at) => `${at + 1}. ${label}`),
    20,
    height + 44,
  );
  const figures = dots.map(({ text: words, detail, remark }, at) =>
    text(key.width, (key.middles[at] as number) + 4, `${words}, ${detail}. ${remark ?? ""}`.trim(), SMALL),
  );
  return {
    width: Math.max(left + span + 24, key.width + 300),
    height: key.height,
    marks: [...across(scale, left, span, height), ...rules, upName, ...marks, ...key.marks, ...figures],
  };
}

/** Headings stand upright if the grid then stays this narrow. */
const UPRIGHT_WIDTH = 720;

function grid({ rows, ...figure }: GridFigure): Drawing {
  const columns = figure.headings ?? figure.columns;
  const longest = Math.max(...columns.map((name) => stringWidth(name))) * LETTER;
  const details = rows.flatMap(({ cells }) => cells.map((cell) => cell?.detail.length ?? 0));
  const step = Math.max(56, 10 + 6 * Math.max(...details), longest * columns.length <= UPRIGHT_WIDTH ? longest : 0);
  const isSlanted = longest > step;
  const top = isSlanted ? Math.ceil(longest * 0.6) + 8 : 18;
  const names = nameColumn(
    rows.map(({ label }) => label),
    36,
    top,
  );
  const middle = (column: number): number => names.width + (column + 0.5) * step;
  const heads = columns.map((name, at) =>
    text(middle(at), top - 6, name, isSlanted ? { transform: `rotate(-35 ${middle(at)} ${top - 6})` } : CENTRED),
  );
  const cells = rows.flatMap((row, line) =>
    row.cells.flatMap((cell, at) => {
      const [x, y] = [middle(at), names.middles[line] as number];
      if (!cell) return text(x, y + 4, "–", CENTRED);
      const { colour, opacity } = shadeOf(cell);
      return [
        tag("rect", { x: x - step / 2 + 1, y: y - 17, width: step - 2, height: 34, rx: 3, fill: colour, opacity }),
        text(x, y - 1, cell.text, { ...CENTRED, "font-weight": "bold" }),
        text(x, y + 12, cell.detail, { ...CENTRED, "font-size": 10 }),
      ];
    }),
  );
  const width = middle(columns.length - 1) + Math.max(step / 2, isSlanted ? longest * 0.82 : 0);
  return { width, height: names.height + 4, marks: [...heads, ...names.marks, ...cells] };
}

/** The names down the left, and the middle of each one's row. `below` is the room to leave under each. */
function nameColumn(
  names: string[],
  leastHeight: number,
  top: number,
  below: number[] = [],
): Drawing & { middles: number[] } {
  const column = { width: 0, height: top, marks: [] as string[], middles: [] as number[] };
  for (const [row, name] of names.entries()) {
    const lines = xmlSafe(name).match(NAME_LINE) ?? [];
    const height = Math.max(leastHeight, lines.length * LINE + 6);
    const middle = column.height + height / 2;
    column.marks.push(...lines.map((line, at) => text(0, middle + 4 + (at - (lines.length - 1) / 2) * LINE, line)));
    column.middles.push(middle);
    column.width = Math.max(column.width, ...lines.map((line) => Math.ceil(stringWidth(line) * LETTER) + 12));
    column.height += height + (below[row] ?? 0);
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
