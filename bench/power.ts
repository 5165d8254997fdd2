// How many copies it takes to tell a model that fails 1 job in 100 from one that fails 5. Nothing here is timed.
import { percent } from "../report/format.js";
import { beaten } from "../report/statistics/beaten.js";
import { SIZES } from "../scorer/episodes/index.js";
import { atRate, Chance, forEpisodes, WORLD_COUNT, worldNames } from "./made-up-runs.js";
import { IS_TRIAL, type Part } from "./measure.js";

const TRIALS = IS_TRIAL ? 10 : 2000;
const COPIES = [1, 2, 4, 5, 7, 10, 20, 40];
const SPREADS = { "all alike": 0, "13 times apart": 1, "47 times apart": 1.5 };

/** The worlds' difficulty is shared, and each model also has weak worlds of its own, at half that spread. */
function power(episodes: number, spread: number): number {
  const chance = new Chance(`${episodes} ${spread}`);
  const names = worldNames(episodes);
  let told = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    const shared = chance.factors(WORLD_COUNT, spread);
    const runs = [0.01, 0.05].map((rate) => {
      const own = chance.factors(WORLD_COUNT, spread / 2).map((factor, at) => factor * (shared[at] as number));
      return chance.run(forEpisodes(atRate(rate, own), episodes));
    });
    const [better, worse] = runs.map((run) => run.filter(({ sum }) => sum).length) as [number, number];
    told += Number(better > worse && beaten(names, runs)[0]?.length === 1);
  }
  return told / TRIALS;
}

export const benchPower: Part = async () => [
  {
    title: "How often a 1% model clearly beats a 5% one on episodes-3, by how far hard worlds are from easy ones",
    columns: ["Copies", "Jobs", ...Object.keys(SPREADS)],
    rows: COPIES.map((copies) => {
      const episodes = copies * SIZES[3].episodes;
      const powers = Object.values(SPREADS).map((spread) => percent(power(episodes, spread)));
      return [`${copies}`, `${episodes * WORLD_COUNT}`, ...powers];
    }),
    note: "Hard and easy are the worlds a tenth from either end.",
  },
];
