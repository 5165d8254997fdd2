// A figure as data. The page shows it with links, and svg.ts and table.ts draw it for a paper.
import type { Interval } from "../../scorer/scores/statistics.js";
import type { Table } from "../format.js";

/** The filters that find the replies behind a part of a figure, on the figure's board. */
export type Behind = Record<string, string>;

export type Tone = "good" | "bad" | "plain";

interface Titled {
  /** For `--figure`, and for the file's name. */
  name: string;
  title: string;
  /** The board, with its suite's version. */
  subtitle: string;
  /** How to read it. */
  legend: string;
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
  tone: Tone;
  behind: Behind;
}

/** A row for each model: a dot with its interval, or else a bar. */
export interface BarFigure extends Titled {
  kind: "bars";
  axis: string;
  domain: Interval;
  bars: Bar[];
  table?: Table;
}

export interface Cell {
  right: number;
  of: number;
  behind: Behind;
}

/** A row for each model, and a column for each value of a tag. */
export interface GridFigure extends Titled {
  kind: "grid";
  /** What the columns are, such as `pattern`. */
  topic: string;
  columns: string[];
  rows: { label: string; cells: Cell[] }[];
}

export type Figure = BarFigure | GridFigure;

/** Orange and blue stay apart for colour-blind readers, and both show on white and on near-black. */
export const COLOURS: Record<Tone, string> = { good: "#3b82c4", bad: "#d9702a", plain: "#8a8f98" };

/** Orange at none right, through clear at half, to blue at all. */
export function shadeOf({ right, of }: Cell): { colour: string; opacity: number } {
  const lead = of > 0 ? right / of - 0.5 : 0;
  return { colour: COLOURS[lead < 0 ? "bad" : "good"], opacity: Number((0.06 + Math.abs(lead) * 0.9).toFixed(2)) };
}

export const cellPercent = ({ right, of }: Cell): string => `${Math.round((right / of) * 100)}%`;

/** From 0 at the axis's start to 1 at its end. */
export function placeOn([low, high]: Interval, value: number): number {
  return Math.min(1, Math.max(0, (value - low) / (high - low)));
}

export function ticksOf([low, high]: Interval): { place: number; text: string }[] {
  return [0, 0.25, 0.5, 0.75, 1].map((place) => {
    const value = Number(((low + place * (high - low)) * 100).toFixed(1));
    return { place, text: low < 0 ? `${value > 0 ? "+" : ""}${value}` : `${value}%` };
  });
}
