// The engine for episodes. Code outside the scorer imports only from here.

export { EPISODE_CONDITION, EPISODE_SUITES, LEVELS, type Level, type Range, SIZES } from "../kit/levels.js";
export { type Gap, isInJob, type Part } from "../kit/maker.js";
export { Random } from "../kit/random.js";
export { compact, type Row } from "../kit/tables.js";
export type { Planned, World } from "../kit/world.js";
export { LARGEST_COPY, MOST_COPIES, WORLD_NAME } from "./catalogue.js";
export { CAUSES } from "./causes.js";
export { Episode, type Stage, toolsOf, type ValidatorOf, validatorsBy } from "./episode.js";
export { type Evidence, evidenceOfGap, mentions, shownGaps } from "./evidence.js";
export { type Fate, fateOf, needsAttention } from "./fate.js";
export { Dossier } from "./findings.js";
export { type Claim, FINISH, type Status } from "./finish.js";
export type { Place, Snapshot } from "./history.js";
export { mayHoldBack } from "./hold-back.js";
export { type MadeCall, Playthrough, REMINDER, type Said, turnAfter } from "./playthrough.js";
export { opening } from "./prompt.js";
export { asSaidBy, promptHash } from "./replay.js";
export { Simulation } from "./simulation.js";
export { callsOf, finishing, play, reference, type Script, said, trap } from "./solvers.js";
export { type EpisodeEntry, episodeLoaders, type StoredWorlds } from "./suites.js";
export { judgePlaythrough } from "./verdict.js";
export { WORDING, WORDING_2 } from "./wording.js";
export { WorldFault } from "./world-fault.js";
