// Whether a suite of episodes can be gamed, and what it is made of.

import type { Mechanism } from "#types/verdict";
import { sum } from "../../scorer/core/index.js";
import {
  type Episode,
  type EpisodeEntry,
  judgePlaythrough,
  type Level,
  play,
  reference,
  SIZES,
} from "../../scorer/episodes/index.js";
import type { Suite } from "../../scorer/suites/index.js";
import { STRATEGIES } from "./baselines.js";
import { writeFaults } from "./prove-writes.js";
import { type Tell, tellsOf } from "./tells.js";
import { tokensByTurn } from "./tokens.js";

export interface EpisodeAudit {
  suite: string;
  version: number;
  copies?: number;
  episodes: number;
  worlds: number;
  clean: number;
  gaps: number;
  input_tokens: number;
  /** The part of the input that a prompt cache can serve: each turn's repeat of the one before. */
  repeated_tokens: number;
  mechanisms: { mechanism: Mechanism; gaps: number; worlds: number }[];
  baselines: { strategy: string; with_gaps: number; clean: number; score: number }[];
  tells: Tell[];
  faults: string[];
}

export function auditEpisodes({ name, version, level, copies, entries }: Suite<EpisodeEntry>): EpisodeAudit {
  const episodes = entries.map(({ episode }) => episode);
  const isOwn = episodes.some(({ world }) => world.source);
  const references = episodes.map((episode) => play(episode, reference(episode)));
  const tokens = references.map(tokensByTurn);
  const gaps = episodes.flatMap(({ gaps, world }) => gaps.map(({ mechanism }) => ({ mechanism, world })));
  const audit: EpisodeAudit = {
    suite: name,
    version,
    copies,
    episodes: episodes.length,
    worlds: new Set(episodes.map(({ world }) => world)).size,
    clean: episodes.filter(({ isClean }) => isClean).length,
    gaps: gaps.length,
    input_tokens: sum(tokens.flat()),
    repeated_tokens: sum(tokens.flatMap((turns) => turns.slice(0, -1))),
    mechanisms: [...new Set(gaps.map(({ mechanism }) => mechanism))].sort().map((mechanism) => {
      const own = gaps.filter((gap) => gap.mechanism === mechanism);
      return { mechanism, gaps: own.length, worlds: new Set(own.map(({ world }) => world)).size };
    }),
    baselines: Object.entries(STRATEGIES).map(([strategy, script]) => {
      const wins = new Set(episodes.filter((episode) => judgePlaythrough(play(episode, script(episode))).correct));
      const rate = (some: Episode[]): number => some.filter((episode) => wins.has(episode)).length / some.length;
      const [withGaps, clean] = [false, true].map((wanted) => episodes.filter(({ isClean }) => isClean === wanted));
      return { strategy, with_gaps: rate(withGaps ?? []), clean: rate(clean ?? []), score: rate(episodes) };
    }),
    tells: tellsOf(references),
    // A user's worlds have had this proof on opening. Ours have it here, to keep it out of every install.
    faults: isOwn ? [] : writeFaults(episodes),
  };
  const budget = SIZES[level as Level].inputTokens;
  if (!isOwn && audit.input_tokens > budget)
    audit.faults.push(`${name} takes ${audit.input_tokens} input tokens, over ${budget}`);
  for (const { from } of audit.tells.filter(({ isTell }) => isTell))
    audit.faults.push(`in ${name}, ${from} gives gaps away`);
  return audit;
}
