// A suite of either kind.
import type { SuiteOf } from "../core/suite.js";
import type { EpisodeEntry } from "../episodes/suites.js";
import type { ItemEntry, ItemSuite } from "../items/suite.js";

export type Entry = ItemEntry | EpisodeEntry;
export type Suite<Of = Entry> = SuiteOf<Of>;
export type SuiteLoader = (seed: number) => Suite;

export const hasItems = (suite: Suite): suite is ItemSuite => suite.level === undefined;
export const hasEpisodes = (suite: Suite): suite is Suite<EpisodeEntry> => suite.level !== undefined;
