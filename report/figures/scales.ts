import type { Scale } from "./figure.js";

const QUARTERS = [0, 1, 2, 3, 4];

export const shareScale = (axis: string): Scale => ({
  axis,
  domain: [0, 1],
  ticks: QUARTERS.map((quarter) => `${quarter * 25}%`),
});

/** Points either side of no change, as far as the furthest value. */
export function changeScale(axis: string, values: number[]): Scale {
  const reach = [10, 20, 40, 60].find((round) => values.every((value) => Math.abs(value) * 100 <= round)) ?? 100;
  const ticks = QUARTERS.map((quarter) => `${quarter > 2 ? "+" : ""}${((quarter - 2) * reach) / 2}`);
  return { axis, domain: [-reach / 100, reach / 100], ticks };
}

/** Whole powers of ten around the values above zero, of which there is at least one. */
export function logScale(axis: string, values: number[], write: (value: number) => string): Scale {
  const powers = values.filter((value) => value > 0).map(Math.log10);
  const high = Math.ceil(Math.max(...powers));
  // Zero stands at the start, so nothing else may.
  const low = Math.min(high - 1, Math.floor(Math.min(...powers))) - Number(values.includes(0));
  const ticks = Array.from({ length: high - low + 1 }, (_, at) => write(10 ** (low + at)));
  return { axis, domain: [10 ** low, 10 ** high], isLog: true, ticks: values.includes(0) ? ticks.with(0, "0") : ticks };
}
