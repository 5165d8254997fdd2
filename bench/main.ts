// `npm run bench -- [PART…]`. SEED picks other records, and TRIAL=1 makes the inputs small.
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { markdownTables } from "../report/render.js";
import { openScorer } from "../suites/open-scorer.js";
import { benchAgent } from "./agent.js";
import { benchCommands } from "./commands.js";
import { benchCopies } from "./copies.js";
import { benchEpisodes } from "./episodes.js";
import { benchInspect } from "./inspect.js";
import { benchRateLimits } from "./limits.js";
import { duration, type Part } from "./measure.js";
import { benchPage } from "./page.js";
import { benchPower } from "./power.js";
import { benchRanking } from "./ranking.js";
import { benchRunner } from "./runner.js";
import { benchScoring } from "./scoring.js";
import { benchSuites } from "./suites.js";
import { benchWorlds } from "./worlds.js";

const PARTS: Record<string, Part> = {
  ranking: benchRanking,
  power: benchPower,
  inspect: benchInspect,
  runner: benchRunner,
  limits: benchRateLimits,
  episodes: benchEpisodes,
  copies: benchCopies,
  agent: benchAgent,
  scoring: benchScoring,
  commands: benchCommands,
  suites: benchSuites,
  worlds: benchWorlds,
  page: benchPage,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part "${unknown}". Use any of ${Object.keys(PARTS).join(", ")}.`);

const scorer = await openScorer();
console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}\n`);
for (const name of names) {
  const folder = mkdtempSync(join(tmpdir(), "toolgap-bench-"));
  const started = performance.now();
  try {
    console.log(markdownTables(await (PARTS[name] as Part)(scorer, folder)));
    console.error(`${name} took ${duration((performance.now() - started) / 1000)}\n`);
  } catch (error) {
    // The other parts are still worth their minutes.
    console.error(`${name} failed:`, error);
    process.exitCode = 1;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
