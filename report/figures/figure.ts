// A figure as data. The page shows it with links, and svg.ts and table.ts draw it for a paper.
import type { Interval } from "../../scorer/scores/index.js";
import type { Table } from "../format.js";

/** The filters that find the replies behind a part of a figure, on the figure's board. */
export type Behind = Record<string, string>;

export type Tone = "good" | "bad" | "plain";

interface Titled {
  /** For `--figure`, and for the file's name. */
  name: string;
  title: string;
  /** The board, with its suite's version and its samples. */
  subtitle: string;
  /** How to read it. */
  legend: string;
  footnotes?: string[];
  /** Its numbers, where they are not just what is drawn. */
  table?: Table;
}

export interface Scale {
  /** What it measures. */
  axis: string;
  domain: Interval;
  isLog?: boolean;
  /** Evenly spaced, from one end to the other. */
  ticks: string[];
}

export interface Bar {
  label: string;
  rank?: number | null;
  value: number | null;
  /** The value in words. */
  text: string;
  interval?: Interval | null;
  /** Its interval or its counts, in words. */
  detail: string;
  remark?: string;
  tone: Tone;
  /** An incomplete run's dot is hollow, and has no interval. */
  isHollow?: boolean;
  behind: Behind;
}

/** A row for each model: a dot with its interval, or else a bar. */
export interface BarFigure extends Titled {
  kind: "bars";
  scale: Scale;
  bars: Bar[];
}

/** A numbered dot for each model: its score up, and its `value` across. */
export interface ScatterFigure extends Titled {
  kind: "scatter";
  scale: Scale;
  up: Scale;
  dots: (Bar & { value: number; score: number })[];
}

export interface Cell {
  /** The share that is right, which shades it. */
  rate: number | null;
  text: string;
  detail: string;
  /** For the page alone. */
  remark?: string;
  behind: Behind;
}

/** A row for each model, and a column for each value of a tag, or for each suite. */
export interface GridFigure extends Titled {
  kind: "grid";
  /** What the columns are, such as `pattern`. */
  topic: string;
  columns: string[];
  /** What to call the columns, if not by their values. */
  headings?: string[];
  rows: { label: string; cells: (Cell | null)[] }[];
}

export type Figure = BarFigure | ScatterFigure | GridFigure;

/** Orange and blue stay apart for colour-blind readers, and both show on white and on near-black. */
export const COLOURS: Record<Tone, string> = { good: "#3b82c4", bad: "#d9702a", plain: "#8a8f98" };

/** Orange at none right, through clear at half, to blue at all. */
export function shadeOf({ rate }: Cell): { colour: string; opacity: number } {
  const lead = (rate ?? 0.5) - 0.5;
  const tone = rate === null ? "plain" : lead < 0 ? "bad" : "good";
  return { colour: COLOURS[tone], opacity: Number((0.06 + Math.abs(lead) * 0.9).toFixed(2)) };
}

/** From 0 at the axis's start to 1 at its end. A log scale has no place for zero, which stands at its start. */
export function placeOn({ domain, isLog }: Scale, value: number): number {
  const [low, high, at] = [...domain, value].map((each) => (isLog ? Math.log(each) : each)) as [number, number, number];
  return Math.min(1, Math.max(0, (at - low) / (high - low)));
}

export function ticksOf({ ticks }: Scale): { place: number; text: string }[] {
  return ticks.map((text, at) => ({ place: at / (ticks.length - 1), text }));
}
