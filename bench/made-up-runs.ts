// Runs of made-up models whose true rates are known, to hold the statistics against.
import { sum } from "../scorer/core/index.js";
import { Random } from "../scorer/episodes/index.js";
import type { Cluster } from "../scorer/scores/index.js";

export const WORLD_COUNT = 24;

export class Chance extends Random {
  uniform(): number {
    return (this.int(0, 2 ** 30 - 1) + 0.5) / 2 ** 30;
  }

  /** Log-normal, with a mean of 1. At a spread of 1, the ninth decile is 13 times the first. */
  factors(count: number, spread: number): number[] {
    const normal = (): number => Math.sqrt(-2 * Math.log(this.uniform())) * Math.cos(2 * Math.PI * this.uniform());
    return Array.from({ length: count }, () => Math.exp(spread * normal() - spread ** 2 / 2));
  }

  /** Each question's samples and right answers, given its chance of failing. */
  run(failing: number[], samples = 1): Cluster[] {
    return failing.map((chance) => {
      let right = 0;
      for (let sample = 0; sample < samples; sample++) right += Number(this.uniform() >= chance);
      return { n: samples, sum: right };
    });
  }
}

/** Each world's chance of failing, in proportion to its difficulty, so that their mean is the rate. */
export function atRate(rate: number, difficulties: number[]): number[] {
  const mean = sum(difficulties) / difficulties.length;
  return difficulties.map((difficulty) => Math.min(1, (rate * difficulty) / mean));
}

/** From a value for each world to one for each of its episodes. */
export function forEpisodes<Value>(worlds: Value[], episodes: number): Value[] {
  return worlds.flatMap((value) => Array<Value>(episodes).fill(value));
}

export const worldNames = (episodes: number): string[] =>
  forEpisodes(
    Array.from({ length: WORLD_COUNT }, (_, at) => `${at}`),
    episodes,
  );
